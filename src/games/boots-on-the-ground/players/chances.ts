/** What fire, hard going and blows are likely to do. Every figure comes of running the rules, in a trial. */
import { chancesOf, meanOf, type Chances, type Conditions, type Point } from "../../../engine/index.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { LEVELS, PACE, PACES, type Pace, type Result } from "../data/levels.js";
import { WEAPONS, type Weapon } from "../data/weapons.js";
import type { Soldier, Unit } from "../forces/forces.js";
import type { UnitState } from "../forces/state.js";
import { contains, offset } from "../map/geometry.js";
import { outlineOf, placesWithin, scattered } from "../map/templates.js";
import { assaultTest } from "../rules/assault.js";
import { isInCommand, moraleTest, testToObey } from "../rules/condition.js";
import { passed, takeTest, targetOf, type Test } from "../rules/d12.js";
import {
  aimedTest,
  aimersIn,
  areaFireTest,
  engageArmour,
  fireOf,
  immunityTo,
  methodOf,
  scatterRoll,
  type Engagement,
} from "../rules/fire.js";
import { meet, moversOf, paceChangeOf, testAfterSprint } from "../rules/movement.js";
import { DISTANT_FIRE, shelterIn } from "../rules/protection.js";
import {
  beginPlay,
  manOf,
  stateOf,
  type Hazard,
  type Play,
  type Scatter,
  type Scene,
  type Shelter,
  type Table,
  type Template,
} from "../rules/scene.js";
import {
  fireIn,
  protectionFrom,
  protectionModifiers,
  suppress,
  suppressionRoll,
  type Fire,
} from "../rules/suppression.js";
import {
  figuresOf,
  rangeModifier,
  reaches,
  scatterDie,
  templateOf,
  volleysBearing,
  volleysOf,
  type FireStep,
  type Gun,
  type Volley,
} from "../rules/weapons.js";
import { REACTIONS } from "./reactions.js";
import { kindOf, memoFor, trialOf, trialSighting, type Facts } from "./trial.js";

const under = ({ house }: Rulebook): Conditions => ({ house, player: REACTIONS });

const resultsOf = (rules: Rulebook, test: Test): Chances<Result> =>
  memoFor<Chances<Result>>(
    rules,
    "results",
    !!test.unlikely,
  )(targetOf(test), () => chancesOf(rules.house, (table: Table) => takeTest(table, "BG-4", "stat", test)));

const chanceToPass = (rules: Rulebook, test: Test): number =>
  resultsOf(rules, test).reduce((sum, [result, chance]) => sum + (passed(result) ? chance : 0), 0);

/** BG-9: the share of a team that would go to ground when told to. */
export function chanceToObey(scene: Scene, unit: Unit): number {
  const men = moversOf(scene, unit);
  const chanceOf = (soldier: Soldier): number =>
    paceChangeOf(scene, soldier, "crawl").otherwise && !isInCommand(scene, soldier)
      ? chanceToPass(scene.rules, testToObey(soldier, "go to ground"))
      : 1;
  return men.reduce((sum, soldier) => sum + chanceOf(soldier), 0) / men.length;
}

/** The mean of some measure of a trial once a rule has been played in it. It is taken as soon as it is above 0. */
function meanAfter(trial: Scene, act: (play: Play) => void, measure: (play: Scene) => number | boolean): number {
  return meanOf(under(trial.rules), (table: Table, endEarly) => {
    const play = beginPlay(table, trial);
    endEarly(() => measure(play) || undefined);
    act(play);
    return measure(play);
  });
}

/** The counters that a unit is to expect of the first roll that gives it any. A wreck counts as one. */
const countersAfter = (trial: Scene, unit: Unit, act: (play: Play) => void): number =>
  meanAfter(trial, act, (play) => {
    const { men, fate } = stateOf(play, unit);
    return men.reduce((sum, { counters }) => sum + counters, 0) || fate === "wrecked";
  });

const isWrecked = (scene: Scene, vehicle: Unit): boolean => stateOf(scene, vehicle).fate === "wrecked";

