/** Who is at the table, whom they play, and who is being waited for. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sideName } from "../../formats/wording/labels.js";
import type { SharedView } from "../../host/shared/protocol.js";
import { useStrayFocus } from "../boards/stray-focus.js";
import { Icon } from "../ui/icon.js";
import { Problem } from "../ui/problem.js";
import { ownTitle, partOf, playerName, waitInWords } from "./names.js";
import type { TableGame } from "./table-game.js";

interface Person {
  readonly name: string;
  readonly part: string;
  readonly isYou: boolean;
  readonly isAwaited: boolean;
  readonly isFree?: boolean;
}

/** Each seat, then each side that has none, and the referee while they are waited for. */
function peopleAt(view: SharedView): Person[] {
  const { table, sides, labels, thinking } = view;
  const seated = table.seats.map((seat, place) => ({
    name: seat.computer ? "Computer" : playerName(seat),
    part: partOf(view, seat),
    isYou: place === table.viewer,
    isAwaited: table.waitingFor.includes(place),
    isFree: seat.player === undefined && !seat.computer && place !== table.viewer,
  }));
  const unseated = sides
    .filter((side) => table.seats.every((seat) => seat.side !== side))
    .map((side) => ({ name: "Computer", part: sideName(side, labels), isYou: false, isAwaited: side === thinking }));
  const referee = { name: "Referee", part: "", isYou: table.viewer === "referee", isAwaited: true };
  return [...seated, ...unseated, ...(table.waitingFor.includes("referee") ? [referee] : [])];
}

export function PeopleStrip({ view }: { readonly view: SharedView }): JSX.Element {
  const strip = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    strip.current!.querySelector(".is-awaited")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [view.table.waitingFor.join()]);
  return (
    <ul class="seat-strip plain-list scrolls" ref={strip} aria-label="At the table" tabIndex={0}>
      {peopleAt(view).map(({ name, part, isYou, isAwaited, isFree }) => (
        <li class={`${isFree ? "is-free" : ""} ${isYou ? "is-you" : ""} ${isAwaited ? "is-awaited" : ""}`}>
          <b>
            {isAwaited && <Icon name="wait" />}
            <bdi>{isYou ? "You" : name}</bdi>
          </b>
          <span>
            <span class="unseen">: </span>
            {part}
            {isAwaited && <span class="unseen">, to move</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The same in full, since a phone's strip cuts long names short. */
export function PeopleList({ view }: { readonly view: SharedView }): JSX.Element {
  return (
    <ul class="plain-list stack people-list">
      {peopleAt(view).map(({ name, part, isYou, isAwaited, isFree }) => (
        <li>
          <b>
            <bdi>{name}</bdi>
          </b>
          {isYou && " (you)"}
          {part && `: ${part}`} {isFree && <span class="tag soft">Free</span>}{" "}
          {isAwaited && <span class="tag soft">To move</span>}
        </li>
      ))}
    </ul>
  );
}

/** Stands in the dock while it is another's move. */
export function WaitingPanel({ game }: { readonly game: TableGame }): JSX.Element {
  const { view, refusal, command } = game;
  const { picks, seats, viewer } = view.table;
  return (
    <div
      class="prompt stack waiting"
      ref={useStrayFocus<HTMLDivElement>()}
      tabIndex={-1}
      role="group"
      aria-labelledby="prompt"
    >
      <div class="prompt-words">
        <p class="label">{ownTitle(view)}</p>
        <h2 id="prompt">{waitInWords(view)}</h2>
      </div>
      {typeof viewer === "number" && seats[viewer]!.computer && (
        <p class="small soft">The computer plays your seat for now. The referee can hand it back.</p>
      )}
      <Problem error={refusal} />
      {picks.length > 0 && (
        <div class="row spread own-picks">
          <p>
            <span class="tag soft">Secret</span>{" "}
            {picks.map(({ who, label }) => (who === undefined ? label : `${who}: ${label}`)).join("; ")}
          </p>
          <button class="button" onClick={() => command({ kind: "undo" })}>
            {picks.length > 1 ? "Change the last" : "Change it"}
          </button>
        </div>
      )}
    </div>
  );
}
