/** Fire by template (BG-42, BG-45, BG-48, BG-50, BG-55). */
import { counted, type Table } from "../../../engine/index.js";
import { HOUSE } from "../data/house.js";
import type { Result } from "../data/levels.js";
import { WEAPONS } from "../data/weapons.js";
import type { Soldier, Unit } from "../forces/forces.js";
import type { Landing, Sighting } from "../forces/ground.js";
import { change, stateOf, type Play, type Scene } from "../forces/scene.js";
import { combatTest, disciplineTest, isDisrupted, subStatTest, vehicleOf } from "./condition.js";
import { takeTest, targetOf, type Modifier, type Test } from "./d12.js";
import { concealmentModifier } from "./fire-rolls.js";
import { commandersOf } from "./leaders.js";
import { concealmentOf, partial } from "./protection.js";
import { scatterRoll, type Scatter } from "./scatter.js";
import { suppress, type Fire } from "./suppression.js";
import { jam, type Volley } from "./volleys.js";
import { boltActionModifier, penetrationOf, rangeModifier, scatterDie, templateOf } from "./weaponry.js";
import { crater, endZone, gunsOn, zonesOf } from "./zones.js";

export interface Manner {
  readonly long?: boolean;
  readonly smoke?: boolean;
  readonly leavesZone?: boolean;
}

/** What the target's concealment, and its being a vehicle, do to an attack. */
export function targetModifiers(scene: Scene, target: Soldier | null, shelter: Sighting["shelter"]): Modifier[] {
  const { rules } = scene;
  const concealment = target ? concealmentOf(scene, target, shelter) : shelter.concealment;
  const modifiers = [concealmentModifier(rules, partial(concealment))];
  if (target && vehicleOf(scene, target)) modifiers.push([rules.house(HOUSE.vehicleBonus), "vehicle"]);
  return modifiers;
}

/** What range and haste do to it. */
export function firerModifiers(scene: Scene, unit: Unit, volley: Volley, sighting: Sighting): Modifier[] {
  const { rules } = scene;
  const { moved } = stateOf(scene, unit);
  const worst = (all: Modifier[]): Modifier => all.reduce((a, b) => (b[0] < a[0] ? b : a));
  if (volley.some(({ weapon }) => weapon !== volley[0]!.weapon)) rules.cite("BG-92");
  return [
    worst(volley.map(({ weapon, firer }) => rangeModifier(rules, weapon, sighting.rangeFrom(firer)!))),
    worst(volley.map(({ weapon }) => boltActionModifier(rules, weapon, moved))),
  ];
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

export function areaFireTest(scene: Scene, unit: Unit, volley: Volley, sighting: Sighting): Test {
  const modifiers = [
    ...targetModifiers(scene, sighting.mark, sighting.shelter),
    ...firerModifiers(scene, unit, volley, sighting),
  ];
  return volleyTest(scene, unit, volley, `directing ${titleOf(volley)}`, modifiers);
}

export function fireOf({ rules }: Scene, firers: Unit, volley: Volley): Fire {
  const weapons = volley.map(({ weapon }) => weapon);
  return { firers, weapon: weapons[0]!, penetration: penetrationOf(rules, weapons) };
}

export function jamWords([gun]: Volley): string {
  return gun!.arm === null ? "" : `The ${WEAPONS[gun!.weapon].title} of ${gun!.firer.name} jams.`;
}

/** The attack roll and the scatter. */
export function throwTemplate(
  table: Table,
  test: Test,
  die: number,
  ifFumbled: string,
): { result: Result; scatter: Scatter } {
  const result = takeTest(table, "BG-42", test, (rolled) => (rolled === "fumble" ? ifFumbled : ""));
  return { result, scatter: scatterRoll(table, result, die) };
}

function laySmoke(play: Play, { side }: Unit, { area }: Landing): void {
  const until = play.state.turn + play.rules.house(HOUSE.smokeTurns);
  change(play, { smoke: [...play.state.smoke, { side, until, area }] });
  play.rules.cite("BG-52");
  play.table.note("BG-55", () => `The smoke gives total concealment until the ${side}'s turn ${until} begins.`);
}

export function strike(play: Play, beneath: readonly Soldier[], fire: Fire): void {
  // Hidden men are not counted aloud: they may be safe, and stay hidden.
  const seen = beneath.filter(({ unit }) => !play.state.units[unit]!.hidden).length;
  play.table.note(
    "BG-42",
    () => `The template covers ${seen === 0 ? "nobody in sight" : counted(seen, "man", "men")}.`,
  );
  for (const soldier of beneath) suppress(play, soldier, fire);
}

export function areaFire(play: Play, unit: Unit, volley: Volley, sighting: Sighting, manner: Manner = {}): void {
  const { table } = play;
  const fire = fireOf(play, unit, volley);
  const test = areaFireTest(play, unit, volley, sighting);
  const { result, scatter } = throwTemplate(table, test, scatterDie(table, fire.weapon), jamWords(volley));
  if (result === "fumble") jam(play, unit, volley[0]!);
  const weapons = volley.map(({ weapon }) => weapon);
  const template = templateOf(table, weapons, manner.long);
  const landing = sighting.land(play, template, scatter);
  if (manner.smoke) return laySmoke(play, unit, landing);
  strike(play, landing.beneath, fire);
  if (WEAPONS[fire.weapon].explosive) {
    table.cite("BG-48");
    return crater(play, landing.area, template);
  }
  if (!manner.leavesZone || result === "fumble" || isDisrupted(play, unit.men)) return;
  const arms = volley.map(({ arm }) => arm!);
  const zone = { unit: unit.index, arms, penetration: fire.penetration, area: landing.area, craters: [] };
  change(play, { zones: [...play.state.zones, zone] });
  table.note("BG-44", () => "The template stays down as a fire zone.");
}

export function maintainZones(play: Play, unit: Unit): void {
  for (const zone of zonesOf(play, unit)) {
    const volley = gunsOn(play, zone);
    if (volley.length === 0) continue;
    const test = volleyTest(play, unit, volley, `maintaining the zone of ${titleOf(volley)}`, []);
    const result = takeTest(play.table, "BG-45", test, (rolled) =>
      rolled === "fumble" ? jamWords(volley) : "The zone holds.",
    );
    if (result !== "fumble") continue;
    play.rules.cite("BG-48");
    jam(play, unit, volley[0]!);
    endZone(play, zone, "the roll was fumbled");
  }
}
