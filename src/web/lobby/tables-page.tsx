/** `tables`, which lists them, and `tables/new`, which makes one. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inWords, procedureName } from "../../formats/wording/labels.js";
import { fightsIn, type GameDescription } from "../../host/description.js";
import type { ListedTable } from "../../host/shared/routes.js";
import type { Save } from "../../session/save-format.js";
import { fileForHost } from "../presets/files.js";
import { ImportButton } from "../presets/import-button.js";
import { siteGames, siteList } from "../sandbox/site-games.js";
import { findCampaign } from "../storage/campaigns.js";
import { whenOf } from "../storage/database.js";
import { downloadSave } from "../storage/download.js";
import { campaignOf, tableOfGame } from "../storage/moved-games.js";
import { request } from "../tables/client.js";
import { GAME_TITLES } from "../threads/game-titles.js";
import { Emblem } from "../ui/emblem.js";
import { Fold } from "../ui/fold.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { Loaded, useLoaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { goTo, linkTo, parseRoute, type PageProps } from "../ui/route.js";
import { Sheet } from "../ui/sheet.js";
import { TextEntry } from "../ui/text-entry.js";
import { useAttempt } from "../ui/use-attempt.js";
import { findPlayed, gameTitle, type ProcedureInfo } from "../worker/catalog.js";
import { host } from "../worker/host.js";
import { builtInGameOf, titleIn } from "./holding.js";
import { WithHostKey } from "./host-key.js";
import { askToForget } from "./managing.js";
import { findStored, linkToStored } from "./stored-games.js";
import { TableForm, type TableFormProps } from "./table-form.js";
import { TableList, useTables } from "./table-list.js";
import { hostKey, keepHostKey, seemsHosted } from "./this-host.js";
import "./lobby.css";

const TABLES = { link: linkTo("tables"), title: "Tables" };

/** The host describes all its games at once, which is slow, so it is asked only if it has any that the app has not. */
async function loadedGames(hostKey: string): Promise<{ id: string; title: string; fights: string[] }[]> {
  await siteGames();
  const { games } = siteList.peek();
  if (Array.isArray(games) && games.length === 0) return [];
  return (await request<GameDescription[]>("games", { token: hostKey }))
    .map(({ id, title, procedures }) => ({ id, title, fights: fightsIn(procedures) }))
    .filter(({ id, fights }) => fights.length > 0 && !builtInGameOf(`${id}/`));
}

