/** FT-32, FT-33: the draft's dice and menus, checked, and which actions a die gives. */
import { forbid, listed, sameJson, unknownName } from "../../../engine/index.js";
import { MENU_ACTIONS, POSTURES, WHITE, type Die, type MenuAction, type Posture } from "../data/dice.js";
import type { ColourInput, DraftInput, MenuInput } from "../data/draft-input.js";
import type { UnitInput } from "../data/encounter-input.js";
import { refuse } from "../data/fields.js";
import { OUR_DICE, OUR_MENUS, UNITS_FOR_A_SET } from "../data/our-draft.js";
import { named, refuseRepeats } from "./map.js";

/** In the order in which they are offered. */
export const KINDS_OF_ACTION: readonly MenuAction[] = ["fire", "move", "rally", "cover"];

const MOST_ACTIONS = 5;
const EVERY_SQUAD_HAS = ["fire", "move", "cover"] as const;

/** The die that an action takes. With no `colours` any will do, and with no `face` any number. */
interface Need {
  readonly colours: readonly string[];
  readonly face: number | undefined;
}

export interface MenuEntry extends Need {
  readonly action: MenuAction;
}

interface WrittenMenu extends Readonly<Record<Posture, readonly MenuEntry[]>> {
  readonly name: string;
  readonly isOurs: boolean;
}

/** The actions that a menu gives in one posture. Equal lists are the same list. */
export interface Gives {
  /** By `kindOf` the die. */
  readonly byDie: readonly (readonly MenuAction[])[];
  readonly withAnyDie: readonly MenuAction[];
}

export interface Menu extends WrittenMenu {
  readonly gives: Readonly<Record<Posture, Gives>>;
}

export interface Draft {
  readonly dice: readonly ColourInput[];
  readonly hasOurDice: boolean;
  readonly first: NonNullable<DraftInput["first"]>;
  readonly hasOurFirst: boolean;
  /** By name in lower case. */
  readonly menus: ReadonlyMap<string, Menu>;
}

/** FT-32. No entry names white, so a white die serves only a number in any colour. */
export const serves = ({ colour, face }: Die, need: Need): boolean =>
  (need.face === undefined || need.face === face) && (need.colours.length === 0 || need.colours.includes(colour));

/** Each face of each colour. */
export const everyDieOf = (colours: readonly ColourInput[]): Die[] =>
  colours.flatMap(({ name: colour }) => [1, 2, 3, 4, 5, 6].map((face) => ({ colour, face })));

/** A die's place in `everyDieOf`. A referee's correction can name a colour that this draft lacks. */
export function kindOf({ dice }: Draft, { colour, face }: Die): number {
  for (let place = 0; place < dice.length; place++) if (dice[place]!.name === colour) return place * 6 + face - 1;
  throw unknownName(
    "colour",
    colour,
    dice.map(({ name }) => name),
  );
}

/** FT-32, worked out for every die before play. */
function givenBy(entries: readonly MenuEntry[], colours: readonly ColourInput[]): Gives {
  const lists = new Map<string, MenuAction[]>();
  function actionsIn(some: readonly MenuEntry[]): MenuAction[] {
    const actions = KINDS_OF_ACTION.filter((each) => some.some(({ action }) => action === each));
    return lists.get(actions.join()) ?? lists.set(actions.join(), actions).get(actions.join())!;
  }
  const byDie = everyDieOf(colours).map((die) => actionsIn(entries.filter((entry) => serves(die, entry))));
  return { byDie, withAnyDie: actionsIn(entries) };
}

function withDice(menu: WrittenMenu, colours: readonly ColourInput[]): Menu {
  const [goodOrder, inCover, pinned] = [menu.goodOrder, menu.inCover, menu.pinned].map((each) =>
    givenBy(each, colours),
  );
  return { gives: { goodOrder: goodOrder!, inCover: inCover!, pinned: pinned! }, ...menu };
}

export const describeNeed = ({ colours, face }: Need): string =>
  face === undefined ? `any ${colours[0]}` : `${colours.join("/") || "any"} ${face}`;

/** Reads `4`, `red` or `red/blue 4`. The colours of the user's own menus must be `known`. */
function readNeed(written: string | number, known: readonly string[] | undefined, path: string): Need {
  const words = String(written)
    .toLowerCase()
    .split(/[\s/]+/)
    .filter((word) => !["", "or", "any"].includes(word));
  const numbers = words.filter((word) => /\d/.test(word));
  const colours = [...new Set(words.filter((word) => !numbers.includes(word)))];
  const isNumber = numbers.length === 1 && /^[1-6]$/.test(numbers[0]!) && [0, 2].includes(colours.length);
  if (!isNumber && (numbers.length > 0 || colours.length !== 1)) {
    const kinds = "a number from 1 to 6 (4), a colour (red), or a number in one of two colours (red/blue 4)";
    forbid("FT-32", `A menu cannot ask for "${written}". Write ${kinds}, with commas between several.`, path);
  }
  if (colours.includes(WHITE)) {
    forbid("FT-32", `White dice serve only a number in any colour. Write a bare number, not "${written}".`, path);
  }
  const stray = known && colours.find((each) => !known.includes(each));
  if (stray) {
    const { message } = unknownName("colour", stray, known);
    refuse(`${message} A new colour needs an entry in draft.dice.`, path);
  }
  return { colours, face: isNumber ? Number(numbers[0]) : undefined };
}

