/** What an encounter asks. The rules offer typed choices, which become options only here. */
import { counted, listed, onceFor, signed, type Json, type QuestionInfo } from "../../../engine/index.js";
import { actionName, dieName, type Die } from "../data/dice.js";
import type { Table } from "../data/events.js";
import type { Move, Prospect } from "../data/moves.js";
import { enemyOf, markerNames, type Side } from "../data/names.js";
import { attackOn, mayBogIn, meleeStrength, menuActionsOf, placementsOf, rallying } from "./battlefield.js";
import { readyUnits, shotOf, temIn, unitsIn } from "./battlefield.js";
import type { Action, Battlefield, Offer, Placement, Unit } from "./battlefield.js";
import { fireCheck, rallyCheck, targetOf } from "./checks.js";
import type { Zone } from "./map.js";
import { diceOf } from "./melee.js";
import { everyDieOf } from "./menus.js";
import type { Counter, Setup } from "./setup.js";

export type Activation = { readonly verb: "activate"; readonly unit: Unit } | { readonly verb: "pass" | "end-turn" };
type Reaction = { readonly verb: "shoot"; readonly unit: Unit } | { readonly verb: "hold" };
type Rout = { readonly verb: "rout"; readonly zone: Zone };
export type Discard = { readonly verb: "pass"; readonly die: Die; readonly kind: number };
type Choice = Action | Activation | Placement | Discard | Reaction | Rout;

export type Acting = Readonly<{ field: Battlefield; unit: Unit; actions: readonly Action[] }>;

/** What a side knows as it answers each question. Nothing in this game is hidden. */
export interface Situations {
  die: Readonly<{
    field: Battlefield;
    offers: readonly Offer[];
    placements: readonly Placement[];
    discards: readonly Discard[];
  }>;
  activate: Readonly<{ field: Battlefield; freeActivation: boolean }>;
  action: Acting;
  valor: Acting;
  onward: Acting;
  opportunity: Readonly<{ field: Battlefield; mover: Unit; firers: readonly Unit[] }>;
  rout: Readonly<{ field: Battlefield; unit: Unit; zones: readonly Zone[] }>;
}

const option = (verb: Choice["verb"], { name }: { readonly name: string }): string => `${verb}:${name}`;

const dieOption = (verb: Choice["verb"], { colour, face }: Die): string => `${verb}:${colour}-${face}`;

const pickOption = (verb: Placement["verb"], die: Die, { name }: Counter): string => `${dieOption(verb, die)}:${name}`;

/** Each option is spelt once for an encounter, since new text is slow to make and slower to compare. */
const spellingsOf = onceFor(({ counters, zones, draft }: Setup) => {
  const dice = everyDieOf(draft?.dice ?? []);
  const ofUnits = (verb: Choice["verb"]): string[] => counters.map((unit) => option(verb, unit));
  const ofZones = (verb: Choice["verb"]): string[] => [...zones.values()].map((zone) => option(verb, zone));
  const ofPicks = (verb: Placement["verb"]): string[][] =>
    dice.map((die) => counters.map((unit) => pickOption(verb, die, unit)));
  return {
    activate: ofUnits("activate"),
    "anti-tank": ofUnits("anti-tank"),
    snipe: ofUnits("snipe"),
    shoot: ofUnits("shoot"),
    fire: ofZones("fire"),
    move: ofZones("move"),
    rout: ofZones("rout"),
    take: ofPicks("take"),
    reserve: ofPicks("reserve"),
    pass: dice.map((die) => dieOption("pass", die)),
  };
});

type Spellings = ReturnType<typeof spellingsOf>;

const placementOption = ({ take, reserve }: Spellings, { verb, kind, unit }: Placement): string =>
  (verb === "take" ? take : reserve)[kind]![unit.index]!;

/** A verb, then any die, then the name of any unit or zone, with colons between. */
export function optionOf({ setup }: Battlefield, choice: Choice): string {
  const spelt = spellingsOf(setup);
  switch (choice.verb) {
    case "take":
    case "reserve":
      return placementOption(spelt, choice);
    case "pass":
      return "kind" in choice ? spelt.pass[choice.kind]! : "pass";
    case "move":
      return spelt.move[choice.zone.index]!;
    case "fire":
    case "rout":
      return spelt[choice.verb][choice.zone.index]!;
    case "activate":
    case "anti-tank":
    case "snipe":
    case "shoot":
      return spelt[choice.verb][choice.unit.index]!;
    default:
      return choice.verb;
  }
}

interface Question<Id extends keyof Situations, Offered> {
  readonly who?: string;
  readonly ruling?: boolean;
  readonly situation: Situations[Id];
  readonly prompt: () => string;
  readonly label: (choice: Offered) => string;
  readonly prospect?: (choice: Offered) => Prospect;
  readonly context?: () => Json;
}

