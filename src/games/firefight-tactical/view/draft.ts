import { unknownName } from "../../../engine/index.js";
import { isSameDie, POSTURES, type Die, type Posture } from "../data/dice.js";
import { SIDES, type Side } from "../data/names.js";
import { menuActionsOf, placementsOf, type Battlefield } from "../rules/battlefield.js";
import { describeNeed, type Draft, type Menu } from "../rules/menus.js";
import type { DieView, DraftView, MenuView } from "./types.js";

function viewOfMenu(menu: Menu): MenuView {
  const isOwn = (posture: Posture): boolean =>
    posture === "inCover" ? menu.inCover !== menu.goodOrder : menu[posture].length > 0;
  const postures = (Object.keys(POSTURES) as Posture[]).filter(isOwn).map((posture) => ({
    posture,
    entries: menu[posture].map((entry) => ({ action: entry.action, takes: describeNeed(entry) })),
  }));
  return { name: menu.name, isOurs: menu.isOurs, postures };
}

export function viewOfDraft(field: Battlefield, draft: Draft): DraftView {
  const { state, setup } = field;
  const colours = draft.dice.map(({ name }) => name);
  const placements = state.over ? [] : SIDES.flatMap((side) => placementsOf(field, side));
  function viewOfDice(dice: readonly Die[], owner: "pool" | Side): DieView[] {
    const open = placements.filter(({ verb, unit }) => owner === (verb === "take" ? "pool" : unit.side));
    return dice.map((die, index) => {
      // A referee's correction can fit the state's schema and still name no colour of this draft.
      const path = `${owner === "pool" ? owner : `reserves.${owner}`}.${index}.colour`;
      if (!colours.includes(die.colour)) throw unknownName("colour", die.colour, colours, { path });
      const uses = open
        .filter((each) => isSameDie(each.die, die))
        .map((each) => ({ unit: each.unit.name, side: each.unit.side, actions: menuActionsOf(field, each) }));
      return { uses, ...die };
    });
  }
  const { attacker, defender } = state.reserves;
  return {
    colours,
    hasOurDice: draft.hasOurDice,
    pool: viewOfDice(state.pool, "pool"),
    reserves: { attacker: viewOfDice(attacker, "attacker"), defender: viewOfDice(defender, "defender") },
    menus: [...new Set(setup.counters.map(({ menu }) => menu!))].map(viewOfMenu),
  };
}
