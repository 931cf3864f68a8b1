import type { JSX } from "preact";
import { whenOf, type GameVersion } from "../storage/database.js";
import { findOwnGame, keepVersion, listVersions, shortVersion } from "../storage/own-games.js";
import { Fold } from "../ui/fold.js";
import { useLoaded } from "../ui/loaded.js";
import { linkTo } from "../ui/route.js";
import { ShareGame } from "./share-game.js";
import "./own-games.css";

const ORIGINS = { workshop: "the Workshop", link: "a link", file: "a file", site: "this site" };

async function putInUse(version: GameVersion): Promise<void> {
  // The site is still on its own version.
  await keepVersion({ ...version, from: version.from === "site" ? "file" : version.from });
  location.reload();
}

/** Says that a game is a user's, and offers its code and its other versions. It runs none of them. */
export function AboutGame({ id }: { readonly id: string }): JSX.Element | null {
  const loaded = useLoaded(() => Promise.all([findOwnGame(id), listVersions(id)]), [id]);
  const [game, versions = []] = loaded && "value" in loaded ? loaded.value : [];
  const inUse = versions.find(({ version }) => version === game?.version);
  if (!inUse) return null;
  const others = versions.filter((each) => each !== inUse && !("isFaulty" in each));
  return (
    <section class="card stack own-game" aria-label="Its code">
      <p class="small">
        <span class="tag">Own code</span> This is not one of Sandtable's games. Version {shortVersion(inUse.version)},
        from {ORIGINS[inUse.from]}, {whenOf(inUse)}.
      </p>
      <div class="row">
        <ShareGame code={inUse} />
        <a class="button" href={linkTo(`workshop/${id}`)}>
          Open in the Workshop
        </a>
      </div>
      {others.length > 0 && (
        <Fold summary={`Other versions (${others.length})`}>
          {others.map((each) => (
            <div class="row spread small" key={each.id}>
              <span>
                {shortVersion(each.version)}, from {ORIGINS[each.from]}, {whenOf(each)}
              </span>
              <button
                class="button"
                aria-label={`Use version ${shortVersion(each.version)}`}
                onClick={() => putInUse(each)}
              >
                Use
              </button>
            </div>
          ))}
        </Fold>
      )}
    </section>
  );
}
