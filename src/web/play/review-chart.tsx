import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { percentTick, scaleOver } from "../../formats/charts/chart.js";
import { standingOf } from "../../formats/wording/review.js";
import type { JobResult } from "../../host/jobs/index.js";
import { useResize } from "../ui/use-resize.js";

const [LEAST_WIDTH, HEIGHT] = [240, 170];
const EDGES = { left: 42, right: 12, top: 12, bottom: 24 };

/** What the side could expect, from the start through its decisions to the result. The costliest are numbered. */
export function ReviewChart({ review }: { readonly review: JobResult<"review"> }): JSX.Element {
  const { start, course, result, decisions, costliest, isChance, isOver, method } = review;
  const frame = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(LEAST_WIDTH);
  useResize(frame, ({ clientWidth }) => setWidth(Math.max(LEAST_WIDTH, clientWidth)));

  const points = [{ number: 0, ...start }, ...course, { number: decisions + 1, ...result }];
  const reach = points.flatMap(({ value, low = value, high = value }) => [low, high]);
  const scale = scaleOver(isChance ? [0, 1] : reach, isChance ? 2 : 4);
  const xOf = (number: number): number => EDGES.left + ((width - EDGES.left - EDGES.right) * number) / (decisions + 1);
  const yOf = (value: number): number => EDGES.top + (HEIGHT - EDGES.top - EDGES.bottom) * (1 - scale.at(value));
  const along = (part: "value" | "low" | "high"): string[] =>
    points.map((point) => `${xOf(point.number)},${yOf(point[part] ?? point.value)}`);
  const what = isChance ? "The chance of the goal" : "The expected score";
  return (
    <figure class="review-chart" ref={frame}>
      <svg
        viewBox={`0 0 ${width} ${HEIGHT}`}
        role="img"
        aria-label={`${what}, from ${standingOf(start.value, review)} to ${standingOf(result.value, review)}`}
      >
        {scale.ticks.map((tick) => (
          <>
            <line x1={EDGES.left} x2={width - EDGES.right} y1={yOf(tick)} y2={yOf(tick)} />
            <text x={EDGES.left - 6} y={yOf(tick) + 4} text-anchor="end">
              {isChance ? percentTick(tick) : tick}
            </text>
          </>
        ))}
        <polygon points={[...along("high"), ...along("low").reverse()].join(" ")} />
        <polyline points={along("value").join(" ")} />
        {costliest.map(({ number }, place) => {
          const [x, y] = [xOf(number), yOf(course.find((point) => point.number === number)!.value)];
          return (
            <g class="costly">
              <circle cx={x} cy={y} r={9} />
              <text x={x} y={y + 4} text-anchor="middle">
                {place + 1}
              </text>
            </g>
          );
        })}
        <text x={EDGES.left} y={HEIGHT - 3}>
          Start
        </text>
        <text x={width - EDGES.right} y={HEIGHT - 3} text-anchor="end">
          {isOver ? "Result" : "Now"}
        </text>
      </svg>
      <figcaption class="small soft">
        {what}, decision by decision.{method === "estimated" && " The band is a 95% interval."}
      </figcaption>
    </figure>
  );
}
