/** A campaign's own page. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PersonSummary } from "../../campaign/overview.js";
import type { Change } from "../../campaign/types.js";
import { counted } from "../../engine/definition/wording.js";
import { fieldsIn } from "../../formats/schemas/fields.js";
import { linkToTable } from "../lobby/holding.js";
import { gameKey, setDeleted } from "../storage/campaigns.js";
import { EvictionNotice } from "../storage/eviction-notice.js";
import { tableOfGame } from "../storage/moved-games.js";
import { tableChanges } from "../storage/tables.js";
import { Fold } from "../ui/fold.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { useLoaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { goTo, linkTo } from "../ui/route.js";
import { useAttempt } from "../ui/use-attempt.js";
import { linkToCampaign } from "./changes.js";
import { exportCampaign, exportHistory } from "./files.js";
import { deleteCampaign } from "./kept-campaigns.js";
import { Rename } from "./notes.js";
import { Story } from "./story.js";
import type { CampaignInUse } from "./use-campaign.js";

interface Props {
  readonly campaign: CampaignInUse;
}

export const recordInWords = ({ fights, wins }: Pick<PersonSummary, "fights" | "wins">): string =>
  fights === 0 ? "No fights yet" : `${counted(fights, "fight")}, ${wins} won`;

/** The one thing to do next is the large button. */
function Next({ campaign: { stored, view, game, change } }: Props): JSX.Element {
  const [attempt, refusal] = useAttempt();
  const { playing, steps, roster, counts, takeBack, words } = view;
  const link = (...parts: string[]): string => linkToCampaign(stored.id, ...parts);
  const setUp = (procedure: string): string => link("next", procedure.split("/")[1]!);
  const lastFight = stored.campaign.entries.findLast((entry) => entry.kind === "fight");
  const due = steps.find((step) => step.due);
  const entry = stored.campaign.playing?.id ?? 0;
  const found = useLoaded(() => tableOfGame(gameKey(stored.id, entry)), [entry, tableChanges.value]);
  const table = found && "value" in found ? found.value : undefined;
  const main = playing
    ? {
        href: table ? linkToTable(table.id) : link("play"),
        words: `Carry on with ${playing.heading}`,
        about: table && "It is at a table. Record it from there once it is over.",
      }
    : due
      ? { href: setUp(due.procedure), words: due.title, about: due.summary }
      : roster.length === 0
        ? { href: link("recruit"), words: `Add ${words[1]}`, about: "Nobody is left." }
        : { href: setUp(lastFight?.procedure ?? game.campaign.fights[0]!), words: `Set up fight ${counts.fights + 1}` };
  const asking = (question: string, next: Change) => (): unknown => confirm(question) && attempt(() => change(next));
  return (
    <section class="card stack next" aria-label="What comes next">
      <a class="button primary large" href={main.href}>
        <Icon name="play" /> {main.words}
      </a>
      {main.about && <p class="small soft">{main.about}</p>}
      {steps
        .filter((step) => step !== due)
        .map(({ procedure, title, summary }) => (
          <div class="next-step">
            <a class="button" href={setUp(procedure)}>
              {title}
            </a>
            <p class="small soft">{summary}</p>
          </div>
        ))}
      <Problem error={refusal} />
      {(playing ?? due ?? takeBack) && (
        <div class="row">
          {playing && (
            <button
              class="button quiet"
              onClick={asking(
                `Abandon ${playing.heading}? Its moves are lost, and the roster stays as it was before.${table ? " Its table goes on, apart from the campaign, until you end it." : ""}`,
                { kind: "abandon" },
              )}
            >
              Abandon it
            </button>
          )}
          {due && (
            <button
              class="button quiet"
              onClick={() => attempt(() => change({ kind: "skip", procedure: due.procedure }))}
            >
              Skip it
            </button>
          )}
          {takeBack && (
            <button
              class="button quiet"
              onClick={asking(
                `Take back "${takeBack.heading}"? The roster and stores go back to how they were before it.`,
                { kind: "takeBack" },
              )}
            >
              <Icon name="undo" /> Take back {takeBack.heading}
            </button>
          )}
        </div>
      )}
    </section>
  );
}

