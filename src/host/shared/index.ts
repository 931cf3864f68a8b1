/** Starts the game of a shared table, or takes one up from storage. */
import { SandtableError, unknownName } from "../../engine/definition/errors.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import { parseWith } from "../../engine/run/input.js";
import { Run } from "../../engine/run/run.js";
import type { Catalog } from "../../games/catalog.js";
import { WAIT, waitingAt } from "../../session/advance.js";
import { commitmentTo } from "../../session/commitment.js";
import { resumeSession, startSession, type SessionOptions } from "../../session/open.js";
import { isSameNeed } from "../../session/pending.js";
import { parseSave } from "../../session/save-format.js";
import type { Session } from "../../session/session.js";
import { findProcedure } from "../find-procedure.js";
import { presentOf, withChanges, type Change, type Checkpoint } from "./changes.js";
import { playFrom, SharedGame } from "./game.js";
import { Play } from "./play.js";
import { creationSchema, type Creation } from "./schemas.js";
import { checkSeating, sidesOfPeople } from "./seating.js";

export type { Change, Checkpoint, Creation };
export type { Changed, SharedGame } from "./game.js";

function inputOf({ examples = {} }: Procedure, { example, input }: Creation): unknown {
  if (example === undefined) return input ?? {};
  if (input !== undefined)
    throw new SandtableError("bad-input", 'Give "example" or "input", not both.', { path: "example" });
  if (!Object.hasOwn(examples, example))
    throw unknownName("example", example, Object.keys(examples), { path: "example" });
  return examples[example]!.input;
}

async function sealedSession(catalog: Catalog, creation: Creation, sealed: string): Promise<Session> {
  const { save, seats, dice = "server" } = creation;
  const sitting = { players: sidesOfPeople(seats), ownDice: dice !== "server" };
  if (save === undefined) {
    if (creation.procedure === undefined)
      throw new SandtableError("bad-input", 'Name a "procedure", or give a "save".', { path: "procedure" });
    const procedure = await findProcedure(catalog, creation.procedure);
    const [input, options] = [inputOf(procedure, creation), creation.options as SessionOptions | undefined];
    checkSeating(new Run(procedure, input, { house: options?.house }), seats);
    return startSession(procedure, input, { ...options, ...sitting, sealed, waitsForThoughts: true });
  }
  const extra = (["procedure", "example", "input", "options"] as const).find((field) => creation[field] !== undefined);
  if (extra)
    throw new SandtableError("bad-input", `A save has its own ${extra}. Leave "${extra}" out.`, { path: extra });
  const session = resumeSession(await findProcedure(catalog, parseSave(save).procedure), save, true);
  if (!session.pending) throw new SandtableError("bad-input", "That game is over. Start a new one.", { path: "save" });
  checkSeating(session.timeline.run, seats);
  session.timeline.forgetPast();
  session.seal(sealed);
  session.seat(sitting);
  return session;
}

/** Refuses anything but a `Creation`. `sealed` is a `secretSeed`, which all the table's dice come from. */
export async function createGame(catalog: Catalog, request: unknown, sealed: string): Promise<SharedGame> {
  const creation = parseWith(creationSchema, request, "The request");
  const { seats, hints = false, dice = "server" } = creation;
  const session = await sealedSession(catalog, creation, sealed);
  const state = {
    ...{ next: null, commitment: commitmentTo(sealed), seats, hints, dice, skips: {}, isEnded: false },
    ...{ publicMoves: 1, privateMoves: {}, undos: 0, picks: [], behind: {}, firstMove: 0, undoRequest: null },
    ...{ roller: 0, ids: {} },
  };
  const play = new Play(session, state, []);
  play.playOn();
  session.timeline.forgetPast();
  play.hidePresent(play.nextMove);
  return new SharedGame(play);
}

const VERSIONS = ["version", "stateVersion", "revision", "gameVersion"] as const;

function asksAsStored({ run, session }: Play): boolean {
  try {
    return !session.pending || isSameNeed(session.pending, waitingAt(run, session.timeline.snapshot).pending!);
  } catch {
    return false;
  }
}

/**
 * Other rules may ask something else, or someone else. A stored question has only its default, and may now be the
 * computer's, so the game plays on to the next that a person must answer. If the rules fail, it can still be ended.
 */
function playsOnUnderNewRules(play: Play): boolean {
  if (play.status !== "playing") return true;
  try {
    if (!asksAsStored(play)) play.session.timeline.play(WAIT, false);
    play.playOn();
    play.session.timeline.forgetPast();
    return true;
  } catch {
    return false;
  }
}

export async function restoreGame(
  catalog: Catalog,
  checkpoint: Checkpoint,
  changes: readonly Change[],
): Promise<SharedGame> {
  const stored = withChanges(checkpoint, changes);
  const { game, table } = stored;
  const procedure = await findProcedure(catalog, game.procedure);
  const opened = playFrom(procedure, stored);
  const now = presentOf(opened).game;
  if (VERSIONS.every((field) => now[field] === game[field])) return new SharedGame(opened, false, { game, table });

  const play = playsOnUnderNewRules(opened) ? opened : playFrom(procedure, stored);
  // The ways back were written for other rules, or for a state of another shape.
  play.set({ firstMove: play.nextMove, behind: {}, undoRequest: null });
  play.moves = [];
  play.hidePresent(play.nextMove);
  play.moveOnForAll();
  return new SharedGame(play, true);
}
