/** The default answer to each question of an encounter, weighed on the scale of the appraisals. */
import type { Player } from "../../../engine/index.js";
import { PASSES_OF_A_SPENT_DRAFT } from "../rules/alternation.js";
import { attackOn, leadershipOf, readyUnits, temIn } from "../rules/battlefield.js";
import type { Battlefield } from "../rules/battlefield.js";
import { KINDS_OF_ACTION } from "../rules/menus.js";
import { optionOf, type Acting, type Activation, type Situations } from "../rules/questions.js";
import { bestAction, bestOf, worthForgone, worthOfKind, WORTH } from "./actions.js";
import { dangerIn, worthOfShot } from "./appraisal.js";
import { bestPick } from "./drafting.js";
import { memoryOf } from "./memory.js";

/** Puts fire and rallies ahead of moves, so that the enemy is pinned before anyone crosses the open. */
const BEFORE_MOVING = 1;

/** FT-24: the unit with most to gain from a die, if any has. `canWait` says that a pass will not end the Game Turn. */
function bestActivation(field: Battlefield, canWait: boolean): Activation | undefined {
  const memory = memoryOf(field);
  const { item: unit } = bestOf(readyUnits(field, field.state.toAct), (unit) => {
    const { item: kind, worth } = bestOf(KINDS_OF_ACTION, (each) => worthOfKind(field, unit, each, memory));
    if (worth - worthForgone(field, unit, canWait) <= WORTH.trifle) return -Infinity;
    return worth + (kind === "move" ? 0 : BEFORE_MOVING);
  });
  return unit && { verb: "activate", unit };
}

/** With `freeActivation` the computer hands over after each die, so a person decides how many it gets. */
function whoActs({ field, freeActivation }: Situations["activate"]): Activation {
  const { passes } = field.state;
  if (!freeActivation) return bestActivation(field, passes === 0) ?? { verb: "pass" };
  if (passes === 0) return { verb: "pass" };
  return bestActivation(field, false) ?? { verb: passes < PASSES_OF_A_SPENT_DRAFT ? "pass" : "end-turn" };
}

const act = ({ field, unit, actions }: Acting): string =>
  optionOf(field, bestAction(field, unit, actions, memoryOf(field)).item!);

export const player: Player<Situations> = {
  die: (situation) => optionOf(situation.field, bestPick(situation)),
  activate: (situation) => optionOf(situation.field, whoActs(situation)),
  action: act,
  valor: act,
  onward: act,
  opportunity({ field, mover, firers }) {
    const { item: unit, worth } = bestOf(firers, (firer) => worthOfShot(field, firer, attackOn(firer, mover), true));
    return optionOf(field, unit && worth > WORTH.trifle ? { verb: "shoot", unit } : { verb: "hold" });
  },
  /** To where it is least likely to be hit again and most likely to rally. */
  rout({ field, unit, zones }) {
    const book = field.setup.uncited;
    const { item: zone } = bestOf(zones, (zone) => {
      const rallyBonus = leadershipOf(book, field, unit, zone) - temIn(book, field, zone);
      return rallyBonus / 10 - dangerIn(field, unit, zone) + (zone.objective ? 0.5 : 0);
    });
    return optionOf(field, { verb: "rout", zone: zone! });
  },
};
