export { z } from "zod";
export { defineDie, type Deck, type Die, type Face } from "./engine/definition/die.js";
export { forbid, SandtableError } from "./engine/definition/errors.js";
export { defineGame, type Game } from "./engine/definition/game.js";
export { defineHouse } from "./engine/definition/house.js";
export { diceCheck, type DiceCheck, type DiceOptions, type NotationCheck } from "./plain-dice/dice-check.js";
export type { OtherReading } from "./plain-dice/dialect-choice.js";
export { diceRoller, type DiceRollerOptions } from "./plain-dice/dice-roller.js";
export type { Dialect } from "./engine/notation/dialect-names.js";
export { odds } from "./engine/drivers/odds.js";
export type { OddsOptions, OddsResult } from "./engine/odds/odds.js";
export type { Statistics } from "./engine/run/tabulation.js";
export { defineSubstep } from "./engine/definition/procedure.js";
export type { InputOf, OutcomeOf, Policy, Procedure, Question, Rule } from "./engine/definition/procedure.js";
export type { CheckDefinition, FightDefinition } from "./engine/definition/procedure.js";
export { defineCheck, defineFight } from "./engine/definition/purity.js";
export type { LogEntry } from "./engine/step/recording-table.js";
export { foldActions } from "./engine/step/actions.js";
export { roll, type RollOptions, type RollResult } from "./engine/drivers/roll.js";
export { simulate } from "./engine/drivers/simulate.js";
export type { SimulateOptions, SimulateResult } from "./engine/simulate/simulate.js";
export type { About, Ask, Table } from "./engine/definition/table.js";
export { best, type BestOptions, type BestResult } from "./engine/drivers/best.js";
export { bestStrategy, type BestStrategy, type StrategyTable } from "./engine/drivers/best-strategy.js";
export {
  loadSession,
  replay,
  startSession,
  type ReplayResult,
  type SealedDice,
  type SessionOptions,
} from "./session/open.js";
export type { Pending, PendingDice, PendingQuestion } from "./session/pending.js";
export { parseSave, type Save } from "./session/save-format.js";
export type { Session, SideView } from "./session/session.js";
export { compare, type CompareOptions, type CompareResult } from "./lab/compare.js";
export { rankReadings, type ReadingsResult } from "./lab/readings.js";
export { sideBySide, type SideBySide } from "./lab/side-by-side.js";
export { sweep, type SweepOptions, type SweepResult } from "./lab/sweep.js";
export { afterActionReport } from "./formats/report.js";
export { review, type ReviewOptions, type ReviewResult } from "./review/review.js";
export { playtest, type PlaytestOptions } from "./lab/playtest/playtest.js";
export type { PlaytestResult } from "./lab/playtest/result.js";
