/**
 * The shapes that a sandbox's answers must have. They hold what the app takes for a name, a key, a count or a paint.
 * The rest is only ever shown as text. They are lenient where plain JavaScript is often loose, as with a number for a text.
 */
import { z } from "zod";
import { resolveRef, type JsonSchema } from "../../engine/definition/json-schema.js";
import { LIMITS } from "../../engine/definition/limits.js";
import { printableLine } from "../../formats/printable.js";
import { isPlainRoll, plainColour } from "./inert.js";

const MOST_PARTS_OF_FORM = 200_000;
const MOST_DRAWN = 20_000;

const object = z.looseObject;
const list = <Item extends z.ZodType>(item: Item, most = MOST_DRAWN): z.ZodArray<Item> => z.array(item).max(most);
const named = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> => z.record(z.string(), value);
const text = z.union([z.string(), z.number().transform(String), z.boolean().transform(String)], "must be text");
const maybe = (schema: z.ZodType): z.ZodType =>
  schema
    .nullish()
    .transform((value) => value ?? undefined)
    .optional();
const line = (most: number): z.ZodType => text.transform((words) => printableLine(words).slice(0, most));
const count = z.int().min(0);
const chance = z.number().min(-1e-6).max(1.000001);
const option = z.union([z.string(), z.number()]);

/** Whether its form could be laid out, with every reference followed and every list at its shortest. */
function isOfBoundedSize(root: JsonSchema): boolean {
  let left = MOST_PARTS_OF_FORM;
  function count(part: unknown, copies: number, within: readonly unknown[]): void {
    if (typeof part !== "object" || part === null || within.includes(part) || (left -= copies) < 0) return;
    const { $ref, minItems } = part as JsonSchema;
    const inner: unknown[] = [...Object.values(part), typeof $ref === "string" && resolveRef($ref, root)];
    const times = minItems === undefined ? 1 : Math.max(1, Number(minItems) || 1);
    left -= times;
    for (const each of inner) count(each, copies * times, [...within, part]);
  }
  count(root, 1, []);
  return left >= 0;
}

const procedure = object({
  name: z.string(),
  kind: z.enum(["check", "fight"]),
  summary: maybe(text),
  input: object({}).refine(isOfBoundedSize, "is too large for a form"),
  examples: named(object({ summary: maybe(text) })),
  fields: named(text),
  headline: list(text),
  questions: named(object({ summary: maybe(text), options: maybe(list(option)) })),
  policies: named(object({ summary: maybe(text) })),
});

/** It has no campaign, which only the five games offer. */
export const description = z.object({
  id: z.string(),
  title: line(120),
  summary: maybe(line(1000)),
  credit: maybe(text),
  sources: maybe(list(text)),
  notCovered: maybe(list(text)),
  rules: list(
    object({
      id: text,
      standing: z.enum(["stated", "reading", "house"]),
      title: text.default(""),
      text: text.default(""),
      section: maybe(text),
    }),
  ),
  house: named(object({ name: z.string(), rule: maybe(text), summary: maybe(text), words: maybe(list(text)) })),
  procedures: list(procedure, 500),
});

const point = z.tuple([z.number(), z.number()]);
const colour = z.unknown().transform(plainColour).optional();
const paint = {
  fill: colour,
  stroke: colour,
  strokeWidth: maybe(z.number()),
  dash: maybe(list(z.number())),
  opacity: maybe(z.number()),
  title: maybe(text),
  id: maybe(text),
};
const shape = z.discriminatedUnion("kind", [
  z.object({ ...paint, kind: z.enum(["polygon", "line"]), points: list(point) }),
  z.object({ ...paint, kind: z.literal("circle"), at: point, radius: z.number() }),
  z.object({
    ...paint,
    kind: z.literal("text"),
    at: point,
    text,
    size: maybe(z.number()),
    anchor: maybe(z.enum(["start", "middle", "end"])),
    bold: maybe(z.boolean()),
  }),
]);
const cell = z.union([z.number(), text, z.null().transform(() => "")], "must be text or a number");
const panel = z.discriminatedUnion("kind", [
  object({ kind: z.literal("text"), title: maybe(text), lines: list(cell) }),
  object({ kind: z.literal("track"), title: maybe(text), spaces: list(cell), at: z.number() }),
  object({ kind: z.literal("table"), title: maybe(text), columns: list(cell), rows: list(list(cell)) }),
]);
const drawing = z.object({ title: maybe(text), width: z.number(), height: z.number(), shapes: list(shape) });

