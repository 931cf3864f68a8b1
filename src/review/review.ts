import { goalOf } from "../engine/best/side-goal.js";
import { SandtableError, unknownName } from "../engine/definition/errors.js";
import type { OutcomeOf, Procedure } from "../engine/definition/procedure.js";
import type { Option } from "../engine/definition/table.js";
import type { Progress } from "../engine/odds/budget.js";
import { flagsTurnedOn } from "../engine/run/preferences.js";
import { Run, type Assumption } from "../engine/run/run.js";
import type { Checked } from "../engine/run/spelling.js";
import type { StrongSettings } from "../engine/run/strong-settings.js";
import { checkCanGuess } from "../engine/search/weigh.js";
import { playOf } from "../session/open.js";
import { readSave, type Save } from "../session/save-format.js";
import { estimated } from "./estimate.js";
import { solvedFindings } from "./exact.js";
import { remainderOf, type Mistake, type ReviewFigure, type Subject } from "./findings.js";
import { playedGame, type PlayedGame } from "./played-game.js";

/** What `review` takes. */
export interface ReviewOptions<Outcome = never> {
  /** Whose play is reviewed. The default is the first side that a person played. */
  readonly side?: string;
  /** What it is judged by. The default is what the side was playing for. */
  readonly goal?: StrongSettings<Outcome>["goal"];
  /** The work of the whole review, in the units of search. */
  readonly effort?: number;
  /** Told a share from 0 to 1. Throw from it to cancel. */
  readonly onProgress?: Progress;
}

/** A decision that lost something. */
export interface CostlyDecision {
  /** Its place among the side's decisions, from 1. */
  readonly number: number;
  /** The question's id. */
  readonly question: string;
  /** The person or unit that it was about. */
  readonly who?: string;
  /** The question in words. */
  readonly prompt: string;
  /** The last lines of the log that the side had read by then. */
  readonly after?: string;
  /** What was answered. */
  readonly chosen: Option;
  /** What would have been better. */
  readonly better: Option;
  /** The words for those two. */
  readonly labels: { readonly chosen: string; readonly better: string };
  /** By how much it would have been better. */
  readonly cost: ReviewFigure;
}

/** One side's game. `start`, `own`, `others`, `referee` and `dice` add up to `result`. */
export interface ReviewResult {
  /** As `game/procedure`. */
  readonly procedure: string;
  /** Whose play it is. */
  readonly side: string;
  /** What it is judged by. */
  readonly goal: string;
  /** Whether the goal's values are chances. */
  readonly isChance: boolean;
  /** Exact values assume best play, and estimates that the game's own player plays on. */
  readonly method: "exact" | "estimated";
  /** Set where an estimate's games were cut short, and judged by the fight's `evaluate`. */
  readonly cutShort?: true;
  /** The work that it was allowed. */
  readonly effort: number;
  /** Whether the game is over. */
  readonly isOver: boolean;
  /** What the side could expect at the start or, where `others` is `null`, at its first decision. */
  readonly start: ReviewFigure;
  /** What its own decisions added. */
  readonly own: ReviewFigure;
  /** What the other sides' added. It is `null`, and counted with the dice, while it could give away a secret. */
  readonly others: ReviewFigure | null;
  /** What corrections and rulings added, or `null` likewise. */
  readonly referee: ReviewFigure | null;
  /** The rest: the dice, and the luck of secret picks and of what could not be seen. */
  readonly dice: ReviewFigure;
  /** The outcome's score or, until the game is over, what the side can now expect. */
  readonly result: ReviewFigure;
  /** How many decisions the side made. */
  readonly decisions: number;
  /** How many of them the effort allowed to be searched for a better option. */
  readonly examined: number;
  /** The costliest first. An estimate lists only those that fresh dice bore out. */
  readonly costliest: readonly CostlyDecision[];
  /** What the side could expect just after its decisions, or a spread of them, by their numbers. */
  readonly course: readonly (ReviewFigure & { readonly number: number })[];
  /** The readings and house rules that it rests on. */
  readonly assumptions: readonly Assumption[];
  /** What of the goal is probably not meant. */
  readonly warnings: readonly string[];
}

/** About five seconds. */
export const REVIEW_EFFORT = 5_000;
const MOST_LISTED = 3;
/** One alone is often the same in every round. */
const LINES_RECALLED = 2;
const OPTIONS = ["side", "goal", "effort", "onProgress"];

