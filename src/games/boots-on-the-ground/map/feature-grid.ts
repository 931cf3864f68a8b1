/** Pieces of terrain, indexed by place. */
import type { Point } from "../../../engine/index.js";
import type { Terrain } from "../data/terrain.js";
import { overlap, passes, type Box, type Polygon } from "./geometry.js";

export interface Feature {
  readonly kind: Terrain | "hill";
  readonly outline: Polygon;
  readonly height: number;
  readonly box: Box;
  /** Higher layers lie over lower ones. */
  readonly layer: number;
}

const CELL = 8;
/** A very large table has too many blocks of cells to remember them all. */
const MOST_BLOCKS = 20_000;
/** So few are quicker to try one by one than to look up. */
const FEW = 6;

/** Finds the features near a place without looking at the rest. */
export class FeatureGrid {
  private readonly cells: Feature[][];
  private readonly blocks = new Map<number, Feature[]>();
  private readonly columns: number;
  private readonly rows: number;

  constructor(
    readonly all: readonly Feature[],
    width: number,
    height: number,
  ) {
    this.columns = Math.ceil(width / CELL);
    this.rows = Math.ceil(height / CELL);
    this.cells = Array.from({ length: this.columns * this.rows }, () => []);
    for (const feature of all.toSorted((a, b) => b.layer - a.layer)) {
      const { left, top, right, bottom } = feature.box;
      for (let row = this.row(top); row <= this.row(bottom); row++) {
        for (let column = this.column(left); column <= this.column(right); column++) {
          this.cells[row * this.columns + column]!.push(feature);
        }
      }
    }
  }

  private column(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, Math.floor(x / CELL)));
  }

  private row(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, Math.floor(y / CELL)));
  }

  /** Those that may contain a point, the topmost first. */
  about(point: Point): readonly Feature[] {
    return this.cells[this.row(point[1]) * this.columns + this.column(point[0])]!;
  }

  /** Those in a block of cells, and perhaps others. */
  private inCells(first: number, last: number, top: number, bottom: number): readonly Feature[] {
    if ((last - first + 1) * (bottom - top + 1) >= this.all.length) return this.all;
    const key = (top * this.columns + first) * this.cells.length + bottom * this.columns + last;
    const known = this.blocks.get(key);
    if (known) return known;
    const found = new Set<Feature>();
    for (let row = top; row <= bottom; row++) {
      for (let column = first; column <= last; column++) {
        for (const feature of this.cells[row * this.columns + column]!) found.add(feature);
      }
    }
    if (this.blocks.size >= MOST_BLOCKS) this.blocks.clear();
    return this.blocks.set(key, [...found]).get(key)!;
  }

  touching(box: Box): Feature[] {
    const near = this.inCells(this.column(box.left), this.column(box.right), this.row(box.top), this.row(box.bottom));
    return near.filter((feature) => overlap(feature.box, box));
  }

  /** Those that a line may meet, and others. */
  nearLine(a: Point, b: Point): readonly Feature[] {
    if (this.all.length <= FEW) return this.all;
    return this.inCells(
      this.column(Math.min(a[0], b[0])),
      this.column(Math.max(a[0], b[0])),
      this.row(Math.min(a[1], b[1])),
      this.row(Math.max(a[1], b[1])),
    );
  }

  /** False only if a line misses them all. */
  mayMeet(a: Point, b: Point): boolean {
    const near = this.nearLine(a, b);
    for (let place = 0; place < near.length; place++) if (passes(a, b, near[place]!.box)) return true;
    return false;
  }
}
