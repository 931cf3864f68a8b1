import type { JSX } from "preact";
import { procedureName } from "../../formats/wording/labels.js";
import { AboutGame } from "../own-games/about-game.js";
import { Sources } from "../rules/sources.js";
import { findOwnGame } from "../storage/own-games.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { Loaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { linkTo, type PageProps } from "../ui/route.js";
import { findGame, type DescribedGame, type ProcedureInfo } from "../worker/catalog.js";
import { Campaigns } from "./campaign-list.js";
import { InPlay } from "./game-list.js";
import { Tiles } from "./tiles.js";

function FightCard({ fight: { name, summary } }: { readonly fight: ProcedureInfo }): JSX.Element {
  const title = procedureName(name);
  return (
    <li class="card fight-card">
      <h3 class="tile-title">{title}</h3>
      <p class="small soft">{summary}</p>
      <div class="row">
        <a class="button primary" href={linkTo(`setup/${name}`)} aria-label={`Play: ${title}`}>
          <Icon name="play" /> Play
        </a>
        <a class="button" href={linkTo(`odds/${name}`)} aria-label={`Odds: ${title}`}>
          Odds
        </a>
      </div>
    </li>
  );
}

function GameContents({ game }: { readonly game: DescribedGame }): JSX.Element {
  const ofKind = (kind: ProcedureInfo["kind"]): ProcedureInfo[] =>
    game.procedures.filter((procedure) => procedure.kind === kind);
  const checks = ofKind("check").map(({ name, summary }) => ({
    link: linkTo(`odds/${name}`),
    title: procedureName(name),
    summary,
  }));
  return (
    <div class="page stack">
      <Heading title={game.title} emblem={game.id}>
        {game.summary}
      </Heading>
      <InPlay gameId={game.id} />
      {ofKind("fight").length > 0 && (
        <section class="stack">
          <h2 class="label">Play a fight</h2>
          <ul class="cards plain-list">
            {ofKind("fight").map((fight) => (
              <FightCard fight={fight} />
            ))}
          </ul>
        </section>
      )}
      {game.campaign && <Campaigns gameId={game.id} />}
      {checks.length > 0 && <Tiles title="Roll one thing, or see its odds" tiles={checks} />}
      <div class="row">
        <a class="button" href={linkTo(`rules/${game.id}`)}>
          Rules and house rules
        </a>
      </div>
      {game.sourceVersion && <AboutGame id={game.id} />}
      <Sources game={game} />
      <p class="small soft">{game.credit}</p>
    </div>
  );
}

/** A user's game that does not load still has its code and its other versions. */
async function pageOf(id: string): Promise<JSX.Element> {
  try {
    return <GameContents game={await findGame(id)} />;
  } catch (error) {
    const own = await findOwnGame(id);
    if (!own) throw error;
    return (
      <div class="page narrow stack">
        <Heading title={own.title} emblem={id} />
        <Problem error={error} />
        <AboutGame id={id} />
      </div>
    );
  }
}

export function GamePage({ route }: PageProps): JSX.Element {
  return <Loaded load={() => pageOf(route.parts[0] ?? "")}>{(page) => page}</Loaded>;
}
