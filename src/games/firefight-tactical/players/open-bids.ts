/** One side's bids, and which of them can still be made in a draft that is being imagined. */
import type { Offer } from "../rules/battlefield.js";

/** A placement that is worth making. */
export interface Bid {
  readonly offer: Offer;
  readonly unit: number;
  /** The heap that its die is in. */
  readonly heap: number;
  readonly isFromPool: boolean;
  readonly worth: number;
  readonly isMove: boolean;
}

/** Each set of bids is a row of 32-bit words, with a bit for each bid, best first. */
export class OpenBids {
  private bids: readonly Bid[] = [];
  private words = 0;
  private readonly width: number;
  private readonly all: Int32Array;
  private readonly open: Int32Array;
  private readonly fromPool: Int32Array;
  private readonly byUnit: Int32Array;
  private readonly byHeap: Int32Array;

  constructor(units: number, heaps: number) {
    const width = (this.width = Math.ceil((units * heaps) / 32));
    this.all = new Int32Array(width);
    this.open = new Int32Array(width);
    this.fromPool = new Int32Array(width);
    this.byUnit = new Int32Array(units * width);
    this.byHeap = new Int32Array(heaps * width);
  }

  /** Takes these in place of the last. */
  load(bids: readonly Bid[]): void {
    const { width, all, fromPool, byUnit, byHeap } = this;
    this.bids.forEach(({ unit, heap }, place) => {
      const word = place >> 5;
      all[word] = fromPool[word] = byUnit[unit * width + word] = byHeap[heap * width + word] = 0;
    });
    bids.forEach(({ unit, heap, isFromPool }, place) => {
      const word = place >> 5;
      const bit = 1 << (place & 31);
      all[word]! |= bit;
      byUnit[unit * width + word]! |= bit;
      byHeap[heap * width + word]! |= bit;
      if (isFromPool) fromPool[word]! |= bit;
    });
    this.bids = bids;
    this.words = (bids.length + 31) >> 5;
  }

  reopen(): void {
    for (let word = 0; word < this.words; word++) this.open[word] = this.all[word]!;
  }

  closeUnit(unit: number): void {
    for (let word = 0; word < this.words; word++) this.open[word]! &= ~this.byUnit[unit * this.width + word]!;
  }

  closeHeap(heap: number): void {
    for (let word = 0; word < this.words; word++) this.open[word]! &= ~this.byHeap[heap * this.width + word]!;
  }

  wants(heap: number): boolean {
    for (let word = 0; word < this.words; word++) if (this.byHeap[heap * this.width + word] !== 0) return true;
    return false;
  }

  best(): Bid | undefined {
    return this.bestAmong(this.all);
  }

  bestFromPool(): Bid | undefined {
    return this.bestAmong(this.fromPool);
  }

  private bestAmong(set: Int32Array): Bid | undefined {
    for (let word = 0; word < this.words; word++) {
      const bits = this.open[word]! & set[word]!;
      if (bits !== 0) return this.bids[32 * word + 31 - Math.clz32(bits & -bits)];
    }
    return undefined;
  }
}
