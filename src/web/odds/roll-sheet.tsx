import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { REFEREE } from "../../engine/definition/procedure.js";
import { procedureName } from "../../formats/wording/labels.js";
import { connect, type Connection, type Seen } from "../../host/sessions/connection.js";
import type { Skipped } from "../../host/sessions/messages.js";
import type { Board } from "../boards/board.js";
import { Log } from "../boards/log.js";
import { useStrayFocus } from "../boards/stray-focus.js";
import { Carry } from "../play/carry.js";
import { HintStrip, useHints } from "../play/hints.js";
import { Outcome, outcomeInWords } from "../play/outcome.js";
import { localPlay, revisionFor, useSessionState, type LocalPlay, type Play } from "../play/play.js";
import { newsInWords, Prompt, promptOf } from "../play/prompt.js";
import { seatingInLink } from "../play/seating.js";
import { Assumptions } from "../rules/rule-link.js";
import { announce } from "../ui/announce.js";
import { Icon } from "../ui/icon.js";
import { useLoaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { parseRoute } from "../ui/route.js";
import { Sheet } from "../ui/sheet.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import { host } from "../worker/host.js";
import type { Subject } from "../../host/jobs/odds.js";

interface RollSheetProps {
  /** In place of the procedure's name. */
  readonly title?: string;
  readonly procedure: ProcedureInfo;
  readonly board: Board;
  readonly subject: Subject;
  readonly ownDice: boolean;
  /** For the first roll alone. */
  readonly seed: string | undefined;
  /** What hints judge by, where only one side decides. */
  readonly goal: string | undefined;
  onClose(): void;
}

interface RollProps extends RollSheetProps {
  readonly connection: Connection;
  readonly first: Seen;
  onAgain(): void;
}

/** The form has had its say on what a referee would be asked, and one roll needs no story. */
const skip: Skipped = { rulings: true };

function UndoButton({ play }: { readonly play: Play }): JSX.Element | null {
  if (!play.view.canUndo) return null;
  return (
    <button class="button quiet" onClick={() => play.submit({ kind: "undo" })}>
      <Icon name="undo" /> Undo
    </button>
  );
}

function Result({ play, board, onAgain }: RollProps & { readonly play: LocalPlay }): JSX.Element {
  const { connection, view, log } = play;
  const { input, house, seed } = connection.opened;
  // A roll has no seats of its own, and hands on those that its page's link came with.
  const seating = seatingInLink(parseRoute(location.hash).query);
  return (
    <div class="stack result" ref={useStrayFocus<HTMLDivElement>()}>
      <Outcome play={play} />
      <Carry play={play} seating={seating} />
      {board.ResultPicture && <board.ResultPicture {...{ input, house, log }} outcome={view.outcome} />}
      <div class="explanation">
        <Log entries={log} startsOpen />
      </div>
      <Assumptions assumptions={view.assumptions} />
      {!view.ownDice && (
        <p class="small soft">
          Seed: <code>{seed}</code>
        </p>
      )}
      <div class="row sheet-actions">
        <button class="button primary large" data-first onClick={onAgain}>
          <Icon name="die" /> Roll again
        </button>
        <UndoButton play={play} />
      </div>
    </div>
  );
}

function Roll(props: RollProps): JSX.Element {
  const { procedure, connection, first, goal } = props;
  const { state: seen, refusal, isBusy, change } = useSessionState(connection, first);
  const submit: Play["submit"] = (command) =>
    change((now) => {
      const revision = revisionFor(command, seen, now);
      return connection.submit({ seat: REFEREE, revision, command, skip, newsAfter: revision });
    });
  const play = localPlay(seen, { procedure, connection, refusal, submit });
  const { pending, sides } = seen.view;
  const hints = useHints(play, { isWanted: true, goal: sides.length > 1 ? undefined : goal });
  useEffect(() => {
    announce(
      (pending ? `${newsInWords(play)} ${promptOf(pending)}` : `${outcomeInWords(play)} ${newsInWords(play)}`).trim(),
    );
  }, [seen]);
  return (
    <div class="stack one-roll" aria-busy={isBusy}>
      {pending ? (
        <>
          <div class="explanation">
            <Log entries={seen.log} startsOpen />
          </div>
          <Prompt key={seen.revision} play={play} pending={pending} hints={hints.values}>
            <UndoButton play={play} />
            {pending.kind === "question" && (
              <button class="button quiet" onClick={() => submit({ kind: "usual" })}>
                <Icon name="forward" /> Take the usual answers
              </button>
            )}
          </Prompt>
          {hints.values.size > 0 && <HintStrip hints={hints} hasFixedGoal />}
        </>
      ) : (
        <Result {...props} play={play} />
      )}
    </div>
  );
}

/** One roll of a check, by the app's dice or the player's, with its questions asked and its result explained. */
export function RollSheet(props: RollSheetProps): JSX.Element {
  const { procedure, subject, ownDice } = props;
  const [count, setCount] = useState(0);
  const roll = useLoaded(async () => {
    const { input, house, choose } = subject;
    const options = { house, choose, ownDice, seed: count === 0 ? props.seed : undefined };
    const connection = await connect(host, { procedure: procedure.name, input, options, skip });
    return { count, connection, first: await connection.see(REFEREE, 0) };
  }, [count]);
  // The sheet opens at its full size, so that nothing moves under a finger.
  if (!roll) return <span class="one-roll" aria-busy="true" />;
  return (
    <Sheet title={props.title ?? procedureName(procedure.name)} onClose={props.onClose}>
      {"error" in roll ? (
        <Problem error={roll.error} />
      ) : (
        <Roll key={roll.value.count} {...props} {...roll.value} onAgain={() => setCount(roll.value.count + 1)} />
      )}
    </Sheet>
  );
}
