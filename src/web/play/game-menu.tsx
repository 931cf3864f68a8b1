import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hidesFrom, secretsOpenedBy } from "../../session/secrets.js";
import { Assumptions } from "../rules/rule-link.js";
import { Check } from "../ui/check.js";
import { Fold } from "../ui/fold.js";
import { Sheet } from "../ui/sheet.js";
import { TextEntry } from "../ui/text-entry.js";
import { Corrections } from "./corrections.js";
import { GameFiles } from "./game-files.js";
import type { Match } from "./match.js";
import { SeatsForm, type Seating } from "./seats-form.js";
import type { Viewer } from "./viewer.js";

const LOGGED = "Everyone's log will say that you looked.";

interface GameMenuProps {
  readonly match: Match;
  readonly viewer: Viewer;
  onClose(): void;
}

export function GameMenu({ match, viewer, onClose }: GameMenuProps): JSX.Element {
  const { session, curtain } = match;
  // A box that was ticked, and then thought better of, must be drawn again.
  const [, redraw] = useState({});
  const seating = { players: session.people, ownDice: session.seats.ownDice, curtain };
  function reseat({ players, ownDice, curtain: wantsCurtain }: Seating): void {
    if (wantsCurtain !== curtain) return match.setCurtain(wantsCurtain);
    const opened = secretsOpenedBy(session, { players, ownDice });
    if (opened.length > 0 && !confirm(`This shows another side's secrets. ${LOGGED}`)) return redraw({});
    match.act(() => {
      for (const side of opened) session.markLook(viewer.side, side);
      session.seat({ players, ownDice });
    });
  }
  function setReferee(isOn: boolean): void {
    if (isOn && hidesFrom(session, viewer.side)) {
      if (!confirm(`This shows every side's secrets. ${LOGGED}`)) return redraw({});
      match.act(() => session.markLook(viewer.side));
    }
    viewer.setReferee(isOn);
  }
  const narrate = (text: string): void => void (match.act(() => session.narrate(text)) && onClose());
  return (
    <Sheet title="This game" onClose={onClose}>
      <TextEntry label="A line of story" action="Add to the log" onEnter={narrate} />
      <div class="entries">
        <Fold class="nest" summary="Players and dice">
          <SeatsForm sides={session.sides} seating={seating} onChange={reseat} />
        </Fold>
        <Fold class="nest" summary="Referee: correct the position">
          <Corrections play={match} side={viewer.side} onDone={onClose} />
        </Fold>
        <Fold class="nest" summary="Readings and house rules so far">
          <Assumptions assumptions={session.view(viewer.side).assumptions} />
        </Fold>
      </div>
      <Check isOn={viewer.isReferee} onChange={setReferee}>
        See everything, as the referee
      </Check>
      <div class="row">
        <GameFiles session={session} title={match.title} side={viewer.side} />
      </div>
      {(viewer.isReferee || !session.pending) && (
        <p class="small soft">
          Seed: <code>{match.save.seed}</code>
        </p>
      )}
    </Sheet>
  );
}
