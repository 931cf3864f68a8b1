import type { Measured, PlaytestResult } from "../../lab/playtest/result.js";
import {
  chiefOptions,
  costNote,
  costWords,
  lengthBands,
  rarestRules,
  rulesNote,
  verdictWords,
} from "../summaries/playtest.js";
import { percent } from "../wording/chances.js";
import { setupLine } from "../wording/lab.js";
import { inWords, sideName, type Labels } from "../wording/labels.js";
import {
  amount,
  areSeatsChances,
  findingsOf,
  methodLines,
  optionWords,
  range,
  ruleWords,
} from "../wording/playtest.js";
import { barPanel, type Bar, type BarRow } from "./bar-panel.js";
import { INNER_WIDTH, label, stacked, wrapped, type Block, type Chart } from "./chart.js";

const MOST_OPTIONS = 24;
const MOST_RULES = 12;
const LINE = 18;

/** Bars run one way from nothing, so a mean below nothing is left to its number. */
function barOf({ mean, low, high }: Measured, text: string, hollow = false): Bar {
  return { value: Math.max(0, mean), ...(low >= 0 && { low, high }), text, hollow };
}

const panel = (heading: string, rows: readonly BarRow[], width: number): Block[] =>
  rows.length > 0 ? [barPanel(heading, rows, "", width)] : [];

/** Each part of the chart, as the blocks that it takes at some width. A part with nothing to show takes none. */
export const PLAYTEST_PANELS = {
  wins({ sides }, labels, width) {
    const rows = sides.map(({ side, wins, measure, low, high }) => {
      const text = `${amount(wins, measure === "wins")} (${range({ low, high }, measure === "wins")})`;
      return { label: sideName(side, labels), bars: [barOf({ mean: wins, low, high }, text)] };
    });
    return panel(sides[0]?.measure === "mean" ? "The goal's mean" : "Who wins", rows, width);
  },
  length({ length }, _labels, width) {
    const bands = length && length.games.length > 1 ? lengthBands(length) : [];
    const rows = bands.map(({ label, share, low, high }) => ({
      label,
      bars: [{ value: share, low, high, text: percent(share) }],
    }));
    return panel(`How long games last, in ${length?.unit}`, rows, width);
  },
  skill(result, labels, width) {
    const { seats, sides } = result;
    const shown = ({ mean }: Measured): string => amount(mean, areSeatsChances(result));
    const rows = seats.map(({ side, against, strong, plain }) => ({
      label: sides.length > 1 ? `${sideName(side, labels)}, against ${against} play` : `Beside ${against} play`,
      bars: [barOf(strong, `Strong ${shown(strong)}`), barOf(plain, `${inWords(against)} ${shown(plain)}`, true)],
    }));
    return panel("Skill against luck", rows, width);
  },
  options(result, labels, width) {
    return [...new Set(result.options.map(({ side }) => side))].flatMap((side) => {
      const own = result.options.filter((option) => option.side === side);
      const rows = chiefOptions(own, MOST_OPTIONS).map((option) => ({
        label: `${inWords(option.question)}: ${optionWords(option)}`,
        bars: [{ value: option.taken, ...option.takenInterval, text: percent(option.taken) }],
        aside: [`Cost ${costWords(result, option)}`, verdictWords(option)].filter(Boolean).join(", "),
      }));
      const cut = rows.length < own.length ? ` (${rows.length} of ${own.length})` : "";
      return panel(`${sideName(side, labels)}: how often each option is taken${cut}`, rows, width);
    });
  },
  rules(result, _labels, width) {
    const own = rarestRules(result);
    const rows = own.slice(0, MOST_RULES).map((rule) => ({
      label: ruleWords(rule),
      bars: [
        { value: rule.share, low: rule.low, high: rule.high, text: rule.games === 0 ? "never" : percent(rule.share) },
      ],
    }));
    return panel(
      `Games in which each rule comes up${rows.length < own.length ? ` (the rarest ${rows.length} of ${own.length})` : ""}`,
      rows,
      width,
    );
  },
} satisfies Record<string, (result: PlaytestResult, labels: Labels, width: number) => Block[]>;

export function playtestChart(result: PlaytestResult, labels: Labels = {}): Chart {
  const { procedure, options, assumptions, warnings } = result;
  const findings = findingsOf(result, labels).map(({ text, isFault }): Block => {
    const lines = wrapped(text, INNER_WIDTH - LINE);
    const shapes = lines.map((each, row) => label(each, [LINE, (row + 0.5) * LINE]));
    return {
      height: lines.length * LINE,
      shapes: [label(isFault ? "!" : "•", [4, LINE / 2], { bold: true }), ...shapes],
    };
  });
  return {
    title: `${procedure}: playtest`,
    subtitle: setupLine(result),
    blocks: [
      stacked(findings, 4),
      ...Object.values(PLAYTEST_PANELS).flatMap((draw) => draw(result, labels, INNER_WIDTH)),
    ],
    notes: [...methodLines(result), options.length > 0 ? costNote(result) : "", rulesNote(result)],
    assumptions,
    warnings,
  };
}
