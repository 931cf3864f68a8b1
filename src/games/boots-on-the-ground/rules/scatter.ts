import { counted, type Table } from "../../../engine/index.js";
import type { Result } from "../data/levels.js";

export interface Scatter {
  /** After a fumble, the most that the opponent may move the template. */
  readonly distance: number;
  /** The hour on a clock whose 12 points away from the firer. */
  readonly direction: number | null;
}

const inches = (count: number): string => counted(count, "inch", "inches");

const HOURS = 12;

/** After a fumble: the two dice at their highest. */
export const farthestFumble = (sides: number): number => 2 * sides;

/** Every way that a success or a failure can scatter. */
export const everyScatter = (sides: number): Scatter[] =>
  Array.from({ length: sides * HOURS }, (_, way) => ({
    distance: 1 + Math.floor(way / HOURS),
    direction: 1 + (way % HOURS),
  }));

/** BG-50 and BG-51. */
export function scatterRoll(table: Table, result: Result, sides: number): Scatter {
  table.cite("BG-51");
  if (result === "critical") {
    table.note("BG-51", () => "After a critical the template lands exactly where it was aimed.");
    return { distance: 0, direction: null };
  }
  const [higher, lower] = table.pool(2, sides, "Scatter") as [number, number];
  if (result === "fumble") {
    const distance = higher + lower;
    table.note("BG-50", () => `A fumble adds the dice: the opponent places the template within ${inches(distance)}.`);
    return { distance, direction: null };
  }
  const [which, distance] = result === "success" ? ["lower", lower] : ["higher", higher];
  const direction = table.die(HOURS, "Direction");
  table.note(
    "BG-50",
    () => `A ${result} takes the ${which} die: the template scatters ${inches(distance)} toward ${direction} o'clock.`,
  );
  return { distance, direction };
}
