import type { Face, Listed } from "../definition/die.js";
import { isRecord, type Draft, type Json } from "../definition/json.js";
import type { Random } from "../definition/procedure.js";
import type { About, Ask, DiceRoll, Option, SecretPick } from "../definition/table.js";
import { isOpen, type Callable } from "../run/base-table.js";
import type { Run } from "../run/run.js";
import { SamplingTable } from "../run/sampling-table.js";
import { requestFor, type DiceRequest } from "./faces.js";

/** One line of what happened. */
export interface LogEntry {
  /** `null` for a line that no rule explains. */
  readonly rule: string | null;
  /** For people. Its wording may change from one release to the next. */
  readonly text: string;
  /** The dice that the line explains. */
  readonly dice?: readonly DiceRoll[];
  /** The only side that may read it. */
  readonly secret?: string;
  /** What happened, for programs. Each game has its own kinds of event. */
  readonly data?: Json;
  /** A `result` sums up one action, and the `detail` lines since the last result explain it. */
  readonly level?: "detail" | "result";
  /** @internal The parts of the engine's own line for a choice. `by` is the side's name. */
  readonly choice?: { readonly by: string; readonly who?: string; readonly question: string; readonly answer: string };
}

export interface QuestionRequest {
  readonly side: string;
  readonly id: string;
  readonly options: readonly Option[];
  readonly ask: Ask | undefined;
  /** The only side that may ever learn the answer. */
  readonly secret?: string;
  /** For a pick that is revealed with others: how many of them were asked before it. */
  readonly picksBefore?: number;
  /** What the standing preferences, the policy or the default would answer. It still works once the step waits. */
  auto(): Option;
}

export interface DiceWanted extends DiceRequest {
  /** Tells dice from a question. */
  readonly kind: "dice";
}

export interface AnswerWanted extends QuestionRequest {
  /** A `pick` is made in secret, and revealed with others. */
  readonly kind: "decision" | "pick";
}

/** What a step needs in order to go on. */
export type Need = DiceWanted | AnswerWanted;

/** Who answers a recording table. Either method may throw to stop the step. */
export interface MoveSource {
  /** Faces as a player reads them, so from 0 where the request says so. */
  faces(request: DiceWanted): readonly Face[];
  answer(request: AnswerWanted): Option;
  readonly policyRandom: Random;
}

/** The faces as a player reads them, so a d100 has two digits. */
export function facesShown({ sides, from, faces, names }: DiceRoll): readonly string[] {
  if (names) return names;
  return faces.map((face) => String(face).padStart(from === 0 && sides === 100 ? 2 : 1, "0"));
}

export function describeRoll(roll: DiceRoll): string {
  const { label, sides, faces, listed } = roll;
  if (listed) return `${label ? `${label}: ` : ""}${facesShown(roll).join(", ")}`;
  return `${label ? `${label} ` : ""}${faces.length > 1 ? faces.length : ""}d${sides}: ${facesShown(roll).join(", ")}`;
}

