/** A review in words, for the command and the app. */
import { counted } from "../../engine/definition/wording.js";
import { remainderOf, type ReviewFigure } from "../../review/findings.js";
import type { CostlyDecision, ReviewResult } from "../../review/review.js";
import { figure, percent } from "./chances.js";
import { goalName, oneFieldOf, titleOfGoal } from "./goals.js";
import { inSentence, inWords, optionName, sideName, type Labels } from "./labels.js";

export interface ReviewWords {
  readonly title: string;
  readonly goal: string;
  /** How well the side played and how its luck ran, where those can be told apart. */
  readonly summary: string | undefined;
  /** From the start to the result: a name, a figure, and any interval. */
  readonly parts: readonly (readonly [name: string, figure: string, interval: string])[];
  readonly costliest: readonly {
    readonly where: string;
    readonly after: string | undefined;
    readonly prompt: string;
    readonly verdict: string;
  }[];
  /** What stands in place of an empty list of those. */
  readonly noneCostly: string;
  /** How it was worked out. */
  readonly notes: readonly string[];
}

/** Anything smaller is an error of rounding. */
const NOTHING = 1e-9;

/** An estimate gets no more digits than it can bear. */
function amountOf(value: number, { isChance, method }: ReviewResult): string {
  const size = Math.abs(value) * (isChance ? 100 : 1);
  if (method === "estimated") return figure(Number(size.toFixed(isChance ? 0 : 2)));
  return figure(Number(isChance && size >= 1 ? size.toFixed(1) : size.toPrecision(isChance ? 2 : 4)));
}

function changeOf(value: number, result: ReviewResult): string {
  const amount = amountOf(Math.abs(value) < NOTHING ? 0 : value, result);
  return amount === "0" ? amount : `${value < 0 ? "−" : "+"}${amount}`;
}

const pointsOf = (amount: string, { isChance }: ReviewResult): string =>
  isChance ? `${amount} ${/^\D?1$/.test(amount) ? "point" : "points"}` : amount;

/** What a side can expect, such as `62.5%` or `2.25`. */
export function standingOf(value: number, result: ReviewResult): string {
  if (!result.isChance) return `${value < 0 ? "−" : ""}${amountOf(value, result)}`;
  return result.method === "exact" ? percent(value) : `${amountOf(value, result)}%`;
}

const rangeOf = ({ low, high }: ReviewFigure, show: (value: number) => string): string =>
  low === undefined || high === undefined ? "" : `${show(low)} to ${show(high)}`;

const about = ({ low }: ReviewFigure): string => (low === undefined ? "" : "≈ ");

/** Whether the decisions' shares are so uncertain, beside the swings of the game, that to give them would mislead. */
function isVague({ start, own, others, result, course, isChance }: ReviewResult): boolean {
  const values = [start, ...course, result].map(({ value }) => value);
  const swing = isChance ? 1 : Math.max(...values) - Math.min(...values);
  return [own, others].some((part) => {
    const { low = 0, high = 0 } = part ?? {};
    return low < 0 && high > 0 && high - low > 2 * swing;
  });
}

function partsOf(result: ReviewResult): ReviewWords["parts"] {
  const { start, own, others, referee, dice, isOver } = result;
  const standing = (name: string, part: ReviewFigure): ReviewWords["parts"][number] => [
    name,
    about(part) + standingOf(part.value, result),
    rangeOf(part, (value) => standingOf(value, result)),
  ];
  const change = (name: string, part: ReviewFigure): ReviewWords["parts"][number] => [
    name,
    about(part) + pointsOf(changeOf(part.value, result), result),
    rangeOf(part, (value) => changeOf(value, result)),
  ];
  const counts = (part: ReviewFigure | null): part is ReviewFigure =>
    part !== null && (part.value !== 0 || part.low !== undefined);
  const first = standing(others ? "At the start" : "At the first decision", start);
  const last = standing(isOver ? "The result" : "Now", result.result);
  if (isVague(result)) return [first, change("Decisions and dice together", remainderOf(result.result, [start])), last];
  return [
    first,
    change("Own decisions", own),
    ...(counts(others) ? [change("The other side's decisions", others)] : []),
    ...(counts(referee) ? [change("Corrections and rulings", referee)] : []),
    change(others ? "The dice and other luck" : "The dice and all else", dice),
    last,
  ];
}

