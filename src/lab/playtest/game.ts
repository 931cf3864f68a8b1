/** One game of a playtest, played as `roll` would play its seed, and what is noted of it. */
import type { OptionValue } from "../../engine/best/decision.js";
import type { Ask, Mix, Option } from "../../engine/definition/table.js";
import { Abandoned } from "../../engine/run/base-table.js";
import { streamsOf } from "../../engine/run/random.js";
import type { Run } from "../../engine/run/run.js";
import { SeededTable } from "../../engine/simulate/seeded-table.js";
import { programsMove } from "../../engine/step/moves.js";
import { BEFORE_THE_START } from "../../engine/step/position.js";
import { playOn } from "../../engine/step/step.js";
import { Failed, isGamesError } from "./guarded.js";
import type { Group, Grouping } from "./option-groups.js";

export interface Fault {
  readonly kind: "stall" | "error";
  readonly message: string;
}

/** What became of one option in one game. */
export interface Offer extends Group {
  readonly side: string;
  readonly question: string;
  isGrouped: boolean;
  offered: number;
  taken: number;
  /** Times that it was taken, and not merely as one of several that were judged alike. */
  preferred: number;
  /** Times that it was passed over, likewise. */
  rejected: number;
  /** Times that strong play said what the options were worth. */
  weighed: number;
  /** Times that it was drawn from a mix. The options of a mix are level, so no lead shows what it is worth. */
  drawn: number;
  /**
   * How far it was judged to be ahead of the next best, summed over the times that it was taken. Search may keep to a
   * default that it judged to be behind, and that counts against it.
   */
  lead: number;
  /** The same, of only the times that it was ahead. Noise makes the first too low, and this too high. */
  mostLead: number;
}

export const offerKey = ({ side, question, option }: Pick<Offer, "side" | "question" | "option">): string =>
  `${side}\n${question}\n${typeof option}\n${option}`;

/** How to note options. */
export interface Noting {
  readonly groupOf: Grouping;
  /** 1 where the side wants its goal's score high. */
  wants(side: string): number;
}

/** What a strategy found the options to be worth, where it says. */
function valuesIn(mix: Mix | undefined): readonly OptionValue[] {
  const values: unknown = mix?.values;
  return Array.isArray(values) ? (values as OptionValue[]) : [];
}

/** Values that differ by less than this are alike but for rounding. */
const TIE = 1e-9;

export class GameTable extends SeededTable {
  readonly rules = new Set<string>();
  readonly offers = new Map<string, Offer>();
  /** In the order first asked. */
  readonly sidesAsked = new Set<string>();
  steps = 0;
  decisions = 0;
  options = 0;

  constructor(
    run: Run,
    seed: string,
    private readonly noting?: Noting,
  ) {
    super(run, seed);
  }

  override cite(rule: string): void {
    this.rules.add(rule);
  }

  override advance(state: unknown): unknown {
    if (state !== undefined) this.steps++;
    return super.advance(state);
  }

  override choose<A extends Option>(side: string, id: string, options: readonly A[], typedAsk?: Ask<A>): A {
    const ask = typedAsk as Ask | undefined;
    const { preferences } = this.run;
    this.sidesAsked.add(side);
    const isSettled =
      options.length < 2 || ask?.ruling || (!preferences.isEmpty && preferences.covers(side, id, ask?.who));
    if (isSettled) return super.choose(side, id, options, typedAsk);
    this.decisions++;
    this.options += options.length;
    if (!this.noting) return super.choose(side, id, options, typedAsk);
    let mix: Mix | undefined;
    const strategy = ask?.strategy;
    const watched: Ask | undefined = strategy ? { ...ask, strategy: (...asked) => (mix = strategy(...asked)) } : ask;
    const answer = super.choose<Option>(side, id, options, watched);
    this.noteChoice(side, id, options, ask, answer, mix);
    return answer as A;
  }

  private noteChoice(
    side: string,
    question: string,
    options: readonly Option[],
    ask: Ask | undefined,
    answer: Option,
    mix: Mix | undefined,
  ): void {
    const { groupOf, wants } = this.noting!;
    const values = new Map(valuesIn(mix).map(({ option, value }) => [option, wants(side) * value]));
    const groups = new Map<Option, { isGrouped: boolean; value: number }>();
    // A free answer need not be among the candidates.
    for (const each of options.includes(answer) ? options : [...options, answer]) {
      const { option, isGrouped } = groupOf(question, each, ask);
      const known = groups.get(option);
      const value = Math.max(known?.value ?? -Infinity, values.get(each) ?? -Infinity);
      groups.set(option, { isGrouped: isGrouped || known?.isGrouped === true, value });
    }
    if (groups.size < 2) return;
    const chosen = groupOf(question, answer, ask).option;
    const top = values.get(answer) ?? -Infinity;
    const next = [...groups].reduce(
      (most, [each, { value }]) => (each === chosen ? most : Math.max(most, value)),
      -Infinity,
    );
    const isWeighed = Number.isFinite(top - next);
    const isMixed = mix !== undefined && mix.length > 1;
    for (const [option, { isGrouped, value }] of groups) {
      const key = offerKey({ side, question, option });
      let offer = this.offers.get(key);
      if (!offer) {
        const counts = { offered: 0, taken: 0, preferred: 0, rejected: 0, weighed: 0, drawn: 0, lead: 0, mostLead: 0 };
        this.offers.set(key, (offer = { side, question, option, isGrouped, ...counts }));
      }
      offer.isGrouped ||= isGrouped;
      offer.offered++;
      if (option === chosen) offer.taken++;
      if (!isWeighed) continue;
      offer.weighed++;
      if (option !== chosen) offer.rejected += Number(isMixed || value < top - TIE);
      else {
        offer.preferred += Number(isMixed || top > next + TIE);
        offer.drawn += Number(isMixed);
        offer.lead += top - next;
        offer.mostLead += Math.max(0, top - next);
      }
    }
  }
}

function faultOf(error: unknown): Fault {
  if (error instanceof Abandoned) return { kind: error instanceof Failed ? "error" : "stall", message: error.reason };
  if (isGamesError(error)) return { kind: "error", message: (error as Error).message };
  throw error;
}

export type Ending =
  { readonly outcome: unknown; readonly fault?: undefined } | { readonly outcome?: undefined; readonly fault: Fault };

export function playGame(table: GameTable): Ending {
  try {
    return { outcome: table.playOut() };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

/** Plays a game again with its log written out, since only that runs the code that words each line. */
export function faultInLog(run: Run, seed: string): Fault | undefined {
  const dice = streamsOf(seed, "dice")(0);
  try {
    playOn(run, BEFORE_THE_START, (need) => programsMove(need, dice), streamsOf(seed, "policy")(0));
    return undefined;
  } catch (error) {
    return { ...faultOf(error), kind: "error" };
  }
}

/** Each game has a seed of its own, so that `roll` can repeat it. */
export const seedOfGame = (seed: string, game: number): string => `${seed}-${game + 1}`;
