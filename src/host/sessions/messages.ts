/** What a seat and a host say to each other about a session. A seat is a side, `REFEREE` or `ONLOOKER`. */
import type { Face } from "../../engine/definition/die.js";
import type { HouseRules } from "../../engine/definition/house.js";
import type { Drawing, Panel } from "../../engine/definition/picture.js";
import type { Option } from "../../engine/definition/table.js";
import type { NextGame } from "../../formats/carrying.js";
import type { Labels } from "../../formats/wording/labels.js";
import type { CorrectablePart } from "../../session/correction.js";
import type { Seats } from "../../session/seats.js";
import type { SessionLogEntry } from "../../session/snapshot.js";
import type { SessionOptions } from "../../session/open.js";
import type { PendingQuestion } from "../../session/pending.js";
import type { Save } from "../../session/save-format.js";
import type { Frame, SideView } from "../../session/session.js";
import type { Level, Levels, Plan, Thought } from "../../session/strong-play.js";

export type { Level, CorrectablePart, Frame };

/** Questions that the players would rather not be asked. They take their default, and undo goes back past them. */
export interface Skipped {
  readonly questions?: readonly string[];
  readonly rulings?: boolean;
}

export type Opening = (
  | { readonly save: unknown }
  | { readonly procedure: string; readonly input: unknown; readonly options?: SessionOptions }
) & {
  /** Carries on the count of a session that was lost. The default is 1. */
  readonly revision?: number;
  readonly skip?: Skipped;
  /** Has the session wait at a strong computer side's questions, for the job `think`. Otherwise it thinks itself. */
  readonly waitsForThoughts?: boolean;
};

/** Whoever opens a session is its referee, and this is for them alone. */
export interface Opened {
  readonly session: string;
  readonly revision: number;
  readonly procedure: string;
  /** Parsed, with its defaults. */
  readonly input: unknown;
  readonly house: HouseRules;
  readonly policy: Readonly<Record<string, string>>;
  readonly seed: string;
}

/** A run of questions, from the pending one. It ends at dice, or at the first question that fails any of these. */
export interface QuestionRun {
  readonly side?: string;
  readonly questions?: readonly string[];
  /** Each must come later in `questions` than the last. */
  readonly inOrder?: boolean;
  readonly who?: string;
  /** Fields of the position that must stay as they are now. */
  readonly whileSame?: readonly string[];
}

type CorrectionValue = CorrectablePart["value"];

export type SeatCommand =
  /** One answer, or several as one action. */
  | { readonly kind: "answer"; readonly answers: readonly Option[] }
  | ({ readonly kind: "usual" } & QuestionRun)
  /** Answers as last time, for the side or only for the person who is asked. */
  | { readonly kind: "repeat"; readonly samePerson?: boolean }
  | { readonly kind: "dice"; readonly faces: readonly Face[] }
  /** Has the program roll the pending dice or, with `rest`, all dice up to the next question. */
  | { readonly kind: "roll"; readonly rest?: boolean }
  /** Takes back all that the last command did. */
  | { readonly kind: "undo" }
  | { readonly kind: "narrate"; readonly text: string }
  | { readonly kind: "correct"; readonly path: string; readonly value: CorrectionValue }
  /** Any secrets that the new seats open are marked in the log. */
  | ({ readonly kind: "seat" } & Seats)
  /** Changes how well the computer plays a side. */
  | { readonly kind: "level"; readonly side: string; readonly level: Level }
  /**
   * For the referee alone. Makes the move of the side that is `thinking`: what the job `think` gave or, without that,
   * the usual answer or plan. In a hurry, the rest of that turn takes the usual answers.
   */
  | { readonly kind: "computer"; readonly thought?: Thought | Plan; readonly isHurried?: boolean }
  /** Marks in the log that this seat looks at the referee's secrets. */
  | { readonly kind: "look" };

interface SeatAddress {
  readonly session: string;
  readonly seat: string;
}

export interface UpdateOptions {
  /** The revision of the last update that this seat has. Without it, the whole log is sent. */
  readonly known?: number;
  /** The revision after which lines are news. The default is the one before the last command. */
  readonly newsAfter?: number;
  readonly withFrames?: boolean;
  readonly withPicture?: boolean;
}

