import { joinUses, type Use } from "../../engine/run/usage.js";
import { offerKey, type Fault, type Offer } from "./game.js";
import type { GameRecord } from "./job.js";

export interface OfferTotal extends Omit<Offer, "lead" | "mostLead"> {
  games: number;
  /** Its lead in each game in which it had any. */
  readonly leads: Pick<Offer, "lead" | "mostLead">[];
}

export interface FaultTotal extends Fault {
  readonly firstGame: number;
  count: number;
}

/** Faults whose messages differ only in their numbers are taken for one. */
export const faultKey = ({ kind, message }: Fault): string => `${kind} ${message.replace(/\d+(?:[.,]\d+)*/g, "#")}`;

const SUMMED = ["offered", "taken", "preferred", "rejected", "weighed", "drawn"] as const;

/** What the first so many games of one way of playing came to. */
export class Tally {
  games = 0;
  waste = 0;
  decisions = 0;
  uses: readonly Use[] = [];
  /** These two are by side, and then by game. */
  readonly scores: number[][] = [];
  readonly wins: number[][] = [];
  /** Of the games that ended. */
  readonly lengths = new Map<number, number>();
  readonly rules = new Map<string, number>();
  readonly offers = new Map<string, OfferTotal>();
  readonly faults = new Map<string, FaultTotal>();

  add({ scores, wins, length, decisions, rules, offers, fault, waste }: GameRecord): void {
    scores.forEach((score, side) => (this.scores[side] ??= []).push(score));
    wins.forEach((won, side) => (this.wins[side] ??= []).push(won));
    for (const rule of rules) this.rules.set(rule, (this.rules.get(rule) ?? 0) + 1);
    // A stalled game's endless repeats would outweigh every other game.
    if (fault?.kind !== "stall") for (const offer of offers) this.addOffer(offer);
    if (fault) {
      const total = this.faults.get(faultKey(fault)) ?? { firstGame: this.games, count: 0, ...fault };
      this.faults.set(faultKey(fault), total);
      total.count++;
    } else {
      this.lengths.set(length, (this.lengths.get(length) ?? 0) + 1);
      this.decisions += decisions;
    }
    this.waste += waste;
    this.games++;
  }

  addUses(uses: readonly Use[]): void {
    this.uses = joinUses([...this.uses, ...uses]);
  }

  private addOffer(offer: Offer): void {
    const key = offerKey(offer);
    let total = this.offers.get(key);
    if (total) for (const count of SUMMED) total[count] += offer[count];
    else this.offers.set(key, (total = { games: 0, leads: [], ...offer }));
    total.games++;
    total.isGrouped ||= offer.isGrouped;
    if (offer.lead !== 0 || offer.mostLead !== 0) total.leads.push({ lead: offer.lead, mostLead: offer.mostLead });
  }
}