function sideOf(run: Run, { players }: Save, game: PlayedGame, named: string | undefined): string {
  const asked = [...new Set(game.decisions.map(({ open }) => open.question.side))];
  const sides = run.procedure.sides?.(run.setup) ?? asked;
  if (named !== undefined && !sides.includes(named)) throw unknownName("side", named, sides, { path: "side" });
  const people = players ?? sides;
  if (named === undefined && people.length > 1 && game.hasSecrets && game.outcome === undefined) {
    const message = `The game is not over, and a review shows its side's secrets. Name your side: ${people.join(" or ")}.`;
    throw new SandtableError("bad-input", message, { path: "side" });
  }
  const side = named ?? people[0] ?? sides[0];
  if (side === undefined || !(asked.includes(side) || game.outcome !== undefined))
    throw new SandtableError("unavailable", "There is no decision to review yet.");
  return side;
}

function inWords({ run, game, side, own }: Subject, { index, better, cost }: Mistake): CostlyDecision {
  const { open, chosen, lines } = own[index]!;
  const { id, who, prompt, label = String } = open.question;
  const after = game.log
    .slice(0, lines)
    .filter(({ secret = side, level, kind }) => secret === side && level !== "detail" && kind !== "notice")
    .slice(-LINES_RECALLED)
    .map(({ text }) => (/[.!?…]["”]?$/.test(text) ? text : `${text}.`))
    .join(" ");
  const isOffered = open.question.options.includes(chosen);
  return {
    number: index + 1,
    question: id,
    ...(who !== undefined && { who }),
    prompt: prompt?.() ?? `${who ? `${who}: ` : ""}${run.procedure.questions?.[id]?.summary ?? id}`,
    ...(after !== "" && { after }),
    ...{ chosen, better, cost },
    labels: { chosen: isOffered ? label(chosen) : String(chosen), better: label(better) },
  };
}

/**
 * Reviews one side's game: the decisions that cost most, judged from what it could see, and how much was the dice.
 *
 * @param procedure - The procedure that the save names.
 * @param source - The save, as JSON text or as its value. The game need not be over.
 * @param options - The side, its goal, and the effort.
 */
export function review<P extends Procedure, const Given = unknown>(
  procedure: P,
  source: unknown,
  options: Checked<ReviewOptions<OutcomeOf<P>>, Given, P> = {},
): ReviewResult {
  const stray = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (stray !== undefined) throw unknownName("option", stray, OPTIONS, { path: stray });
  const { effort = REVIEW_EFFORT, onProgress } = options;
  const save = readSave(source);
  const { run: played } = playOf(procedure, save);
  // The rules as they were played, but with every decision open.
  const turnedOn = Object.fromEntries(flagsTurnedOn(save.choose, procedure).map((flag) => [flag, true]));
  const run = new Run(procedure, save.input, {
    house: { ...turnedOn, ...played.asked.house },
    limits: save.limits,
    effort,
  });
  checkCanGuess(run, "A review");
  const game = playedGame(played, run, save);
  const side = sideOf(run, save, game, options.side);
  const goal = goalOf(run, side, { side, goal: options.goal ?? (save.side === side ? save.goal : undefined) });
  const own = game.decisions.filter(({ open }) => open.question.side === side);

  let reached = 0;
  const report = (share: number): void => onProgress?.((reached = Math.max(reached, Math.min(1, share))));
  const subject: Subject = { run, game, side, goal, own, effort, report };
  const solved = solvedFindings({ ...subject, report: (share) => report(share / 2) });
  const from = reached;
  const findings = solved ?? estimated({ ...subject, report: (share) => report(from + (1 - from) * share) });
  goal.goal.checkField();

  const { start, others, referee, result, mistakes, examined, course, cutShort } = findings;
  const isOver = game.outcome !== undefined;
  const seen = Object.entries(save.citations).filter(([audience]) => isOver || audience === "" || audience === side);
  return {
    ...{ procedure: procedure.name, side, goal: goal.goal.text, isChance: goal.goal.isChance },
    method: solved ? "exact" : "estimated",
    ...(cutShort && { cutShort }),
    ...{ effort, isOver, start, own: findings.own, others, referee },
    dice: remainderOf(
      result,
      [start, findings.own, others, referee].filter((part) => part !== null),
    ),
    ...{ result, decisions: own.length, examined },
    costliest: mistakes
      .toSorted((a, b) => b.cost.value - a.cost.value)
      .slice(0, MOST_LISTED)
      .map((mistake) => inWords(subject, mistake)),
    course: course.map(({ index, ...figure }) => ({ number: index + 1, ...figure })),
    // What was imagined from a guess at the secrets cites rules too, so only the game's own are given.
    assumptions: played.assumptions(new Set(seen.flatMap(([, rules]) => rules))),
    warnings: options.goal === undefined ? [] : goal.goal.warnings,
  };
}
