/**
 * A volley, in the order of play (BG-42, BG-45, BG-48 to BG-51, BG-54 to BG-66). What each man beneath a template
 * then rolls is in `suppression.ts`.
 */
import { counted, type About } from "../../../engine/index.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { enemyOf, type Result } from "../data/levels.js";
import { WEAPONS } from "../data/weapons.js";
import type { Soldier, Unit } from "../forces/forces.js";
import { armourRoll, exposedParts, type Hit, type VehiclePart } from "./armour.js";
import {
  combatTest,
  commandersOf,
  disciplineTest,
  isDisrupted,
  onTheirFeet,
  subStatTest,
  vehicleOf,
} from "./condition.js";
import { passed, passesTest, succeeds, takeTest, targetOf, type Test } from "./d12.js";
import type { Modifier, NoRoll, Shot } from "./events.js";
import {
  concealmentModifier,
  concealmentOf,
  coverOf,
  IMMUNITIES,
  immunityOf,
  isDistant,
  partial,
} from "./protection.js";
import {
  stateOf,
  unitOf,
  type Landing,
  type Play,
  type Scatter,
  type Scene,
  type Sighting,
  type Table,
  type Template,
} from "./scene.js";
import { crater, endZones, gunsOn, suppress, zonesOf, type Fire } from "./suppression.js";
import {
  boltActionModifier,
  canAim,
  figuresOf,
  jam,
  penetrationOf,
  rangeModifier,
  scatterDie,
  templateOf,
  type FireStep,
  type Gun,
  type Volley,
} from "./weapons.js";
import { SCATTER_DICE, tell } from "./wording.js";
import { injureByFire, woundRoll } from "./wounds.js";

interface Manner {
  readonly long?: boolean;
  readonly smoke?: boolean;
}

export interface Engagement {
  readonly unit: Unit;
  readonly step: FireStep;
  readonly sighting: Sighting;
  /** Fire at a point, not at a named unit, is always by template. */
  readonly target: Unit | undefined;
  /** The firers were hidden until this order. */
  readonly popsUp: boolean;
  readonly manner: Manner;
  /** Any others that the players apply to the attack roll. */
  readonly modifiers?: readonly Modifier[];
}

interface DirectFire {
  readonly kind: "direct";
  readonly rule: string;
  readonly victims: readonly Soldier[];
}

export type Method =
  { readonly kind: "template" | "sniper" } | { readonly kind: "anti-tank"; readonly ambush: boolean } | DirectFire;

/** Returns how each aimed shot went. */
export function fireVolley(play: Play, engagement: Engagement, volley: Volley): AimedShot[] {
  const { sighting, step } = engagement;
  const method = methodOf(play, engagement, volley);
  if (method.kind === "sniper" || method.kind === "anti-tank") {
    const gun = volley[0]!;
    const shot =
      method.kind === "anti-tank" ? engageArmour(play, gun, sighting, method.ambush) : snipe(play, gun, sighting);
    if (shot.suppresses) areaFire(play, engagement, volley, leavesZone(play, step, volley, method));
    return [shot];
  }
  const aimers = aimersIn(play, volley, method);
  const shots = method.kind === "direct" ? fireDirectly(play, engagement, aimers, method) : [];
  const rest = volley.filter((gun) => !aimers.includes(gun));
  if (rest.length > 0) areaFire(play, engagement, rest, leavesZone(play, step, rest, method));
  return shots;
}

// 1. Whether the volley suppresses, or attacks directly

export function methodOf(scene: Scene, engagement: Engagement, [gun]: Volley): Method {
  const { unit, target, step, manner, sighting } = engagement;
  const { class: kind, explosive } = WEAPONS[gun!.weapon];
  if (!target || manner.smoke || !!target.vehicle !== (kind === "anti-tank")) return { kind: "template" };
  if (explosive && kind !== "anti-tank") return { kind: "template" };
  const ambush = ambushed(scene, engagement, gun!);
  const steady = (): boolean => stateOf(scene, unit).emplaced && !isDisrupted(scene, unit.men);
  if (kind === "anti-tank") {
    scene.rules.cite(ambush?.rule ?? "BG-65");
    return ambush || steady() ? { kind: "anti-tank", ambush: !!ambush } : { kind: "template" };
  }
  if (ambush) return ambush;
  if (kind === "sniper" && steady()) return { kind: "sniper" };
  const aims = kind !== "machine-gun" && step !== "suppress" && scene.rules.house(HOUSE.directSmallArms);
  return (aims && directly("BG-57", onTheirFeet(scene, sighting.seenBy(gun!.firer)))) || { kind: "template" };
}

