import widthOf from "fast-string-width";
import type { Advice } from "../../engine/search/advice.js";
import type { Decision, OptionValue } from "../../engine/best/decision.js";
import type { Report } from "../../engine/run/run.js";
import { counted } from "../../engine/definition/wording.js";
import { estimatedPercent, figure, KEEPS_TO_THE_DEFAULT, percent } from "../../formats/wording/chances.js";
import { goalName, isChanceGoal } from "../../formats/wording/goals.js";
import { inSentence, inWords, optionName, sideName, type Labels } from "../../formats/wording/labels.js";
import type { Theme } from "./colours.js";
import { bar, columns, paragraphs, wrap } from "./layout.js";

const MOST_DECISIONS_SHOWN = 12;

/** How a goal's values are worded: as chances, or as a field's mean. */
interface Scale {
  readonly heading: string;
  readonly isChance: boolean;
  show(value: number): string;
}

function scaleOf({ goal, method }: Advice): Scale {
  if (!isChanceGoal(goal)) return { heading: "mean", isChance: false, show: figure };
  return { heading: "chance", isChance: true, show: method === "estimated" ? estimatedPercent : percent };
}

function intervalOf({ low, high }: Pick<OptionValue, "low" | "high">, { isChance }: Scale): string {
  const show = isChance ? percent : figure;
  return low === undefined || high === undefined ? "" : `${show(low)} to ${show(high)}`;
}

function decisionLines(decision: Decision, scale: Scale, labels: Labels, theme: Theme): string[] {
  const { side, question, who, prompt, after = [], best, options } = decision;
  const mixed = options.some(({ weight }) => weight !== undefined);
  const asked = `${inWords(question)}, chosen by ${inSentence(sideName(side, labels))}${who === undefined ? "" : ` for ${who}`}`;
  const title = after.length > 0 ? `After rolling ${after.join(", ")}: ${asked}` : asked;
  const header = [
    "",
    "",
    scale.heading,
    options[0]?.low === undefined ? "" : "95% interval",
    mixed ? "play it" : "",
    "",
  ];
  const rows = options.map((each) => [
    (mixed ? each.weight! > 0 : each.option === best) ? ">" : " ",
    optionName(each.option, decision.labels?.[each.option]),
    scale.show(each.value),
    theme.faint(intervalOf(each, scale)),
    mixed ? percent(each.weight!) : "",
  ]);
  const lines = (body: readonly string[][]): string[] =>
    columns([header.map(theme.faint), ...body], { right: [2, 3, 4] });
  // Long names leave less room for the bars.
  const room = Math.min(Math.floor(theme.columns / 4), theme.columns - widthOf(lines(rows)[0]!) - 2);
  const barOf = (at: number): string => (scale.isChance && room > 0 ? theme.accent(bar(options[at]!.value, room)) : "");
  const table = lines(rows.map((row, at) => [...row, barOf(at)]));
  return [theme.strong(title), ...(prompt ? wrap(prompt, theme.columns) : []), ...table];
}

function methodLine({ method, tolerance, runs = 0, seed, choose, policy }: Advice & Partial<Report>): string {
  const isSettled = Object.keys({ ...choose, ...policy }).length > 0;
  const play = `with best play by every side${isSettled ? ", but for the choices and policies given" : ""}.`;
  if (method === "exact") return `Exact, ${play}`;
  if (method === "iterated") return `Iterated to within ${tolerance}, ${play}`;
  const caveat = "Exact is out of reach, so after this decision each side plays by its policy.";
  return `Estimated from ${runs.toLocaleString("en")} runs of each option. ${caveat}${seed === undefined ? "" : ` Seed: ${seed}`}`;
}

/** The goal's value, then each first decision with its options ranked. The result must be printable. */
export function adviceLines(result: Advice, labels: Labels, theme: Theme): string[] {
  const { goal, side, value, decisions, omitted = 0 } = result;
  const scale = scaleOf(result);
  const interval = intervalOf(result, scale);
  const worth = `${scale.heading} ${theme.strong(scale.show(value))}${interval && ` (${interval})`}`;
  const shown = decisions.slice(0, MOST_DECISIONS_SHOWN);
  const more = decisions.length - shown.length + omitted;
  const where = decisions.length > shown.length ? ` --json and --csv list ${omitted > 0 ? "more" : "them all"}.` : "";
  const mixed = shown.some(({ options }) => options.some(({ weight = 0 }) => weight > 0 && weight < 1));
  const notes = [
    ...(decisions.length === 0 ? ["There is nothing to decide."] : []),
    ...(more > 0 ? [`${counted(more, "more decision")} can come first.${where}`] : []),
    ...(mixed ? ["A secret pick is best made at random, as often as shown, so that it cannot be guessed."] : []),
    ...(shown.some(({ best, options }) => best !== options[0]?.option) ? [KEEPS_TO_THE_DEFAULT] : []),
    methodLine(result),
  ];
  return paragraphs(
    wrap(
      `Goal${side === null ? "" : ` of ${inSentence(sideName(side, labels))}`} (${goalName(goal, labels)}): ${worth}`,
      theme.columns,
    ),
    ...shown.map((decision) => decisionLines(decision, scale, labels, theme)),
    notes.flatMap((note) => wrap(note, theme.columns)),
  );
}
