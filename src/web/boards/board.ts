/**
 * How a game gives a procedure a look of its own. `boards/GAME/PROCEDURE.board.tsx` default-exports a `Board`;
 * it is found by its name and fetched when first needed. A board shows and asks; it works out no rule.
 */
import type { ComponentType } from "preact";
import type { HouseRules } from "../../engine/definition/house.js";
import type { Option } from "../../engine/definition/table.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import type { Frame, PlannedAnswer, QuestionRun, SeatView } from "../../host/sessions/messages.js";
import type { SessionLogEntry } from "../../session/snapshot.js";
import type { Pending, PendingQuestion, Waiting } from "../../session/pending.js";
import type { SetupEditorProps } from "../setup/input-card.js";
import type { Query } from "../worker/use-query.js";

export type { Frame, Option, PendingQuestion, PlannedAnswer, Query, SessionLogEntry, SetupEditorProps };

export interface OptionHint {
  /** Such as `62.5%`, or `≈ 62.5%` or `5 of 8` for an estimate. It is empty until the figure is known. */
  readonly text: string;
  readonly isBest: boolean;
}

/** One question for several people in turn, whose answers stay open to change until they are given together. */
export interface AnswerSheet {
  /** One for each person who is still to be asked, in the order of asking, with their pick or else the usual answer. */
  readonly lines: readonly PlannedAnswer[];
  /** The player's own choices, by person. They last through corrections and reloads, so some may be on offer no more. */
  readonly picks: ReadonlyMap<string, string>;
  /** The line that the prompt and the hints are about. */
  readonly inHand: PlannedAnswer;
  /** Whether the player has turned to any line since the last action. */
  readonly isOpen: boolean;
  turnTo(place: number): void;
  /** Writes an answer on the line in hand, and turns to the next. */
  pick(option: Option): void;
  /** Gives every line's answer, as one action. */
  give(): void;
}

export interface BoardProps<View = unknown> {
  readonly procedure: ProcedureInfo;
  /** Whose eyes these are: a side, `REFEREE` or `ONLOOKER`. */
  readonly side: string;
  /** The name that people see for a side. */
  sideName(side: string): string;
  readonly labels: SeatView["labels"];
  /** The fight's own `draw` and `layout` of the position, where its board has no `Position`. */
  readonly picture: SeatView["picture"];
  /** The fight's `view`, as the step in progress has left it; `null` before the first state. */
  readonly position: View | null;
  /** `null` once the fight is over. It is the same object until this seat is asked anew. */
  readonly pending: Pending | Waiting | null;
  readonly outcome: unknown;
  readonly log: readonly SessionLogEntry[];
  /** The end of the log that is new to this side. It grows with others' moves. */
  readonly news: readonly SessionLogEntry[];
  /** Each position that the news passed through, for a board that `showsFrames`. It changes with `news`. */
  readonly frames: readonly Frame<View>[];
  /** What each option of the question in hand is worth; empty unless hints are on. */
  readonly hints: ReadonlyMap<Option, OptionHint>;
  readonly house: HouseRules;
  /** While a question that the board `gathers` is pending. */
  readonly sheet: AnswerSheet | undefined;
  /** Asks about the position, as this side may know it. */
  readonly query: Query;
  /** Answers the pending question, and new props follow. An illegal answer is explained beside the prompt. */
  answer(option: Option): void;
}

export interface ControlsProps<View = unknown> extends BoardProps<View> {
  readonly pending: PendingQuestion;
}

/** One tap that takes the usual answer to a run of the same side's questions. */
export interface Shortcut extends QuestionRun {
  readonly words: string;
}

export interface ResultPictureProps<Input = unknown, Outcome = unknown> {
  /** Parsed, with its defaults. */
  readonly input: Input;
  readonly house: HouseRules;
  readonly outcome: Outcome;
  /** Its `dice` are every die rolled, with their labels. */
  readonly log: readonly SessionLogEntry[];
}

export interface Board<View = unknown, Input = unknown, Outcome = unknown> {
  /** A fight's position. Without it, the plain board is shown. */
  readonly Position?: ComponentType<BoardProps<View>>;
  /** The questions that the board asks in its own way. Their plain buttons are then a tap away, not removed. */
  takesOver?(question: PendingQuestion): boolean;
  /** Shown under the prompt for those questions, where a thumb can reach it. */
  readonly Controls?: ComponentType<ControlsProps<View>>;
  /** `own` are the people whom this device answers for, where it has only some of the side. */
  shortcuts?(question: PendingQuestion, position: View, own?: readonly string[]): readonly Shortcut[];
  /** The ids of the questions that the player has chosen not to be asked. They take their default. */
  skips?(): readonly string[];
  /** The id of a question that is put to one person after another, and that the board takes on a `sheet`. */
  readonly gathers?: string;
  /** Whether it needs `frames`, to show another's turn step by step. */
  readonly showsFrames?: boolean;
  /** Whether `Position` shows all that has just happened, so that a phone needs no strip of the log. */
  readonly showsNews?: boolean;
  /** Who must hold the device for a secret question, where a side is several people. The default is its side. */
  holderOf?(question: PendingQuestion): string;
  /** Stands in for the generated form, before a fight and on the page of odds. */
  readonly SetupEditor?: ComponentType<SetupEditorProps<Input>>;
  /** Stands above the explanation of a roll. */
  readonly ResultPicture?: ComponentType<ResultPictureProps<Input, Outcome>>;
}
