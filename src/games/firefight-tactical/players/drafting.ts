/** Which die to take or to deny. Each choice is weighed by playing the rest of the draft out on today's appraisals. */
import { onceFor } from "../../../engine/index.js";
import type { MenuAction } from "../data/dice.js";
import { enemyOf, type Side } from "../data/names.js";
import { isReady, menuGives, offersTo, type Battlefield, type Offer, type Placement } from "../rules/battlefield.js";
import { everyDieOf, kindOf } from "../rules/menus.js";
import type { Discard, Situations } from "../rules/questions.js";
import type { Setup } from "../rules/setup.js";
import { worthForgone, worthOfKind, WORTH } from "./actions.js";
import { memoryOf, type Memory } from "./memory.js";
import { OpenBids, type Bid } from "./open-bids.js";

/** An action counts for less with each pick that comes before it, since the position may have changed by then. */
const DELAY = 0.97;
/** Puts fire and rallies ahead of moves, so that the enemy is pinned before anyone crosses the open. */
const BEFORE_MOVING = 0.05;
/** The best placements that are played out, which bounds the work in a large encounter. */
const MOST_WEIGHED = 16;
/** Stands for any die of the pool that neither side bids for, since it makes no odds which of them is thrown away. */
const UNWANTED = -1;

/** The dice lie in heaps, one for each colour and number in the pool and in each reserve. */
const heapOf = (kind: number, owner: Side | "pool"): number =>
  3 * kind + (owner === "pool" ? 0 : owner === "attacker" ? 1 : 2);

/** Best first, and otherwise in the order of the side's placements. */
function bidsOf(field: Battlefield, side: Side, offers: readonly Offer[], memory: Memory): Bid[] {
  const bids: Bid[] = [];
  for (const unit of field.units) {
    if (unit.side !== side || !isReady(unit)) continue;
    const { byDie } = menuGives(unit)!;
    let rated: readonly MenuAction[] | undefined;
    let worth = 0;
    let isMove = false;
    for (const offer of offers) {
      const given = byDie[offer.kind]!;
      if (given.length === 0) continue;
      if (given !== rated) {
        worth = -Infinity;
        for (const kind of (rated = given)) {
          const itsWorth = worthOfKind(field, unit, kind, memory);
          if (itsWorth > worth) isMove = kind === "move";
          worth = Math.max(worth, itsWorth);
        }
        if (worth > WORTH.trifle) worth -= worthForgone(field, unit, true);
      }
      if (worth <= WORTH.trifle) continue;
      const isFromPool = offer.verb === "take";
      const heap = heapOf(offer.kind, isFromPool ? "pool" : side);
      insert(bids, { offer, unit: unit.index, heap, isFromPool, worth, isMove });
    }
  }
  return bids;
}

function insert(bids: Bid[], bid: Bid): void {
  let place = bids.push(bid) - 1;
  for (; place > 0 && bids[place - 1]!.worth < bid.worth; place--) bids[place] = bids[place - 1]!;
  bids[place] = bid;
}

/** The draft as it stands, to be played out from each opening in turn. */
interface Trial {
  /** How many dice are in each heap. */
  readonly stock: Int32Array;
  /** The heaps that have been taken from. */
  readonly taken: number[];
  poolSize: number;
  readonly own: OpenBids;
  readonly theirs: OpenBids;
}

/** One serves a whole encounter. */
const trials = onceFor(({ draft, counters: { length: units } }: Setup): Trial => {
  const heaps = 3 * everyDieOf(draft!.dice).length;
  return {
    stock: new Int32Array(heaps),
    taken: [],
    poolSize: 0,
    own: new OpenBids(units, heaps),
    theirs: new OpenBids(units, heaps),
  };
});

function trialOf(
  { state: { pool, reserves }, setup }: Battlefield,
  own: readonly Bid[],
  theirs: readonly Bid[],
): Trial {
  const trial = trials(setup);
  const stock = trial.stock.fill(0);
  for (const die of pool) stock[heapOf(kindOf(setup.draft!, die), "pool")]!++;
  for (const die of reserves.attacker) stock[heapOf(kindOf(setup.draft!, die), "attacker")]!++;
  for (const die of reserves.defender) stock[heapOf(kindOf(setup.draft!, die), "defender")]!++;
  trial.poolSize = pool.length;
  trial.own.load(own);
  trial.theirs.load(theirs);
  return trial;
}

/**
 * How much more a side gains from the draft than its enemy, if it opens with this bid or, with none, by throwing away
 * a die of this heap. After that each takes its best bid that is left or throws away the die that the other wants most.
 */
function playOut(trial: Trial, opening: Bid | undefined, openingHeap: number, denial: number): number {
  const { stock, taken, own, theirs } = trial;
  own.reopen();
  theirs.reopen();
  let bid = opening;
  let heap = openingHeap;
  let poolLeft = trial.poolSize;
  let picks = 0;
  let ownGain = 0;
  let theirGain = 0;
  for (let picker = own, weight = 1; ; weight *= DELAY) {
    if (heap !== UNWANTED && --stock[(taken[picks++] = heap)]! === 0) {
      own.closeHeap(heap);
      theirs.closeHeap(heap);
    }
    if (bid) {
      picker.closeUnit(bid.unit);
      if (picker === own) ownGain += bid.worth * weight;
      else theirGain += bid.worth * weight;
    }
    if ((!bid || bid.isFromPool) && --poolLeft === 0) break;
    const other = picker;
    picker = other === own ? theirs : own;
    bid = picker.best();
    if (!bid && !other.best()) break;
    heap = (bid ?? other.bestFromPool())?.heap ?? UNWANTED;
  }
  while (picks > 0) stock[taken[--picks]!]!++;
  return ownGain - denial * theirGain;
}

/** `denial` is what the enemy's loss counts for beside the side's own gain. */
export function bestPick({ field, offers, placements, discards }: Situations["die"], denial = 1): Placement | Discard {
  const memory = memoryOf(field);
  const side = field.state.toAct;
  const own = bidsOf(field, side, offers, memory);
  if (own.length === 0 && discards.length === 1) return discards[0]!;
  const theirs = bidsOf(field, enemyOf(side), offersTo(field, enemyOf(side)), memory);
  if (own.length === 0 && theirs.length === 0) return discards[0]!;
  const trial = trialOf(field, own, theirs);
  let best: Bid | undefined;
  let thrown: Discard | undefined;
  let most = -Infinity;
  for (let place = 0; place < Math.min(own.length, MOST_WEIGHED); place++) {
    const bid = own[place]!;
    const worth = playOut(trial, bid, bid.heap, denial) + (bid.isMove ? 0 : BEFORE_MOVING);
    if (worth <= most) continue;
    best = bid;
    most = worth;
  }
  let hasTriedUnwanted = false;
  for (const discard of discards) {
    const heap = heapOf(discard.kind, "pool");
    const isWanted = trial.own.wants(heap) || trial.theirs.wants(heap);
    if (!isWanted && hasTriedUnwanted) continue;
    hasTriedUnwanted ||= !isWanted;
    const worth = playOut(trial, undefined, isWanted ? heap : UNWANTED, denial);
    if (worth <= most) continue;
    thrown = discard;
    most = worth;
  }
  if (thrown) return thrown;
  const { offer, unit } = best!;
  return placements.find((each) => each.unit.index === unit && each.kind === offer.kind && each.verb === offer.verb)!;
}
