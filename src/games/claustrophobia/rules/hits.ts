/** The third phase of a round: both pools are rolled, bonuses raise dice, and successes are compared. */
import { counted, defineSubstep, listed, type About } from "../../../engine/index.js";
import { RAISES, SUCCESS, WOUND, type Bonus, type Faces } from "../data/dice.js";
import { bySide, SIDE_NAMES, SIDES, type BySide, type Side } from "../data/teams.js";
import type { Pool } from "./attack.js";
import type { Table } from "./events.js";
import { narrate } from "./story.js";

const ONES_AND_SUCCESSES = [[WOUND], SUCCESS];
const EVERY_CLASS = [[WOUND], [2], [3], SUCCESS];

// The label already says whose dice they are.
const about: About = () => ({ meaning: `a success on ${Math.min(...SUCCESS)} or more, and a wound on ${WOUND}` });

const tell = ({ successes, ones }: Faces): string =>
  `${counted(successes, "success", "successes")} and ${counted(ones, "one")}`;

function tallyFaces(table: Table, { dice, bonuses }: Pool, label: string): Faces {
  if (bonuses === 0) {
    const tally = table.tally(dice, 6, ONES_AND_SUCCESSES, label, about);
    return { ones: tally[0]!, twos: 0, threes: 0, successes: tally[1]! };
  }
  const tally = table.tally(dice, 6, EVERY_CLASS, label, about);
  return {
    ones: tally[0]!,
    twos: Math.min(tally[1]!, bonuses),
    threes: Math.min(tally[2]!, bonuses),
    successes: tally[3]!,
  };
}

/** CL-7: a 4 or more is a success. */
const throwPool = defineSubstep((table: Table, { side, pool }: { side: Side; pool: Pool }) => {
  const faces = tallyFaces(table, pool, side === "gnomes" ? "Gnomes' pool" : "Monsters' pool");
  table.note(
    "CL-7",
    () => `The ${side} roll ${counted(pool.dice, "die", "dice")}: ${tell(faces)}.`,
    () => ({ kind: "pool", side, dice: pool.dice, successes: faces.successes, ones: faces.ones }),
  );
  return faces;
});

const labelBonus = (bonus: Bonus): string =>
  bonus === "none" ? "Raise no more dice" : `Raise ${RAISES[bonus].told}: ${RAISES[bonus].gain}`;

const bonusData = (bonus: Bonus): { face: number | null } => ({ face: bonus === "none" ? null : RAISES[bonus].face });

function bonusesOpen({ ones, twos, threes }: Faces): Bonus[] {
  const open: Bonus[] = [];
  if (threes > 0) open.push("three");
  if (twos > 0) open.push("two");
  if (ones > 0) open.push("one");
  open.push("none");
  return open;
}

/** CL-6 */
function raised({ ones, twos, threes, successes }: Faces, bonus: keyof typeof RAISES): Faces {
  if (bonus === "three") return { ones, twos, threes: threes - 1, successes: successes + 1 };
  if (bonus === "two") return { ones, twos: twos - 1, threes: threes + 1, successes };
  return { ones: ones - 1, twos: twos + 1, threes, successes };
}

function chooseBonus(table: Table, side: Side, faces: Faces, left: number, rival: Faces): Bonus {
  return table.choose(side, "bonus", bonusesOpen(faces), {
    situation: faces,
    prompt: () =>
      `The ${side} have ${tell(faces)}, against ${counted(rival.successes, "success", "successes")}. Where does a +1 go (${left} left)?`,
    label: labelBonus,
    data: bonusData,
    context: () => ({ bonuses: left, successes: faces.successes, ones: faces.ones, rivalSuccesses: rival.successes }),
  });
}

/** CL-6 and CL-7: each bonus adds 1 to one die, and they may stack. */
function raiseDice(table: Table, side: Side, thrown: Faces, bonuses: number, rival: Faces): Faces {
  let faces = thrown;
  for (let left = bonuses; left > 0; left--) {
    const bonus = chooseBonus(table, side, faces, left, rival);
    if (bonus === "none") {
      table.note(
        "CL-7",
        () => `${SIDE_NAMES[side]} leave ${counted(left, "bonus", "bonuses")} unused.`,
        () => ({ kind: "bonuses-unused", side, bonuses: left }),
      );
      break;
    }
    const after = raised(faces, bonus);
    table.note(
      "CL-6",
      () => `${SIDE_NAMES[side]} raise ${RAISES[bonus].told}: now ${tell(after)}.`,
      () => ({ kind: "raise", side, face: RAISES[bonus].face }),
    );
    faces = after;
  }
  return faces;
}

/** Three bonuses or more are summed up in one line. */
function spendBonuses(table: Table, side: Side, thrown: Faces, bonuses: number, rival: Faces): Faces {
  if (bonuses < 3) return raiseDice(table, side, thrown, bonuses, rival);
  return table.action(
    "CL-6",
    () => raiseDice(table, side, thrown, bonuses, rival),
    (faces) => `With ${bonuses} bonuses, the ${side} have ${tell(faces)}.`,
    ({ successes, ones }) => ({ kind: "bonuses", side, bonuses, successes, ones }),
  );
}

/** The gnomes roll first, but the Doom Master is first to change his dice (CL-6). */
export function rollPools(table: Table, pools: BySide<Pool>): BySide<Faces> {
  const gnomesThrew = table.call(throwPool, { side: "gnomes", pool: pools.gnomes });
  const monstersThrew = table.call(throwPool, { side: "monsters", pool: pools.monsters });
  const monsters = spendBonuses(table, "monsters", monstersThrew, pools.monsters.bonuses, gnomesThrew);
  const gnomes = spendBonuses(table, "gnomes", gnomesThrew, pools.gnomes.bonuses, monsters);
  return { gnomes, monsters };
}

function tellHits(faces: BySide<Faces>, lead: number): string {
  const hits =
    lead === 0 ? "no hits" : `the ${lead > 0 ? "gnomes" : "monsters"} score ${counted(Math.abs(lead), "hit")}`;
  const wounds = SIDES.filter((side) => faces[side].ones > 0).map(
    (side) => `the ${side} ${counted(faces[side].ones, "wound")}`,
  );
  const cost = wounds.length > 0 ? ` Ones give ${listed(wounds)}.` : "";
  return `Successes are gnomes ${faces.gnomes.successes}, monsters ${faces.monsters.successes}: ${hits}.${cost}`;
}

export interface Losses extends BySide<number> {
  /** CL-18: the gnomes' lead in successes, where the winners place their hits. */
  readonly lead?: number;
}

/** CL-8: the losses that each team must take, from the other's lead and its own 1s. */
export function scoreHits(table: Table, faces: BySide<Faces>, winnersPlaceHits: boolean): Losses {
  const lead = faces.gnomes.successes - faces.monsters.successes;
  const losses = { gnomes: faces.gnomes.ones + Math.max(0, -lead), monsters: faces.monsters.ones + Math.max(0, lead) };
  table.note(
    "CL-8",
    () => tellHits(faces, lead),
    () => ({
      kind: "hits",
      successes: bySide((side) => faces[side].successes),
      wounds: bySide((side) => faces[side].ones),
      losses,
    }),
  );
  if (lead !== 0) narrate(table, lead > 0 ? "gnomes" : "monsters");
  return winnersPlaceHits ? { lead, ...losses } : losses;
}