const question = object({ kind: z.literal("question"), options: z.array(option), labels: z.array(text), prompt: text });
const pending = z.discriminatedUnion("kind", [
  question,
  object({ kind: z.literal("dice"), count: count.max(LIMITS.dice.default), sides: count.max(2 ** 32) }),
  object({ kind: z.literal("waiting") }),
]);
const choice = maybe(object({ by: text, who: maybe(text), question: text, answer: text }));
const lines = z.array(object({ text, choice, dice: maybe(z.array(object({ faces: z.array(z.number()) }))) }));

/** Given what a name of one of the game's own procedures is. */
export function repliesOf(own: z.ZodType<string>): ReadonlyMap<string, z.ZodType> {
  const update = object({
    revision: count,
    view: object({
      procedure: own,
      side: z.string(),
      pending: pending.nullable(),
      sides: list(text),
      players: list(text),
      labels: object({}),
      picture: maybe(object({ drawing: maybe(drawing), panels: maybe(list(panel)), names: maybe(named(text)) })),
    }),
    events: lines,
    kept: count,
    news: count,
    frames: z.array(object({ news: lines })),
  });
  const save = object({ format: z.literal("sandtable-save"), procedure: own });
  const faults = z.array(object({ command: maybe(z.string().refine(isPlainRoll, "is not a roll")) }));
  return new Map<string, z.ZodType>([
    ["open", object({ session: z.string(), revision: count, procedure: own })],
    ["submit", update],
    ["read update", update],
    ["read rehearsal", list(object({ question, answer: option }))],
    ["read correctable", z.array(object({ path: z.string() }))],
    ["read lostByCorrecting", z.array(text)],
    ["read opensSecrets", z.boolean()],
    ["read report", z.string()],
    ["read destinations", list(object({ procedure: own }))],
    ["read save", object({ save, answers: z.string() })],
    [
      "run check",
      object({ warnings: list(text), sides: list(text), labels: object({}), options: named(list(option)) }),
    ],
    ["run seating", list(object({ side: z.string(), name: text, people: list(z.string()) }))],
    ["run misfitChoices", list(z.string())],
    ["run allowedValues", z.array(z.unknown())],
    ["run canSolve", z.boolean()],
    [
      "run odds",
      object({
        procedure: own,
        method: z.enum(["exact", "iterated", "estimated"]),
        outcomes: z.array(object({ probability: chance })),
        warnings: list(text),
      }),
    ],
    ["run optionValues", list(object({ path: z.string(), value: z.number().nullable() }))],
    ["run strategyTable", z.object({ grid: z.array(z.array(z.unknown())) })],
    ["run lab", object({ mode: z.enum(["sweep", "compare", "readings"]), result: object({ procedure: own }) })],
    [
      "run playVersion",
      z.object({
        distribution: object({
          procedure: own,
          method: z.enum(["exact", "iterated", "estimated"]),
          outcomes: z.array(object({ outcome: object({}), probability: chance })),
          statistics: named(object({ mean: z.number() })),
          assumptions: list(object({ rule: text })),
          warnings: list(text),
        }),
        runs: z.object({ rows: z.array(z.tuple([object({}), count])), rowOfRun: z.array(z.int().min(-1)) }).optional(),
        isUsualPlay: z.boolean(),
      }),
    ],
    ["run playtest", object({ procedure: own, faults })],
    ...["best", "hint", "think", "review"].map((kind) => [`run ${kind}`, object({})] as const),
  ]);
}

export const progress = z.object({
  share: maybe(z.number()),
  doing: maybe(line(200)),
  partial: z.unknown().optional(),
});

const CODES = ["bad-input", "unknown-name", "forbidden", "bad-dice", "bad-answer", "bad-file", "bad-save"] as const;
const fault = z.object({
  code: z.enum([...CODES, "limit", "faulty-rule", "unavailable"]).catch("faulty-rule"),
  message: z.string().transform((words) => words.slice(0, 2000)),
  path: z.string().max(1000).nullish().catch(undefined),
  rule: z.string().max(1000).nullish().catch(undefined),
  line: z.int().min(1).optional(),
  column: z.int().min(1).optional(),
});

export const message = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("alive") }),
  z.object({ kind: z.enum(["progress", "result"]), id: count, value: z.unknown().optional() }),
  z.object({ kind: z.literal("fault"), id: count, value: fault }),
]);
