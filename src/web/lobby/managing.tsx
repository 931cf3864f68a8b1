/** What the referee can do to a table's seats and links, and a player to their own. None of it shows a secret. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableCommand } from "../../host/shared/protocol.js";
import type { IssuedToken } from "../../host/shared/routes.js";
import type { StoredTable } from "../storage/database.js";
import { forgetTable } from "../storage/tables.js";
import { request } from "../tables/client.js";
import { Fold } from "../ui/fold.js";
import { Icon } from "../ui/icon.js";
import { Problem } from "../ui/problem.js";
import { goTo, linkTo } from "../ui/route.js";
import { Sheet, SheetButton } from "../ui/sheet.js";
import { TextEntry } from "../ui/text-entry.js";
import { useAttempt } from "../ui/use-attempt.js";
import { holderOf, keepToken, linkToTable, seatsHeld, type Holding } from "./holding.js";
import { SharedLink } from "./shared-link.js";

export interface ManagingProps {
  readonly holding: Holding;
  /** Asks the host how the table stands now. */
  refresh(): void;
}

/** The page reads the summary, and so needs no update. */
const command = ({ id, tokens }: StoredTable, given: TableCommand, revision?: number): Promise<unknown> =>
  request(`tables/${id}/commands`, { token: tokens.referee, body: { command: given, revision }, isMinimal: true });

const reissue = async ({ id, tokens }: StoredTable, holder: string, name?: string): Promise<string> =>
  (await request<IssuedToken>(`tables/${id}/tokens/${holder}`, { token: tokens.referee, body: { name } })).token;

async function revoke({ id, tokens }: StoredTable, holder: string): Promise<void> {
  await request(`tables/${id}/tokens/${holder}`, { token: tokens.referee ?? tokens[holder], method: "DELETE" });
  await keepToken(id, holder, undefined);
}

/** Gives whether the table was forgotten. */
export async function askToForget(table: StoredTable): Promise<boolean> {
  const losses = [
    table.tokens.referee && "You lose the referee's link, which nobody can give back.",
    seatsHeld(table).length > 0 && "Your seat stays taken, and only a new link from the referee opens it again.",
    table.movedFrom && "The game that you moved there stays as it was when it left.",
  ].filter((loss) => loss && !table.isGone);
  if (!confirm([`Forget ${table.title} on this device?`, ...losses].join(" "))) return false;
  await forgetTable(table.id);
  return true;
}

/** Gives a way to do something after asking, if there is a question, and the last refusal. */
function useChange(
  refresh: () => void,
): [(question: string | undefined, act: () => Promise<unknown>) => Promise<void>, unknown] {
  const [attempt, refusal] = useAttempt();
  return [
    async (question, act) => {
      if (question === undefined || confirm(question)) await attempt(act).finally(refresh);
    },
    refusal,
  ];
}

/** One seat, for its holder or the referee. */
export function SeatSheet(props: ManagingProps & { readonly place: number; onClose(): void }): JSX.Element {
  const { holding, place, refresh, onClose } = props;
  const { table, summary } = holding;
  const { name, player, computer } = summary.seats[place]!;
  const holder = holderOf(place);
  const [change, refusal] = useChange(refresh);
  const [issued, setIssued] = useState<string>();
  const [own, isReferee] = [table.tokens[holder], table.tokens.referee !== undefined];
  const isPlaying = summary.status === "playing";
  const isTaken = player !== undefined && !computer;
  const losing = (what: string): string | undefined =>
    isTaken ? `${what} ${own ? "Your" : `${player}'s`} link stops working.` : undefined;

  async function issue(person?: string): Promise<void> {
    const token = await reissue(table, holder, person);
    await keepToken(table.id, holder, own && person === undefined ? token : undefined);
    setIssued(token);
  }
  async function free(): Promise<void> {
    if (computer) await command(table, { kind: "seat", seat: place, computer: false, player: null });
    else await revoke(table, holder);
    onClose();
  }
  async function giveToComputer(): Promise<void> {
    await revoke(table, holder);
    await command(table, { kind: "seat", seat: place, computer: true });
    onClose();
  }
  const token = issued ?? own;
  const buttons = (
    <>
      {isReferee && isTaken && (
        <button class="button" onClick={() => change(losing("Make a new link?"), () => issue())}>
          Reissue {own ? "your" : `${player}'s`} link
        </button>
      )}
      {isPlaying && (isReferee ? isTaken || computer : own) && (
        <button class="button" onClick={() => change(losing(`Free the seat ${name}?`), free)}>
          {computer ? "Free it for a person" : own ? "Leave the seat" : "Revoke the link, and free the seat"}
        </button>
      )}
      {isPlaying && isReferee && !computer && (
        <button
          class="button"
          onClick={() => change(`Let the computer play ${name}? It moves at once.${losing("") ?? ""}`, giveToComputer)}
        >
          Hand it to the computer
        </button>
      )}
      {isPlaying && isReferee && (
        <TextEntry
          label="Another person's name"
          action="Hand it over"
          onEnter={(person) => void change(losing(`Hand ${name} to ${person}?`), () => issue(person))}
        />
      )}
    </>
  );
  return (
    <Sheet title={isTaken ? `${player} · ${name}` : name} onClose={onClose}>
      <Problem error={refusal} />
      {issued === undefined && buttons}
      {token !== undefined && (
        <>
          <p class="small">
            {own
              ? "This link opens your seat on another device. Whoever has it sees your secrets."
              : `Give this link to ${player ?? "its player"} alone. It is shown only now.`}
          </p>
          <SharedLink id={table.id} token={token} label="The seat's link" />
        </>
      )}
    </Sheet>
  );
}

