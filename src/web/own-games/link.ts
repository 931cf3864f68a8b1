/** A link that holds a game: `#/open/GAME?version=HASH&title=…&then=ROUTE&code=…`. */
import { printableLine } from "../../formats/printable.js";
import type { GameCode } from "../sandbox/find-code.js";
import { isOwnName, NAME } from "../sandbox/names.js";
import { linkTo, parseRoute, type Route } from "../ui/route.js";
import { badLink, cutShort, packSource, unpackSource } from "./packed-source.js";

const LONGEST_TITLE = 120;
const PAGES = ["games", "odds", "setup", "lab", "rules"];

export interface SharedGame extends GameCode {
  readonly title: string;
}

export interface LinkedGame extends SharedGame {
  /** The page of that game which the link leads to. */
  readonly next: string;
}

/** `undefined` if the game is too large for a link. `next` is one of its pages. */
export function linkToCode({ game, version, title, source }: SharedGame, next?: string): string | undefined {
  const code = packSource(source);
  // The code comes last, so that whatever is cut from the end is missed.
  return code && linkTo(`open/${game}`, { version, title, then: next, code });
}

/** It runs nothing, so the id and the title are only what the link says. */
export function gameInLink({ parts: [game = ""], query }: Route): LinkedGame {
  const version = query.get("version") ?? "";
  const source = unpackSource(query.get("code") ?? "", version);
  if (!NAME.test(game)) throw cutShort();
  if (!isOwnName(game)) throw badLink(`This link gives someone's own code the name of Sandtable's "${game}".`);
  const { page, parts, query: asked } = parseRoute(query.get("then") ?? "");
  const leadsToGame = PAGES.includes(page) && parts[0] === game;
  const next = leadsToGame ? linkTo([page, ...parts].join("/"), Object.fromEntries(asked)) : linkTo(`games/${game}`);
  return { game, version, source, next, title: printableLine(query.get("title") ?? game).slice(0, LONGEST_TITLE) };
}
