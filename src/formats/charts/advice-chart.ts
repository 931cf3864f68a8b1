import type { Decision } from "../../engine/best/decision.js";
import { counted } from "../../engine/definition/wording.js";
import type { BestResult } from "../../engine/drivers/best.js";
import {
  adviceMethodLine,
  askedLine,
  barRange,
  distinctDecisions,
  goalLine,
  opposedLines,
  placeOf,
  scaleOf,
} from "../wording/advice.js";
import { percent } from "../wording/chances.js";
import { setupLine } from "../wording/lab.js";
import { optionName, type Labels } from "../wording/labels.js";
import { ROOM, WHISKERS } from "./bar-charts.js";
import { barPanel, type BarRow } from "./bar-panel.js";
import { chartToSvg, type Block } from "./chart.js";

const MOST_DECISIONS = 12;

/** The result of `best`: for each decision, a bar for each option. What to take is drawn solid. */
export function adviceSvg(result: BestResult, labels: Labels = {}): string {
  const { procedure, method, value, omitted = 0, assumptions, warnings } = result;
  const scale = scaleOf(result);
  const distinct = distinctDecisions(result.decisions);
  const shown = distinct.slice(0, MOST_DECISIONS);
  const [floor] = barRange(
    shown.flatMap(({ options }) => options.map((each) => each.low ?? each.value)),
    scale,
  );

  function panelOf(decision: Decision): Block {
    const { options, best } = decision;
    const rows = options.slice(0, ROOM.bars).map(({ option, value, weight, low, high }): BarRow => {
      const isTaken = weight === undefined ? option === best : weight > 0;
      const interval = low !== undefined && { low: low - floor, high: high! - floor };
      return {
        label: optionName(option, decision.labels?.[option]),
        bars: [{ value: value - floor, ...interval, hollow: !isTaken, text: scale.show(value) }],
        aside: weight === undefined ? (isTaken ? "best" : "") : `play it ${percent(weight)}`,
      };
    });
    const cut = rows.length < options.length ? ` (the best ${rows.length} of ${options.length})` : "";
    return barPanel([placeOf(decision), askedLine(decision, labels) + cut].filter(Boolean).join(": "), rows);
  }

  const more = distinct.length - shown.length + omitted;
  return chartToSvg({
    title: `${procedure}. ${goalLine(result, labels)}: ${scale.heading} ${scale.show(value)}`,
    subtitle: setupLine({ ...result, goal: undefined, side: undefined }),
    blocks: shown.map(panelOf),
    notes: [
      shown.length === 0 ? "There is nothing to decide." : "",
      more > 0 ? `${counted(more, "more decision")} can come first.` : "",
      ...opposedLines(
        result,
        shown.map(({ side }) => side),
        labels,
      ),
      floor < 0 ? `Bars start from ${scale.show(floor)}.` : "",
      adviceMethodLine(result),
      method === "estimated" ? WHISKERS : "",
    ],
    assumptions,
    warnings,
  });
}