export interface Submission extends SeatAddress, UpdateOptions {
  readonly revision: number;
  readonly command: SeatCommand;
  readonly skip?: Skipped;
}

export interface SeatView extends SideView {
  /** The side that is asked, or whose secret roll it is. Open dice are nobody's. */
  readonly waitingFor?: string;
  /** The computer's side, while the game waits for it to think. Nobody is then waited for. */
  readonly thinking?: string;
  /** Whether it is choosing its plan for the whole game, and not a move. */
  readonly isPlanning?: true;
  /** How well the computer plays each side, or would. */
  readonly levels: Levels;
  readonly sides: readonly string[];
  readonly labels: Labels;
  /** The sides that people play. */
  readonly players: readonly string[];
  readonly ownDice: boolean;
  readonly canUndo: boolean;
  /** What this seat answered when last asked the pending question, if that is on offer again. */
  readonly lastAnswer?: Option;
  /** Whether this view or its log holds something that another player may not see. */
  readonly isPrivate: boolean;
  /** Whether the referee sees more. */
  readonly isPartial: boolean;
  /** The position, as the fight itself draws it and lays it out. */
  readonly picture?: {
    readonly drawing?: Drawing;
    readonly panels?: readonly Panel[]; /** Its `nameInState` for each dotted path, where it has no `view` and no `layout`. */
    readonly names?: Readonly<Record<string, string>>;
  };
}

export interface Update {
  /** Goes up by one with each command. */
  readonly revision: number;
  readonly view: SeatView;
  /** The seat's log is the first `kept` lines of the one that it knows, and then these. */
  readonly events: readonly SessionLogEntry[];
  readonly kept: number;
  /** How many of the log's last lines are news. */
  readonly news: number;
  /** Each position that the news passed through, if they were asked for. */
  readonly frames: readonly Frame[];
}

export interface PlannedAnswer {
  readonly question: PendingQuestion;
  readonly answer: Option;
}

/** A procedure, with the input that takes the survivors into it or the reason why none does. */
export type Destination = { readonly procedure: string; readonly kind: "check" | "fight" } & (
  { readonly game: NextGame } | { readonly refusal: string }
);

/** What can be read of a session: each kind of request, with its reply. */
export interface Reads {
  update(request: UpdateOptions): Update;
  /** One of the procedure's `queries`. */
  query(request: { readonly name: string; readonly request?: unknown }): unknown;
  /** The pending question as it would be put to one person after another, each answered with their pick or as usual. */
  rehearsal(request: { readonly picks: Readonly<Record<string, string>> }): readonly PlannedAnswer[];
  correctable(request: object): readonly CorrectablePart[];
  /** The dice and answers that a correction would set aside, in words. */
  lostByCorrecting(request: { readonly path: string; readonly value: CorrectionValue }): readonly string[];
  /** Whether people would see another side's secrets in these seats. */
  opensSecrets(request: Seats): boolean;
  /** The after-action report, as Markdown. */
  report(request: object): string;
  /** Once it is over: the game's procedures, this one first. `inputs` are what their forms now hold. */
  destinations(request: { readonly inputs: Readonly<Record<string, unknown>> }): readonly Destination[];
  /** For the referee alone. `answers` changes with every answer, and with nothing else. */
  save(request: object): { readonly save: Save; readonly answers: string };
}

export type ReadKind = keyof Reads;
export type ReadDetails<Kind extends ReadKind> = Parameters<Reads[Kind]>[0];
type ReadRequest<Kind extends ReadKind> = SeatAddress & { readonly kind: Kind } & ReadDetails<Kind>;
export type ReadReply<Kind extends ReadKind> = ReturnType<Reads[Kind]>;

export interface SessionHost {
  /** Starts a session, or takes one up from its save. */
  open(opening: Opening): Promise<Opened>;
  /** Carries out a seat's command, unless the session has moved on from the revision that it names. */
  submit(submission: Submission): Promise<Update>;
  /** Tells a seat something of a session, and changes nothing. */
  read<Kind extends ReadKind>(request: ReadRequest<Kind>): Promise<ReadReply<Kind>>;
  close(session: string): Promise<void>;
}
