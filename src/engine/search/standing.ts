/** What the options of a race are worth. */
import { headingOf, ranked, type Decision, type OptionValue } from "../best/decision.js";
import { against, solveMatrix } from "../best/matrix-game.js";
import type { SideGoal } from "../best/side-goal.js";
import type { Option } from "../definition/table.js";
import { chanceInterval, meanInterval, type Interval } from "../run/intervals.js";
import type { OpenQuestion } from "../step/strategy.js";
import { leadOver, meanOf, type Entrant, type Race } from "./race.js";
import type { Rollouts } from "./rollouts.js";

/** From fewer rollouts than this, a mix would be mostly luck. */
const FEWEST_TO_MIX = 4;

const clamped = (value: number, isChance: boolean): number => (isChance ? Math.min(1, Math.max(0, value)) : value);

export function intervalOf(scores: readonly number[], isChance: boolean): Interval {
  if (isChance && scores.every((score) => score === 0 || score === 1))
    return chanceInterval(scores.filter(Boolean).length, scores.length);
  const { low, high } = meanInterval(scores.map((score) => [score, 1]));
  return { low: clamped(low, isChance), high: clamped(high, isChance) };
}

/** An entrant that was dropped early is measured against the winner, so that its own luck cannot put it ahead. */
function valueOf(entrant: Entrant, winner: Entrant, isChance: boolean): OptionValue {
  const isDropped = entrant.scores.length < winner.scores.length;
  const value = clamped(isDropped ? meanOf(winner) + leadOver(entrant, winner).mean : meanOf(entrant), isChance);
  const { low, high } = intervalOf(entrant.scores, isChance);
  return { option: entrant.option, value, low: Math.min(low, value), high: Math.max(high, value) };
}

/** For a secret pick: the mix that does best against the other side's best mix, and each option's value against that. */
function mixedValues(rows: readonly (readonly Entrant[])[], { goal, wants }: SideGoal): OptionValue[] {
  const cells = rows.map((row) => row.map((each) => valueOf(each, each, goal.isChance)));
  const mixes = solveMatrix(cells.map((row) => row.map(({ value }) => wants * value)));
  return cells.map((row, at) => {
    const mean = (part: "value" | "low" | "high"): number =>
      against(
        row.map((cell) => cell[part]!),
        mixes.columns,
      );
    return {
      option: row[0]!.option,
      value: mean("value"),
      weight: mixes.rows[at]!,
      low: mean("low"),
      high: mean("high"),
    };
  });
}

/** It has no options where the race has not got far enough to say. */
export function decisionOf(race: Race, rollouts: Rollouts, options: readonly Option[], isPlay: boolean): Decision {
  const { question, usual } = rollouts.origin as OpenQuestion;
  const { goal, rival } = rollouts;
  const { runs, entrants, winner } = race;
  const heading = headingOf(question);
  if (runs < (rival && isPlay ? FEWEST_TO_MIX : 1)) return { ...heading, best: usual, options: [] };
  const rows = options.map((option) => entrants.filter((each) => each.option === option));
  const values = rival ? mixedValues(rows, goal) : rows.map(([each]) => valueOf(each!, winner, goal.goal.isChance));
  const inOrder = ranked(values, goal.wants);
  return { ...heading, best: rival ? inOrder[0]!.option : winner.option, options: inOrder };
}
