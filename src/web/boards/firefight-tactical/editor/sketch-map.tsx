import type { JSX } from "preact";
import { Icon } from "../../../ui/icon.js";
import { isSameSquare, ZoneGrid, type Piece, type Square } from "../zone-grid.js";
import { countersOf, LAST_SQUARE, linksOf, squaresOf, type Placed, type Sketch, type SketchedZone } from "./sketch.js";
import { useDrag } from "./use-drag.js";

/** Every free square on a row and a column that is in use or next to one. */
function vacancies(taken: readonly Square[]): Square[] {
  const lines = (axis: keyof Square): number[] =>
    [...new Set(taken.flatMap((square) => [square[axis] - 1, square[axis], square[axis] + 1]))]
      .filter((line) => line >= 0 && line <= LAST_SQUARE)
      .sort((a, b) => a - b);
  return lines("row")
    .flatMap((row) => lines("column").map((column) => ({ column, row })))
    .filter((square) => !taken.some((other) => isSameSquare(other, square)));
}

function ZoneFace({ zone, here }: { readonly zone: SketchedZone; readonly here: readonly Placed[] }): JSX.Element {
  const { name, terrain = "open", objective, start } = zone;
  return (
    <>
      <span class="ft-zone-title">
        <b>{objective ? `◆ ${name}` : name}</b> {terrain}{" "}
        {start && <span class={`ft-start is-${start}`}>{start} start</span>}
      </span>
      <span class="ft-chips">
        {here.map(({ name: unit, side }) => (
          <span class={`is-${side}`}>
            <span>{unit}</span>
          </span>
        ))}
      </span>
    </>
  );
}

interface SketchMapProps {
  readonly sketch: Sketch;
  readonly picked: string | undefined;
  readonly showsSight: boolean;
  /** Whether zones can be moved and added. */
  readonly isArranging: boolean;
  onTap(zone: string): void;
  onMove(zone: string, to: Square): void;
  onAdd(at: Square): void;
}

export function SketchMap(props: SketchMapProps): JSX.Element {
  const { sketch, picked, showsSight, isArranging, onTap, onMove, onAdd } = props;
  const handleOf = useDrag(onMove);
  const [squares, counters] = [squaresOf(sketch), countersOf(sketch)];
  const zones = sketch.zones.map((zone, index): Piece => {
    const { name, terrain = "open", objective } = zone;
    const element = (
      <button
        key={name}
        class={`ft-zone ${objective ? "is-objective" : ""}`}
        aria-pressed={name === picked}
        data-zone={name}
        data-terrain={terrain}
        onClick={() => onTap(name)}
        {...(isArranging && handleOf(name, squares[index]!))}
      >
        <ZoneFace zone={zone} here={counters.filter((counter) => counter.zone === name)} />
      </button>
    );
    return { name, ...squares[index]!, element };
  });
  const free = (isArranging ? vacancies(squares) : []).map((square): Piece => {
    const label = `Add a zone in column ${square.column}, row ${square.row}`;
    const element = (
      <button class="ft-vacancy" aria-label={label} onClick={() => onAdd(square)}>
        <Icon name="plus" />
      </button>
    );
    return { name: label, ...square, element };
  });
  const links = linksOf(sketch).filter(({ kind }) => showsSight || kind === "neighbours");
  return <ZoneGrid pieces={[...zones, ...free]} links={links} />;
}
