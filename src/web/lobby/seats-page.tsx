/** A table's own page: its invitation, who sits where, and the way in. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { listed } from "../../engine/definition/wording.js";
import type { Seat } from "../../host/shared/protocol.js";
import { findTable, tableChanges } from "../storage/tables.js";
import { Refused } from "../tables/client.js";
import { announce } from "../ui/announce.js";
import { Fold } from "../ui/fold.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { Labelled } from "../ui/labelled.js";
import { Problem } from "../ui/problem.js";
import { goTo, linkTo } from "../ui/route.js";
import { useAttempt } from "../ui/use-attempt.js";
import { TableEnding } from "./ending.js";
import { askAbout, holderOf, isFree, linkToTable, playerName, seatsHeld, takeSeat, type Holding } from "./holding.js";
import { askToForget, RefereeNotices, RefereeTools, SeatSheet, type ManagingProps } from "./managing.js";
import { NoLink } from "./no-link.js";
import { SharedLink } from "./shared-link.js";
import { useRepeated } from "./use-repeated.js";
import "./lobby.css";

const MILLISECONDS_BETWEEN_ASKS = 3_000;
const NAME_LENGTH = 40;

const DICE = {
  server: "The host rolls the dice.",
  players: "Players enter real dice.",
  referee: "The referee enters real dice.",
};

const sitterOf = ({ player, computer }: Seat): string => (computer ? "The computer" : (player ?? "Free"));

/** Its people, unless its name says as much. */
const peopleOf = ({ name, who }: Seat): string => (who && listed([...who]) !== name ? listed([...who]) : "");

