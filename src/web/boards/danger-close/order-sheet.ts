/** The Squad's orders for one Exchange, which stay open to change until they are given together. */
import { signal, type Signal } from "@preact/signals";
import type { Option } from "../../../engine/table.js";
import type { PendingQuestion } from "../../../session/pending.js";
import type { BoardProps } from "../board.js";

interface Line {
  readonly question: PendingQuestion;
  readonly answer: Option;
}

export interface OrderSheet {
  /** One for each Trooper who is still to be asked, in the order of asking. A call to Disengage is the last. */
  readonly lines: readonly Line[];
  /** The player's own choices, by Trooper. One that another order has closed off waits here, in case it reopens. */
  readonly picks: ReadonlyMap<string, Option>;
  /** Whether the player has asked for the pad. On a phone, it otherwise waits while there is news to read. */
  readonly isOpen: boolean;
}

/** By the question that they begin at, so that an undo brings the orders back as they were. */
const sheets = new WeakMap<object, Signal<OrderSheet>>();

/** Answers each Trooper once at most, so that it never runs on into the next Exchange. */
function answersBy(picks: OrderSheet["picks"]): (question: PendingQuestion) => Option | undefined {
  const asked = new Set<string>();
  return ({ question, who = "", options, default: usual }) => {
    if (question !== "intent" || asked.has(who)) return undefined;
    asked.add(who);
    return options.find((option) => option === picks.get(who)) ?? usual;
  };
}

function sheetSignal(sight: BoardProps): Signal<OrderSheet> {
  const start = sight.pending!;
  if (!sheets.has(start)) {
    const picks = new Map<string, Option>();
    sheets.set(start, signal<OrderSheet>({ picks, lines: sight.rehearse(answersBy(picks)), isOpen: false }));
  }
  return sheets.get(start)!;
}

/** Only while an intent is asked. */
export const orderSheet = (sight: BoardProps): OrderSheet => sheetSignal(sight).value;

/** The line of the Trooper whose orders are on the pad. */
export const lineInHand = (sight: BoardProps): Line => orderSheet(sight).lines[sight.ahead?.answers.length ?? 0]!;

export function openPad(sight: BoardProps, place: number): void {
  const sheet = sheetSignal(sight);
  const { lines } = sheet.value;
  sheet.value = { ...sheet.value, isOpen: true };
  sight.lookAhead({ answers: lines.slice(0, place).map(({ answer }) => answer), question: lines[place]!.question });
}

/** Writes an order for the Trooper in hand, and turns to the next. */
export function pickOrder(sight: BoardProps, option: Option): void {
  const sheet = sheetSignal(sight);
  const line = lineInHand(sight);
  const next = sheet.value.lines.indexOf(line) + 1;
  const picks = new Map(sheet.value.picks).set(line.question.who!, option);
  const lines = sight.rehearse(answersBy(picks));
  sheet.value = { ...sheet.value, picks, lines };
  openPad(sight, Math.min(next, lines.length - 1));
}

export function giveOrders(sight: BoardProps): void {
  const left = [...orderSheet(sight).lines];
  sight.answerEach(({ question, who }) =>
    question === "intent" && who === left[0]?.question.who ? left.shift()!.answer : undefined,
  );
}
