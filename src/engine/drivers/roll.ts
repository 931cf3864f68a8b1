import type { Face } from "../definition/die.js";
import type { InputOf, OutcomeOf, Procedure, Random, ViewOf } from "../definition/procedure.js";
import { seedOrFresh, streamsOf } from "../run/random.js";
import { checkOptionNames, type Report, type RunOptions } from "../run/run.js";
import type { Checked } from "../run/spelling.js";
import { StrongRun } from "../search/strong-run.js";
import { badDice, describeOwnDice, readFaces, type DiceRequest } from "../step/faces.js";
import { diceMove, programsMove } from "../step/moves.js";
import { BEFORE_THE_START } from "../step/position.js";
import type { LogEntry } from "../step/recording-table.js";
import { playOn, type Mover } from "../step/step.js";

/** What `roll` takes. */
export interface RollOptions<View = unknown, Outcome = never> extends RunOptions<View, Outcome> {
  /** Any text. It gives the same dice in every release. Without it, a fresh one is made. */
  readonly seed?: string | number;
  /** The player's own dice and cards, as they read, in the order that the procedure rolls or draws them. */
  readonly dice?: readonly Face[];
}

/** One playing of a procedure. Where its dice or cards have names, give `Face` as `F`. */
export interface RollResult<Outcome = unknown, F extends Face = number> extends Report {
  /** `null` where the dice were the player's own and nothing else was left to chance. */
  readonly seed: string | null;
  /** Every face and card, as it reads, in the order rolled. */
  readonly dice: readonly F[];
  /** What it came to. */
  readonly outcome: Outcome;
  /** What happened, line by line, secrets included. */
  readonly log: readonly LogEntry[];
}

export function takeFaces(given: readonly Face[], used: number, request: DiceRequest): readonly Face[] {
  const faces = readFaces(given.slice(used, used + request.count), request, used);
  if (faces.length === request.count) return faces;
  const next = describeOwnDice({ ...request, count: request.count - faces.length });
  if (!request.listed)
    throw badDice(`Too few dice: after the ${given.length} given, ${next} is still to roll. Add it to the list.`);
  const [things, verb] = request.listed === "deck" ? ["cards", "draw"] : ["dice", "roll"];
  throw badDice(`Too few ${things}: after the ${given.length} given, you must still ${verb} ${next}. Add to the list.`);
}

export function checkAllUsed(given: readonly Face[], used: number): void {
  if (given.length <= used) return;
  const spare = given.slice(used, used + 10).join(", ");
  throw badDice(`Too many dice: ${given.length} given, and only ${used} rolled. Leave out ${spare}.`);
}

/**
 * Resolves a procedure once, and explains it.
 *
 * @param procedure - The check or fight.
 * @param input - Its input, which is checked against its schema.
 * @param options - The seed or the dice, and what every driver takes.
 */
export function roll<P extends Procedure, F extends Face = number, const Given = unknown>(
  procedure: P,
  input: InputOf<P>,
  options: Checked<RollOptions<ViewOf<P>, OutcomeOf<P>>, Given, P> = {},
): RollResult<OutcomeOf<P>, F> {
  checkOptionNames(options, ["seed", "dice"]);
  const run = new StrongRun(procedure, input, options);
  const given = options.dice;
  if (given !== undefined && !Array.isArray(given)) throw badDice("Give the dice as a list of faces, such as [5, 2].");
  const seed = seedOrFresh(options.seed);
  const stream = streamsOf(seed, "dice")(0);
  let policyStream: Random | undefined;
  const dice: Face[] = [];
  const log: LogEntry[] = [];
  const mover: Mover = (need) => {
    const isGiven = given && need.kind === "dice";
    const move = isGiven ? diceMove(need, takeFaces(given, dice.length, need), "player") : programsMove(need, stream);
    if (move.kind === "dice") dice.push(...move.faces);
    return move;
  };
  const policyRandom: Random = { below: (count) => (policyStream ??= streamsOf(seed, "policy")(0)).below(count) };
  const { position } = playOn(run, BEFORE_THE_START, mover, policyRandom, (record) => {
    for (const line of record.log) log.push(line);
  });
  const outcome = run.outcome(position.state) as OutcomeOf<P>;
  if (given) checkAllUsed(given, dice.length);
  const seedMatters = !given || options.seed !== undefined || policyStream !== undefined;
  return run.report({ seed: seedMatters ? seed : null, dice: dice as F[], outcome, log }, "roll");
}
