/** Checks all that comes out of a sandbox. A game's code can replace anything in its worker, so none of it is trusted. */
import { z } from "zod";
import { quote } from "../../engine/definition/errors.js";
import { valueAt, withValueAt } from "../../engine/definition/json.js";
import type { GameDescription } from "../../host/description.js";
import type { Host } from "../../host/host.js";
import type { JobProgress } from "../../host/jobs/job.js";
import { GAME_TITLES } from "../threads/game-titles.js";
import { GameFault } from "./fault.js";
import { inertMarkdown } from "./inert.js";
import type { Message } from "./messages.js";
import { gameIn, isOwnName, NAME } from "./names.js";
import * as shapes from "./shapes.js";

const MOST_NESTING = 100;
/** Their shapes change nothing, and their files keep the order of fields that the command gives. */
const DOWNLOADED = ["run odds", "run lab", "run playtest", "read save"];

const misshapen = (what: string): GameFault =>
  new GameFault("faulty-rule", `The game gave what the app cannot show: ${what}.`);

function checkNesting(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MOST_NESTING) throw misshapen(`a value nested more than ${MOST_NESTING} deep`);
  if (Object.hasOwn(value, "__proto__")) throw misshapen('a field named "__proto__"');
  for (const inner of Array.isArray(value) ? value : Object.values(value)) checkNesting(inner, depth + 1);
}

function shaped<Shape extends z.ZodType>(shape: Shape, value: unknown): z.output<Shape> {
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const place = path.join(".").replace("view.picture.drawing", "draw").replace("view.picture.panels", "layout");
  throw misshapen(`${place.slice(0, 200) || "its answer"}: ${message.replace(/^Invalid \w+: /, "")}`);
}

export function readMessage(text: string): Message {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw misshapen("an answer that is not JSON");
  }
  checkNesting(value, 0);
  return shaped(shapes.message, value);
}

export interface Asked {
  readonly method: keyof Host;
  readonly request: unknown;
  /** The id that it must have, once that is known. */
  readonly game: string | undefined;
  readonly version: string;
}

const lettersOf = (title: string): string =>
  title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function checkedDescription(reply: unknown, expected: string | undefined): GameDescription {
  const game = shaped(shapes.description, valueAt(reply, ["0"])) as unknown as GameDescription;
  const refuse = (reason: string): GameFault => new GameFault("faulty-rule", reason, { path: "id" });
  if (!NAME.test(game.id)) throw refuse("A game's id is up to 80 letters, digits and hyphens.");
  if (!isOwnName(game.id)) throw refuse(`The id ${quote(game.id)} is one of Sandtable's own. Give the game another.`);
  if (expected !== undefined && game.id !== expected)
    throw refuse(`The code was given as the game ${quote(expected)}, but calls itself ${quote(game.id)}.`);
  const stray = game.procedures.find(({ name }) => gameIn(name) !== game.id);
  if (stray) throw refuse(`${quote(stray.name)} cannot be the name of one of this game's procedures. Give it another.`);
  const isNamesake = GAME_TITLES.some(({ title }) => lettersOf(title) === lettersOf(game.title));
  return isNamesake ? { ...game, title: `${game.title} (own code)` } : game;
}

const byGame = new Map<string | undefined, ReadonlyMap<string, z.ZodType>>();

function shapeOf({ method, request, game }: Asked): [what: string, shape: z.ZodType] {
  const isOwn = (name: string): boolean => gameIn(name) === game;
  if (!byGame.has(game)) byGame.set(game, shapes.repliesOf(z.string().refine(isOwn, "is of another game")));
  const what = method === "run" || method === "read" ? `${method} ${String(valueAt(request, ["kind"]))}` : method;
  return [what, byGame.get(game)!.get(what) ?? z.unknown()];
}

export function checkedReply(asked: Asked, reply: unknown): unknown {
  if (asked.method === "describe") return [{ ...checkedDescription(reply, asked.game), sourceVersion: asked.version }];
  const [what, shape] = shapeOf(asked);
  const parsed = shaped(shape, reply);
  const checked = DOWNLOADED.includes(what) ? reply : parsed;
  if (what === "read report") return inertMarkdown(checked as string);
  // The app knows which version it ran, and takes nobody's word for it.
  return what === "read save" ? withValueAt(checked, ["save", "gameVersion"], asked.version) : checked;
}

export function checkedProgress(asked: Asked, given: unknown): JobProgress {
  const progress = shaped(shapes.progress, given) as JobProgress;
  return progress.partial === undefined ? progress : { ...progress, partial: checkedReply(asked, progress.partial) };
}
