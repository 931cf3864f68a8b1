import widthOf from "fast-string-width";
import type { Advice } from "../../engine/search/advice.js";
import type { Decision, OptionValue } from "../../engine/best/decision.js";
import type { StrategyTable } from "../../engine/drivers/best-strategy.js";
import { counted } from "../../engine/definition/wording.js";
import {
  adviceMethodLine,
  askedLine,
  distinctDecisions,
  goalLine,
  opposedLines,
  placeOf,
  scaleOf,
  type Scale,
} from "../../formats/wording/advice.js";
import { figure, KEEPS_TO_THE_DEFAULT, percent } from "../../formats/wording/chances.js";
import { inSentence, optionName, sideName, type Labels } from "../../formats/wording/labels.js";
import type { Theme } from "./colours.js";
import { bar, columns, paragraphs, wrap } from "./layout.js";

const MOST_DECISIONS_SHOWN = 12;

function intervalOf({ low, high }: Pick<OptionValue, "low" | "high">, { isChance }: Scale): string {
  const show = isChance ? percent : figure;
  return low === undefined || high === undefined ? "" : `${show(low)} to ${show(high)}`;
}

function decisionLines(decision: Decision, scale: Scale, labels: Labels, theme: Theme): string[] {
  const { prompt, best, options } = decision;
  const mixed = options.some(({ weight }) => weight !== undefined);
  const title = [placeOf(decision), askedLine(decision, labels)].filter(Boolean).join(": ");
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
    theme.faint(each.fraction ?? intervalOf(each, scale)),
    mixed ? percent(each.weight!) : "",
  ]);
  const lines = (body: readonly string[][]): string[] =>
    columns([header.map(theme.faint), ...body], { right: [2, 3, 4] });
  // Long names leave less room for the bars.
  const room = Math.min(Math.floor(theme.columns / 4), theme.columns - widthOf(lines(rows)[0]!) - 2);
  const barOf = (at: number): string => (scale.isChance && room > 0 ? theme.accent(bar(options[at]!.value, room)) : "");
  const table = lines(rows.map((row, at) => [...row, barOf(at)]));
  return [...wrap(title, theme.columns).map(theme.strong), ...(prompt ? wrap(prompt, theme.columns) : []), ...table];
}

/** The goal's value, then each first decision with its options ranked. The result must be printable. */
export function adviceLines(result: Advice, labels: Labels, theme: Theme, withFraction = false): string[] {
  const { value, omitted = 0 } = result;
  const decisions = distinctDecisions(result.decisions);
  const scale = scaleOf(result);
  const interval = (withFraction && result.fraction) || intervalOf(result, scale);
  const worth = `${scale.heading} ${theme.strong(scale.show(value))}${interval && ` (${interval})`}`;
  const shown = decisions.slice(0, MOST_DECISIONS_SHOWN);
  const more = decisions.length - shown.length + omitted;
  const where = decisions.length > shown.length ? ` --json and --csv list ${omitted > 0 ? "more" : "them all"}.` : "";
  const mixed = shown.some(({ options }) => options.some(({ weight = 0 }) => weight > 0 && weight < 1));
  const notes = [
    ...(decisions.length === 0 ? ["There is nothing to decide."] : []),
    ...(more > 0 ? [`${counted(more, "more decision")} can come first.${where}`] : []),
    ...opposedLines(
      result,
      shown.map(({ side }) => side),
      labels,
    ),
    ...(mixed ? ["A secret pick is best made at random, as often as shown, so that it cannot be guessed."] : []),
    ...(shown.some(({ best, options }) => best !== options[0]?.option) ? [KEEPS_TO_THE_DEFAULT] : []),
    ...(withFraction && !result.fraction ? ["No fraction could be worked out for a game of this size or shape."] : []),
    adviceMethodLine(result),
  ];
  return paragraphs(
    wrap(`${goalLine(result, labels)}: ${worth}`, theme.columns),
    ...shown.map((decision) => decisionLines(decision, scale, labels, theme)),
    notes.flatMap((note) => wrap(note, theme.columns)),
  );
}

/** A side's whole strategy. `card` is its header and its lines. */
export function strategyLines(
  table: StrategyTable,
  [header, ...card]: readonly string[][],
  labels: Labels,
  theme: Theme,
): string[] {
  const scale = scaleOf(table);
  const who = table.player === null ? "" : inSentence(sideName(table.player, labels));
  const positions = counted(table.rows.length, "position");
  const isJoined = card.length < table.rows.length;
  const notes = [
    ...(card.length === 0
      ? ["There is nothing to decide."]
      : [`This covers the ${positions} that ${who} can meet in playing by it.`]),
    ...opposedLines(table, [table.player], labels),
    ...(isJoined ? ["--csv and --json give a row for each, with its value."] : []),
    ...(table.rows.some(({ mix }) => mix) ? ["Where shares are given, pick at random, as often as shown."] : []),
    adviceMethodLine(table),
  ];
  return paragraphs(
    wrap(`${goalLine(table, labels)}: ${scale.heading} ${theme.strong(scale.show(table.value))}`, theme.columns),
    card.length === 0 ? [] : columns([header!.map(theme.faint), ...card]),
    notes.flatMap((note) => wrap(note, theme.columns)),
  );
}
