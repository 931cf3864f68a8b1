/** One sitting at a game, which `play` and `campaign play` share: who plays, the loop, and the outcome. */
import { REFEREE } from "../../engine/definition/procedure.js";
import { listed } from "../../engine/definition/wording.js";
import { EVERY_SIDE } from "../../engine/run/policies.js";
import { Run } from "../../engine/run/run.js";
import { idNamed } from "../../formats/names.js";
import { printableCopy } from "../../formats/printable.js";
import { assumptionsLine } from "../../formats/wording/assumptions.js";
import { goalName } from "../../formats/wording/goals.js";
import { inSentence, labelsOf, labelsOfSession, procedureName, type Labels } from "../../formats/wording/labels.js";
import type { SessionOptions } from "../../session/open.js";
import { usualPlayers, type Seats } from "../../session/seats.js";
import { secretsOpenedBy } from "../../session/secrets.js";
import type { Session } from "../../session/session.js";
import { badFlag, flagsNamed, type FlagTable } from "../arguments/flags.js";
import type { Call } from "../command.js";
import { STANDARD_INPUT } from "../files.js";
import type { JobSpec } from "../job/job.js";
import { readPolicies } from "../job/choices.js";
import { outcomeLines } from "../output/log.js";
import { checkDraws } from "../output/position-svg.js";
import { GameFiles, type ResumedSave } from "./game-files.js";
import { playInTerminal } from "./loop.js";
import { TerminalGame } from "./terminal-game.js";
import { Terminal } from "./terminal.js";

export const SEAT_FLAGS: FlagTable = {
  side: { value: "SIDE", repeats: true, summary: "A side that a person plays, or all, or none; by default the first" },
  "own-dice": { summary: "Roll your own dice, and type them in" },
  ...flagsNamed("seed", "details"),
};

export const FIXED_BY_A_SAVE = ["example", "input", "carry", "set", "choose", "goal", "house", "seed"];

/** What the flags say of who plays; what they leave unsaid is left out. */
function seatsIn({ flags }: Call, { sides = {} }: Labels): Partial<Seats> {
  const named = flags
    .all("side")
    .flatMap((text) => text.split(",").map((side) => idNamed(side, { all: "", none: "", ...sides })));
  const means = (word: string): boolean => named.includes(word) && !Object.hasOwn(sides, word);
  const players = means("all") ? null : means("none") ? [] : named;
  return { ...(named.length > 0 && { players }), ...(flags.has("own-dice") && { ownDice: true }) };
}

/** How a new game is to be played. People play `usual`, if it is given, in place of the first side. */
export function sessionOptions(call: Call, { procedure, input, options }: JobSpec, usual?: string): SessionOptions {
  const { setup } = new Run(procedure, input, options);
  const sides = procedure.sides?.(setup);
  const offered = usual === undefined || procedure.needsPeople ? sides : sides?.filter((side) => side === usual);
  const unclaimed = offered?.filter((side) => options.policy[side] === undefined);
  const players = unclaimed ? usualPlayers(procedure, unclaimed) : null;
  const seats = seatsIn(call, labelsOf(procedure, setup));
  // As in every command, a goal is that of the side that --side names, and the others oppose it.
  const side = call.flags.has("goal") && seats.players?.length === 1 ? seats.players[0] : undefined;
  return { ...options, side, seed: call.flags.text("seed"), players, ...seats, waitsForThoughts: true };
}

/** A game that is resumed can be given a stronger computer, or a weaker one. */
function changeLevels({ flags }: Call, session: Session): void {
  const named = readPolicies(flags.all("policy"), session.procedure, session.setup);
  const policies = { default: "usual", search: "search", best: "best" } as const;
  const stray = Object.values(named).find((name) => !Object.hasOwn(policies, name));
  if (stray !== undefined)
    throw badFlag("policy", `A save's --policy can change only to best, search or default, and not to ${stray}.`);
  for (const side of new Set([...session.sides, ...Object.keys(named), session.thinking ?? EVERY_SIDE])) {
    if (side === EVERY_SIDE) continue;
    const [name, level] = [named[side] ?? named[EVERY_SIDE], session.levelOf(side)];
    const policy = name === undefined ? level.policy : policies[name as keyof typeof policies];
    if (name !== undefined || policy !== "usual")
      session.setLevel(side, { policy, effort: flags.count("effort") ?? level.effort });
  }
}

function goalInWords({ session, labels }: TerminalGame): string {
  const { goal, side } = session.asked;
  if (goal === undefined) return "";
  const isOpposed = side !== undefined && session.people.includes(side);
  return ` The computer plays ${isOpposed ? "against your" : "for the"} goal (${goalName(goal, labels)}).`;
}

function introduction(game: TerminalGame): string {
  const {
    procedure,
    sides,
    seats: { players },
  } = game.session;
  const named = (some: readonly string[]): string => listed(some.map((side) => inSentence(game.nameOf(side))));
  const computer = sides.filter((side) => players !== null && !players.includes(side));
  const title = `${procedure.game.title}: ${procedureName(procedure.name)}.`;
  if (players?.length === 0) return `${title} The computer plays every side.${goalInWords(game)}`;
  const theirs = computer.length > 0 ? `, and the computer plays ${named(computer)}` : "";
  return `${title} You play ${named(players ?? sides) || "every side"}${theirs}.${goalInWords(game)} Type "help" for what you can do.`;
}

/** Checks the flags and the files that a game will write, and gives any new seats to one that is resumed. */
export function filesFor(call: Call, session: Session, kept: ResumedSave | undefined, isResumed: boolean): GameFiles {
  if (call.filesRead.includes(STANDARD_INPUT))
    throw badFlag("input", "play takes its answers from standard input. Give a file.");
  if (call.flags.has("svg")) checkDraws(session.procedure);
  const files = new GameFiles(call, session, kept);
  if (isResumed && (call.flags.has("policy") || call.flags.has("effort"))) {
    changeLevels(call, session);
    files.isSaved = false;
  }
  const seats = seatsIn(call, labelsOfSession(session));
  if (isResumed && Object.keys(seats).length > 0) {
    const [viewer = REFEREE] = session.people;
    for (const side of secretsOpenedBy(session, seats)) session.markLook(viewer, side);
    session.seat(seats);
    files.isSaved = false;
  }
  return files;
}

/** Plays until the game is over or the players stop, and shows any outcome. */
export async function sit(
  { io, flags }: Call,
  session: Session,
  files: GameFiles,
  isResumed: boolean,
): Promise<TerminalGame> {
  const terminal = new Terminal(io, flags.has("json") ? io.stderr : io.stdout);
  const game = new TerminalGame(session, terminal, files, isResumed);
  game.showsDetails = flags.has("details");
  try {
    terminal.say(introduction(game), terminal.theme.strong);
    await playInTerminal(game);
  } finally {
    terminal.close();
  }
  const { outcome, assumptions } = session.view(game.viewer);
  const { headline = [] } = session.procedure;
  if (outcome !== null) terminal.show(outcomeLines(printableCopy(outcome), headline, game.labels, terminal.theme));
  if (assumptions.length > 0) terminal.say(assumptionsLine(assumptions));
  files.report(outcome === null ? game.viewer : REFEREE);
  return game;
}

/** What `--json` gives of a game. */
export const gameAsJson = ({ session, viewer }: TerminalGame): object => ({
  ...session.view(viewer),
  log: session.log(viewer),
});
