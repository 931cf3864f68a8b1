import type { JSX } from "preact";
import { seemsHosted } from "../lobby/this-host.js";
import { useTitle } from "../ui/heading.js";
import { linkToGame } from "../ui/route.js";
import { GAME_TITLES } from "../threads/game-titles.js";
import { Campaigns } from "./campaign-list.js";
import { InPlay } from "./game-list.js";
import { OwnGameTiles } from "./own-game-tiles.js";
import { SketchMap } from "./sketch-map.js";
import { Tables } from "./tables.js";
import { Tiles } from "./tiles.js";
import "./home.css";

const DICE = { id: "dice", title: "Plain dice", summary: "Roll any dice, such as 4d6kh3, and see their odds." };
const TILES = [...GAME_TITLES, DICE].map(({ id, ...words }) => ({ ...words, emblem: id, link: linkToGame(id) }));

export function HomePage(): JSX.Element {
  useTitle("Games");
  return (
    <div class="page stack">
      <div class="welcome">
        <div class="stack">
          <h1>
            Know the odds. <br />
            Then roll.
          </h1>
          <p>Rulings, exact odds and whole fights for tabletop firefight games, with every step traced to its rule.</p>
        </div>
        <SketchMap />
      </div>
      <Tables />
      <InPlay />
      <Campaigns />
      <OwnGameTiles />
      <Tiles title="Choose a game" tiles={TILES} />
      {!seemsHosted() && (
        <p class="small soft">
          To play on everyone's own phone, run <code>sandtable host --lan</code> on a computer.
        </p>
      )}
      <p class="small soft">
        Sandtable is an unofficial aid; the games belong to their designers.{" "}
        {seemsHosted()
          ? "It has no account. A table is kept by the host, and everything else on this device."
          : "It works offline after one visit, has no account, and keeps everything on this device."}
      </p>
    </div>
  );
}
