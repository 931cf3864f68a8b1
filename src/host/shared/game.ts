/** The game at a shared table. It decides who may do and see what, and has no clock, no storage and no tokens. */
import { SandtableError } from "../../engine/definition/errors.js";
import { REFEREE, type Procedure } from "../../engine/definition/procedure.js";
import { parseWith } from "../../engine/run/input.js";
import { resumeSession } from "../../session/open.js";
import { packSave, type Save } from "../../session/save-format.js";
import type { Plan, Thought } from "../../session/strong-play.js";
import type { Job } from "../jobs/index.js";
import { hiddenEnemiesOf } from "./answers.js";
import { beforeCommand, changeSince, checkpointBefore, checkpointOf, presentOf } from "./changes.js";
import type { Change, Checkpoint, Present } from "./changes.js";
import { carryOut, changeSeat, nameOf } from "./commands.js";
import { checkAllowed, forbidden, TERMS } from "./permissions.js";
import { Play } from "./play.js";
import type {
  Seat,
  TableCommand,
  TableStatus,
  TableSummary,
  TableUpdate,
  TableUpdateOptions,
  Viewer,
} from "./protocol.js";
import { hintJob, read } from "./reads.js";
import { hintRequestSchema, readSchema, submissionSchema } from "./schemas.js";
import { revisionFor } from "./state.js";
import { summaryFor, updateFor } from "./views.js";

/** What came of a call that may change the table. */
export interface Changed {
  /** To be stored before anyone is told. Without it, nothing changed. */
  readonly change?: Change;
  /** Who is to be sent an update. To send one to anyone else could tell them of a secret. */
  readonly changed: readonly Viewer[];
}

const IDS_KEPT = 3;

const stale = (message: string): SandtableError => new SandtableError("bad-answer", message, { path: "revision" });

export function playFrom(procedure: Procedure, { game, table, events, log, moves }: Checkpoint): Play {
  return new Play(resumeSession(procedure, { ...game, events, log }, true), table, moves);
}

function commandIn({ answer, command }: { answer?: string | number; command?: TableCommand }): TableCommand {
  if ((answer === undefined) !== (command === undefined)) return command ?? { kind: "answer", answers: [answer!] };
  throw new SandtableError("bad-input", 'Send either "answer" or "command".', { path: "answer" });
}

/** A call that throws has changed nothing. */
export class SharedGame {
  #play: Play;
  /** As it is stored. */
  #present: Present;

  constructor(
    play: Play,
    /** Whether opening it changed its stored form, so that a new checkpoint must come before the next change. */
    readonly wantsCheckpoint = false,
    stored = presentOf(play),
  ) {
    this.#play = play;
    this.#present = stored;
  }

  get procedure(): string {
    return this.#play.session.procedure.name;
  }

  get status(): TableStatus {
    return this.#play.status;
  }

  /** With every secret. */
  get seats(): readonly Seat[] {
    return this.#play.state.seats;
  }