function Seats({ holding, refresh }: ManagingProps): JSX.Element {
  const { table, summary, toMove } = holding;
  const { id, tokens } = table;
  const [name, setName] = useState(playerName.value);
  const [managed, setManaged] = useState<number>();
  const [attempt, refusal] = useAttempt();
  const field = useRef<HTMLInputElement>(null);
  const held = seatsHeld(table);
  // A seat whose link was sent out has no player until its first move.
  const free = summary.seats.filter((seat, place) => isFree(seat) && !held.includes(place));
  const joinToken = tokens.invitation ?? tokens.referee;
  const canJoin = summary.status === "playing" && free.length > 0 && joinToken !== undefined;

  async function take(place: number): Promise<void> {
    const seat = summary.seats[place]!;
    if (name.trim() === "") {
      field.current!.focus();
      throw new Error("Type your name first, so that the others know who you are.");
    }
    const isOpposed = held.some((each) => summary.seats[each]!.side !== seat.side);
    if (isOpposed && !confirm(`You sit on another side already. Take ${seat.name} too, and see both sides' secrets?`))
      return;
    try {
      await takeSeat(id, joinToken!, place, name.trim());
    } catch (error) {
      refresh();
      const isTaken = error instanceof Refused && error.status === 409;
      throw isTaken ? new Error(`Somebody has just taken ${seat.name}. Take another seat, or watch.`) : error;
    }
    // Whoever shows the code stays with it until the others are in.
    if (tokens.referee === undefined || free.length === 1) goTo(linkToTable(id, holderOf(place)));
  }
  return (
    <section class="card stack" aria-label="The seats">
      {canJoin && (
        <Labelled title="Your name">
          <input
            ref={field}
            autocomplete="nickname"
            maxLength={NAME_LENGTH}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Labelled>
      )}
      <Problem error={refusal} />
      <ul class="plain-list seat-list">
        {summary.seats.map((seat, place) => (
          <li key={place}>
            <span class="seat-words">
              <strong>{seat.name}</strong>
              {peopleOf(seat) && <span class="small soft">{peopleOf(seat)}</span>}
              <span class={isFree(seat) ? "soft" : ""}>
                <bdi>{sitterOf(seat)}</bdi>
                {held.includes(place) && " (you)"}{" "}
                {toMove.includes(holderOf(place)) ? (
                  <b class="tag">Your move</b>
                ) : (
                  summary.waitingFor.includes(place) && <span class="small soft">· to move</span>
                )}
              </span>
            </span>
            {held.includes(place) && (
              <a class="button primary" href={linkToTable(id, holderOf(place))} aria-label={`Play ${seat.name}`}>
                Play
              </a>
            )}
            {canJoin && free.includes(seat) && (
              <button
                class={`button ${held.length === 0 ? "primary" : ""}`}
                aria-label={`Take ${seat.name}`}
                onClick={() => attempt(() => take(place))}
              >
                Take
              </button>
            )}
            {(held.includes(place) || (tokens.referee !== undefined && summary.status === "playing")) && (
              <button
                class="button quiet"
                aria-haspopup="dialog"
                aria-label={`Manage ${seat.name}`}
                onClick={() => setManaged(place)}
              >
                <Icon name="menu" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {tokens.invitation !== undefined && held.length === 0 && (
        <a class={`button ${canJoin ? "" : "primary"}`} href={linkToTable(id, "invitation")}>
          {canJoin ? "Just watch" : "Watch"}
        </a>
      )}
      {held.length === 0 && tokens.referee === undefined && summary.seats.some(({ player }) => player) && (
        <p class="small soft">
          Is a taken seat yours? Open the table in the browser that took it, or ask the referee to reissue your link.
        </p>
      )}
      {managed !== undefined && (
        <SeatSheet {...{ holding, refresh }} place={managed} onClose={() => setManaged(undefined)} />
      )}
    </section>
  );
}

/** Tells a screen reader who has come or gone. */
function useArrivals(seats: readonly Seat[]): void {
  const before = useRef(seats);
  useEffect(() => {
    const changed = seats.filter((seat, place) => sitterOf(seat) !== sitterOf(before.current[place] ?? seat));
    if (changed.length > 0) announce(changed.map((seat) => `${seat.name}: ${sitterOf(seat)}.`).join(" "));
    before.current = seats;
  }, [seats]);
}

export function SeatsPage({ first }: { readonly first: Holding }): JSX.Element {
  const { id } = first.table;
  const [{ holding, isGone, error }, show] = useState<{ holding: Holding; isGone?: boolean; error?: unknown }>({
    holding: first,
  });
  const [asks, setAsks] = useState(0);
  async function ask(isWanted: () => boolean): Promise<void> {
    try {
      const stored = await findTable(id);
      const found = stored && (await askAbout(stored));
      if (isWanted()) show((last) => ({ holding: found ?? last.holding, isGone: !found }));
    } catch (error) {
      if (isWanted()) show((last) => ({ ...last, error }));
    }
  }
  useRepeated(ask, MILLISECONDS_BETWEEN_ASKS, [asks, tableChanges.value]);
  const { table, summary, token } = holding;
  useArrivals(summary.seats);
  if (isGone) return <NoLink id={id} isKnown />;
  const refresh = (): void => setAsks((count) => count + 1);
  const { invitation, referee } = table.tokens;
  const isPlaying = summary.status === "playing";
  const link = isPlaying && invitation !== undefined && (
    <SharedLink id={id} token={invitation} label="The invitation" />
  );
  const isShowingCode = link && referee !== undefined;
  const standing = { over: "The game is over.", ended: "The referee has ended this table." };
  return (
    <div class={`page stack table-page ${isShowingCode ? "" : "narrow"}`}>
      <Heading title={table.title} back={{ link: linkTo("tables"), title: "Tables" }}>
        {summary.status === "playing"
          ? `${DICE[summary.dice]} ${summary.hints ? "Hints are allowed." : "There are no hints."}`
          : standing[summary.status]}
      </Heading>
      <Problem error={error} />
      {referee !== undefined && <RefereeNotices {...{ holding, refresh }} />}
      {!isPlaying && (
        <section class="card stack" aria-label="The save">
          <TableEnding {...{ table, token }} status={summary.status} next={summary.next} />
        </section>
      )}
      <div class={isShowingCode ? "columns" : "stack"}>
        {isShowingCode && (
          <section class="card stack" aria-labelledby="invite">
            <h2 id="invite">Invite the others</h2>
            {link}
          </section>
        )}
        <Seats {...{ holding, refresh }} />
      </div>
      {link && !isShowingCode && <Fold summary="Invite someone else">{link}</Fold>}
      {referee !== undefined ? (
        <RefereeTools {...{ holding, refresh }} />
      ) : (
        <div class="row">
          <button class="button quiet" onClick={async () => (await askToForget(table)) && location.replace(linkTo(""))}>
            Forget this table
          </button>
        </div>
      )}
    </div>
  );
}
