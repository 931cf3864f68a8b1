/** Which text the Workshop opens on. An example or a recipe is always a new draft, so it can erase nothing. */
import { RECIPES } from "virtual:workshop-content";
import { SandtableError, unknownName } from "../../engine/definition/errors.js";
import { versionOf } from "../../formats/game-version.js";
import type { OwnGame } from "../storage/database.js";
import { findOwnGame, findVersion, listVersions } from "../storage/own-games.js";
import { listSourceDrafts, newSourceDraft, openSourceDraft, type OpenSourceDraft } from "../storage/source-drafts.js";
import { linkTo, type Route } from "../ui/route.js";
import { exampleSource } from "./example.js";
import { untilKept } from "./keeping.js";

export const linkToDraft = (id: string): string => linkTo("workshop", { draft: id });

/** `my-game`, or `my-game-2` if that is taken. */
async function unusedId(wanted: string): Promise<string> {
  const taken = new Set((await listVersions()).map(({ game }) => game));
  let id = wanted;
  for (let count = 2; taken.has(id); count++) id = `${wanted}-${count}`;
  return id;
}

const openExample = async (): Promise<OpenSourceDraft> =>
  newSourceDraft({ source: exampleSource(await unusedId("my-game")) });

async function openRecipe(id: string): Promise<OpenSourceDraft> {
  const recipe = RECIPES.find((each) => each.id === id);
  const known = RECIPES.map((each) => each.id);
  if (!recipe) throw unknownName("recipe", id, known);
  return newSourceDraft({ source: recipe.source.replace(`id: "${id}"`, `id: "${await unusedId(id)}"`) });
}

/** A link or a site may have brought a newer version. It takes the draft's place only if that text is kept. */
async function catchUp(open: OpenSourceDraft): Promise<OpenSourceDraft> {
  const { game, version, source } = open.draft.peek();
  const own = game === undefined ? undefined : await findOwnGame(game);
  // The game was deleted, and only this text is left of it.
  if (game !== undefined && !own) open.change({ game: undefined, version: undefined });
  if (!own || own.version === version || versionOf(source) !== version) return open;
  const [old, inUse] = await Promise.all([findVersion(own.id, version), findVersion(own.id, own.version)]);
  if (!old || !inUse) return open;
  open.type(inUse.source);
  open.change({ version: inUse.version, title: inUse.title });
  return open;
}

async function openDraft(id: string): Promise<OpenSourceDraft> {
  const open = await openSourceDraft(id);
  if (open) return catchUp(open);
  const message = "This browser does not have that draft. A Workshop address holds no code: to send a game, use Share.";
  throw new SandtableError("unknown-name", message);
}

async function openKept({ id, version, title }: OwnGame): Promise<OpenSourceDraft | undefined> {
  const inUse = await findVersion(id, version);
  // Two tabs that start from one game must have one draft between them, or neither would see the other's typing.
  const isFree = (await listSourceDrafts()).every((draft) => draft.id !== `of-${id}`);
  return inUse && newSourceDraft({ source: inUse.source, game: id, version, title }, isFree ? `of-${id}` : undefined);
}

async function openGame(id: string): Promise<OpenSourceDraft> {
  const draft = (await listSourceDrafts()).find(({ game }) => game === id);
  if (draft) return openDraft(draft.id);
  const own = await findOwnGame(id);
  const open = own && (await openKept(own));
  if (open) return open;
  throw new SandtableError("unknown-name", `You have no game of your own with the id "${id}". Open its link or file.`);
}

/** What the address names, or else the draft that was last typed in, or else the example. */
export async function openRoute({ parts: [game], query }: Route): Promise<OpenSourceDraft> {
  await untilKept();
  if (game !== undefined) return openGame(game);
  if (query.has("recipe")) return openRecipe(query.get("recipe")!);
  if (query.has("new")) return openExample();
  const id = query.get("draft") ?? (await listSourceDrafts())[0]?.id;
  return id === undefined ? openExample() : openDraft(id);
}

/** Stores a text as a new draft, and gives the link to it. */
export function addDraft(source: string, title?: string): string {
  const open = newSourceDraft({ source, title });
  open.start();
  return linkToDraft(open.draft.peek().id);
}

/** The same for a copy of a game, which gets an id of its own where the code spells that out. */
export async function addCopy(source: string, game: string | undefined, title?: string): Promise<string> {
  if (game === undefined) return addDraft(source, title);
  const id = await unusedId(`${game}-copy`);
  return addDraft(source.replace(new RegExp(`(\\bid:\\s*["'\`])${game}(?=["'\`])`), `$1${id}`), title);
}