const directly = (rule: string, victims: readonly Soldier[]): DirectFire | undefined =>
  victims.length > 0 ? { kind: "direct", rule, victims } : undefined;

/** BG-60, or failing that BG-61. */
function ambushed(
  scene: Scene,
  { unit, target, popsUp, sighting }: Engagement,
  { firer }: Gun,
): DirectFire | undefined {
  const seen = onTheirFeet(scene, sighting.seenBy(firer));
  if (popsUp && !stateOf(scene, target!).ready) return directly("BG-60", seen);
  return directly("BG-61", caughtMoving(scene, unit, seen));
}

/** BG-61: the men whose haste has left them with less than no concealment. */
export function caughtMoving(scene: Scene, firers: Unit, men: readonly Soldier[]): Soldier[] {
  const exposed = men.filter((each) => concealmentOf(scene, each, scene.ground.shelterOf(scene, each, firers)) < 0);
  return exposed.length > 0 && !scene.rules.house(HOUSE.popUpAmbushOnly) ? exposed : [];
}

/** The guns of a volley that attack directly. The rest can only suppress. */
export const aimersIn = ({ rules }: Scene, volley: Volley, { kind }: Method): Volley =>
  kind === "direct" ? volley.filter(({ firer, weapon }) => canAim(rules, firer, weapon)) : [];

/** BG-57 and BG-59. */
export function leavesZone({ rules }: Scene, step: FireStep, [gun]: Volley, { kind }: Method): boolean {
  if (kind === "sniper") return false;
  if (step === "suppress" || step === "guns") return true;
  rules.cite("BG-57");
  rules.cite("BG-59");
  return step === "reactive-fire" && WEAPONS[gun!.weapon].class === "machine-gun";
}

// 2. Area fire: the attack roll, the scatter, and those beneath

/** A template about to be thrown. It is all JSON, so that an aid can work its odds out once. */
export interface Throw {
  readonly who: string;
  readonly test: Test;
  readonly ifFumbled: string;
  readonly die: number;
  readonly template: Template;
}

type Thrown = Landing & { readonly fumbled: boolean };

/** BG-42. `lay` makes the attack roll, scatters the template and finds who is beneath it. */
export function areaFire(
  play: Play,
  engagement: Engagement,
  volley: Volley,
  staysDown = false,
  lay = (thrown: Throw): Thrown => layTemplate(play, engagement.sighting, thrown),
): Thrown {
  const { table, state } = play;
  const { unit, sighting, target, manner, modifiers } = engagement;
  const fire = fireOf(play, unit, volley);
  const weapons = volley.map(({ weapon }) => weapon);
  const { name: who, side } = unit;
  const { weapon, penetration } = fire;
  const test = areaFireTest(play, unit, volley, sighting, modifiers);
  const template = templateOf(table, weapons, manner.long);
  const thrown = lay({ who, test, ifFumbled: jamWords(volley), die: scatterDie(table, weapon), template });
  const { fumbled, beneath, area, places } = thrown;
  const laid = { who, weapon, firers: volley.length, target: target?.name, ...template, ...places };
  if (fumbled) jam(play, unit, volley[0]!);
  if (manner.smoke) {
    const until = state.turn + table.house(HOUSE.smokeTurns);
    state.smoke = [...state.smoke, { side, until, area }];
    table.cite("BG-52");
    tell(table, "BG-55", { kind: "smoke", side, until, ...laid });
    return thrown;
  }
  // Hidden men are not counted aloud: they may be safe, and stay hidden.
  const seen = beneath.filter((soldier) => !state.units[soldier.unit]!.hidden);
  tell(table, "BG-42", { kind: "template", beneath: seen.map(({ name }) => name), ...laid });
  for (const soldier of beneath) suppress(play, soldier, fire);
  if (WEAPONS[weapon].explosive) {
    table.cite("BG-48");
    crater(play, area, template);
  } else if (staysDown && !fumbled && !isDisrupted(play, unit.men)) {
    const arms = volley.map(({ arm }) => arm!);
    state.zones = [...state.zones, { unit: unit.index, arms, penetration, area, craters: [] }];
    tell(table, "BG-44", { kind: "zone", who });
  }
  return thrown;
}