/** Where a template comes down. */
interface Fall {
  /** The chance that it covers any one man of its target. */
  readonly covers: number;
  /** The mean inches from where it was aimed. */
  readonly scatter: number;
}

/** A team is taken to stand abreast, and a fumbled template to be put clear of it if it can be. */
function fallAfter(rules: Rulebook, result: Result, die: number, template: Template, men: number): Fall {
  return memoFor<Fall>(
    rules,
    "fall",
    result,
    die,
    template.width,
    template.depth,
  )(men, () => {
    const scatters = memoFor<Chances<Scatter>>(
      rules,
      "scatter",
      result,
    )(die, () => chancesOf(rules.house, (table: Table) => scatterRoll(table, "", result, die)));
    const aim: Point = [0, 0];
    const ahead: Point = [1, 0];
    const spacing = rules.house(HOUSE.spacing);
    const line = Array.from({ length: men }, (_, place) => offset(aim, ahead, 0, (place - (men >> 1)) * spacing));
    const shareAt = (centre: Point): number => {
      const area = outlineOf(centre, ahead, template);
      return line.filter((at) => contains(area, at)).length / men;
    };
    let [covers, scatter] = [0, 0];
    for (const [each, chance] of scatters) {
      const centres = result === "fumble" ? placesWithin(aim, ahead, each.distance) : [scattered(aim, ahead, each)];
      covers += chance * Math.min(...centres.map(shareAt));
      scatter += chance * each.distance;
    }
    return { covers, scatter };
  });
}

function fallOf(trial: Scene, { unit, sighting, target }: Engagement, volley: Volley): Fall {
  const { rules } = trial;
  const weapons = volley.map(({ weapon }) => weapon);
  const [die, template] = [scatterDie(rules, weapons[0]!), templateOf(rules, weapons)];
  let [covers, scatter] = [0, 0];
  for (const [result, chance] of resultsOf(rules, areaFireTest(trial, unit, volley, sighting))) {
    const fall = fallAfter(rules, result, die, template, target!.vehicle ? 1 : target!.men.length);
    covers += chance * fall.covers;
    scatter += chance * fall.scatter;
  }
  return { covers, scatter };
}

/** How a unit stands to be shot at. */
export interface Stance {
  readonly shelter: Shelter;
  readonly pace: Pace;
  readonly entrenched: boolean;
}

export function stanceOf(scene: Scene, soldier: Soldier, shelter: Shelter): Stance {
  const { pace, entrenched } = manOf(scene, soldier);
  return { shelter, pace, entrenched };
}

/** A number for a stance, with all that a weapon's range changes and one fact more. */
function keyOf(
  rules: Rulebook,
  { shelter, pace, entrenched }: Stance,
  weapon: Weapon,
  range: number,
  fact: boolean,
): number {
  const { cover, concealment, low, paved } = shelter;
  const levels = (rangeModifier(rules, weapon, range)[0] * LEVELS.length + cover) * LEVELS.length + concealment;
  return ((levels * PACES.length + PACE[pace]) * 16 + 8 * +low + 4 * +paved + 2 * +entrenched + +fact) | 0;
}

/** Some of a unit's weapons of one kind, fired together. */
export interface Firing {
  readonly unit: Unit;
  readonly weapon: Weapon;
  readonly guns: number;
  readonly step: FireStep;
  /** Left out, the unit is emplaced, and not hidden. */
  readonly state?: Pick<UnitState, "emplaced" | "moved" | "hidden">;
}

const SET_UP = { emplaced: true, moved: false, hidden: false };

interface FireEffect extends Fall {
  /** To be expected by a man beneath the template. */
  readonly counters: number;
  /** To be expected of the guns that attack directly, in place of a template. */
  readonly hits: number;
}

/** As many counters as a hit is worth. */
export const HIT = 4;

const NO_EFFECT: FireEffect = { covers: 0, scatter: 0, counters: 0, hits: 0 };

