import { expect, test } from "vitest";
import { OpenBids } from "./open-bids.js";

const [UNITS, HEAPS] = [10, 7];
const bids = Array.from({ length: UNITS * HEAPS }, (_, place) => {
  const heap = place % HEAPS;
  return { unit: Math.floor(place / HEAPS), heap, isFromPool: heap > 3 };
});

test("the best open bid is the first whose unit is free and whose heap has a die, however many there are", () => {
  const open = new OpenBids(UNITS, HEAPS);
  open.load(bids.toReversed());
  open.load(bids);
  open.reopen();
  open.closeHeap(0);
  for (let unit = 0; unit < UNITS; unit++) {
    expect([open.best(), open.bestFromPool()]).toEqual([bids[unit * HEAPS + 1], bids[unit * HEAPS + 4]]);
    open.closeUnit(unit);
  }
  expect(open.best()).toBeUndefined();
  open.reopen();
  expect(open.best()).toBe(bids[0]);
});

test("earlier bids are forgotten", () => {
  const open = new OpenBids(UNITS, HEAPS);
  open.load(bids);
  open.load([bids[2]]);
  expect([open.wants(0), open.wants(2)]).toEqual([false, true]);
});