/** `Rolled 2d6: 5, 2; drew ace`. */
export function describeRolls(rolls: readonly DiceRoll[]): string {
  const verbs = rolls.map(({ listed }) => (listed === "deck" ? "drew " : "rolled "));
  const text = rolls
    .map((roll, at) => `${verbs[at] === verbs[at - 1] ? "" : verbs[at]}${describeRoll(roll)}`)
    .join("; ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A user's JavaScript may well pass the value itself, in place of a function that gives it. */
function called<Value, Argument>(given: Value | ((argument: Argument) => Value), argument: Argument): Value {
  return typeof given === "function" ? (given as (argument: Argument) => Value)(argument) : given;
}

const NOT_SAID: ReturnType<About> = {};

/** Follows one path and writes its story. */
export class RecordingTable extends SamplingTable {
  readonly log: LogEntry[] = [];
  /** Rules cited, by the side that alone may know it; "" holds the public ones. */
  readonly citations = new Map<string, Set<string>>();
  private secret: string | undefined;
  private picksAsked: number | undefined;
  /** The dice rolled since the last note. */
  unexplained: DiceRoll[] = [];
  /** The state that this step is changing, once it has asked for one. */
  drafted: unknown;
  /** The innermost part that is being called. */
  private part: Callable<unknown, unknown> | undefined;
  private actionsOpen = 0;
  private about: About | undefined;
  private faces: number[] = [];

  constructor(
    run: Run,
    private readonly source: MoveSource,
  ) {
    super(run);
  }

  protected beginThrow(count: number, sides: number, label: string | undefined, from: 0 | 1, about?: About): void {
    if (count === 0) return;
    const { who, meaning } = this.said(about);
    const { secret } = this;
    const faces = this.source.faces({ kind: "dice", count, sides, from, label, who, meaning, secret }) as number[];
    this.unexplained.push({ ...(label !== undefined && { label }), sides, ...(from === 0 && { from }), faces });
    this.faces = faces.map((face) => face + 1 - from).reverse();
  }

  protected override throwListed(count: number, listed: Listed, label: string | undefined, about?: About): number[] {
    if (count === 0) return [];
    const { who, meaning } = this.said(about);
    const { secret } = this;
    const shown = this.source.faces({ kind: "dice", label, who, meaning, secret, ...requestFor(count, listed) });
    const ranks = shown.map((face) => listed.faces.indexOf(face));
    this.unexplained.push({
      ...(label !== undefined && { label }),
      sides: listed.sides,
      faces: shown.map((face, at) => (typeof face === "number" ? face : ranks[at]! + 1)),
      listed: listed.kind,
      names: shown.map(String),
    });
    return ranks;
  }

  private said(about: About | undefined): ReturnType<About> {
    return called(about ?? this.about ?? NOT_SAID, undefined) ?? {};
  }

  protected nextFace(): number {
    return this.faces.pop()!;
  }

  protected policyRandom(): Random {
    return this.source.policyRandom;
  }

  override choose<A extends Option>(side: string, id: string, options: readonly A[], typedAsk?: Ask<A>): A {
    const ask = typedAsk as Ask | undefined;
    if (options.length === 0 || !isOpen(options, ask)) return this.autoAnswer(side, id, options, ask) as A;
    // A called check has its own player, who is gone once the step has been thrown out of.
    const { player } = this.run;
    const auto = (): Option => this.run.withPlayer(player, () => this.autoAnswer(side, id, options, ask));
    const answer = this.source.answer({
      kind: this.picksAsked === undefined ? "decision" : "pick",
      side,
      id,
      options,
      ask,
      secret: this.secret,
      picksBefore: this.picksAsked,
      auto,
    });
    if (this.picksAsked === undefined) this.announce(side, id, ask?.who, answer);
    else this.picksAsked++;
    return answer as A;
  }

  override together<A extends Option>(picks: readonly SecretPick<A>[]): A[] {
    this.picksAsked = 0;
    const answers = super.together(picks);
    this.picksAsked = undefined;
    picks.forEach(({ side, id, who }, index) => this.announce(side, id, who, answers[index]!));
    return answers;
  }

  /** A game with a rule list tells its own story; for any other, the answers are the story. */
  private announce(side: string, id: string, who: string | undefined, answer: Option): void {
    if (this.run.procedure.game.rules.length > 0) return;
    this.flush();
    const by = `${this.run.sideName(side)}`;
    this.write(null, `${by}${who ? ` (${who})` : ""} chooses ${id}: ${answer}`);
    const choice = { by, ...(who && { who: `${who}` }), question: `${id}`, answer: `${answer}` };
    this.log.push({ ...this.log.pop()!, choice });
  }

  override rollingFor<Result>(about: About, act: () => Result): Result {
    const outer = this.about;
    this.about = about;
    const result = act();
    this.about = outer;
    return result;
  }

  override note(
    rule: string,
    text: (rolled: readonly DiceRoll[]) => string,
    data?: (rolled: readonly DiceRoll[]) => unknown,
  ): void {
    this.cite(rule);
    this.write(rule, String(called(text, this.unexplained)), called(data, this.unexplained));
  }

  override action<Result>(
    rule: string,
    act: () => Result,
    text: (result: Result) => string,
    data?: (result: Result) => unknown,
  ): Result {
    this.actionsOpen++;
    const result = act();
    this.flush();
    this.actionsOpen--;
    this.cite(rule);
    this.write(rule, String(called(text, result)), called(data, result), "result");
    return result;
  }

  override draft<State>(state: State, copy?: (state: State) => State): Draft<State> {
    const draft = super.draft(state, copy);
    const { part, drafted, state: whole } = this;
    if (part) {
      if (part.kind === "substep" && part.drafts && isRecord(drafted)) drafted[part.drafts] = draft;
      return draft;
    }
    // A copy of only a part of the state cannot be shown in its place.
    if (
      !isRecord(whole) ||
      (isRecord(draft) && Object.keys(whole).every((key) => key in draft || whole[key] === undefined))
    )
      this.drafted = draft;
    return draft;
  }

  /** A called part's draft is not the fight's state, though it may be a field of it. */
  override call<Input, Result>(part: Callable<Input, Result>, input: Input): Result {
    const outer = this.part;
    this.part = part;
    try {
      return super.call(part, input);
    } finally {
      this.part = outer;
    }
  }

  override cite(rule: string): void {
    super.cite(rule);
    const audience = this.secret ?? "";
    this.citations.set(audience, (this.citations.get(audience) ?? new Set<string>()).add(rule));
  }

  override secretly<Result>(side: string, act: () => Result): Result {
    const [outerSecret, outerDice] = [this.secret, this.unexplained];
    this.secret = side;
    this.unexplained = [];
    const result = act();
    this.flush();
    this.secret = outerSecret;
    this.unexplained = outerDice;
    return result;
  }

  override advance(state: unknown): unknown {
    this.drafted = undefined;
    const next = super.advance(state);
    this.flush();
    return next;
  }

  /** Shows the dice that no note has explained. */
  private flush(): void {
    if (this.unexplained.length > 0) this.write(null, describeRolls(this.unexplained));
  }

  /** A copy, since the data may be part of a draft that goes on changing. */
  private stored(rule: string | null, data: unknown): Json {
    try {
      return JSON.parse(JSON.stringify(data)) as Json;
    } catch {
      throw this.faulty(`gave a line of ${rule} data that is not JSON`, "Use numbers, text, flags, lists and objects.");
    }
  }

  private write(rule: string | null, text: string, data?: unknown, ownLevel?: "result"): void {
    const { unexplained: dice, secret } = this;
    const level = this.actionsOpen > 0 ? "detail" : ownLevel;
    this.log.push({
      rule,
      text,
      ...(dice.length > 0 && { dice }),
      ...(secret !== undefined && { secret }),
      ...(data !== undefined && { data: this.stored(rule, data) }),
      ...(level && { level }),
    });
    this.unexplained = [];
  }
}