function countersUnder(trial: Scene, soldier: Soldier, fire: Fire): number {
  const protection = protectionFrom(trial, soldier, fire);
  if (protection.immunity) return 0;
  const test = moraleTest(soldier, "", protectionModifiers(trial, fire, protection));
  return memoFor<number>(trial.rules, "counters")(targetOf(test), () =>
    meanOf(trial.rules.house, (table: Table) => suppressionRoll(table, test).counters),
  );
}

type EffectOn = (stance: Stance, range: number) => FireEffect;

const STEP_NUMBERS: Readonly<Record<FireStep, number>> = { suppress: 0, guns: 1, "reactive-fire": 2, "active-fire": 3 };

/** By firer, and then by target's place. A pair meets in few ways, and meets in them again and again. */
const effects = new WeakMap<Unit, { target: Unit; weapon: Weapon; manner: number; effectOn: EffectOn }[][]>();

/** What a volley would do to a unit's men, by how they stand and how far off they are. */
export function fireOn(scene: Scene, firing: Firing, target: Unit): EffectOn {
  const { unit, weapon, guns, step, state = SET_UP } = firing;
  const ready = !state.hidden || stateOf(scene, target).ready;
  const manner =
    64 * guns + 16 * STEP_NUMBERS[step] + 8 * +state.emplaced + 4 * +state.moved + 2 * +state.hidden + +ready;
  let byTarget = effects.get(unit);
  if (!byTarget) effects.set(unit, (byTarget = []));
  const known = (byTarget[target.index] ??= []);
  for (const each of known) {
    if (each.manner === manner && each.weapon === weapon && each.target === target) return each.effectOn;
  }
  const effectOn = triedOn(scene, firing, target, ready, manner);
  known.push({ target, weapon, manner, effectOn });
  return effectOn;
}

function triedOn(scene: Scene, firing: Firing, target: Unit, ready: boolean, manner: number): EffectOn {
  const { rules } = scene;
  const { unit, weapon, guns, step, state = SET_UP } = firing;
  const { emplaced, moved, hidden: popsUp } = state;
  const memo = memoFor<FireEffect>(rules, "fire", weapon, kindOf(unit), kindOf(target), manner);
  const reckon = ({ shelter, pace, entrenched }: Stance, range: number): FireEffect => {
    const facts = { shelter, range };
    const trial = trialOf(scene, facts, [unit, { emplaced, moved }], [target, { ready }, { pace, entrenched }]);
    const [sighting, victim] = [trialSighting(target, facts), target.men.at(-1)!];
    const engagement = { unit, step, sighting, target, popsUp, manner: {} };
    const gun = { weapon, firer: unit.men.at(-1)!, arm: null };
    const volley = Array<Gun>(guns).fill(gun);
    const method = methodOf(trial, engagement, volley);
    if (method.kind === "sniper" || aimersIn(trial, volley, method).length > 0) {
      if (immunityTo(trial, gun, victim)) return NO_EFFECT;
      return {
        covers: 0,
        scatter: 0,
        counters: 0,
        hits: guns * chanceToPass(rules, aimedTest(trial, gun, victim, victim.name, sighting)),
      };
    }
    const { covers, scatter } = fallOf(trial, engagement, volley);
    return { covers, scatter, counters: countersUnder(trial, victim, fireOf(trial, unit, volley)), hits: 0 };
  };
  return (stance, range) =>
    reaches(rules, weapon, range)
      ? memo(keyOf(rules, stance, weapon, range, range > DISTANT_FIRE), () => reckon(stance, range))
      : NO_EFFECT;
}

/** The chance of wrecking a vehicle with one shot, by whether the firer is emplaced. */
export interface WreckChances {
  readonly emplaced: number;
  readonly hasty: number;
}

const antiTankVolley = (trial: Scene, unit: Unit): Volley | undefined =>
  volleysOf(trial, unit, "guns").find(isAntiTank);

export const isAntiTank = ([gun]: Volley): boolean => WEAPONS[gun!.weapon].class === "anti-tank";