function HostsGames({ hostKey, after }: { readonly hostKey: string; readonly after?: string }): JSX.Element {
  const loaded = useLoaded(() => loadedGames(hostKey));
  const games = [...GAME_TITLES, ...(loaded && "value" in loaded ? loaded.value : [])];
  return (
    <>
      <ul class="cards plain-list">
        {games.map(({ id, title, fights }) => (
          <li class="card stack hosts-game">
            <h2>
              <Emblem of={id} /> {title}
            </h2>
            <div class="row">
              {fights.map((name) => (
                <a
                  class="button"
                  href={linkTo(`setup/${name}`, { table: "yes", after })}
                  aria-label={`${procedureName(name)}: ${title}`}
                >
                  {procedureName(name)}
                </a>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <Problem error={loaded && "error" in loaded ? loaded.error : undefined} />
    </>
  );
}

function FromFile(): JSX.Element {
  const [attempt, refusal] = useAttempt();
  const [read, setRead] = useState<{ save: Save; procedure: ProcedureInfo }>();
  async function readFile(file: File): Promise<void> {
    const save = await host.run({ kind: "readSave", file: await fileForHost(file) });
    if (!save.pending) throw new Error(`The game in ${file.name} is over. To look at it, import it on the Kept page.`);
    setRead({ save, procedure: await findPlayed(save.procedure, save.gameVersion) });
  }
  return (
    <section class="stack">
      <h2 class="label">Or go on with a game</h2>
      <p class="small soft">
        For one that this browser keeps, open it and choose More, then Move to a shared table. For a campaign, set up
        its next fight.
      </p>
      <div class="row">
        <ImportButton label="Go on from a save file" onFile={(file) => void attempt(() => readFile(file))} />
      </div>
      <Problem error={refusal} />
      {read && (
        <Sheet title={gameTitle(read.procedure)} onClose={() => setRead(undefined)}>
          <TableForm
            procedure={read.procedure}
            title={gameTitle(read.procedure)}
            from={{ save: read.save }}
            start={async () => ({ save: read.save })}
          />
        </Sheet>
      )}
    </section>
  );
}

function NewTable({ route }: PageProps): JSX.Element {
  const after = route.query.get("after") ?? undefined;
  return (
    <div class="page stack">
      <Heading title="Make a table" back={TABLES}>
        {after === undefined
          ? "Choose the game, and everyone plays it on their own phone."
          : "Choose the next game. Everyone at the last table is invited to it."}
      </Heading>
      <WithHostKey>
        {(key) => (
          <>
            <HostsGames hostKey={key} after={after} />
            <FromFile />
          </>
        )}
      </WithHostKey>
    </div>
  );
}

function MoveGame({ id }: { readonly id: string }): JSX.Element {
  async function open(): Promise<(TableFormProps & { from: { save: Save } }) | undefined> {
    if (await tableOfGame(id)) return void location.replace(linkToStored(id));
    const game = await findStored(id);
    if (!game) throw new Error("This browser keeps no such game in progress.");
    const { save } = game;
    if (!save.pending) throw new Error("This game is over, so there is nothing to play at a table.");
    const campaign = campaignOf(id);
    const playing = campaign === undefined ? undefined : (await findCampaign(campaign))?.campaign.playing;
    const title = playing ? `${game.title.split(" · ")[0]} · ${playing.title}` : game.title;
    const procedure = await findPlayed(save.procedure, save.gameVersion);
    return { procedure, title, campaign, from: { save }, start: async () => ({ game: id }) };
  }
  return (
    <Loaded load={open}>
      {(form) =>
        form && (
          <div class="page narrow stack">
            <Heading title="Move to a table" back={{ link: linkToStored(id), title: form.title }}>
              It goes on from where it stands, with fresh dice. This browser's copy waits until you take it home.
            </Heading>
            <TableForm {...form} />
            {!seemsHosted() && form.campaign === undefined && (
              <div class="row">
                <button class="button" onClick={() => downloadSave(form.title, form.from.save)}>
                  <Icon name="export" /> Export the save
                </button>
              </div>
            )}
          </div>
        )
      }
    </Loaded>
  );
}

function PastedLink(): JSX.Element {
  const [problem, setProblem] = useState<string>();
  function open(text: string): void {
    const at = text.indexOf("#/table/");
    if (at < 0 || !parseRoute(text.slice(at)).query.has("token"))
      return setProblem("That is not a table's link. Copy the whole of it: it has ?token= near its end.");
    if (/^https?:\/\//.test(text)) location.assign(text);
    else goTo(text.slice(at));
  }
  return (
    <section class="stack">
      <h2 class="label">Join a table</h2>
      <p class="small soft">Scan its code with your camera, open its link, or paste the link here.</p>
      <TextEntry label="A table's link" action="Open" isVerbatim onEnter={open} />
      <Problem error={problem} />
    </section>
  );
}

/** For whoever has the key, since a table whose referee's link is lost can be deleted in no other way. */
function HostsTables({ hostKey }: { readonly hostKey: string }): JSX.Element {
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const [attempt, refusal] = useAttempt();
  const found = useLoaded(() => request<ListedTable[]>("tables", { token: hostKey }));
  const tables = found && "value" in found ? found.value.filter(({ id }) => !deleted.includes(id)) : undefined;
  async function remove(id: string, name: string): Promise<void> {
    if (!confirm(`Delete ${name} from the host, for good? Its game and its talk are lost for everyone.`)) return;
    await request(`tables/${id}`, { token: hostKey, method: "DELETE" });
    setDeleted([...deleted, id]);
  }
  return (
    <>
      <Problem error={refusal ?? (found && "error" in found ? found.error : undefined)} />
      {tables?.length === 0 && <p class="small soft">The host has no tables.</p>}
      {tables?.map(({ id, procedure, created }) => {
        const game = builtInGameOf(procedure) ?? { title: inWords(procedure.split("/")[0]!) };
        const name = `${titleIn(game, procedure)}, made ${whenOf({ updated: created })}`;
        return (
          <div class="row spread" key={id}>
            <span>{name}</span>
            <button class="button" aria-label={`Delete ${name}`} onClick={() => attempt(() => remove(id, name))}>
              Delete
            </button>
          </div>
        );
      })}
      <div class="row">
        <button class="button quiet" onClick={() => keepHostKey(undefined)}>
          Forget the host's key on this device
        </button>
      </div>
    </>
  );
}

function AllTables(): JSX.Element {
  const tables = useTables();
  return (
    <div class="page stack">
      <Heading title="Tables">A table is one game on a host, which everyone plays on their own phone.</Heading>
      <section class="stack" aria-label="This device's tables">
        {tables?.length === 0 && <p class="card soft">Every table that you make or join is listed here.</p>}
        <TableList
          tables={tables ?? []}
          actions={(table) => (
            <button class="button quiet" aria-label={`Forget ${table.title}`} onClick={() => askToForget(table)}>
              <Icon name="remove" />
            </button>
          )}
        />
        <div class="row">
          <a class="button primary" href={linkTo("tables/new")}>
            <Icon name="plus" /> Make a table
          </a>
        </div>
      </section>
      <PastedLink />
      {hostKey.value !== undefined && (
        <Fold summary="Every table on this host">
          <HostsTables hostKey={hostKey.value} />
        </Fold>
      )}
    </div>
  );
}

export function TablesPage({ route }: PageProps): JSX.Element {
  if (route.parts[0] !== "new") return <AllTables />;
  const game = route.query.get("game");
  return game === null ? <NewTable route={route} /> : <MoveGame id={game} />;
}