function readMenu(given: MenuInput, colours: readonly string[] | undefined, path: string): WrittenMenu {
  function entriesOf(posture: Posture): MenuEntry[] {
    const listing = Object.entries(given[posture] ?? {}) as [MenuAction, (string | number)[] | undefined][];
    const entries = listing.flatMap(([action, needs = []]) =>
      needs.map((need, at) => ({ action, ...readNeed(need, colours, `${path}.${posture}.${action}.${at}`) })),
    );
    if (entries.length <= MOST_ACTIONS) return entries;
    const has = `The ${given.name} menu has ${entries.length} actions under ${POSTURES[posture]}`;
    return forbid(
      "FT-32",
      `${has}. Keep at most ${MOST_ACTIONS}; each die listed counts as one.`,
      `${path}.${posture}`,
    );
  }
  const [goodOrder, ownInCover] = [entriesOf("goodOrder"), entriesOf("inCover")];
  // A form that has been typed in and cleared leaves the posture there, but empty.
  const inCover = ownInCover.length > 0 ? ownInCover : goodOrder;
  return { name: given.name, isOurs: !colours, goodOrder, inCover, pinned: entriesOf("pinned") };
}

function ourDiceFor(units: number): ColourInput[] {
  const sets = Math.ceil(units / UNITS_FOR_A_SET);
  return OUR_DICE.map(({ name, pool, attacker, defender }) => {
    return { name, pool: pool * sets, attacker: attacker * sets, defender: defender * sets };
  });
}

const inLowerCase = <Entry extends { readonly name: string }>(entries: readonly Entry[]): Entry[] =>
  entries.map((entry) => ({ ...entry, name: entry.name.toLowerCase() }));

export function makeDraft({ dice: given = [], first, menus = [] }: DraftInput, units: number): Draft {
  const dice = given.length === 0 ? ourDiceFor(units) : inLowerCase(given);
  // A copy of ours that has not been changed is still ours.
  const hasOurDice = given.length === 0 || sameJson(dice, OUR_DICE);
  refuseRepeats(dice, "draft.dice");
  refuseRepeats(inLowerCase(menus), "draft.menus");
  if (dice.every(({ pool }) => pool === 0)) {
    forbid("FT-31", "The common pool has no dice, so nobody could act. Give some colour a pool.", "draft.dice");
  }
  const colours = dice.map(({ name }) => name);
  const ours = OUR_MENUS.map((menu) => readMenu(menu, undefined, ""));
  const theirs = menus.map((menu, index) => readMenu(menu, colours, `draft.menus.${index}`));
  // The user's own menu replaces any of ours that has the same name.
  const all = [...ours, ...theirs.filter((menu) => !ours.some((our) => sameJson(our, { ...menu, isOurs: true })))];
  const byName = new Map(all.map((menu) => [menu.name.toLowerCase(), withDice(menu, dice)]));
  return { dice, hasOurDice, first: first ?? "attacker", hasOurFirst: !first, menus: byName };
}

/** FT-41: what sort of unit it is, which is also the name of its menu unless it gives another. */
export function roleOf(given: UnitInput): string {
  if (given.kind === "vehicle") return "vehicle";
  if (given.sniper) return "sniper";
  if (given.artillery) return "artillery";
  if (given.supportWeapon) return "support weapon";
  return given.leadership > 0 ? "leader" : "squad";
}

export function menuOf({ menus }: Draft, given: UnitInput & { readonly name: string }, path: string): Menu {
  const role = roleOf(given);
  const menu = named("menu", menus, (given.menu ?? role).toLowerCase(), `${path}.menu`);
  const lacks = EVERY_SQUAD_HAS.filter((action) => !menu.goodOrder.some((entry) => entry.action === action));
  if (role !== "squad" || lacks.length === 0) return menu;
  const fault = `${given.name} is a squad, but the ${menu.name} menu lacks ${listed(lacks.map((each) => MENU_ACTIONS[each]))}`;
  const cure = "Add to the menu, or mark the unit as a support weapon, sniper or artillery.";
  return forbid("FT-32", `${fault}. ${cure}`, `${path}.menu`);
}
