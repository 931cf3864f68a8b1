import { SandtableError } from "../engine/definition/errors.js";
import { sameJson } from "../engine/definition/json.js";
import { checkSize, resolveLimits } from "../engine/definition/limits.js";
import { REFEREE, type InputOf, type OutcomeOf, type Procedure, type ViewOf } from "../engine/definition/procedure.js";
import type { DiceRoll } from "../engine/definition/table.js";
import { checkAllUsed, takeFaces, type RollOptions } from "../engine/drivers/roll.js";
import { rulesAt } from "../engine/run/house-rules.js";
import { seedOrFresh } from "../engine/run/random.js";
import { checkOptionNames, type RunOptions } from "../engine/run/run.js";
import type { Checked } from "../engine/run/spelling.js";
import type { DiceMove } from "../engine/step/moves.js";
import { playBy } from "./advance.js";
import { commitmentTo } from "./commitment.js";
import { isSameNeed } from "./pending.js";
import { countMoves, replayEvents, sealedFromStart, timelineFromStart, type Disagreement } from "./replay.js";
import { earlierPartOf, extendsOutcome, stateOf, timelineOf } from "./restore.js";
import { badSave, readSave, whileOpening, type Save } from "./save-format.js";
import { checkSeats, type Seats } from "./seats.js";
import { Session } from "./session.js";
import type { GameEvent, SessionLogEntry, Snapshot } from "./snapshot.js";
import { isStrongMove, ownerOfGoal, StrongPlay, type SavedStrength } from "./strong-play.js";

/** How a game is to be played. By default people play every side, and the program rolls. */
export interface SessionOptions
  extends Omit<RunOptions, "policy" | keyof SavedStrength>, SavedStrength, Partial<Seats> {
  /** Any text. Without it, a fresh one is made. */
  readonly seed?: string | number;
  /** By name only, since a save must hold it. */
  readonly policy?: string | Readonly<Record<string, string>>;
  /** @internal Has the game wait at each question of a strong computer side, until it is given the thought. */
  readonly waitsForThoughts?: boolean;
  /** @internal A `secretSeed` to seal the dice with, from the first. */
  readonly sealed?: string;
}

export type SessionOf<P extends Procedure> = Session<ViewOf<P>, OutcomeOf<P>, P>;

/**
 * Starts a game, and plays up to the first thing that a person must answer.
 *
 * @param procedure - The check or fight to play.
 * @param input - Its input, which is checked against its schema.
 * @param options - Who plays and rolls, the seed, and what every driver takes.
 */
export function startSession<P extends Procedure, const Given = unknown>(
  procedure: P,
  input: InputOf<P>,
  options: Checked<SessionOptions, Given, P> = {},
): SessionOf<P> {
  checkOptionNames(options, ["seed", "players", "ownDice", "levels", "waitsForThoughts", "sealed"]);
  const policies = typeof options.policy === "object" ? Object.values(options.policy) : [options.policy];
  if (policies.some((policy) => typeof policy === "function")) {
    const message =
      "A save cannot hold a function. Name the policy in the procedure's policies, or answer for that side.";
    throw new SandtableError("bad-input", message, { path: "policy" });
  }
  if (typeof options.goal === "function") {
    const message = "A save cannot hold a function. Write the goal as text, such as winner=red or max:score-losses.";
    throw new SandtableError("bad-input", message, { path: "goal" });
  }
  const seats = { players: options.players ?? null, ownDice: options.ownDice ?? false };
  const isOwnerless = options.goal !== undefined && options.side === undefined;
  const side = isOwnerless ? ownerOfGoal(procedure, input, options, seats) : options.side;
  const strong = new StrongPlay(procedure, input, { ...options, side });
  const { run } = strong;
  checkSeats(seats, run);
  const seed = seedOrFresh(options.seed);
  const [{ sealed }, play] = [options, playBy(seats, strong.answers)];
  const timeline = sealed === undefined ? timelineFromStart(run, seed, play) : sealedFromStart(run, seed, sealed, play);
  const session: SessionOf<P> = new Session(timeline, seed, seats, strong, options.waitsForThoughts);
  session.thinkOn();
  return session;
}