/** 1 where a part surely helped the side, −1 where it surely hurt, and otherwise 0. */
function helpOf({ value, low = value, high = value }: ReviewFigure, { goal }: ReviewResult): number {
  const sign = low > NOTHING ? 1 : high < -NOTHING ? -1 : 0;
  return goal.startsWith("min:") ? -sign : sign;
}

function playInWords(result: ReviewResult): string {
  const { own, decisions, method } = result;
  const help = helpOf(own, result);
  if (decisions === 0) return "had nothing to decide";
  if (method === "exact") return help < 0 ? "fell short of best play" : "played perfectly";
  if (help === 0 && own.low === undefined) return "played as well as the usual computer";
  if (help === 0) return "played neither clearly better nor worse than the usual computer";
  return `played ${help > 0 ? "better" : "worse"} than the usual computer`;
}

function summaryOf(result: ReviewResult, name: string): string | undefined {
  if (isVague(result)) return undefined;
  // Without `others`, the dice's part holds the other side's play too.
  const luck = result.others ? helpOf(result.dice, result) : 0;
  return `${name} ${playInWords(result)}${luck === 0 ? "" : `, and had ${luck > 0 ? "good" : "bad"} luck`}.`;
}

function costlyInWords(decision: CostlyDecision, result: ReviewResult): ReviewWords["costliest"][number] {
  const { number, prompt, after, chosen, better, labels, cost } = decision;
  const [taken, other] = [optionName(chosen, labels.chosen), optionName(better, labels.better)];
  const interval = rangeOf(cost, (value) => amountOf(value, result));
  const amount = `${interval && "about "}${pointsOf(amountOf(cost.value, result), result)}${interval && ` (${interval})`}`;
  return {
    where: `Decision ${number} of ${result.decisions}`,
    after: after && `Just before: ${after}`,
    prompt: inWords(prompt),
    verdict: `“${taken}” was chosen. “${other}” was better by ${amount}.`,
  };
}

function notesOf(result: ReviewResult): string[] {
  const { method, cutShort, others, examined, decisions, isChance } = result;
  const units = isChance ? ["A point is 1% of chance."] : [];
  if (method === "exact") return ["Exact. Each decision is measured against best play by every side.", ...units];
  return [
    "Estimated, with 95% intervals, from what the side could see at the time.",
    "A decision is worth what it gained over the usual computer's choice, with that computer playing on for every side.",
    ...units,
    "A cost is measured again on fresh dice before it is listed.",
    cutShort && "Games were cut short and judged by our own evaluation, whose error the intervals leave out.",
    examined < decisions && `The effort allowed ${examined} of the ${decisions} decisions to be examined.`,
    isVague(result) && "At this effort, the decisions cannot be told from the dice.",
    !others && "The other side's play is left with the dice until the game is over, to keep its secrets.",
  ].filter((note) => typeof note === "string");
}

function noneCostlyOf({ decisions, examined, method }: ReviewResult): string {
  if (decisions === 0) return "There was nothing to decide.";
  if (method === "exact") return "No decision cost anything.";
  if (examined === decisions) return "No decision was clearly a mistake.";
  return `No clear mistake was found in the ${counted(examined, "decision")} examined, of ${decisions}.`;
}

/** A list of results is long, so a game's own title stands for it. */
function goalInReview(goal: string, labels: Labels): string {
  const isList = (oneFieldOf(goal, labels)?.values?.length ?? 0) > 1;
  return (isList && titleOfGoal(goal, labels)) || goalName(goal, labels);
}

export function reviewInWords(result: ReviewResult, labels: Labels): ReviewWords {
  const { side, goal, decisions, costliest } = result;
  return {
    title: `A review for ${inSentence(sideName(side, labels))}: ${counted(decisions, "decision")}`,
    goal: `Goal: ${goalInReview(goal, labels)}`,
    summary: summaryOf(result, sideName(side, labels)),
    parts: partsOf(result),
    costliest: costliest.map((decision) => costlyInWords(decision, result)),
    noneCostly: noneCostlyOf(result),
    notes: notesOf(result),
  };
}
