/** A gunfight's input, checked and made into agents on the ground. */
import { forbid, onceFor, type Preparation } from "../../../engine/index.js";
import { refuse, refuseNamesakes } from "../data/fields.js";
import type { AgentInput, GunfightInput } from "../data/gunfight-input.js";
import { HOUSE, type Rulebook } from "../data/house.js";
import { LOCATIONS, SIDE_TITLES, SIDES, spoken, type Side } from "../data/names.js";
import { readDamage, type Damage } from "../data/shot.js";
import type { AgentState, Wounds } from "../data/state.js";
import { boxesOf, isVital } from "./body.js";

/** What never changes about an agent, and about the gun that they brought. */
export interface Profile extends AgentInput {
  readonly name: string;
  readonly side: Side;
  readonly path: string;
  readonly dice: Damage;
}

export interface Setup {
  readonly profiles: readonly Profile[];
  /** A side goes by the name of its first agent. */
  readonly sideNames: Readonly<Record<Side, string>>;
  readonly distance: number;
  /** The position of the exit. */
  readonly exit: number | null;
  /** For looking ahead and for showing the position, neither of which is a ruling to cite. */
  readonly uncited: Rulebook;
}

const GUN_FIELDS = ["damage", "capacity", "rounds", "holster", "twoHanded"] as const;

export const capacityOf = (book: Rulebook, { capacity }: Profile): number => capacity ?? book.house(HOUSE.pistolRounds);

function checkGun(book: Rulebook, profile: Profile): void {
  const { name, path, unarmed, rounds = 0 } = profile;
  const stray = unarmed && GUN_FIELDS.find((field) => profile[field] !== undefined && profile[field] !== false);
  if (stray) refuse(`${name} is unarmed. Leave out ${stray}, or leave out unarmed.`, `${path}.${stray}`);
  const capacity = capacityOf(book, profile);
  if (rounds <= capacity) return;
  refuse(`${name}'s gun holds ${capacity} rounds, not ${rounds}. Give fewer, or a larger capacity.`, `${path}.rounds`);
}

function checkWounds(book: Rulebook, profile: Profile): void {
  const boxes = boxesOf(book, profile);
  for (const location of LOCATIONS) {
    const [filled, path] = [profile.wounds?.[location] ?? 0, `${profile.path}.wounds.${location}`];
    if (filled > boxes) refuse(`${profile.name} has ${boxes} boxes in the ${spoken(location)}, not ${filled}.`, path);
    if (filled === boxes && isVital(book, location)) {
      forbid("TS-4", `${profile.name} is already out, with a full ${spoken(location)}. Leave them out.`, path);
    }
  }
}

export function prepare(input: GunfightInput, preparation: Preparation): Setup {
  const uncited: Rulebook = { house: preparation.house, cite: () => undefined };
  const profiles = SIDES.flatMap((side) =>
    input[side].map((agent, index): Profile => {
      const path = `${side}.${index}`;
      const dice = readDamage(agent.damage, `${path}.damage`, preparation);
      return { ...agent, name: agent.name ?? `${SIDE_TITLES[side]} ${index + 1}`, side, path, dice };
    }),
  );
  refuseNamesakes(profiles);
  for (const profile of profiles) {
    checkGun(uncited, profile);
    checkWounds(uncited, profile);
    const { name, side, behind, path } = profile;
    if (side === "b" || behind < (input.exit ?? Infinity)) continue;
    refuse(`${name} would start at or past the exit. Give less than ${input.exit}.`, `${path}.behind`);
  }
  const nameOf = (side: Side): string => {
    const { name } = profiles.find((profile) => profile.side === side)!;
    return input[side].length === 1 ? name : `${name}'s side`;
  };
  const exit = input.exit === undefined ? null : -input.exit;
  return { profiles, sideNames: { a: nameOf("a"), b: nameOf("b") }, distance: input.distance, exit, uncited };
}

export const startingPosition = ({ distance }: Setup, { side, behind }: Profile): number =>
  side === "a" ? 0 - behind : distance + behind;

const oldWoundsOf = onceFor(
  ({ wounds }: Profile) =>
    Object.fromEntries(LOCATIONS.map((location) => [location, wounds?.[location] ?? 0])) as Wounds,
);

export function startingAgents(book: Rulebook, setup: Setup): AgentState[] {
  return setup.profiles.map((profile, owner) => ({
    status: "active",
    position: startingPosition(setup, profile),
    wounds: oldWoundsOf(profile),
    luckPoints: profile.luckPoints,
    gun: profile.unarmed
      ? null
      : { owner, rounds: profile.rounds ?? capacityOf(book, profile), drawn: profile.holster === undefined },
    reloads: profile.reloads ?? book.house(HOUSE.reloads),
    aimed: false,
    plan: null,
    acted: 0,
    initiative: null,
  }));
}