/** The game that `roll` plays with the same seed or dice, as a finished session that can be saved or drawn. */
export function sessionOfRoll(
  procedure: Procedure,
  input: unknown,
  options: SessionOptions & Pick<RollOptions, "dice">,
): Session {
  const { dice, ...rest } = options;
  const session = startSession(procedure, input, { ...rest, players: [], ownDice: dice !== undefined });
  let used = 0;
  for (let { pending } = session; dice && pending?.kind === "dice"; { pending } = session) {
    session.enterDice(takeFaces(dice, used, pending));
    used += pending.count;
  }
  if (dice) checkAllUsed(dice, used);
  return session;
}

/** These hold whatever JSON a game puts in them. */
const UNSHAPED_PARTS = ["house", "state", "pending", "outcome", "undo"] as const;

/** How a save is played: its run, and its strong policies. */
export function playOf(procedure: Procedure, save: Save): StrongPlay {
  if (save.procedure !== procedure.name)
    throw badSave(`The save is of ${save.procedure}, not ${procedure.name}.`, "procedure");
  const { choose, policy, goal, side, effort, levels, limits } = save;
  // A game goes on under the rules that it began with.
  const house = { ...rulesAt(procedure.game, save.revision), ...save.house };
  return whileOpening(() => {
    // Lists grow with the game, so only their nesting is limited.
    const nesting = { ...resolveLimits(limits), units: Infinity };
    for (const part of UNSHAPED_PARTS) checkSize(save[part], nesting, [part]);
    save.log.forEach(({ data }, index) => data && checkSize(data, nesting, ["log", String(index), "data"]));
    return new StrongPlay(
      procedure,
      save.input,
      { house, choose, policy, goal, side, effort, levels, limits },
      save.plans,
    );
  });
}

/**
 * Opens a save, without playing the game again.
 *
 * @param procedure - The procedure that the save names.
 * @param source - The save, as JSON text or as its value.
 */
export function loadSession<P extends Procedure>(procedure: P, source: unknown): SessionOf<P> {
  return resumeSession(procedure, source, false);
}

/** As `loadSession`, for a front end that may have the computer think elsewhere, or show that it is thinking. */
export function resumeSession<P extends Procedure>(
  procedure: P,
  source: unknown,
  waitsForThoughts: boolean,
): SessionOf<P> {
  const save = readSave(source);
  const strong = playOf(procedure, save);
  const { run } = strong;
  const seats = { players: save.players, ownDice: save.ownDice };
  return whileOpening(() => {
    checkSeats(seats, run);
    const session: SessionOf<P> = new Session(timelineOf(run, save), save.seed, seats, strong, waitsForThoughts);
    // A position that does not belong with its input fails here, not in the middle of play.
    session.view(REFEREE);
    return session;
  });
}

/** Whether the rules bear a save out. */
export interface ReplayResult {
  /** As `game/procedure`. */
  readonly procedure: string;
  /** Whether there is no disagreement. */
  readonly agrees: boolean;
  /** How many dice were borne out. */
  readonly dice: number;
  /** How many answers were borne out. */
  readonly answers: number;
  /** The first thing that was not. */
  readonly disagreement: Disagreement | null;
  /**
   * How many lines an earlier release wrote, in other words than today's. Their dice are checked, but not their text,
   * and the computer's answers up to there need only be legal.
   */
  readonly earlierLines?: number;
  /** How many of the answers came from `best` or `search`. Those need only be legal, and are not thought out again. */
  readonly trustedAnswers?: number;
  /** For a game from a shared table. */
  readonly sealed?: SealedDice;
}

/** The dice that the program rolled from the seed that it last committed to. */
export interface SealedDice {
  /** The SHA-256 of that seed. It must be the one that the table showed at the start. */
  readonly commitment: string;
  /** How many of the dice came from it. The rest were rolled before it, or by the players. */
  readonly dice: number;
}

function sealedDiceIn(events: readonly GameEvent[]): SealedDice | undefined {
  const seal = events.findLast((event) => event.kind === "seal");
  if (!seal) return undefined;
  const drawn = events.slice(events.lastIndexOf(seal)).filter((event) => "by" in event && event.by === "program");
  return { commitment: commitmentTo(seal.seed), dice: countMoves(drawn).dice };
}

const inLog = (index: number, fault: string): Disagreement => ({
  what: "log",
  number: index + 1,
  message: `Line ${index + 1} of the log ${fault}.`,
});

