import type { JSX } from "preact";
import { useOwnGames } from "../storage/use-own-games.js";
import { linkToGame } from "../ui/route.js";
import { Tiles } from "./tiles.js";

/** Apart from the five, so that none can pass for one of them. */
export function OwnGameTiles(): JSX.Element | null {
  const tiles = useOwnGames().map(({ id, title, summary }) => ({
    title,
    summary,
    emblem: "own",
    link: linkToGame(id),
  }));
  return tiles.length > 0 ? <Tiles title="Your own and shared games" tiles={tiles} /> : null;
}
