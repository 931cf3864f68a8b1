/** An aid is a fight of two small units, with the measurements given in its input. */
import { z, type Preparation } from "../../../engine/index.js";
import { choiceField, concealmentField, coverField, flagField, inchesField } from "../data/fields.js";
import { LEVEL, PACES, SIDES, type Condition, type Level, type Pace, type Wound } from "../data/levels.js";
import type { Unit } from "../forces/forces.js";
import { muster, rankOf } from "../forces/muster.js";
import { soldierSchema, teamSchema, type SoldierEntry, type TeamEntry, type UnitEntry } from "../forces/roster.js";
import { freshState } from "../forces/state.js";
import { perform } from "../rules/actions.js";
import { conditionOf } from "../rules/condition.js";
import type { Engagement } from "../rules/fire.js";
import { citeRosters } from "../rules/hiding.js";
import {
  beginPlay,
  draftMan,
  draftUnit,
  manOf,
  quietly,
  suppose,
  type Ground,
  type Play,
  type Scene,
  type Shelter,
  type Table,
} from "../rules/scene.js";
import { givenAnswers, type Measure } from "../tabletop/measures.js";
import { BARE_TABLE, tapeGround } from "../tabletop/tape-ground.js";
import { engagementOf } from "../turn/firing.js";

const USUAL_TEAM = teamSchema.parse({});

const teamOf = (entry: Partial<UnitEntry>): UnitEntry => ({ ...USUAL_TEAM, ...entry });

export function aidGround(measure: Measure = givenAnswers({}), changes: Partial<Ground> = {}): Ground {
  return { ...tapeGround(measure, BARE_TABLE), ...changes };
}

/** One team, which acts, and perhaps another that it acts upon. Both are described at the top of the input. */
export function aidScene(
  { house }: Preparation,
  ground: Ground,
  own: Partial<UnitEntry>,
  other?: Partial<UnitEntry>,
): Scene {
  const armies = { attacker: { units: [teamOf(own)] }, defender: { units: other ? [teamOf(other)] : [] } };
  const forces = muster(armies, house, () => "");
  return { rules: quietly(house), forces, ground, state: freshState(forces) };
}

export function beginAid(table: Table, scene: Scene): Play {
  citeRosters(table, scene.forces);
  return beginPlay(table, scene);
}

const paceField = choiceField(
  "Target's pace",
  "How it last moved. A crawl is having gone to ground.",
  PACES,
  "tactical",
);

export const exposureFields = {
  range: inchesField("Range", "Inches to the target.", 12),
  cover: coverField,
  concealment: concealmentField,
  pace: paceField,
};

export const footingFields = {
  paved: flagField("Paved", "The target is on a road or bridge."),
  lowCover: flagField("Low cover", "Its cover is a wall or sandbags, which a sprinter forfeits."),
};

export function shelterFrom(given: { cover: Level; concealment: Level; paved?: boolean; lowCover?: boolean }): Shelter {
  return {
    cover: LEVEL[given.cover],
    concealment: LEVEL[given.concealment],
    paved: !!given.paved,
    low: !!given.lowCover,
  };
}

/** The scene of a firing aid: its firers set up, and each of its targets at his pace. */
export function firingScene(scene: Scene, moved: boolean, paceOf: (slot: number) => Pace): Scene {
  const [draft, [firers, target]] = [suppose(scene.state), scene.forces.units];
  Object.assign(draftUnit(draft, firers!), { emplaced: true, moved });
  for (const soldier of target!.men) draftMan(draft, soldier).pace = paceOf(soldier.slot);
  return { ...scene, state: draft.state };
}

/** As a battle would have it in the Suppressive Fire phase. */
export const engagementInAid = (scene: Scene): Engagement =>
  engagementOf(
    scene,
    scene.forces.units[0]!,
    "suppress",
    { verb: "fire", target: scene.forces.units[1]!.name },
    false,
  )!;

/** An aid's shot as one action. */
export function fireInAid<Value>(play: Play, fire: () => Value): Value {
  const [unit, target] = play.forces.units;
  let value!: Value;
  perform(play, "BG-46", () => {
    value = fire();
    return { kind: "fire", who: unit!.name, step: "suppress", verb: "fire", target: target!.name };
  });
  return value;
}

export const FIRING_SIDES = {
  sides: () => SIDES,
  sideName: (side: string): string => (side === "attacker" ? "Firer" : "Target"),
};

export interface ManReport {
  readonly name: string;
  readonly condition: Condition;
  readonly counters: number;
  readonly wound: Wound;
}

export const MEN_FIELD = "each man's condition, counters and wound";

export function reportOn(scene: Scene, { men }: Unit): ManReport[] {
  return men.map((soldier) => {
    const { counters, wound } = manOf(scene, soldier);
    return { name: soldier.name, condition: conditionOf(scene, soldier), counters, wound };
  });
}

export const countField = (title: string, description: string): z.ZodOptional<z.ZodNumber> =>
  z.number().int().min(1).max(30).optional().meta({ title, description });

const GONE: readonly Condition[] = ["killed", "routed", "captured", "executed"];

type GivenTeam = Pick<TeamEntry, "quality" | "leader" | "vehicle" | "men">;

/** The men as an aid leaves them, with their counters and wounds, as the input of another. Where they stood is not kept. */
export function teamLeft({ men }: { readonly men: readonly ManReport[] }, given: GivenTeam): Record<string, unknown> {
  const { quality, leader, vehicle } = given;
  const team = { ...teamSchema.parse({ leader }), men: given.men };
  const left = men.flatMap(({ name, condition, counters, wound }, slot): SoldierEntry[] => {
    const { panicked, ...own } = soldierSchema.strip().parse(given.men?.[slot] ?? {});
    const now = {
      name,
      rank: rankOf(team, slot),
      counters,
      wound,
      ...(condition === "panicked" && { panicked: true }),
    };
    return GONE.includes(condition) ? [] : [{ ...own, ...now }];
  });
  // What is undefined clears the same field of the input that these are laid over.
  return left.length > 0 ? { men: left, size: left.length, quality, vehicle, counters: undefined } : {};
}
