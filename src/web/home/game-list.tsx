import type { ComponentChildren, JSX } from "preact";
import { whenOf, type StoredGame } from "../storage/database.js";
import { EvictionNotice } from "../storage/eviction-notice.js";
import { listGames } from "../storage/games.js";
import { tablesWithGames } from "../storage/moved-games.js";
import { tableChanges } from "../storage/tables.js";
import { Emblem } from "../ui/emblem.js";
import { useLoaded } from "../ui/loaded.js";
import { linkTo } from "../ui/route.js";
import "./home.css";

interface GameListProps {
  readonly games: readonly StoredGame[];
  actions?(game: StoredGame): ComponentChildren;
}

const listMoved = async (): Promise<string[]> => (await tablesWithGames()).flatMap(({ movedFrom }) => movedFrom ?? []);

export function GameList({ games, actions }: GameListProps): JSX.Element {
  const found = useLoaded(listMoved, [tableChanges.value]);
  const moved = found && "value" in found ? found.value : [];
  return (
    <ul class="cards plain-list">
      {games.map((game) => (
        <li class="card kept" key={game.id}>
          <a class="tile" href={linkTo(`play/${game.id}`)}>
            <Emblem of={game.save.procedure.split("/")[0]!} />
            <span>
              <strong>{game.title}</strong>
              <span class="small soft">
                {moved.includes(game.id) ? "Moved to a table" : game.save.pending ? "In play" : "Finished"} ·{" "}
                {whenOf(game)}
              </span>
            </span>
          </a>
          {actions?.(game)}
        </li>
      ))}
    </ul>
  );
}

const MOST_SHOWN = 3;

/** The latest unfinished games, of one game or of all. */
export function InPlay({ gameId }: { readonly gameId?: string }): JSX.Element | null {
  const found = useLoaded(() => Promise.all([listGames(), listMoved()]));
  const [saved = [], moved = []] = found && "value" in found ? found.value : [];
  const games = saved.filter(
    ({ id, save }) =>
      save.pending && !moved.includes(id) && (gameId === undefined || save.procedure.startsWith(`${gameId}/`)),
  );
  if (games.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="label">Carry on</h2>
      <GameList games={games.slice(0, MOST_SHOWN)} />
      <EvictionNotice />
    </section>
  );
}