export function fireOf({ rules }: Scene, firers: Unit, volley: Volley): Fire {
  const weapons = volley.map(({ weapon }) => weapon);
  return { firers, weapon: weapons[0]!, penetration: penetrationOf(rules, weapons) };
}

export function areaFireTest(
  scene: Scene,
  unit: Unit,
  volley: Volley,
  sighting: Sighting,
  others: readonly Modifier[] = [],
): Test {
  const modifiers = [
    ...targetModifiers(scene, sighting.mark, sighting.shelter),
    ...firerModifiers(scene, unit, volley, sighting),
    ...others,
  ];
  return volleyTest(scene, unit, volley, `directing ${titleOf(volley)}`, modifiers);
}

/** What the target's concealment, and its being a vehicle, do to an attack. */
function targetModifiers(scene: Scene, target: Soldier | null, shelter: Sighting["shelter"]): Modifier[] {
  const { rules } = scene;
  const concealment = target ? concealmentOf(scene, target, shelter) : shelter.concealment;
  const modifiers = [concealmentModifier(rules, partial(concealment))];
  if (target && vehicleOf(scene, target)) modifiers.push([rules.house(HOUSE.vehicleBonus), "vehicle"]);
  return modifiers;
}

/** What range and haste do to it. */
function firerModifiers(scene: Scene, unit: Unit, volley: Volley, sighting: Sighting): Modifier[] {
  const { rules } = scene;
  const { moved } = stateOf(scene, unit);
  const worse = (a: Modifier | undefined, b: Modifier): Modifier => (!a || b[0] < a[0] ? b : a);
  let range: Modifier | undefined;
  let haste: Modifier | undefined;
  for (const { weapon, firer } of volley) {
    if (weapon !== volley[0]!.weapon) rules.cite("BG-92");
    range = worse(range, rangeModifier(rules, weapon, sighting.rangeFrom(firer)!));
    haste = worse(haste, boltActionModifier(rules, weapon, moved));
  }
  return [range!, haste!];
}

/** On the leader's Command; failing that, on the firers' best Combat; for support, on the observer's Discipline. */
function volleyTest(scene: Scene, unit: Unit, volley: Volley, purpose: string, modifiers: Modifier[]): Test {
  const { weapon, firer } = volley[0]!;
  if (WEAPONS[weapon].class === "off-board") return disciplineTest(firer, purpose, modifiers);
  const [leader] = unit.support ? [] : commandersOf(scene, firer);
  if (leader) return subStatTest(scene, leader, "command", purpose, modifiers);
  scene.rules.cite("BG-48");
  if (unit.support && !unit.vehicle) scene.rules.cite("BG-92");
  const tests = volley.map((gun) => combatTest(scene, gun.firer, purpose, modifiers));
  return tests.reduce((a, b) => (targetOf(b) > targetOf(a) ? b : a));
}

export const titleOf = (volley: Volley): string =>
  volley.length > 1 ? counted(volley.length, "small arm") : `the ${WEAPONS[volley[0]!.weapon].title}`;

function jamWords([gun]: Volley): string {
  return gun!.arm === null ? "" : `The ${WEAPONS[gun!.weapon].title} of ${gun!.firer.name} jams.`;
}

function layTemplate(play: Play, sighting: Sighting, thrown: Throw): Thrown {
  const { fumbled, scatter } = throwTemplate(play.table, thrown);
  const { beneath, area, places } = sighting.land(play, thrown.template, scatter);
  return { fumbled, beneath, area, places };
}