/** Lines in other words must still show no die that was not rolled, and tell the players' story as it was told. */
function checkEarlierLines(
  saved: readonly SessionLogEntry[],
  now: readonly SessionLogEntry[],
  at: Snapshot,
): Disagreement | undefined {
  type Shown = Pick<DiceMove, "sides" | "faces"> & Pick<DiceRoll, "names">;
  type Line = Partial<Pick<SessionLogEntry, "kind" | "text">> & { readonly dice?: readonly Shown[] };
  const factsOf = ({ dice = [], kind, text }: Line): string[] => [
    ...dice.map(({ sides, faces, names }) => `d${sides} ${(names ?? faces).join()}`),
    ...(kind === "story" ? [`story ${text}`] : []),
  ];
  const unclaimed = new Map<string, number>();
  const untold = { dice: at.moves.filter((move) => move.kind === "dice") };
  for (const fact of [...now, untold].flatMap(factsOf)) unclaimed.set(fact, (unclaimed.get(fact) ?? 0) + 1);
  const claim = (fact: string): boolean => unclaimed.set(fact, (unclaimed.get(fact) ?? 0) - 1).get(fact)! >= 0;
  const index = saved.findIndex((line) => !factsOf(line).every(claim));
  return index < 0
    ? undefined
    : inLog(index, `shows dice or story that the game does not hold: "${saved[index]!.text}"`);
}

function checkLines(
  saved: readonly SessionLogEntry[],
  now: readonly SessionLogEntry[],
  offset: number,
): Disagreement | undefined {
  for (let index = 0; index < Math.max(saved.length, now.length); index++) {
    const [{ text = "nothing", dice, data, choice } = {}, line] = [saved[index], now[index]];
    if (!saved[index] || text !== line?.text)
      return inLog(offset + index, `says "${text}", and the rules now say "${line?.text ?? "nothing"}"`);
    // A line may have been written before its rule gave data.
    const differs = (given: unknown, today: unknown): boolean => given !== undefined && !sameJson(given, today);
    if (!sameJson(dice, line.dice) || differs(data, line.data) || differs(choice, line.choice))
      return inLog(offset + index, `says "${text}", but its dice or its data are not those that the rules give`);
  }
  return undefined;
}

/**
 * Plays a save again by today's rules, and names the first die, answer or line that disagrees.
 *
 * @param procedure - The procedure that the save names.
 * @param source - The save, as JSON text or as its value.
 */
export function replay(procedure: Procedure, source: unknown): ReplayResult {
  const save = readSave(source);
  const { run } = playOf(procedure, save);
  const earlier = earlierPartOf(run, save);
  const { events = 0, lines = 0 } = earlier ?? {};
  const sealed = sealedDiceIn(save.events);
  const result = (disagreement: Disagreement | null, borneOut = save.events): ReplayResult => ({
    procedure: procedure.name,
    agrees: disagreement === null,
    ...countMoves(borneOut),
    disagreement,
    ...(lines > 0 && { earlierLines: lines }),
    ...(borneOut.some(isStrongMove) && { trustedAnswers: borneOut.filter(isStrongMove).length }),
    ...(sealed && disagreement === null && { sealed }),
  });

  const timeline = timelineFromStart(run, save.seed);
  let fault = replayEvents(timeline, save.events.slice(0, events), { trustsAnswers: true });
  const [reworded, between] = [earlier ? timeline.log.slice() : [], timeline.snapshot];
  fault ??= replayEvents(timeline, save.events.slice(events));
  if (fault) return result(fault.disagreement, fault.before);

  const { state, outcome = null, pending } = timeline.snapshot;
  const inLines =
    checkEarlierLines(save.log.slice(0, lines), reworded, between) ??
    checkLines(save.log.slice(lines), timeline.log.slice(reworded.length), lines);
  const savedState = whileOpening(() => stateOf(run, save));
  const isSameOutcome = earlier?.events === save.events.length ? extendsOutcome : sameJson;
  // A check's state is its outcome.
  const isSameState = procedure.kind === "check" ? isSameOutcome : sameJson;
  const isSame = isSameState(state, savedState) && isSameOutcome(outcome, save.outcome);
  if (isSame && (!pending || isSameNeed(save.pending, pending))) return result(inLines ?? null);
  const message = `The dice and answers lead to another position than the saved one. ${inLines?.message ?? ""}`;
  return result({ what: "position", message: message.trim() });
}
