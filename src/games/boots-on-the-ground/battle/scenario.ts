/** A scenario: the input of `battle`, and the form of a scenario file. */
import { z } from "../../../engine/index.js";
import { choiceField } from "../data/fields.js";
import { TERRAINS } from "../data/terrain.js";
import { armyFields, nameSchema, optional, unitFields } from "../forces/roster.js";
import { EDGES } from "../map/battlefield.js";

const coordinate = z.number().min(0).max(1000);
const point = z.tuple([coordinate, coordinate]);
const points = z.number().int().min(0).max(1000);
const outline = z.array(point).min(3);
const outlineField = outline.meta({ title: "Outline", description: "Its corners in order, each as [x, y]." });

const side = (title: string, usual: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(12).max(1000).default(usual).meta({ title, description: "In inches." });

const feature = z.strictObject({
  kind: z.enum([...TERRAINS, "hill"]).meta({ title: "Terrain", description: "What covers this piece of the table." }),
  name: optional(nameSchema, "Name", "A label for the map."),
  outline: outlineField,
  height: optional(
    z.number().int().min(0).max(20),
    "Height",
    "Of a hill (1) or an upper storey. Others lie on the ground.",
  ),
});

const unit = z.strictObject({
  ...unitFields,
  at: optional(point, "Place", "Where its first man stands, as [x, y]. Passengers need none."),
  facing: optional(point, "Facing", "A point that it faces. Left out, it faces the enemy's edge."),
  boreSight: optional(point, "Bore sight", "The point that a defending gun is bore-sighted on."),
  line: optional(z.array(point).min(2), "Landline", "The run of its landline, from the telephone on."),
});

export const exitPointsField = points
  .default(10)
  .meta({ title: "Points", description: "Scored by each unit that leaves." });

const army = z.strictObject({
  ...armyFields,
  deployment: optional(outline, "Deployment", "Where its units may start, in place of the usual strip."),
  exit: optional(
    z.strictObject({
      edge: z.enum(EDGES).meta({ title: "Edge", description: "The edge that its units may leave by." }),
      points: exitPointsField,
    }),
    "Exit",
    "Lets its units score by leaving the table.",
  ),
  units: z.array(unit).min(1).meta({ title: "Units", description: "Its teams and vehicles." }),
});

export const objectiveFields = {
  name: optional(nameSchema, "Name", "Left out, it is numbered."),
  points: optional(points, "Points", "Left out, the house rule gives them."),
};

export const turnsField = optional(z.number().int().min(1).max(100), "Turns", "Left out, the house rule gives them.");

export const orderOfBattleField = optional(
  z.boolean(),
  "Order of battle known",
  "Each side knows what the other's hidden units are, though not where. Left out, it knows only how many there are.",
);

export const scenarioSchema = z.strictObject({
  title: optional(z.string().min(1).max(120), "Title", "The name of the battle."),
  width: side("Table width", 72),
  height: side("Table depth", 48),
  turns: turnsField,
  orderOfBattleKnown: orderOfBattleField,
  ground: choiceField("Ground", "The terrain wherever no other is drawn.", TERRAINS, "open"),
  terrain: z.array(feature).default([]).meta({ title: "Terrain", description: "Later pieces lie over earlier ones." }),
  minefields: z
    .array(z.strictObject({ outline: outlineField }))
    .default([])
    .meta({ title: "Minefields", description: "Both sides know where they are." }),
  objectives: z
    .array(z.strictObject({ ...objectiveFields, at: point.meta({ title: "Place", description: "As [x, y]." }) }))
    .default([])
    .meta({ title: "Objectives", description: "The places to be held at the end." }),
  attacker: army.meta({ title: "Attacker", description: "The side that moves first, from the west." }),
  defender: army.meta({ title: "Defender", description: "The side that moves second." }),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type ScenarioInput = z.input<typeof scenarioSchema>;
export type PlacedUnit = Scenario["attacker"]["units"][number];
