import { defineFight, forbid, z, type Preparation } from "../../../engine/index.js";
import { flagField, inchesField } from "../data/fields.js";
import { SIDES, type Side } from "../data/levels.js";
import { muster } from "../forces/muster.js";
import { teamSchema } from "../forces/roster.js";
import { freshState, stateSchema, type State } from "../forces/state.js";
import { REACTIONS } from "../players/reactions.js";
import {
  allowsCommandTest,
  ASSAULT_RANGE,
  assaultLeaders,
  currentAssault,
  fightStage,
  footmenOf,
  goesInUntested,
  launchAssault,
} from "../rules/assault.js";
import { beginPlay, quietly, type Play, type Scene } from "../rules/scene.js";
import { casualtiesOf, lossesOf, remnantOf, survivorsOf, type Casualty, type Survivors } from "../rules/survivors.js";
import { givenAnswers } from "../tabletop/measures.js";
import { viewUnit, type UnitView } from "../turn/unit-views.js";
import { rosterPanel } from "../turn/unit-words.js";
import { aidGround, beginAid } from "./aid.js";
import { ASSAULT_QUESTIONS, nameInState, sideName } from "./description.js";

const input = z.strictObject({
  attacker: teamSchema.prefault({}).meta({ title: "Attacker", description: "The team that assaults." }),
  defender: teamSchema.prefault({}).meta({ title: "Defender", description: "The team or vehicle that is assaulted." }),
  distance: inchesField("Distance", "Inches between the two.", ASSAULT_RANGE),
  enmity: flagField("Enmity", "The two sides hate each other."),
});

const WINNERS = [...SIDES, "none"] as const;

/** The winner is null until it is over. */
const assaultState = stateSchema
  .pick({ units: true, assaults: true })
  .extend({ launched: z.boolean(), winner: z.enum(WINNERS).nullable() });
type AssaultState = Readonly<z.output<typeof assaultState>>;

export interface AssaultOutcome {
  readonly winner: (typeof WINNERS)[number];
  readonly launched: boolean;
  readonly losses: Readonly<Record<Side, number>>;
  readonly prisoners: number;
  readonly executed: number;
  readonly casualties: readonly Casualty[];
  readonly survivors: Survivors;
}

export interface AssaultView {
  readonly stage: string;
  readonly round: number | null;
  readonly units: readonly UnitView[];
}

function prepare({ attacker, defender, distance, enmity }: z.output<typeof input>, { house }: Preparation): Scene {
  const armies = { attacker: { enmity, units: [attacker] }, defender: { enmity, units: [defender] } };
  const forces = muster(armies, house, (side) => side);
  const state: State = { ...freshState(forces), phase: "assault" };
  const scene = { rules: quietly(house), forces, ground: aidGround(givenAnswers({ gap: String(distance) })), state };
  const [unit, enemy] = [forces.units[0]!, forces.units[1]!];
  if (distance > ASSAULT_RANGE)
    forbid("BG-74", `An assault starts within ${ASSAULT_RANGE} inches of the enemy.`, "distance");
  if (footmenOf(scene, unit.men).length === 0) forbid("BG-74", "Only unbroken men on foot can assault.", "attacker");
  if (goesInUntested(scene, unit, enemy)) return scene;
  if (!allowsCommandTest(scene)) forbid("BG-101", "The attacker must be undisrupted and have more men.", "attacker");
  if (assaultLeaders(scene, unit).length === 0) forbid("BG-74", "An assault needs a fit leader.", "attacker.leader");
  return scene;
}

/** An assault that comes to nothing, or is locked until another turn, has no winner. */
function stateAfter(play: Play, launched: boolean, winner?: AssaultOutcome["winner"]): AssaultState {
  const { units, assaults } = play.state;
  return currentAssault(play)
    ? { units, assaults, launched, winner: null }
    : { units, assaults: [], launched, winner: winner ?? "none" };
}

const whole = ({ state }: Scene, { units, assaults }: AssaultState): State => ({ ...state, units, assaults });

export const assault = defineFight<
  typeof input,
  AssaultOutcome,
  AssaultState,
  Scene,
  AssaultView,
  Side,
  keyof typeof ASSAULT_QUESTIONS,
  string
>({
  summary: "Fight one close assault between two teams, from the charge to the prisoners.",
  input,
  examples: {
    foxhole: {
      summary: "A corporal with an SMG rushes a shaken rifleman.",
      input: {
        attacker: { size: 1, weapon: "smg", grenades: false },
        defender: { leader: "none", men: [{ counters: 1 }] },
        distance: 3,
      },
    },
    suppressed: {
      summary: "Five Americans assault a suppressed German team.",
      input: {
        attacker: { weapon: "semi-automatic" },
        defender: { men: [1, 2, 1, 2, 1].map((counters) => ({ counters })) },
      },
    },
    fresh: {
      summary: "The same assault on a fresh team.",
      input: { attacker: { weapon: "semi-automatic" }, defender: {} },
    },
  },
  fields: {
    winner: "attacker, defender or none",
    launched: "whether anyone went in; if not, there is no winner",
    losses: "each side's men who can no longer fight",
    prisoners: "men taken prisoner and spared",
    executed: "men taken prisoner and executed",
    casualties: "every man wounded, routed, captured or dead",
    survivors: "by team, each man's wound, or lost",
  },
  headline: ["winner", "launched"],
  results: {
    winner: { defender: "Defender wins", none: "Undecided", attacker: "Attacker wins" },
    launched: { false: "Nobody goes in", true: "The assault goes in" },
  },
  questions: ASSAULT_QUESTIONS,
  sides: () => SIDES,
  people: ({ forces }, side) => forces.units.filter((unit) => !side || unit.side === side).map(({ name }) => name),
  sideName,
  nameInState,
  goal: (side) => `winner=${side}`,
  player: REACTIONS,
  prepare,
  state: assaultState,
  start(table, scene) {
    const play = beginAid(table, scene);
    launchAssault(play, scene.forces.units[0]!, scene.forces.units[1]!);
    return stateAfter(play, !!currentAssault(play));
  },
  step(table, state, scene) {
    const play = beginPlay(table, { ...scene, state: whole(scene, state) });
    return stateAfter(play, state.launched, currentAssault(play) && fightStage(play)?.winner);
  },
  outcome(state, scene) {
    if (state.winner === null) return undefined;
    const casualties = casualtiesOf(scene.forces, whole(scene, state));
    const count = (fate: string): number => casualties.filter((each) => each.fate === fate).length;
    return {
      winner: state.winner,
      launched: state.launched,
      losses: { attacker: lossesOf(casualties, "attacker"), defender: lossesOf(casualties, "defender") },
      prisoners: count("captured"),
      executed: count("executed"),
      casualties,
      survivors: survivorsOf(scene.forces, whole(scene, state)),
    };
  },
  secretless: true,
  view(state, _side, scene) {
    const now = { ...scene, state: whole(scene, state) };
    const { stage = "over", round = null } = currentAssault(now) ?? {};
    return { stage, round, units: scene.forces.units.map((unit) => viewUnit(now, unit)) };
  },
  layout: ({ stage, round, units }) => [
    rosterPanel(round === null ? "After the assault" : `Round ${round}: ${stage}`, units, false),
  ],
  carry({ survivors }, teams) {
    const left = SIDES.map((side) => [side, remnantOf(survivors, teams[side], side, 0)] as const);
    return Object.fromEntries(left.filter(([, team]) => team));
  },
});
