/**
 * Secret picks that are put to all their seats at once. A session asks them one by one, so it stays at the first while
 * the table holds the answers. A seat's questions are found on a copy in which everyone else answers as usual, so no
 * other seat's pick can reach what it is shown.
 */
import type { Option } from "../../engine/definition/table.js";
import { keyOfQuestion } from "../../session/history-index.js";
import type { Pending, PendingQuestion } from "../../session/pending.js";
import type { Session } from "../../session/session.js";
import { difference, patched } from "../../session/undo-records.js";
import type { HeldPick } from "./protocol.js";
import type { Answerer } from "./seating.js";

export function isPick({ procedure }: Session, pending: Pending | null): pending is PendingQuestion {
  if (pending?.kind !== "question") return false;
  return pending.picksBefore !== undefined || procedure.questions?.[pending.question]?.isSimultaneous === true;
}

/** Removes the first pick that answers a question from a list, and gives it. */
export function takePick(picks: HeldPick[], question: PendingQuestion): HeldPick | undefined {
  const key = keyOfQuestion(question);
  const place = picks.findIndex((pick) => keyOfQuestion(pick) === key);
  return place < 0 ? undefined : picks.splice(place, 1)[0];
}

/** The questions of the round that a copy stands at. The caller answers each before it takes the next. */
function* questionsIn(copy: Session): Generator<PendingQuestion> {
  let expected = (copy.pending as PendingQuestion).picksBefore;
  for (let { pending } = copy; isPick(copy, pending) && pending.picksBefore === expected; { pending } = copy) {
    yield pending;
    if (expected !== undefined) expected++;
  }
}

/** Where one seat stands in a round. */
interface Progress {
  readonly next?: PendingQuestion;
  /** Its side's position with its own answers in it, where they show there. */
  readonly position?: unknown;
}

export class Round {
  /** Every question, with the usual answers given. */
  private readonly questions: PendingQuestion[] = [];
  /** The picks of `table.together` are a fixed list. Otherwise a seat's answer decides what it is asked next. */
  private readonly isFixed: boolean;
  private readonly known = new Map<number, { readonly own: readonly HeldPick[]; readonly progress: Progress }>();

  constructor(
    private readonly session: Session,
    private readonly answererOf: (question: PendingQuestion) => Answerer,
  ) {
    const copy = session.rehearse();
    for (const question of questionsIn(copy)) {
      this.questions.push(question);
      copy.answer(question.default);
    }
    this.isFixed = this.questions[0]!.picksBefore !== undefined;
  }

  /** Those who have a pick in it. */
  get seats(): number[] {
    const seats = this.questions.map(this.answererOf).filter((seat) => typeof seat === "number");
    return [...new Set(seats)].sort((a, b) => a - b);
  }

  /** A copy of the game at a seat's next question, or at the round's end. */
  copyFor(seat: number, own: readonly HeldPick[]): Progress & { readonly copy: Session } {
    const [copy, left] = [this.session.rehearse(), [...own]];
    let position: unknown;
    for (const question of questionsIn(copy)) {
      if (this.answererOf(question) !== seat) {
        copy.answer(question.default);
        continue;
      }
      const pick = takePick(left, question);
      if (!pick) return { copy, next: question, position };
      if (this.isFixed) {
        copy.answer(pick.answer);
        continue;
      }
      // The copy also shows the usual answers that stand in for the other seats', so only this one's effect is taken.
      const before = copy.sightOf(question.side).position;
      copy.answer(pick.answer);
      const effect = difference(before, copy.sightOf(question.side).position);
      if (effect) position = patched(position ?? this.session.sightOf(question.side).position, effect);
    }
    return { copy, position };
  }

  progressOf(seat: number, own: readonly HeldPick[]): Progress {
    if (this.isFixed || own.length === 0) {
      const left = [...own];
      return { next: this.questions.find((each) => this.answererOf(each) === seat && !takePick(left, each)) };
    }
    const last = this.known.get(seat);
    if (last?.own.length === own.length && last.own.every((pick, at) => pick === own[at])) return last.progress;
    const { next, position } = this.copyFor(seat, own);
    this.known.set(seat, { own, progress: { next, position } });
    return { next, position };
  }

  /** An answer to a seat's next question, which is refused unless it is legal. */
  pick(seat: number, own: readonly HeldPick[], given: Option): HeldPick {
    const { side, question, who, options, labels } = this.progressOf(seat, own).next!;
    const place = options.findIndex((option) => String(option) === String(given));
    // The rules refuse it in their own words, unless it is a free answer.
    if (place < 0) this.copyFor(seat, own).copy.answer(given);
    const answer = options[place] ?? String(given);
    return { side, question, ...(who !== undefined && { who }), answer, label: labels[place] ?? String(given) };
  }
}
