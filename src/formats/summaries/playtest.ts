/** A playtest as tables of words, for the terminal and the app to lay out. */
import { listed } from "../../engine/definition/wording.js";
import type {
  Measured,
  PlaytestLength,
  PlaytestOption,
  PlaytestResult,
  PlaytestRule,
} from "../../lab/playtest/result.js";
import { chanceInterval, type Interval } from "../../engine/run/intervals.js";
import { capitalised } from "../names.js";
import { figure, percent, percentRange } from "../wording/chances.js";
import { goalName } from "../wording/goals.js";
import { inWords, procedureName, sideName, type Labels } from "../wording/labels.js";
import { amount, areSeatsChances, difference, isDead, many, optionWords, range, sideIn } from "../wording/playtest.js";
import { tableOf, type TextTable } from "./tables.js";

const INTERVAL = "95% interval";

export function winsTable({ sides, strong }: PlaytestResult, labels: Labels): TextTable {
  const heading = sides[0]?.measure === "mean" ? "Mean" : "Wins";
  const isSaid = sides.every(
    ({ score, wins, opposes }) =>
      Math.abs((opposes && score.mean !== wins ? 1 - score.mean : score.mean) - wins) < 1e-12,
  );
  const aims = sides.map(
    ({ side, goal, opposes }) =>
      `${sideName(side, labels)}, ${opposes ? "against" : "for"} “${goalName(goal, labels)}”.`,
  );
  return tableOf(
    "Who wins",
    sides,
    [
      ["Side", "name", ({ side }) => sideName(side, labels)],
      [heading, "figure", ({ wins, measure }) => amount(wins, measure === "wins")],
      [INTERVAL, "remark", (side) => range(side, side.measure === "wins")],
      [
        "By default",
        "figure",
        ({ byDefault, measure }) => (strong.policy ? amount(byDefault.mean, measure === "wins") : ""),
      ],
      ["Goal", "figure", ({ score, isChance }) => (isSaid ? "" : amount(score.mean, isChance))],
      [
        "Goal, solved",
        "figure",
        ({ solved, isChance }) => (solved === undefined ? "" : (isChance ? percent : figure)(solved)),
      ],
    ],
    `Played: ${aims.join(" ")}`,
  );
}

export interface LengthBand extends Interval {
  readonly label: string;
  readonly share: number;
}

const MOST_BANDS = 10;
const TAIL = 0.01;

/** Lengths in a few bands of one width. The last takes in the rare games that are far longer. */
export function lengthBands({ games }: PlaytestLength): LengthBand[] {
  const total = games.reduce((sum, [, count]) => sum + count, 0);
  let left = total * (1 - TAIL);
  const [[least], [most], [usual]] = [games[0]!, games.at(-1)!, games.find(([, count]) => (left -= count) <= 0)!];
  const width = Math.ceil((usual - least + 1) / MOST_BANDS);
  const bands = Math.floor((usual - least) / width) + 1;
  return Array.from({ length: bands }, (_, band) => {
    const from = least + band * width;
    const to = band === bands - 1 ? most : from + width - 1;
    const count = games.reduce((sum, [length, each]) => sum + (length >= from && length <= to ? each : 0), 0);
    return {
      label: from === to ? String(from) : `${from} to ${to}`,
      share: count / total,
      ...chanceInterval(count, total),
    };
  });
}

export function lengthTable({ length }: PlaytestResult): TextTable {
  const bands = length && length.games.length > 1 ? lengthBands(length) : [];
  return tableOf("How long games last", bands, [
    [capitalised(length?.unit ?? ""), "figure", ({ label }) => label],
    ["Games", "figure", ({ share }) => percent(share)],
    [INTERVAL, "remark", percentRange],
  ]);
}

export function skillTable(result: PlaytestResult, labels: Labels): TextTable {
  const [{ seats }, isChance] = [result, areSeatsChances(result)];
  const shown = ({ mean }: Measured): string => amount(mean, isChance);
  const note = `These are the seat's ${seats[0]?.measure === "wins" ? "wins" : "means of the goal"}. Plain is on the same dice, when it too plays by default or at random.`;
  return tableOf(
    "Skill against luck",
    seats,
    [
      ["Seat", "name", ({ side }) => sideName(side, labels)],
      ["Against", "name", ({ against }) => `${inWords(against)} play`],
      ["Strong", "figure", ({ strong }) => shown(strong)],
      ["Plain", "figure", ({ plain }) => shown(plain)],
      [isChance ? "Gain, points" : "Gain", "figure", ({ gain }) => difference(gain.mean, isChance)],
      [INTERVAL, "remark", ({ gain }) => `${difference(gain.low, isChance)} to ${difference(gain.high, isChance)}`],
    ],
    note,
  );
}

