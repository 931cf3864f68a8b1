/** What a table offers once play has stopped: its save, and the next game. */
import type { JSX } from "preact";
import type { TableStatus } from "../../host/shared/protocol.js";
import type { StoredTable } from "../storage/database.js";
import { downloadSave } from "../storage/download.js";
import { campaignOf } from "../storage/moved-games.js";
import { Icon } from "../ui/icon.js";
import { Problem } from "../ui/problem.js";
import { goTo, linkTo } from "../ui/route.js";
import { useAttempt } from "../ui/use-attempt.js";
import { linkToStored, saveAt, takeHome } from "./stored-games.js";
import { hostKey } from "./this-host.js";

export const linkToNext = (id: string): string => linkTo(`table/${id}/next`);

interface EndingProps {
  readonly table: StoredTable;
  readonly token: string;
  readonly status: TableStatus;
  readonly next?: string;
}

export function TableEnding({ table, token, status, next }: EndingProps): JSX.Element {
  const { id, title, tokens, movedFrom, takenHome } = table;
  const [attempt, refusal] = useAttempt();
  const campaign = campaignOf(movedFrom ?? takenHome ?? "");
  const isToRecord = campaign !== undefined && movedFrom !== undefined && status === "over";
  async function goHome(): Promise<void> {
    const game = await takeHome(id, token);
    goTo(
      isToRecord && campaignOf(game) ? linkTo(`campaign/${campaign}/record/${game.split("/")[1]}`) : linkToStored(game),
    );
  }
  const home = isToRecord
    ? "Record it in the campaign"
    : takenHome === undefined
      ? `Take it home to this ${campaign === undefined ? "browser" : "campaign"}`
      : campaign === undefined
        ? "Open this browser's copy"
        : "Go to the campaign";
  // A campaign's game goes home first.
  const isOwed = campaign !== undefined && movedFrom !== undefined;
  const canMakeNext = (next ?? table.next) === undefined && !isOwed && tokens.referee && hostKey.value !== undefined;
  return (
    <>
      {next !== undefined && (
        <a class="button primary large" href={linkToNext(id)}>
          <Icon name="play" /> Go on to the next game
        </a>
      )}
      <Problem error={refusal} />
      <div class="row">
        <button class={`button ${movedFrom === undefined ? "" : "primary"}`} onClick={() => attempt(goHome)}>
          <Icon name="keep" /> {home}
        </button>
        {canMakeNext && (
          <a class="button" href={linkTo("tables/new", { after: id })}>
            New game with these people
          </a>
        )}
        <button class="button" onClick={() => attempt(async () => downloadSave(title, await saveAt(id, token)))}>
          <Icon name="export" /> Export the save
        </button>
      </div>
    </>
  );
}