/** Whether a unit's gun can fire at a pace, and on a target that is or is not `abeam`. */
export function gunBears(scene: Scene, unit: Unit, weapon: Weapon, pace: Pace, abeam: boolean): boolean {
  return memoFor<boolean>(scene.rules, "bears")((kindOf(unit) * PACES.length + PACE[pace]) * 2 + +abeam, () => {
    const { range } = figuresOf(scene.rules, weapon);
    const facts = { shelter: shelterIn(scene.rules, "open"), range, abeam };
    const trial = trialOf(scene, facts, [unit, {}, { pace }]);
    const volley = antiTankVolley(trial, unit);
    return !!volley && volleysBearing(trial, unit, [volley], trialSighting(unit, facts)).length > 0;
  });
}

function wreckChance(trial: Scene, unit: Unit, target: Unit, facts: Facts): number {
  const volley = antiTankVolley(trial, unit);
  if (!volley) return 0;
  const sighting = trialSighting(target, facts);
  const engagement = { unit, step: "guns", sighting, target, popsUp: false, manner: {} } as const;
  const eachMan = meanAfter(
    trial,
    (play) => suppress(play, sighting.mark!, fireOf(play, unit, volley)),
    (play) => isWrecked(play, target),
  );
  const byTemplate =
    fallOf(trial, engagement, volley).covers * (1 - target.men.reduce((spared) => spared * (1 - eachMan), 1));
  const method = methodOf(trial, engagement, volley);
  if (method.kind !== "anti-tank") return byTemplate;
  return meanOf(under(trial.rules), (table: Table, endEarly) => {
    const play = beginPlay(table, trial);
    endEarly(() => isWrecked(play, target) || undefined);
    return engageArmour(play, volley[0]!, sighting, method.ambush).suppresses ? byTemplate : isWrecked(play, target);
  });
}

/** For a gun that bears on a vehicle, and can see and reach it. */
export function wreckChances(
  scene: Scene,
  unit: Unit,
  weapon: Weapon,
  target: Unit,
  pace: Pace,
  facts: Facts,
): WreckChances {
  const { rules } = scene;
  const key = keyOf(rules, { shelter: facts.shelter, pace, entrenched: false }, weapon, facts.range, !!facts.front);
  return memoFor<WreckChances>(
    rules,
    "wreck",
    kindOf(unit),
    kindOf(target),
  )(key, () => {
    const chance = (emplaced: boolean): number =>
      wreckChance(trialOf(scene, facts, [unit, { emplaced }], [target, {}, { pace }]), unit, target, facts);
    return { emplaced: chance(true), hasty: chance(false) };
  });
}

/** The hits that some men are to expect of one firefight with a unit. */
export function firefightHits(scene: Scene, men: readonly Soldier[], { men: [victim] }: Unit): number {
  return men.reduce((sum, firer) => {
    const gun = firer.weapon && { weapon: firer.weapon, firer, arm: null };
    return sum + chanceToPass(scene.rules, assaultTest(scene, { firer, gun, victim: victim! }, "firing"));
  }, 0);
}

/** The counters that a man, or a crew, is to expect of passing through a hazard; or without one, of the pace alone. */
export function countersOnMarch(scene: Scene, unit: Unit, pace: Pace, hazard?: Hazard): number {
  const fire = hazard?.zone && fireIn(scene, hazard.zone);
  const keys = [hazard?.kind ?? null, fire?.weapon ?? null, fire?.penetration ?? null];
  return memoFor<number>(
    scene.rules,
    "march",
    kindOf(unit),
    ...keys,
  )(PACE[pace], () => {
    const trial = trialOf(scene, { shelter: shelterIn(scene.rules, "open"), range: 0 }, [unit, {}, { pace }]);
    const none = (): [] => [];
    const route = { length: 1, path: none, crosses: none, hazards: none, go: none, stumblesOn: none, trail: none };
    const march = { soldier: unit.men.at(-1)!, route, pace, inches: 1 };
    return countersAfter(trial, unit, (play) => (hazard ? meet(play, march, hazard) : testAfterSprint(play, [march])));
  });
}
