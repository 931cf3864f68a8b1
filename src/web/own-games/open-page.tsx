import type { JSX } from "preact";
import { siteGamesIfQuick } from "../sandbox/site-games.js";
import type { OwnGame } from "../storage/database.js";
import { findOwnGame, shortVersion } from "../storage/own-games.js";
import { Heading } from "../ui/heading.js";
import { Loaded } from "../ui/loaded.js";
import { goTo, linkTo, type PageProps, type Route } from "../ui/route.js";
import { gameInLink, type LinkedGame } from "./link.js";
import { TakeGame } from "./take-game.js";

async function readLink(route: Route): Promise<(LinkedGame & { here: OwnGame | undefined }) | null> {
  const linked = gameInLink(route);
  await siteGamesIfQuick();
  const here = await findOwnGame(linked.game);
  if (here?.version !== linked.version) return { ...linked, here };
  // This very code is in use already, so there is nothing to ask.
  location.replace(linked.next);
  return null;
}

/** Where a link that holds a game leads. */
export function OpenGamePage({ route }: PageProps): JSX.Element {
  return (
    <Loaded load={() => readLink(route)}>
      {(linked) =>
        linked && (
          <div class="page narrow stack own-game">
            <Heading title="Open someone's game?">
              The link calls it “{linked.title}”, version {shortVersion(linked.version)}.
            </Heading>
            <section class="card">
              <TakeGame
                source={linked.source}
                from="link"
                claimed={linked}
                onTaken={() => location.replace(linked.next)}
                onCancel={() => goTo(linkTo(""))}
              />
            </section>
          </div>
        )
      }
    </Loaded>
  );
}