/** The attack roll and the scatter. */
export function throwTemplate(
  table: Table,
  { who, test, ifFumbled, die }: Throw,
): { fumbled: boolean; scatter: Scatter } {
  const result = takeTest(table, "BG-42", "area-fire", test, (rolled) => (rolled === "fumble" ? ifFumbled : ""));
  return { fumbled: result === "fumble", scatter: scatterRoll(table, who, result, die) };
}

const HOURS = 12;

/** BG-50 and BG-51. */
export function scatterRoll(table: Table, who: string, result: Result, sides: number): Scatter {
  table.cite("BG-51");
  if (result === "critical") {
    tell(table, "BG-51", { kind: "scatter", result, distance: 0, direction: null });
    return { distance: 0, direction: null };
  }
  const howFar: About = () => ({ who, meaning: `${SCATTER_DICE[result]} is the inches of scatter` });
  const whichWay: About = () => ({
    who,
    meaning: `the hour that it scatters toward, with ${HOURS} away from the firer`,
  });
  const [higher, lower] = table.pool(2, sides, "Scatter", howFar) as [number, number];
  const distance = { success: lower, failure: higher, fumble: higher + lower }[result];
  const direction = result === "fumble" ? null : table.die(HOURS, "Direction", whichWay);
  tell(table, "BG-50", { kind: "scatter", result, distance, direction });
  return { distance, direction };
}

/** After a fumble: the two dice at their highest. */
export const farthestFumble = (sides: number): number => 2 * sides;

/** Every way that a success or a failure can scatter. */
export const everyScatter = (sides: number): Scatter[] =>
  Array.from({ length: sides * HOURS }, (_, way) => ({
    distance: 1 + Math.floor(way / HOURS),
    direction: 1 + (way % HOURS),
  }));

/** BG-45. */
export function maintainZones(play: Play, unit: Unit): void {
  for (const zone of zonesOf(play, unit)) {
    const volley = gunsOn(play, zone);
    if (volley.length === 0) continue;
    const test = volleyTest(play, unit, volley, `maintaining the zone of ${titleOf(volley)}`, []);
    const result = takeTest(play.table, "BG-45", "maintain", test, (rolled) =>
      rolled === "fumble" ? jamWords(volley) : "The zone holds.",
    );
    if (result !== "fumble") continue;
    play.rules.cite("BG-48");
    jam(play, unit, volley[0]!);
    endZones(play, unit, "fumble", [zone]);
  }
}

/** BG-52 and BG-54. */
export function aircraftArrives({ table }: Pick<Play, "table">): boolean {
  table.cite("BG-52");
  const test = {
    who: "The aircraft",
    purpose: "approach",
    stat: "Approach",
    rating: table.house(HOUSE.approachTarget),
  };
  return passesTest(table, "BG-54", "approach", test, "It makes its run.", "It fails to find the target.");
}

// 3. Aimed fire: ambushes, snipers and anti-tank weapons

/** How an aimed shot went. Where `suppresses` is set, it is still to be fired as a template. */
export interface AimedShot {
  readonly observation: Result;
  readonly suppresses: boolean;
  readonly mark: string | null;
  readonly attack: Result | null;
}

const onlySuppresses = (observation: Result): AimedShot => ({
  observation,
  suppresses: true,
  mark: null,
  attack: null,
});

/** A die for each man. */
export function fireDirectly(
  play: Play,
  { unit, sighting, modifiers }: Engagement,
  aimers: Volley,
  method: DirectFire,
): AimedShot[] {
  if (aimers.length === 0) return [];

  tell(play.table, method.rule, { kind: "direct-fire", who: unit.name, ambush: method.rule !== "BG-57" });
  if (method.victims.length > 1) play.rules.cite("BG-92");
  return aimers.flatMap((gun, place) => {
    const victim = victimOf(play, gun, place, method, sighting);
    if (!victim) return [];
    const attack = shootMan(play, gun, victim, sighting, modifiers);
    return [{ observation: "success", suppresses: false, mark: victim.name, attack }];
  });
}