/** What the table wants of its referee now. */
export function RefereeNotices({ holding: { table, summary, toMove }, refresh }: ManagingProps): JSX.Element {
  const [change, refusal] = useChange(refresh);
  const asker = summary.undoRequest && summary.seats[summary.undoRequest.seat];
  const settle = (agrees: boolean) => (): Promise<unknown> =>
    command(table, { kind: "consent", agrees }, summary.revision);
  return (
    <>
      {asker && (
        <div class="notice row">
          <p>
            <bdi>{asker.player ?? asker.name}</bdi> asks to undo, and not everyone has agreed.
          </p>
          <button class="button" onClick={() => change(undefined, settle(true))}>
            Allow it
          </button>
          <button class="button" onClick={() => change(undefined, settle(false))}>
            Refuse it
          </button>
        </div>
      )}
      {toMove.includes("referee") && (
        <p class="notice">
          The table is waiting for the referee. Press <b>See everything, as the referee</b>, below.
        </p>
      )}
      <Problem error={refusal} />
    </>
  );
}

export function RefereeTools({ holding: { table, summary }, refresh }: ManagingProps): JSX.Element {
  const { id, tokens } = table;
  const [change, refusal] = useChange(refresh);
  const isPlaying = summary.status === "playing";
  const renew = (holder: string) => async (): Promise<void> => keepToken(id, holder, await reissue(table, holder));
  async function look(): Promise<void> {
    if (isPlaying) await command(table, { kind: "look" });
    goTo(linkToTable(id, "referee"));
  }
  async function remove(): Promise<void> {
    await request(`tables/${id}`, { token: tokens.referee, method: "DELETE" });
    await forgetTable(id);
    location.replace(linkTo(""));
  }
  const questions = {
    look: "This shows every side's secrets. Everyone's log will record the look.",
    end: "End the table? Play stops here for good, and everyone can take its save home, secrets and all.",
    remove: `Delete the table for everyone? Its game and its talk are lost for good${table.takenHome ? "" : ": this browser has not taken its save home"}.`,
  };
  return (
    <section class="stack" aria-labelledby="referee">
      <h2 class="label" id="referee">
        You are the referee
      </h2>
      <div class="row">
        <button class="button" onClick={() => change(isPlaying ? questions.look : undefined, look)}>
          See everything, as the referee
        </button>
        {isPlaying && (
          <button class="button" onClick={() => change(questions.end, () => command(table, { kind: "end" }))}>
            End the table
          </button>
        )}
      </div>
      <Fold summary="Links, and deleting">
        <div class="row">
          <button
            class="button"
            onClick={() =>
              change(
                "Make a new invitation? The old one stops working, for watchers too. Seats are kept.",
                renew("invitation"),
              )
            }
          >
            {tokens.invitation ? "Reissue the invitation" : "Make an invitation"}
          </button>
          {tokens.invitation && (
            <button
              class="button"
              onClick={() =>
                change("Revoke the invitation? Nobody more can join or watch. Seats are kept.", () =>
                  revoke(table, "invitation"),
                )
              }
            >
              Revoke the invitation
            </button>
          )}
          <SheetButton title="The referee's link">
            <p class="small">Whoever has it can see every secret, and end or delete the table. Keep a copy of it.</p>
            <SharedLink id={id} token={tokens.referee!} label="The referee's link" />
            <button
              class="button"
              onClick={() => change("Make a new link for the referee? The old one stops working.", renew("referee"))}
            >
              Reissue it
            </button>
          </SheetButton>
          <button class="button" onClick={() => change(questions.remove, remove)}>
            <Icon name="remove" /> Delete the table
          </button>
        </div>
      </Fold>
      <Problem error={refusal} />
    </section>
  );
}