function decide<Id extends keyof Situations, Offered extends Choice>(
  table: Table,
  side: Side,
  id: Id,
  choices: readonly Offered[],
  { who, ruling, situation, prompt, label, prospect, context }: Question<Id, Offered>,
  options = choices.map((choice) => optionOf(situation.field, choice)),
): Offered {
  const choiceOf = (answer: string): Offered => choices[options.indexOf(answer)]!;
  function data(answer: string): Move {
    const choice: Choice = choiceOf(answer);
    const object = "unit" in choice ? { unit: choice.unit.name } : "zone" in choice ? { zone: choice.zone.name } : {};
    const die = "die" in choice && {
      die: choice.die,
      ...("unit" in choice && { actions: menuActionsOf(situation.field, choice) }),
    };
    return { verb: choice.verb, ...object, ...die, ...prospect?.(choiceOf(answer)) } as Move;
  }
  const ask = { who, ruling, situation, prompt, label: (answer: string) => label(choiceOf(answer)), data, context };
  return choiceOf(table.choose<string>(side, id, options, ask));
}

function prospectOf(field: Battlefield, unit: Unit, action: Action): Prospect {
  const book = field.setup.uncited;
  switch (action.verb) {
    case "fire":
    case "anti-tank":
    case "snipe":
      return { target: targetOf(fireCheck(shotOf(book, field, unit, action))) };
    case "rally":
      return { target: targetOf(rallyCheck(book, rallying(book, field, unit))) };
    case "move": {
      const enemies = unitsIn(field, action.zone, enemyOf(unit.side));
      const risksBog = unit.state.bogged || mayBogIn(unit, action.zone);
      return { ...(enemies.length > 0 && { meleeDice: diceOf(meleeStrength(enemies)) }), risksBog };
    }
    default:
      return {};
  }
}

const describeZone = (field: Battlefield, zone: Zone): string =>
  `${zone.name} (${zone.terrain.name}, TEM ${signed(temIn(field.setup.uncited, field, zone))}${zone.objective ? ", objective" : ""})`;

function describeAction(field: Battlefield, unit: Unit, action: Action): string {
  const { target, meleeDice, risksBog } = prospectOf(field, unit, action);
  switch (action.verb) {
    case "fire":
      return `Fire at ${action.zone.name} (target ${target})`;
    case "anti-tank":
      return `Fire at ${action.unit.name} (target ${target})`;
    case "snipe":
      return `Snipe at ${action.unit.name} (target ${target})`;
    case "move": {
      const [where, bog] = [describeZone(field, action.zone), risksBog ? ", with a Bog Check" : ""];
      if (meleeDice === undefined) return `Move to ${where}${bog}`;
      return `Assault ${where}, held with ${counted(meleeDice, "melee die", "melee dice")}${bog}`;
    }
    case "rally":
      return `Rally (target ${target})`;
    case "cover":
      return "Take cover";
    case "wait":
      return "Do nothing";
  }
}

export function askWhichDie(table: Table, situation: Situations["die"]): Placement | Discard {
  const { field, placements, discards } = situation;
  const { toAct } = field.state;
  let wanted: Placement[] | undefined;
  function describeDiscard({ die }: Discard): string {
    wanted ??= placementsOf(field, enemyOf(toAct)).filter(({ verb }) => verb === "take");
    const denied = wanted.filter((each) => dieName(each.die) === dieName(die)).map(({ unit }) => unit.name);
    return `Pass, and throw away ${dieName(die)}${denied.length > 0 ? ` (of use to ${listed(denied)})` : ""}`;
  }
  function describePlacement(placement: Placement): string {
    const { verb, die, unit } = placement;
    const actions = menuActionsOf(field, placement).map((action) => actionName(action, unit.counter.sniper));
    return `${unit.name}: ${listed(actions, "or")}, with ${dieName(die)}${verb === "reserve" ? " from the reserve" : ""}`;
  }
  const spelt = spellingsOf(field.setup);
  const choices: (Placement | Discard)[] = [];
  const options: string[] = [];
  for (const placement of placements) options[choices.push(placement) - 1] = placementOption(spelt, placement);
  for (const discard of discards) options[choices.push(discard) - 1] = spelt.pass[discard.kind]!;
  const question: Question<"die", Placement | Discard> = {
    situation,
    prompt: () => (placements.length > 0 ? "Take a die, or throw one away." : "Throw a die away."),
    label: (choice) => (choice.verb === "pass" ? describeDiscard(choice) : describePlacement(choice)),
  };
  return decide(table, toAct, "die", choices, question, options);
}

export function askWhoActs(table: Table, field: Battlefield, freeActivation: boolean): Activation {
  const { toAct, turn } = field.state;
  const choices: Activation[] = readyUnits(field, toAct).map((unit) => ({ verb: "activate", unit }));
  choices.push({ verb: "pass" });
  if (freeActivation) choices.push({ verb: "end-turn" });
  return decide(table, toAct, "activate", choices, {
    ruling: freeActivation,
    situation: { field, freeActivation },
    prompt: () =>
      `Game Turn ${turn}. ${freeActivation ? "Who acts next in your draft?" : "Give a die to a unit, or pass."}`,
    label(choice) {
      if (choice.verb === "end-turn") return "End the Game Turn";
      if (choice.verb !== "activate") return freeActivation ? `Over to the ${enemyOf(toAct)}` : "Pass";
      const { name, zone, state } = choice.unit;
      return [`${name} in ${zone.name}`, ...markerNames(state)].join(", ");
    },
  });
}

