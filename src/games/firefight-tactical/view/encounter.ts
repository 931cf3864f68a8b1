import { HOUSE } from "../data/house.js";
import type { State } from "../data/state.js";
import { battlefieldOf, faceOf, holderOf, temIn, winnerOf, wrecksIn } from "../rules/battlefield.js";
import type { Battlefield, Unit } from "../rules/battlefield.js";
import { bogOf } from "../rules/map.js";
import type { Setup } from "../rules/setup.js";
import { viewOfDraft } from "./draft.js";
import type { EncounterView, SightLineView, UnitStatus, UnitView, ZoneView } from "./types.js";

export function statusOf({ state: { steps, pinned, exploded }, counter }: Unit): UnitStatus {
  if (steps > 0) return pinned ? "pinned" : "good-order";
  if (!counter.isVehicle) return "eliminated";
  return exploded ? "exploded" : "destroyed";
}

function viewOfUnit(unit: Unit): UnitView {
  const { name, side, leadership } = unit;
  const { steps, pinned, inCover, disrupted, bogged, actionsLeft, die } = unit.state;
  const { kind, commandRange, penetration, frontArmor = null, flankArmor = null } = unit.counter.given;
  const identity = { name, side, kind, zone: unit.zone.name, status: statusOf(unit) };
  const printed = { leadership, commandRange, penetration, frontArmor, flankArmor };
  const markers = { pinned, inCover, disrupted, bogged, exhausted: actionsLeft === 0 };
  const { fullSteps, menu, given } = unit.counter;
  const sort = { supportWeapon: given.supportWeapon, sniper: given.sniper, artillery: given.artillery };
  // Every update at a shared table makes these, and Node 20 is slow to add to a spread.
  return Object.assign(identity, { steps, fullSteps }, faceOf(unit), printed, markers, sort, {
    menu: menu?.name ?? null,
    die,
  });
}

function viewOfZones(field: Battlefield): ZoneView[] {
  const { zones, places, uncited } = field.setup;
  return [...zones.values()].map((zone, index) => {
    const { name, terrain, objective } = zone;
    const [x, y] = places[index]!;
    return {
      name,
      x,
      y,
      terrain: terrain.name,
      tem: temIn(uncited, field, zone),
      wrecks: wrecksIn(field, zone).map((wreck) => wreck.name),
      hindrance: terrain.hindrance,
      bog: bogOf(uncited, zone) ?? null,
      objective,
      heldBy: holderOf(field, zone),
      neighbours: zone.neighbours.map((next) => next.name),
    };
  });
}

function viewOfSightLines({ zones }: Setup): SightLineView[] {
  return [...zones.values()].flatMap((from, index, all) =>
    all.slice(index + 1).flatMap((to) => {
      const line = from.sight[to.index];
      return line ? [{ from: from.name, to: to.name, ...line, neighbours: from.neighbours.includes(to) }] : [];
    }),
  );
}

export function viewOf(state: State, setup: Setup): EncounterView {
  const field = battlefieldOf(state, setup);
  const [item] = state.agenda;
  return {
    turn: state.turn,
    turns: setup.uncited.house(HOUSE.gameTurns),
    night: setup.night,
    freeActivation: !setup.draft && setup.uncited.house(HOUSE.freeActivation),
    draft: setup.draft ? viewOfDraft(field, setup.draft) : null,
    toAct: state.toAct,
    passes: state.passes,
    resolving: item
      ? {
          kind: item.kind,
          unit: "unit" in item ? (field.units[item.unit]?.name ?? null) : null,
          zone: "zone" in item ? item.zone : null,
        }
      : null,
    winner: state.over ? winnerOf(field) : null,
    zones: viewOfZones(field),
    sightLines: viewOfSightLines(setup),
    units: field.units.map(viewOfUnit),
  };
}