const VERDICTS = { never: "never worth it", always: "always worth it", unused: "never taken" };
const METHODS = {
  solved: "An exact cost comes of solving the game again without the option.",
  replayed: "A cost with an interval comes of playing the same dice again without the option.",
  judged:
    "A cost marked ≈ is a rough guide: it adds up what strong play judged the option to gain each time that it was taken, and its interval allows only for the dice and for noise.",
};

export function costWords(result: PlaytestResult, { side, taken, cost, costInterval, method }: PlaytestOption): string {
  if (cost === null) return "not measured";
  // Where search's noise drowns an option's lead, a 0 would read as if it could be done without.
  if (method === "judged" && cost === 0 && taken > 0 && costInterval!.high > 0) return "unclear";
  return `${method === "judged" ? "≈ " : ""}${difference(cost, sideIn(result, side)!.isChance)}`;
}

export function costRange(result: PlaytestResult, { side, costInterval }: PlaytestOption): string {
  const isChance = sideIn(result, side)?.isChance ?? false;
  return costInterval ? `${difference(costInterval.low, isChance)} to ${difference(costInterval.high, isChance)}` : "";
}

export const verdictWords = ({ verdict }: PlaytestOption): string => (verdict ? VERDICTS[verdict] : "");

/** At most so many, in their own order: those with a verdict, and then those offered most. */
export function chiefOptions(options: readonly PlaytestOption[], most: number): PlaytestOption[] {
  const weight = ({ verdict }: PlaytestOption): number => Number(verdict === "never" || verdict === "always");
  const kept = new Set(options.toSorted((a, b) => weight(b) - weight(a) || b.offered - a.offered).slice(0, most));
  return options.filter((option) => kept.has(option));
}

export function costNote({ options, sides }: PlaytestResult): string {
  const unit = sides.every(({ isChance }) => isChance) ? ", in points" : "";
  const methods = Object.entries(METHODS).flatMap(([name, words]) =>
    options.some(({ method }) => method === name) ? words : [],
  );
  return [`Cost is how much of its goal the side loses when the option is forbidden${unit}.`, ...methods].join(" ");
}

/** A table for each side. */
export function optionTables(result: PlaytestResult, labels: Labels, mostRows = Infinity): TextTable[] {
  return [...new Set(result.options.map(({ side }) => side))].map((side) => {
    const own = result.options.filter((option) => option.side === side);
    const rows = chiefOptions(own, mostRows);
    return tableOf(
      `Options: ${sideName(side, labels)}`,
      rows,
      [
        ["Question", "name", ({ question }, at) => (rows[at - 1]?.question === question ? "" : inWords(question))],
        ["Option", "name", optionWords],
        ["Offered", "figure", ({ offered }) => offered.toLocaleString("en")],
        ["Taken", "figure", ({ taken }) => percent(taken)],
        ["Cost", "figure", (option) => costWords(result, option)],
        [INTERVAL, "remark", (option) => costRange(result, option)],
        ["Verdict", "name", verdictWords],
      ],
      rows.length < own.length ? `These are ${rows.length} of ${own.length} options. The CSV has them all.` : undefined,
    );
  });
}

/** This procedure's rules, the rarest first. */
export const rarestRules = ({ rules }: PlaytestResult): PlaytestRule[] =>
  rules.filter(({ elsewhere }) => !elsewhere).sort((a, b) => a.share - b.share || a.games - b.games);

export function rulesNote({ rules }: PlaytestResult): string {
  const others = rules.filter(({ elsewhere }) => elsewhere);
  const homes = [...new Set(others.flatMap(({ elsewhere }) => elsewhere!))].map(procedureName);
  if (others.length === 0) return "";
  return `Left out: ${many(others.length, "rule")} that did not come up here, and that ${others.length === 1 ? "serves" : "serve"} the game's other procedures (${listed(homes)}).`;
}

/** Every rule that never came up, and the rarest `most` of the rest. */
export function rulesTable(result: PlaytestResult, most = Infinity): TextTable {
  const own = rarestRules(result);
  const rows = own.slice(0, own.filter(isDead).length + most);
  const cut =
    rows.length < own.length
      ? `${many(own.length - rows.length, "commoner rule")} came up too; the CSV has them. `
      : "";
  const remark = ({ games, share }: PlaytestRule): string =>
    games === 0 ? "never came up" : share === 0 ? `only in ${many(games, "other game")}` : "";
  return tableOf(
    "Rules, rarest first",
    rows,
    [
      ["Rule", "name", ({ rule }) => rule],
      ["Games", "figure", ({ share }) => percent(share)],
      [INTERVAL, "remark", percentRange],
      ["Title", "name", ({ title }) => title ?? ""],
      ["Note", "remark", remark],
    ],
    `${cut}${rulesNote(result)}`.trim() || undefined,
  );
}
