import type { JSX } from "preact";
import { estimatedPercent, figure, percent } from "../../formats/wording/chances.js";
import { depthLine } from "../../formats/wording/depth.js";
import { marginal, numericSummary, type Distribution } from "../../formats/summaries/distribution.js";
import { foldTails, tailsInWords } from "../../formats/summaries/tails.js";
import { pathInWords, valueInWords } from "../ui/wording.js";
import { columnsOf, likeliestInWords } from "./histogram.js";

const MOST_BARS = 10;
const MOST_TICKS = 8;

interface Bar {
  readonly label: string;
  readonly chance: number;
}

/** Nothing reads as certain or impossible unless it is. */
export const chanceIn = ({ outcomes, unresolved, runs }: Distribution, chance: number): string =>
  runs === undefined ? percent(chance, outcomes.length > 1 || unresolved > 0) : estimatedPercent(chance);

const total = (bars: readonly Bar[]): number => bars.reduce((sum, { chance }) => sum + chance, 0);

function Bars({ alone, path }: { readonly alone: Distribution; readonly path: string }): JSX.Element {
  let bars = alone.outcomes.map(({ outcome, probability }) => ({
    label: valueInWords(outcome[path]),
    chance: probability,
  }));
  if (bars.length > MOST_BARS) {
    bars.sort((a, b) => b.chance - a.chance);
    bars = [...bars.slice(0, MOST_BARS - 1), { label: "All others", chance: total(bars.slice(MOST_BARS - 1)) }];
  }
  if (alone.unresolved > 0) bars.push({ label: "Unresolved", chance: alone.unresolved });
  return (
    <dl class="bars">
      {bars.map(({ label, chance }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <span class="bar">
              <span style={{ width: `${chance * 100}%` }} />
            </span>
            {chanceIn(alone, chance)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Histogram({ alone, path }: { readonly alone: Distribution; readonly path: string }): JSX.Element {
  const outcomes = foldTails(alone, path);
  const columns = columnsOf(outcomes, path);
  const peak = Math.max(...columns.map(({ chance, width }) => chance / width));
  const tickEvery = Math.ceil(columns.length / MOST_TICKS);
  // An estimate's highest column may be so by luck alone.
  const likeliest = alone.runs === undefined && likeliestInWords(alone.outcomes, path, (most) => chanceIn(alone, most));
  return (
    <>
      <div class="histogram" aria-hidden="true">
        {columns.map(({ lowest, width, chance }, index) => (
          <div
            title={`${lowest}${width > 1 ? ` to ${lowest + width - 1}` : ""}: ${percent(chance)}`}
            style={{ flexGrow: width }}
          >
            <span class="column" style={{ height: `${(chance / width / peak) * 100}%` }} />
            {index % tickEvery === 0 && <span class="tick">{lowest}</span>}
          </div>
        ))}
      </div>
      <p class="small soft">
        {likeliest}
        {tailsInWords(outcomes).map((tail) => ` ${tail}.`)}
        {alone.unresolved > 0 && ` Unresolved: ${chanceIn(alone, alone.unresolved)}.`}
      </p>
    </>
  );
}

/** One field of a distribution: a bar for each value, or a histogram where it has many numbers. */
export function Chart({
  distribution,
  path,
}: {
  readonly distribution: Distribution;
  readonly path: string;
}): JSX.Element {
  const alone = marginal(distribution, path);
  const summary = numericSummary(alone, path);
  const depth = depthLine(distribution);
  const Plot = summary && alone.outcomes.length > MOST_BARS ? Histogram : Bars;
  return (
    <figure class="chart stack">
      <figcaption class="row spread">
        <strong>{pathInWords(path)}</strong>
        {summary && (
          <span class="soft">
            average {figure(summary.mean)}
            {summary.margin !== undefined && ` ± ${Number(summary.margin.toPrecision(2))}`}
          </span>
        )}
      </figcaption>
      <Plot alone={alone} path={path} />
      {depth && <p class="small soft">{depth}</p>}
    </figure>
  );
}