/** BG-92: the aimers, each by his place, share out the victims whom they can see. */
export function victimOf(
  scene: Scene,
  { firer }: Gun,
  place: number,
  { victims }: DirectFire,
  sighting: Sighting,
): Soldier | undefined {
  const seen = sighting.seenBy(firer);
  const left = onTheirFeet(scene, victims).filter((each) => seen.includes(each));
  return left[place % left.length];
}

function observe(play: Play, rule: string, { firer }: Gun, sighting: Sighting, ifFailed: string): Result {
  const concealment = concealmentOf(play, sighting.mark!, sighting.shelter);
  const modifiers = [concealmentModifier(play.rules, partial(concealment))];
  return takeTest(
    play.table,
    rule,
    "observe",
    subStatTest(play, firer, "observation", "observing", modifiers),
    (result) => (passed(result) ? "He picks his mark." : result === "failure" ? ifFailed : "The shot only suppresses."),
  );
}

/** BG-63. */
function snipe(play: Play, gun: Gun, sighting: Sighting): AimedShot {
  const observation = observe(play, "BG-63", gun, sighting, "His opponent picks the victim.");
  if (observation === "fumble") return onlySuppresses(observation);
  const seen = sighting.seenBy(gun.firer);
  const standing = onTheirFeet(play, seen);
  const men = standing.length > 0 ? standing : seen;
  const own = succeeds(play.table, observation);
  const names = men.map(({ name }) => name);
  const mark = play.table.choose(own ? gun.firer.side : enemyOf(gun.firer.side), "victim", names, {
    who: unitOf(play, gun.firer).name,
    situation: { isFirer: own, men },
    prompt: () => `Whom does ${gun.firer.name} shoot at?`,
  });
  return { observation, suppresses: false, mark, attack: shootMan(play, gun, men[names.indexOf(mark)]!, sighting) };
}

function observeVehicle(play: Play, gun: Gun, sighting: Sighting, gated: boolean): Result {
  if (!sighting.boreSighted()) {
    return observe(play, "BG-64", gun, sighting, gated ? "The shot only suppresses." : "His opponent picks the part.");
  }
  play.rules.cite("BG-65");
  tell(play.table, "BG-66", { kind: "no-roll", who: gun.firer.name, why: "bore-sighted" });
  return "success";
}

/** BG-64: whether an observation leaves an anti-tank shot able only to suppress. */
export const spoilsShot = (rules: Rulebook, observation: Result): boolean =>
  observation === "fumble" || (observation === "failure" && rules.house(HOUSE.observationGatesShot));

/** BG-64. An ambush needs no observation. */
export function engageArmour(play: Play, gun: Gun, sighting: Sighting, ambush = false): AimedShot {
  const { table } = play;
  const gated = spoilsShot(table, "failure");
  const observation = ambush ? "success" : observeVehicle(play, gun, sighting, gated);
  if (spoilsShot(table, observation)) return onlySuppresses(observation);
  const unit = unitOf(play, gun.firer);
  const vehicle = unitOf(play, sighting.mark!);
  const shot = { firer: gun.firer, gun, victim: sighting.mark! };
  const { cover } = sighting.shelter;
  const immunity = immunityOf(play, cover, false);
  if (immunity) {
    tellShot(play, immunity, shot, IMMUNITIES[immunity]);
    return { observation, suppresses: false, mark: null, attack: null };
  }
  const parts = exposedParts(play, vehicle, unit, cover);
  const named = (name: VehiclePart["name"]): VehiclePart => parts.find((each) => each.name === name)!;
  const own = succeeds(play.table, observation);
  const names = parts.map(({ name }) => name);
  const mark = table.choose(own ? unit.side : vehicle.side, "part", names, {
    who: unit.name,
    situation: { isFirer: own },
    prompt: () => `Which part of ${vehicle.name} is the shot at?`,
    label: (name) => `${name} ${named(name).face}, armour ${named(name).armour}`,
    data: named,
  });
  const hit = { part: named(mark), penetration: figuresOf(table, gun.weapon).penetration, cover, light: false };
  const test = aimedTest(play, gun, sighting.mark!, `the ${mark} of ${vehicle.name}`, sighting);
  return { observation, suppresses: false, mark, attack: attack(play, { part: mark, ...shot }, test, () => hit) };
}

