/** What each option is worth, and whether the evidence is enough to say that it is never or always worth taking. */
import { chanceInterval, spreadOf } from "../../engine/run/intervals.js";
import type { Aim } from "./aims.js";
import { offerKey } from "./game.js";
import { measured, pairedGain } from "./measures.js";
import type { Measured, PlaytestOption } from "./result.js";
import type { PlaytestSchedule, Series } from "./schedule.js";
import type { OfferTotal } from "./tally.js";

type Worth = Pick<PlaytestOption, "cost" | "costInterval" | "method" | "verdict">;

/** Solved values are this near, as a share of their size, when they are equal but for iteration. */
const ROUNDING = 1e-8;
/** Without a solution, a verdict needs it to be 95% sure that the opposite is judged less often than this. */
const SELDOM = 0.05;
/** Search often finds options alike, so what it did must bear out what it judged, but for this share of the time. */
const SLIGHT = 0.02;

/** Decisions of one game are not independent, so each game counts as one trial. */
const shareInterval = (share: number, games: number): PlaytestOption["takenInterval"] =>
  chanceInterval(share * games, games);

/** Whether one judgement of an option is all but unknown beside the other, on enough games to tell. */
function isSeldom(count: number, opposite: number, { games }: OfferTotal): boolean {
  const trials = Math.min(games, count + opposite);
  return trials > 0 && shareInterval(count / (count + opposite), trials).high < SELDOM;
}

function solvedWorth(offer: OfferTotal, { wants }: Aim, value: number, forbidden: number, forced?: Series): Worth {
  const lossAt = (other: number): number =>
    Math.abs(value - other) <= ROUNDING * Math.max(1, Math.abs(value)) ? 0 : wants * (value - other);
  const cost = lossAt(forbidden);
  const costOfForcing = forced?.found?.kind === "solve" ? lossAt(forced.found.value) : undefined;
  // An option that costs nothing either way is only as good as another, or its side's fate is sealed.
  const isNever = cost === 0 && costOfForcing !== undefined && costOfForcing > 0 && offer.preferred === 0;
  return { cost, method: "solved", verdict: isNever ? "never" : cost > 0 && costOfForcing === 0 ? "always" : null };
}

function replayedWorth(
  offer: OfferTotal,
  { wants, goal }: Aim,
  free: readonly number[],
  forbidden: readonly number[],
): Worth {
  const { preferred, rejected } = offer;
  const taken = offer.taken / offer.offered;
  const { mean: cost, ...costInterval } = pairedGain(free, forbidden, wants, goal.isChance);
  const isAlways = costInterval.low > 0 && taken >= 1 - SLIGHT && isSeldom(rejected, preferred, offer);
  const isNever = costInterval.low <= 0 && taken <= SLIGHT && isSeldom(preferred, rejected, offer);
  return { cost, costInterval, method: "replayed", verdict: isAlways ? "always" : isNever ? "never" : null };
}

function judgedWorth(offer: OfferTotal, { wants, goal }: Aim, scores: readonly number[]): Worth {
  const { offered, taken, weighed, drawn, leads, preferred, rejected } = offer;
  if ((weighed === 0 && taken > 0) || drawn > taken / 2) return { cost: null, method: null, verdict: null };
  const spread = goal.isChance ? 1 : spreadOf(scores);
  const inEachGame = (part: "lead" | "mostLead"): Measured =>
    measured(
      scores.map((_, game) => leads[game]?.[part] ?? 0),
      false,
      spread,
    );
  const [{ mean, low }, { high }] = [inEachGame("lead"), inEachGame("mostLead")];
  // Leads are added as if each were the only one lost, which can come to more than there is to lose.
  const usual = measured(scores, goal.isChance);
  const most = !goal.isChance ? spread : wants === 1 ? usual.high : 1 - usual.low;
  const bounded = (value: number): number => Math.max(0, Math.min(most, value));
  return {
    cost: bounded(mean),
    costInterval: { low: bounded(low), high: drawn > 0 || (taken > 0 && weighed < offered / 2) ? most : bounded(high) },
    method: "judged",
    verdict: taken === 0 && isSeldom(preferred, rejected, offer) ? "unused" : null,
  };
}

function worthOf(offer: OfferTotal, { survey, strong, costings }: PlaytestSchedule, aims: readonly Aim[]): Worth {
  const at = aims.findIndex(({ side }) => side === offer.side);
  const [aim, scores] = [aims[at], strong!.tally.scores[at]];
  if (!aim || !scores) return { cost: null, method: null, verdict: null };
  const { forbidden, forced } = costings.get(offerKey(offer)) ?? {};
  const { solution } = survey!;
  if (forbidden?.found?.kind === "solve" && typeof solution === "object") {
    return solvedWorth(offer, aim, solution.values[at]!, forbidden.found.value, forced);
  }
  const replayed = forbidden?.tally.scores[at];
  return replayed ? replayedWorth(offer, aim, scores, replayed) : judgedWorth(offer, aim, scores);
}

/** By side and question, each in the order first met. */
export function optionsOf(schedule: PlaytestSchedule, aims: readonly Aim[]): PlaytestOption[] {
  const offers = [...schedule.strong!.tally.offers.values()];
  const sides = [...new Set([...aims, ...offers].map(({ side }) => side))];
  const questions = [...new Set(offers.map(({ question }) => question))];
  const rank = ({ side, question }: OfferTotal): number =>
    sides.indexOf(side) * questions.length + questions.indexOf(question);
  return offers
    .sort((a, b) => rank(a) - rank(b))
    .map((offer) => {
      const { side, question, option, isGrouped, offered, games } = offer;
      const taken = offer.taken / offered;
      const { cost, ...worth } = worthOf(offer, schedule, aims);
      const takenInterval = shareInterval(taken, games);
      return {
        side,
        question,
        option,
        ...(isGrouped && { grouped: true }),
        taken,
        cost,
        takenInterval,
        offered,
        games,
        ...worth,
      };
    });
}