function People(
  props: Props & { readonly people: readonly (PersonSummary & { readonly about: string })[] },
): JSX.Element {
  return (
    <ul class="plain-list people">
      {props.people.map((person) => (
        <li key={person.id}>
          <a href={linkToCampaign(props.campaign.stored.id, "person", person.id)}>
            <strong>{person.name}</strong>
            <span class="small soft">{recordInWords(person)} ›</span>
            <span class="small">{person.about}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** A company would push the story off a phone's screen. */
const MOST_PEOPLE_AT_FIRST = 10;

function Force({ campaign }: Props): JSX.Element {
  const { stored, view, game, showMore } = campaign;
  const { roster, fallen, storesInWords, counts } = view;
  const [isWhole, setWhole] = useState(false);
  const present = roster.slice(0, isWhole ? undefined : MOST_PEOPLE_AT_FIRST).map((person) => {
    const reason = person.staysBehind?.reason;
    return { ...person, about: reason ? `${person.condition}. Stays behind: ${reason}` : person.condition };
  });
  return (
    <div class="stack force">
      <section class="stack" aria-label="The roster">
        <h2 class="label">The roster</h2>
        <div class="card slim">
          <People campaign={campaign} people={present} />
          <div class="row">
            {roster.length > present.length && (
              <button class="button quiet" onClick={() => setWhole(true)}>
                Show all {roster.length}
              </button>
            )}
            <a class="button quiet" href={linkToCampaign(stored.id, "recruit")}>
              <Icon name="plus" /> Add to the roster
            </a>
          </div>
        </div>
      </section>
      {fieldsIn(game.forms.stores).length > 0 && (
        <section class="stack" aria-label="The stores">
          <h2 class="label">The stores</h2>
          <div class="card slim">
            {storesInWords.length === 0 && <p class="small soft">Nothing yet.</p>}
            <dl class="facts">
              {storesInWords.map(([label, value]) => (
                <>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </>
              ))}
            </dl>
            <a class="button quiet" href={linkToCampaign(stored.id, "stores")}>
              Change the stores
            </a>
          </div>
        </section>
      )}
      {fallen.length > 0 && (
        <section class="stack" aria-label="The fallen">
          <h2 class="label">The fallen</h2>
          <div class="card slim fallen">
            {counts.fallen > fallen.length && (
              <button class="button quiet" onClick={showMore}>
                Show earlier losses ({counts.fallen - fallen.length})
              </button>
            )}
            <People
              campaign={campaign}
              people={fallen.map((each) => ({ ...each, about: `${each.fate} · ${each.where.heading}` }))}
            />
          </div>
        </section>
      )}
    </div>
  );
}

function Tools({ campaign }: Props): JSX.Element {
  const { stored, view } = campaign;
  const [attempt, refusal] = useAttempt();
  const changed = Object.keys(view.house).length;
  return (
    <section class="stack" aria-label="The campaign">
      <h2 class="label">The campaign</h2>
      <div class="row">
        <button class="button" onClick={() => attempt(() => exportHistory(stored.id))}>
          <Icon name="log" /> Export the history
        </button>
        <button class="button" onClick={() => attempt(() => exportCampaign(stored.id))}>
          <Icon name="export" /> Export the campaign file
        </button>
        <a class="button" href={linkToCampaign(stored.id, "house")}>
          House rules{changed > 0 && ` (${changed} changed)`}
        </a>
        <a class="button" href={linkToCampaign(stored.id, "outside")}>
          <Icon name="plus" /> Add a fight played elsewhere
        </a>
      </div>
      <Problem error={refusal} />
      <Fold summary="Rename or delete" startsOpen={campaign.typed.has("name")}>
        <Rename
          campaign={campaign}
          name="name"
          label="Campaign name"
          text={view.name}
          changeTo={(name) => ({ kind: "rename", name })}
        />
        <div class="row">
          <button class="button" onClick={async () => (await deleteCampaign(stored)) && goTo(linkTo("campaigns"))}>
            <Icon name="remove" /> Delete the campaign
          </button>
        </div>
      </Fold>
      <EvictionNotice>Export the campaign file now and then.</EvictionNotice>
    </section>
  );
}

export function Overview({ campaign }: Props): JSX.Element {
  const { stored, view, game } = campaign;
  return (
    <div class="page stack campaign">
      <Heading title={view.name} game={game}>
        {recordInWords(view.counts)}
      </Heading>
      {stored.isDeleted ? (
        <div class="notice row spread">
          <p>This campaign is deleted.</p>
          <button class="button" onClick={() => setDeleted(stored.id, false)}>
            Put it back
          </button>
        </div>
      ) : (
        <Next campaign={campaign} />
      )}
      <div class="columns">
        <Force campaign={campaign} />
        <Story campaign={campaign} />
      </div>
      <Tools campaign={campaign} />
    </div>
  );
}