// 4. The direct attack

/** An attack on a man, or on the vehicle that he crews. Its `gun` is null for a blow or a side arm. */
export interface Attack {
  readonly firer: Soldier;
  readonly gun: Gun | null;
  readonly victim: Soldier;
  readonly part?: VehiclePart["name"];
}

export function shootMan(
  play: Play,
  gun: Gun,
  victim: Soldier,
  sighting: Sighting,
  others: readonly Modifier[] = [],
): Result | null {
  const shot = { firer: gun.firer, gun, victim };
  const immunity = immunityTo(play, gun, victim);
  if (!immunity) return attack(play, shot, aimedTest(play, gun, victim, victim.name, sighting, others));
  tellShot(play, immunity, shot, IMMUNITIES[immunity]);
  return null;
}

/** The rule by which a gun can do nothing to a man, if there is one. */
export function immunityTo(scene: Scene, { firer, weapon }: Gun, victim: Soldier): ReturnType<typeof immunityOf> {
  const unit = unitOf(scene, firer);
  const cover = coverOf(scene, victim, scene.ground.shelterOf(scene, victim, unit));
  return immunityOf(scene, cover, isDistant(scene, victim, weapon, unit));
}

export function aimedTest(
  scene: Scene,
  gun: Gun,
  target: Soldier,
  at: string,
  sighting: Sighting,
  others: readonly Modifier[] = [],
): Test {
  const unit = unitOf(scene, gun.firer);
  const modifiers = [
    ...targetModifiers(scene, target, scene.ground.shelterOf(scene, target, unit)),
    ...firerModifiers(scene, unit, [gun], sighting),
    ...others,
  ];
  return combatTest(scene, gun.firer, `aiming at ${at}`, modifiers);
}

/** The attack roll and what follows from it: a wound roll, or if `onVehicle` gives a hit, an armour roll. */
export function attack(play: Play, shot: Attack, test: Test, onVehicle?: () => Hit): Result {
  const { firer, gun, victim } = shot;
  const result = attackRoll(play.table, test, () => shotOf(play, shot), gun !== null && gun.arm !== null);
  if (result === "fumble" && gun) jam(play, unitOf(play, firer), gun);
  if (!passed(result)) return result;
  const unlikely = result === "critical";
  if (onVehicle) armourRoll(play, unitOf(play, victim), { unlikely, ...onVehicle() });
  else injureByFire(play, victim, woundRoll(play.table, victim.name, victim.physical, unlikely));
  return result;
}

const ATTACK_EFFECTS: Readonly<Record<Result, string>> = {
  critical: "A hit, and the roll against it is Unlikely.",
  success: "A hit.",
  failure: "A miss.",
  fumble: "A miss, and the weapon jams.",
};

export function attackRoll(table: Table, test: Test, shot: () => Shot, canJam = true): Result {
  const effect = (result: Result): string => ATTACK_EFFECTS[result === "fumble" && !canJam ? "failure" : result];
  table.cite("BG-46");
  const result = takeTest(table, "BG-49", "attack", test, effect, (roll) => ({ kind: "shot", ...shot(), ...roll }));
  if (result === "fumble" && canJam) table.cite("BG-18");
  return result;
}

function shotOf(play: Play, { firer, gun, victim, part }: Attack): Shot {
  const [from, to] = [firer, victim].map((each) => play.ground.whereIs(play, each));
  const unit = unitOf(play, victim);
  return { who: firer.name, weapon: gun?.weapon ?? null, target: (unit.vehicle ? unit : victim).name, part, from, to };
}

/** Tells of a shot that takes no attack roll. */
export function tellShot(play: Play, rule: string, shot: Attack, why: NoRoll): void {
  tell(play.table, rule, { kind: "shot", why, ...shotOf(play, shot) });
}
