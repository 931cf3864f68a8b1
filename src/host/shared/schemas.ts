/** The checks on what is sent to a shared table. `protocol.ts` says what each field means. */
import { z } from "zod";
import type { TableCommand, TableHintRequest, TableRead, TableSubmission } from "./protocol.js";
import { line, NAME_LENGTH } from "./plain-text.js";

export const MOST_SEATS = 24;
const MOST_LISTED = 200;
const [ANSWER_LENGTH, STORY_LENGTH] = [1000, 2000];

const id = z.string().min(1).max(200);
const name = line(NAME_LENGTH);
const who = z.array(id).min(1).max(MOST_LISTED);
const ids = z.array(id).max(MOST_LISTED);
const option = z.union([z.string().max(ANSWER_LENGTH), z.number()]);
const options = z.array(option).max(MOST_LISTED);
const value = z.union([option, z.boolean()]);
const level = z.strictObject({ policy: z.enum(["usual", "search", "best"]), effort: z.int().min(1).optional() });
const kind = <Kind extends string, Shape extends z.ZodRawShape>(
  literal: Kind,
  shape: Shape,
): z.ZodObject<z.core.util.Writeable<{ kind: z.ZodLiteral<Kind> } & Shape>, z.core.$strict> =>
  z.strictObject({ kind: z.literal(literal), ...shape });

export const seatSchema = z.strictObject({
  name,
  side: id,
  who: who.optional().describe("The people or units that it answers for. Without it, the whole side"),
  player: name.optional().describe("Who sits in it. Without it, whoever holds the invitation may take it"),
  computer: z.boolean().optional(),
});

/** The session checks these for itself. */
const sessionOptions = z.strictObject({
  house: z.record(z.string(), z.unknown()).optional(),
  choose: z.record(z.string(), z.union([option, options])).optional(),
  policy: z.union([id, z.record(z.string(), id)]).optional(),
  goal: z.string().max(ANSWER_LENGTH).optional(),
  side: id.optional(),
  effort: z.int().min(1).optional(),
  levels: z.record(z.string(), level).optional(),
});

export const creationSchema = z.strictObject({
  procedure: id.optional().describe("As `game/procedure`"),
  example: id.optional().describe("The name of one of its examples, in place of `input`"),
  input: z.unknown().optional(),
  options: sessionOptions.optional().describe("House rules, and how well the computer plays"),
  save: z.unknown().optional().describe("A game to go on with, in place of all the above"),
  seats: z.array(seatSchema).min(1).max(MOST_SEATS),
  hints: z.boolean().optional(),
  dice: z.enum(["server", "players", "referee"]).optional().describe("Who rolls. By default the server"),
});

export type Creation = z.input<typeof creationSchema>;

export const commandSchema = z.discriminatedUnion("kind", [
  kind("answer", { answers: options.min(1) }),
  kind("usual", {
    side: id.optional(),
    questions: ids.optional(),
    inOrder: z.boolean().optional(),
    who: id.optional(),
    whileSame: ids.optional(),
  }),
  kind("repeat", { samePerson: z.boolean().optional() }),
  kind("dice", { faces: z.array(option) }),
  kind("roll", { rest: z.boolean().optional() }),
  kind("narrate", { text: line(STORY_LENGTH) }),
  kind("undo", {}),
  kind("consent", { agrees: z.boolean() }),
  kind("skip", { questions: ids.optional(), rulings: z.boolean().optional() }),
  kind("correct", { path: id, value }),
  kind("level", { side: id, level }),
  kind("look", {}),
  kind("seat", {
    seat: z.int().min(0),
    name: name.optional(),
    side: id.optional(),
    who: who.nullable().optional(),
    player: name.nullable().optional(),
    computer: z.boolean().optional(),
  }),
  kind("end", {}),
]) satisfies z.ZodType<TableCommand>;

export const updateOptionsSchema = z.strictObject({
  after: id.optional().describe("The `cursor` of your last update. Without it, the whole log is sent"),
  withFrames: z.boolean().optional(),
  withPicture: z.boolean().optional(),
});

export const submissionSchema = updateOptionsSchema.extend({
  revision: z.int().optional().describe("That of your last update"),
  answer: option.optional().describe("One of the question's options, in place of `command`"),
  command: commandSchema.optional(),
  id: z
    .string()
    .min(1)
    .max(100)
    .optional()
    .describe("Your own name for this. Sent again, it succeeds and does no more"),
}) satisfies z.ZodType<TableSubmission>;

export const readSchema = z.discriminatedUnion("kind", [
  kind("query", { name: id, request: z.unknown().optional() }),
  kind("rehearsal", { picks: z.record(z.string(), z.string()) }),
  kind("report", {}),
  kind("correctable", {}),
  kind("lostByCorrecting", { path: id, value }),
]) satisfies z.ZodType<TableRead>;

export const hintRequestSchema = z.strictObject({
  goal: z.string().max(ANSWER_LENGTH).optional(),
  after: options.optional(),
}) satisfies z.ZodType<TableHintRequest>;
