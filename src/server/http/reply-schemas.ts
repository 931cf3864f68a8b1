/** The published shapes of the replies that come from a game. Nothing is checked against them but in tests. */
import { z } from "zod";
import { viewerSchema } from "../../host/shared/routes.js";
import { seatSchema } from "../../host/shared/schemas.js";

const option = z.union([z.string(), z.number()]);
const words = z.array(z.string());
const gamesOwn = z.any().describe("In the game's own shape");

const roll = z.object({
  label: z.string().optional(),
  sides: z.int(),
  faces: z.array(z.number()),
  names: words.optional().describe("For a listed die or a deck, the faces in words"),
});

const logLine = z
  .object({
    text: z.string().describe("For people. Its wording may change from one release to the next"),
    rule: z.string().nullable(),
    dice: z.array(roll).optional(),
    data: gamesOwn.optional().describe("What happened, for programs"),
    level: z.enum(["detail", "result"]).optional().describe("A result sums up the details before it"),
    kind: z.enum(["story", "correction", "notice"]).optional(),
    secret: z.string().optional().describe("The only side that may read it"),
  })
  .meta({ id: "LogLine" });

const question = z.object({
  kind: z.literal("question"),
  side: z.string(),
  question: z.string().describe("Its id"),
  who: z.string().optional().describe("The person or unit that it is about"),
  prompt: z.string(),
  options: z.array(option).describe("What `answer` takes"),
  labels: words.describe("The words for each option"),
  data: z.array(gamesOwn).optional().describe("What each option stands for"),
  default: option.describe("What the computer would answer"),
  free: z.boolean().describe("Whether it also takes text that is not among the options"),
  ruling: z.boolean().describe("A referee's call or a piece of story, rather than a move"),
  rolled: z.array(roll).describe("Dice that the log does not show yet"),
});

const dice = z.object({
  kind: z.literal("dice"),
  count: z.int(),
  sides: z.int(),
  from: z.literal([0, 1]).describe("The lowest face"),
  faces: z.array(option).optional().describe("Those of a listed die or a deck"),
  label: z.string().optional(),
  who: z.string().optional(),
  meaning: z.string().optional(),
});

const waiting = z.object({ kind: z.literal("waiting"), side: z.string() });

const heading = {
  viewer: viewerSchema.describe("Whose token this is"),
  status: z.enum(["playing", "over", "ended"]).describe("Over by the rules, or ended by the referee"),
  seats: z.array(seatSchema),
  waitingFor: z.array(viewerSchema),
  hints: z.boolean(),
  dice: z.enum(["server", "players", "referee"]).describe("Who rolls"),
  next: z.string().optional().describe("The id of the table that follows this one, where the same token works"),
  undoRequest: z.object({ seat: z.int(), waitingFor: z.array(z.int()) }).optional(),
};

const table = z.object({
  ...heading,
  picks: z
    .array(z.object({ side: z.string(), question: z.string(), answer: option, label: z.string() }))
    .describe("Your own secret picks, until they are revealed"),
  undoNeedsConsent: z.boolean(),
  commitment: z.string().describe("The SHA-256 of the seed"),
  seed: z.string().optional().describe("Only once play is over"),
});

const view = z.object({
  procedure: z.string(),
  side: z.string().describe("Whose view it is"),
  position: gamesOwn,
  pending: z
    .discriminatedUnion("kind", [question, dice, waiting])
    .nullable()
    .describe("A question or dice only if they are yours to give, and `null` once the game is over"),
  outcome: gamesOwn.describe("`null` until the game is over"),
  assumptions: z
    .array(z.object({ rule: z.string(), standing: z.string() }))
    .describe("The rules used so far that are our readings or house rules, and not the designer's"),
  sides: words,
  canUndo: z.boolean(),
  table,
});

export const updateSchema = z
  .object({
    revision: z.int().describe("Send it with your answer. It only rises, though not by one"),
    view,
    log: z.array(logLine).describe("Your log is the first `kept` lines of the one that you have, and then these"),
    kept: z.int(),
    cursor: z.string().describe("Send it as `after`, to be sent only what is new"),
  })
  .meta({ id: "Update" });

export const summarySchema = z.object({
  ...heading,
  procedure: z.string(),
  revision: z.int(),
  isYourMove: z.boolean(),
});

export const hintSchema = z.object({
  goal: z.string(),
  method: z.enum(["exact", "iterated", "estimated"]),
  isGuessed: z.boolean().describe("Whether it rests on a guess at another side's secrets"),
  decisions: z.array(z.object({ best: option.optional(), options: z.array(z.object({ option, value: z.number() })) })),
});

export const descriptionSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    rules: z.array(z.object({ id: z.string(), standing: z.string(), text: z.string() })),
    procedures: z.array(
      z.object({
        name: z.string(),
        kind: z.enum(["check", "fight"]),
        input: z.looseObject({}).describe("A JSON Schema"),
        examples: z.record(z.string(), z.object({ input: gamesOwn })),
      }),
    ),
  })
  .meta({ id: "Game" });

export const saveSchema = z.object({ procedure: z.string() }).describe("As `sandtable/schemas/save.json` has it");
