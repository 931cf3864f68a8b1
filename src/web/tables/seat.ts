/** A device's place at a shared table: what it has been told, and what it sends. */
import { signal, type ReadonlySignal } from "@preact/signals";
import type { PlannedAnswer } from "../../host/sessions/messages.js";
import type { TableCommand, TableUpdate } from "../../host/shared/protocol.js";
import type { TalkLine } from "../../host/shared/routes.js";
import type { Board, PendingQuestion } from "../boards/board.js";
import { wantsOf } from "../boards/load-board.js";
import { findSheet, layOutSheet, type SheetState, type SheetSubject } from "../play/answer-sheet.js";
import { freshId } from "../storage/database.js";
import { unsentAt } from "../storage/unsent.js";
import { REACTION_MILLISECONDS } from "../ui/tap-guard.js";
import { OutOfTouch, Refused, request, type RequestOptions } from "./client.js";
import { follow, isGone, queryOf, type Following, type TableAddress } from "./follow.js";
import { inTurn } from "./in-turn.js";
import type { Notes } from "./notes.js";
import { firstSight, isAsked, nextSight, pointOf, runGoesOn, type Sight } from "./sight.js";
import { speakerAt, type Speaker } from "./speaker.js";

export interface SeatState {
  readonly sight: Sight;
  readonly sheet: SheetState;
  readonly talk: readonly TalkLine[];
  readonly isInTouch: boolean;
  /** Why the last command was refused. */
  readonly refusal?: unknown;
  /** Why the host cannot go on with the table. */
  readonly fault?: Refused;
  /** Why the token opens the table no more. */
  readonly gone?: Refused;
}

export interface SeatAtTable {
  readonly state: ReadonlySignal<SeatState>;
  /** From a tap until what came of it is on show. */
  readonly isBusy: ReadonlySignal<boolean>;
  /** Whether a command has yet to reach the host. */
  readonly isSending: ReadonlySignal<boolean>;
  readonly unsentTalk: Speaker["unsent"];
  /** Follows the table, sends what an earlier page left unsent, and gives the function that stops. */
  follow(): () => void;
  /** Asks one of the table's routes, once. */
  ask<Reply>(route: string, body: unknown, options?: RequestOptions): Promise<Reply>;
  /** The same, again and again until the host answers. */
  insist<Reply>(route: string, body: unknown): Promise<Reply>;
  /** Gives whether it was carried out. A move is for what was `shown`, and for no later question. */
  submit(command: TableCommand | ((now: SeatState) => TableCommand), shown: Sight): Promise<boolean>;
  changeSheet(next: (now: SheetState, subject: SheetSubject) => SheetState | Promise<SheetState>, shown: Sight): void;
  say(text: string): Promise<void>;
}

/** Its id has it count once, however often it arrives. Its revision has it count for no later question. */
interface Submission {
  readonly id: string;
  readonly revision: number | undefined;
  readonly command: TableCommand;
}

const MOVES: readonly TableCommand["kind"][] = ["answer", "usual", "repeat", "dice", "roll"];
/** These mean the same at any revision. */
const ASIDES: readonly TableCommand["kind"][] = ["narrate", "skip"];

/** In milliseconds. If the stream has not shown an acknowledged move by then, the host is asked afresh. */
const STREAM_LAG = 1_000;
const BETWEEN_TRIES = 500;
const PATIENCE = 10_000;
const TALK_KEPT = 500;

const MOVED_ON = "The game moved on just before your tap reached it, so that was not counted.";
const MOVED_ON_MEANWHILE = "The game moved on while this device was out of touch. The log shows what stands.";
const MOVED_ON_SINCE = "The game moved on before your last move here could be sent. The log shows what stands.";
const RUN_ANSWERED = "Your shortcut had already answered that question, so your last tap was not counted.";