  /** The whole table as JSON. Unlike all else here, it takes longer as the game does. */
  checkpoint(): Checkpoint {
    return checkpointOf(this.#play, this.#present);
  }

  #known(viewer: Viewer): Viewer {
    if (!this.#play.viewers.includes(viewer)) throw forbidden("This table has no such seat.");
    return viewer;
  }

  nameOf(viewer: Viewer): string {
    return nameOf(this.#play, this.#known(viewer));
  }

  update(viewer: Viewer, options: TableUpdateOptions = {}): TableUpdate {
    return updateFor(this.#play, this.#known(viewer), options);
  }

  summary(viewer: Viewer): TableSummary {
    return summaryFor(this.#play, this.#known(viewer));
  }

  read(viewer: Viewer, request: unknown): unknown {
    return read(this.#play, this.#known(viewer), parseWith(readSchema, request, "The request"));
  }

  hintJob(viewer: Viewer, request: unknown = {}): Job<"hint"> {
    return hintJob(this.#play, this.#known(viewer), parseWith(hintRequestSchema, request, "The request"));
  }

  /** It holds the seed and every secret. */
  save(): Save {
    if (this.status === "playing")
      throw forbidden("The save holds the game's secrets. It opens when the game is over, or the referee ends it.");
    return packSave(this.#play.session.save());
  }

  #change(act: (play: Play) => void, mayUndo = false): Changed {
    const play = this.#play;
    const before = beforeCommand(play, this.#present, mayUndo);
    const [{ snapshot }, seats, asked] = [play.session.bookmark, play.session.seats, play.state];
    play.changed.clear();
    try {
      act(play);
    } catch (error) {
      const { bookmark } = play.session;
      const isUntouched = bookmark.snapshot === snapshot && bookmark.events === before.events.length;
      const isRefusal = error instanceof SandtableError && error.code !== "faulty-rule" && error.code !== "limit";
      if (isUntouched && isRefusal && play.session.seats === seats) play.state = asked;
      else this.#play = playFrom(play.session.procedure, checkpointBefore(before));
      throw error;
    }
    this.#present = presentOf(play);
    return { change: changeSince(before, play, this.#present), changed: [...play.changed] };
  }

  #checkRevision(viewer: Viewer, { kind }: TableCommand, revision: number | undefined): void {
    const { state, status } = this.#play;
    if (revision === undefined && TERMS[kind].needsRevision)
      throw new SandtableError("bad-input", 'Give "revision": that of the last update that you were sent.');
    // A referee who also plays has seen only what a watcher has.
    const current = (viewer === REFEREE ? ([viewer, "watcher"] as const) : [viewer]).map((each) =>
      revisionFor(state, each),
    );
    if (revision !== undefined && !current.includes(revision))
      throw stale("The game has moved on since it was shown. Look again before you answer.");
    if (status !== "playing" && !TERMS[kind].isAllowedAfterPlay)
      throw stale(status === "over" ? "The game is over." : "The referee has ended the game.");
  }

  /** Carries out a `TableSubmission`. The reply is its sender's update or else a receipt, which says less. */
  submit(viewer: Viewer, submission: unknown): Changed & { readonly reply: TableUpdate; readonly isReceipt?: boolean } {
    const { revision, id, answer, command: given, ...options } = parseWith(submissionSchema, submission, "The request");
    const command = commandIn({ answer, command: given });
    const ids = this.#play.state.ids[this.#known(viewer)] ?? [];
    const isManaging = viewer === REFEREE && !TERMS[command.kind].showsRefereeSecrets;
    // A cursor in the referee's log means nothing in a watcher's.
    const replyIn = (play: Play): TableUpdate =>
      isManaging ? updateFor(play, "watcher", {}) : updateFor(play, viewer, options);
    if (id !== undefined && ids.includes(id)) return { changed: [], reply: replyIn(this.#play), isReceipt: isManaging };
    if (viewer !== "watcher") this.#checkRevision(viewer, command, revision);
    checkAllowed(this.#play, viewer, command.kind);

    // Whether the game next waits for a hidden unit is a secret, so the reply is the same either way.
    const isMove = TERMS[command.kind].by.every((each) => each === "asked");
    const needsReceipt = isMove && hiddenEnemiesOf(this.#play, viewer).length > 0;
    let reply = needsReceipt ? updateFor(this.#play, viewer, options, true) : undefined;
    const changed = this.#change(
      (play) => {
        carryOut(play, viewer, command);
        if (id !== undefined) play.set({ ids: { ...play.state.ids, [viewer]: [...ids, id].slice(-IDS_KEPT) } });
        reply ??= replyIn(play);
      },
      command.kind === "undo" || command.kind === "consent",
    );
    return { reply: reply!, isReceipt: needsReceipt || isManaging, ...changed };
  }

  /** Seats someone who holds the invitation. */
  join(seat: number, player: string): Changed {
    const wanted = this.seats[seat];
    if (!wanted) throw new SandtableError("bad-input", `There is no seat ${seat} at this table.`, { path: "seat" });
    if (wanted.player !== undefined || wanted.computer) {
      const message = `${wanted.computer ? "The computer" : wanted.player} has that seat. Take another, or ask the referee.`;
      throw new SandtableError("unavailable", message, { path: "taken" });
    }
    return this.#change((play) => changeSeat(play, { kind: "seat", seat, player }));
  }

  /** Points everyone to the table that follows this one. */
  follow(next: string): Changed {
    return this.#change((play) => {
      play.set({ next });
      play.tell();
    });
  }

  get #thinkingKey(): string | undefined {
    const { thinking, state, nextMove } = this.#play;
    return thinking === undefined ? undefined : `${state.publicMoves}.${nextMove}`;
  }

  /** What the computer must think out before the game goes on. The key changes when that is overtaken. */
  get thinking(): { readonly key: string; readonly job: Job<"think"> } | undefined {
    const key = this.#thinkingKey;
    return key === undefined ? undefined : { key, job: { kind: "think", save: this.#play.session.saveOfPresent() } };
  }

  /** Makes the move that was thought out or, without a thought, the usual one. An overtaken thought does nothing. */
  moveComputer(key: string, thought: Thought | Plan | undefined): Changed {
    if (key !== this.#thinkingKey) return { changed: [] };
    return this.#change((play) => {
      const { session, state } = play;
      const isPlanning = session.planning !== undefined;
      play.move(undefined, () => {
        if (session.thinking !== undefined) session.moveComputer(thought);
        else if (thought) session.answerByThought(thought as Thought);
        else session.auto();
      });
      if (isPlanning && play.state.publicMoves === state.publicMoves) play.moveOnForAll();
    });
  }
}
