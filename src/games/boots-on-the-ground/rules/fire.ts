/** One unit's fire order, weapon by weapon (BG-42, BG-54, BG-57 to BG-61). */
import { HOUSE } from "../data/house.js";
import type { Result } from "../data/levels.js";
import { WEAPONS } from "../data/weapons.js";
import type { Soldier, Unit } from "../forces/forces.js";
import type { Sighting } from "../forces/ground.js";
import { manOf, stateOf, type Play, type Scene } from "../forces/scene.js";
import { areaFire, type Manner } from "./area-fire.js";
import { isDisrupted, isOnHisFeet } from "./condition.js";
import { passesTest, type Modifier } from "./d12.js";
import { caughtMoving, engageArmour, shootMan, snipe } from "./direct-fire.js";
import type { FireStep, Gun, Volley } from "./volleys.js";
import { canAim } from "./weaponry.js";

export interface Engagement {
  readonly unit: Unit;
  readonly step: FireStep;
  readonly sighting: Sighting;
  /** Fire at a point, not at a named unit, is always by template. */
  readonly target: Unit | undefined;
  /** The firers were hidden until this order. */
  readonly popsUp: boolean;
  readonly manner: Manner;
}

export interface DirectFire {
  readonly kind: "direct";
  readonly rule: string;
  readonly victims: readonly Soldier[];
}

export type Method =
  { readonly kind: "template" | "sniper" } | { readonly kind: "anti-tank"; readonly ambush: boolean } | DirectFire;

const standing = (scene: Scene, men: readonly Soldier[]): Soldier[] =>
  men.filter((each) => isOnHisFeet(manOf(scene, each)));

const directly = (rule: string, victims: readonly Soldier[]): DirectFire | undefined =>
  victims.length > 0 ? { kind: "direct", rule, victims } : undefined;

function ambushed(
  scene: Scene,
  { unit, target, popsUp, sighting }: Engagement,
  { firer }: Gun,
): DirectFire | undefined {
  const seen = standing(scene, sighting.seenBy(firer));
  if (popsUp && !stateOf(scene, target!).ready) return directly("BG-60", seen);
  return directly("BG-61", caughtMoving(scene, unit, seen));
}

/** Whether a volley suppresses, as most fire does, or attacks directly. */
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
  return (aims && directly("BG-57", standing(scene, sighting.seenBy(gun!.firer)))) || { kind: "template" };
}

/** The guns of a volley that attack directly. The rest can only suppress. */
export const aimersIn = ({ rules }: Scene, volley: Volley, { kind }: Method): Volley =>
  kind === "direct" ? volley.filter(({ firer, weapon }) => canAim(rules, firer, weapon)) : [];

/** BG-92: the aimers, each by his place, share out the victims whom they can see. */
export function victimOf(
  scene: Scene,
  { firer }: Gun,
  place: number,
  { victims }: DirectFire,
  sighting: Sighting,
): Soldier | undefined {
  const seen = sighting.seenBy(firer);
  const left = standing(scene, victims).filter((each) => seen.includes(each));
  return left[place % left.length];
}

/** A die for each man. */
export function fireDirectly(
  play: Play,
  aimers: Volley,
  method: DirectFire,
  sighting: Sighting,
  others: readonly Modifier[] = [],
): { victim: Soldier; attack: Result | null }[] {
  if (aimers.length === 0) return [];
  const why =
    method.rule === "BG-57" ? "The small arms attack directly." : "It is an ambush: each man attacks directly.";
  play.table.note(method.rule, () => why);
  if (method.victims.length > 1) play.rules.cite("BG-92");
  return aimers.flatMap((gun, place) => {
    const victim = victimOf(play, gun, place, method, sighting);
    return victim ? [{ victim, attack: shootMan(play, gun, victim, sighting, others) }] : [];
  });
}

/** BG-57 and BG-59. */
export function leavesZone({ rules }: Scene, step: FireStep, [gun]: Volley, { kind }: Method): boolean {
  if (kind === "sniper") return false;
  if (step === "suppress" || step === "guns") return true;
  rules.cite("BG-57");
  rules.cite("BG-59");
  return step === "reactive-fire" && WEAPONS[gun!.weapon].class === "machine-gun";
}

export function fireVolley(play: Play, engagement: Engagement, volley: Volley): void {
  const { unit, sighting, step, manner } = engagement;
  const method = methodOf(play, engagement, volley);
  if (method.kind === "sniper" && !snipe(play, volley[0]!, sighting).suppresses) return;
  if (method.kind === "anti-tank" && !engageArmour(play, volley[0]!, sighting, method.ambush).suppresses) return;
  const aimers = aimersIn(play, volley, method);
  if (method.kind === "direct") fireDirectly(play, aimers, method, sighting);
  const left = volley.filter((gun) => !aimers.includes(gun));
  if (left.length === 0) return;
  areaFire(play, unit, left, sighting, { ...manner, leavesZone: leavesZone(play, step, left, method) });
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
  return passesTest(table, "BG-54", test, "It makes its run.", "It fails to find the target.");
}
