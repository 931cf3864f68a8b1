import type { JSX } from "preact";
import { downloadSource } from "../own-games/files.js";
import { confirmAndRemove } from "../own-games/remove.js";
import { whenOf, type OwnGame } from "../storage/database.js";
import { findVersion, shortVersion } from "../storage/own-games.js";
import { useOwnGames } from "../storage/use-own-games.js";
import { Emblem } from "../ui/emblem.js";
import { linkToGame } from "../ui/route.js";
import { Actions } from "./preset-list.js";

async function exportGame({ id, version }: OwnGame): Promise<void> {
  const code = await findVersion(id, version);
  if (code) await downloadSource(code);
}

/** It runs no game's code, so a game that does not load can still be exported or deleted. */
export function OwnGameList(): JSX.Element | null {
  const games = useOwnGames();
  if (games.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="label">Your own and shared games</h2>
      <ul class="cards plain-list">
        {games.map((game) => (
          <li class="card kept" key={game.id}>
            <a class="tile" href={linkToGame(game.id)}>
              <Emblem of="own" />
              <span>
                <strong>{game.title}</strong>
                <span class="small soft">
                  Version {shortVersion(game.version)} · {whenOf(game)}
                </span>
              </span>
            </a>
            <Actions
              name={game.title}
              onExport={() => exportGame(game)}
              askAndRemove={() => confirmAndRemove(game.id)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