const PROMPTS = {
  action: "has the die. What does it do?",
  valor: "has a free Valor action. What does it do?",
  onward: "can move on. Where to?",
};

export function askAction(table: Table, id: keyof typeof PROMPTS, situation: Acting): Action {
  const { field, unit, actions } = situation;
  const prospect = (action: Action): Prospect => prospectOf(field, unit, action);
  return decide(table, unit.side, id, actions, {
    who: unit.name,
    situation,
    prompt: () => `${unit.name}, in ${unit.zone.name}, ${PROMPTS[id]}`,
    label: (action) => describeAction(field, unit, action),
    prospect,
    context: () => ({
      prospects: Object.fromEntries(actions.map((action) => [optionOf(field, action), prospect(action)])),
    }),
  });
}

/** The unit that takes opportunity fire, if any does. */
export function askWhoFires(table: Table, situation: Situations["opportunity"]): Unit | undefined {
  const { field, mover, firers } = situation;
  const shots = firers.map((unit): Reaction => ({ verb: "shoot", unit }));
  const prospect = (choice: Reaction): Prospect =>
    choice.verb === "shoot" ? prospectOf(field, choice.unit, attackOn(choice.unit, mover)) : {};
  const chosen = decide<"opportunity", Reaction>(
    table,
    enemyOf(mover.side),
    "opportunity",
    [...shots, { verb: "hold" }],
    {
      situation,
      prompt: () => `${mover.name} is moving in ${mover.zone.name}. Take opportunity fire?`,
      label: (choice) =>
        choice.verb === "shoot"
          ? `${choice.unit.name}: ${describeAction(field, choice.unit, attackOn(choice.unit, mover))}`
          : "Hold fire",
      prospect,
      context: () => ({
        mover: mover.name,
        zone: mover.zone.name,
        prospects: Object.fromEntries(shots.map((shot) => [optionOf(field, shot), prospect(shot)])),
      }),
    },
  );
  return chosen.verb === "shoot" ? chosen.unit : undefined;
}

export function askWhereToRout(table: Table, situation: Situations["rout"]): Zone {
  const { field, unit, zones } = situation;
  const routs = zones.map((zone): Rout => ({ verb: "rout", zone }));
  return decide(table, unit.side, "rout", routs, {
    who: unit.name,
    situation,
    prompt: () => `${unit.name} routs from ${unit.zone.name}. Where to?`,
    label: ({ zone }) => describeZone(field, zone),
  }).zone;
}

function everyAction(setup: Setup): string[] {
  const { fire, "anti-tank": antiTank, snipe, move } = spellingsOf(setup);
  return [...fire, ...antiTank, ...snipe, ...move, "cover", "rally", "wait"];
}

function everyPick(setup: Setup): string[] {
  const { take, reserve, pass } = spellingsOf(setup);
  return pass.flatMap((discard, kind) => [...take[kind]!, ...reserve[kind]!, discard]);
}

export const QUESTIONS = {
  die: {
    summary:
      "Which die goes on which unit, from the pool (take:red-4:UNIT) or the reserve (reserve:red-4:UNIT), or is thrown away (pass:red-4).",
    rule: "FT-31",
    optionsFor: everyPick,
  },
  activate: {
    summary:
      "In place of the draft: which unit gets the die (activate:UNIT), or pass; with freeActivation, also end-turn.",
    rule: "FT-24",
    turnsOn: "alternateActivation",
    optionsFor: (setup) => [...spellingsOf(setup).activate, "pass", "end-turn"],
  },
  action: {
    summary:
      "What the unit does: fire:ZONE, anti-tank:UNIT, snipe:UNIT, move:ZONE, cover or rally; under FT-24, also wait.",
    rule: "FT-38",
    turnsOn: { wait: "alternateActivation" },
    optionsFor: everyAction,
  },
  valor: { summary: "The unit's free Valor action, with the same options.", rule: "FT-11", optionsFor: everyAction },
  onward: {
    summary: "Where a unit with movement left goes next (move:ZONE), or wait to stop.",
    rule: "FT-38",
    optionsFor: (setup) => [...spellingsOf(setup).move, "wait"],
  },
  opportunity: {
    summary: "Who takes opportunity fire at the moving enemy (shoot:UNIT), or hold.",
    rule: "FT-38",
    optionsFor: (setup) => [...spellingsOf(setup).shoot, "hold"],
  },
  reduction: {
    summary: "Which unit takes a casualty reduction, from fire or melee.",
    rule: "FT-9",
    optionsFor: ({ counters }) => counters.map(({ name }) => name),
  },
  loss: {
    summary: "Who takes the loss of a support weapon: a squad in its zone, or the weapon itself.",
    rule: "FT-34",
    optionsFor: ({ counters }) => counters.map(({ name }) => name),
  },
  rout: {
    summary: "Where a routed unit goes (rout:ZONE).",
    rule: "FT-13",
    optionsFor: (setup) => [...spellingsOf(setup).rout],
  },
} satisfies Record<string, QuestionInfo<Setup>>;