const delay = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function takeSeat(address: TableAddress, board: Board, notes: Notes): Promise<SeatAtTable> {
  const { id, token } = address;
  const wanted = wantsOf(board);
  const ask: SeatAtTable["ask"] = (route, body, options) =>
    request(`tables/${id}/${route}`, { token, body, patience: PATIENCE, ...options });

  function subjectOf(sight: Sight): SheetSubject {
    const { view } = sight;
    async function rehearse(picks: Readonly<Record<string, string>>): Promise<readonly PlannedAnswer[]> {
      const lines = await ask<PlannedAnswer[]>("reads", { kind: "rehearsal", picks }).catch((error: unknown) => {
        if (error instanceof OutOfTouch) throw error;
        return [];
      });
      const [asked, first] = [view.pending as PendingQuestion, lines[0]?.question];
      if (first?.question === asked.question && first.who === asked.who) return lines;
      // The host has refused, or has moved on already. The one who is asked can still be answered for.
      const picked = asked.options.find((option) => option === picks[asked.who ?? ""]);
      return [{ question: asked, answer: picked ?? asked.default }];
    }
    return { id: `table/${id}/${view.table.viewer}`, board, view, point: pointOf(sight), rehearse };
  }

  const updateAfter = (after?: string): Promise<TableUpdate> =>
    request(`tables/${id}?${queryOf({ ...wanted, after })}`, { token });
  const whole = await updateAfter();
  const lastMove = `moved-${whole.view.table.viewer}`;
  const movedAfter = notes.get(lastMove);
  const first = firstSight(whole, movedAfter === undefined ? undefined : await updateAfter(movedAfter));
  const firstSheet = await layOutSheet(subjectOf(first), await findSheet(subjectOf(first).id));
  const state = signal<SeatState>({ sight: first, sheet: firstSheet, talk: [], isInTouch: true });
  const [isBusy, isSending] = [signal(false), signal(false)];
  const change = (changes: Partial<SeatState>): void => void (state.value = { ...state.peek(), ...changes });
  const [showing, sending] = [inTurn(), inTurn()];
  const speaker = speakerAt(id, whole.view.table.viewer, insist);
  const unsent = unsentAt<Submission>(id, whole.view.table.viewer, "commands");
  const left = unsent.list();
  const lastHeard = (): number => state.peek().talk.at(-1)?.number ?? 0;

  let following: Following | undefined;
  let underWay = 0;
  /** The revision of this device's move, until an update shows what came of it. */
  let movedAt: number | undefined;
  /** The question that a move is under way for. */
  let answering: number | undefined;
  /** The last question that this device answered in going on with a run. */
  let ranTo: number | undefined;
  /** When someone else last turned this seat's question into another. */
  let swappedAt = -Infinity;

  async function show(update: TableUpdate): Promise<void> {
    const last = state.peek();
    const hasMoved = movedAt !== undefined && update.revision > movedAt;
    const sight = nextSight(last.sight, update, hasMoved);
    if (sight.asking === last.sight.asking) return change({ sight, fault: undefined });
    const sheet = await layOutSheet(subjectOf(sight), last.sheet);
    if (hasMoved) movedAt = undefined;
    if (underWay === 0 && isAsked(last.sight.view) && isAsked(sight.view)) swappedAt = performance.now();
    change({ sight, sheet, fault: undefined, refusal: undefined });
  }

  function hear(lines: readonly TalkLine[]): void {
    const { talk } = state.peek();
    const fresh = lines.filter(({ number }) => number > lastHeard());
    if (fresh.length > 0) change({ talk: [...talk, ...fresh].slice(-TALK_KEPT) });
  }

  async function insist<Reply>(route: string, body: unknown, movedOn = MOVED_ON): Promise<Reply> {
    for (let isFirst = true; ; isFirst = false) {
      try {
        return await ask<Reply>(route, body);
      } catch (error) {
        if (isGone(error)) change({ gone: error });
        if (error instanceof Refused && error.status === 409) {
          await following?.catchUp();
          throw new Error(isFirst ? movedOn : MOVED_ON_MEANWHILE, { cause: error });
        }
        if (!(error instanceof OutOfTouch)) throw error;
        change({ isInTouch: false });
        await Promise.all([following?.catchUp(), delay(BETWEEN_TRIES)]);
        if (!following || state.peek().gone) throw error;
      }
    }
  }

  /** The reply is only an acknowledgement. What came of the command is shown in its turn, among the others' moves. */
  async function untilShown({ revision }: TableUpdate): Promise<void> {
    let [unsubscribe, timer] = [(): void => undefined, undefined as ReturnType<typeof setTimeout> | undefined];
    await new Promise<void>((resolve) => {
      unsubscribe = state.subscribe(({ sight }) => void (sight.revision >= revision && resolve()));
      timer = setTimeout(() => resolve(following?.catchUp()), STREAM_LAG);
    });
    clearTimeout(timer);
    unsubscribe();
  }

  function submissionOf(command: TableCommand, shown: Sight, id = freshId()): Submission {
    // Consent and a correction are given to the position that was looked at, and to no other.
    const isForShown = command.kind === "consent" || command.kind === "correct";
    const { revision } = isForShown ? shown : state.peek().sight;
    return { id, command, revision: ASIDES.includes(command.kind) ? undefined : revision };
  }

  /** Each page says for itself what it would skip. */
  function keep(submission: Submission): void {
    if (submission.command.kind !== "skip") unsent.keep(submission);
  }

  /** It stays kept until the host has answered, one way or the other. */
  async function deliver(submission: Submission, movedOn?: string): Promise<void> {
    const { revision, cursor } = state.peek().sight;
    if (MOVES.includes(submission.command.kind) && submission.revision === revision) {
      movedAt = revision;
      notes.set(lastMove, cursor);
    }
    keep(submission);
    isSending.value = true;
    const reply = await insist<TableUpdate>("commands", { ...submission, after: cursor }, movedOn)
      .catch((error: unknown) => {
        if (!(error instanceof OutOfTouch)) unsent.forget(submission);
        throw error;
      })
      .finally(() => (isSending.value = false));
    unsent.forget(submission);
    await untilShown(reply);
  }

  /** Against hidden units the host takes a run one move at a time, so the device goes on with it. */
  async function makeMove(move: Submission, shown: Sight, movedOn?: string): Promise<void> {
    if (state.peek().sight.asking !== shown.asking) {
      unsent.forget(move);
      throw new Error(ranTo !== undefined && shown.asking <= ranTo ? RUN_ANSWERED : MOVED_ON);
    }
    await deliver(move, movedOn);
    for (let last = shown; following && runGoesOn(move.command, last, state.peek().sight);) {
      last = state.peek().sight;
      ranTo = last.asking;
      await deliver(submissionOf(move.command, last));
    }
  }

  /** Until the work is done, no other tap answers the question that was `shown`. */
  async function answerWith(shown: Sight, work: () => Promise<void>): Promise<boolean> {
    answering = shown.asking;
    const isMade = await busyWith(work);
    if (answering === shown.asking && (!isMade || state.peek().sight.asking === answering)) answering = undefined;
    return isMade;
  }

  function resume(): void {
    const { sight } = state.peek();
    speaker.resume((refusal) => change({ refusal }));
    for (const submission of left.splice(0)) {
      const isAnswer = MOVES.includes(submission.command.kind) && submission.revision === sight.revision;
      if (isAnswer) void answerWith(sight, () => makeMove(submission, sight, MOVED_ON_SINCE));
      else void busyWith(() => deliver(submission, MOVED_ON_SINCE));
    }
  }

  function busyWith(work: () => Promise<void>): Promise<boolean> {
    isBusy.value = ++underWay > 0;
    return sending(async () => {
      try {
        if (state.peek().refusal !== undefined) change({ refusal: undefined });
        await work();
        return true;
      } catch (refusal) {
        change({ refusal });
        return false;
      } finally {
        movedAt = undefined;
        isBusy.value = --underWay > 0;
      }
    });
  }

  return {
    ...{ state, isBusy, isSending, ask, insist },
    unsentTalk: speaker.unsent,
    follow() {
      following = follow(address, {
        position: () => ({
          ...wanted,
          after: state.peek().sight.cursor,
          talkAfter: lastHeard(),
        }),
        onUpdate: (update) => showing(() => show(update)),
        onTalk: hear,
        onFault: (fault) => change({ fault }),
        onTouch: (isInTouch) => void (isInTouch !== state.peek().isInTouch && change({ isInTouch })),
        onGone: (gone) => change({ gone }),
      });
      resume();
      return () => {
        following?.stop();
        following = undefined;
      };
    },
    async submit(given, shown) {
      const commandAt = (): TableCommand => (typeof given === "function" ? given(state.peek()) : given);
      const tapped = submissionOf(commandAt(), shown);
      // By its turn, earlier commands may have changed the revision, or the sheet that it gives.
      const inItsTurn = (): Submission => submissionOf(commandAt(), shown, tapped.id);
      if (!MOVES.includes(tapped.command.kind)) {
        keep(tapped);
        return busyWith(() => deliver(inItsTurn()));
      }
      // The second half of a double tap needs no explaining.
      if (answering === shown.asking) return false;
      if (performance.now() - swappedAt < REACTION_MILLISECONDS)
        return busyWith(() => Promise.reject(new Error(MOVED_ON)));
      // A sheet may yet change, and keeps its own picks.
      if (given === tapped.command && state.peek().sight.asking === shown.asking) keep(tapped);
      return answerWith(shown, () => makeMove(inItsTurn(), shown));
    },
    changeSheet: (next, shown) =>
      void busyWith(() =>
        showing(async () => {
          const { sight, sheet } = state.peek();
          if (sight.asking === shown.asking) change({ sheet: await next(sheet, subjectOf(sight)) });
        }),
      ),
    say: (text) => speaker.say(text, lastHeard()),
  };
}
