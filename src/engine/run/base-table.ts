import { isListed, type Listed } from "../definition/die.js";
import { quote, SandtableError } from "../definition/errors.js";
import type { HouseOption } from "../definition/house.js";
import { copyJson, type Draft } from "../definition/json.js";
import { checkLimit, limitPassed } from "../definition/limits.js";
import type { Check, NamedPolicy, Random } from "../definition/procedure.js";
import type {
  About,
  Ask,
  CallableCheck,
  DiceRoll,
  Loop,
  Mix,
  Notation,
  Option,
  SecretPick,
  Substep,
  Table,
} from "../definition/table.js";
import { checked, DiceTable } from "./dice-table.js";
import { drawFrom } from "./mixes.js";
import { doubtfulCitation, notationOf } from "./notations.js";
import { RANDOM_POLICY, strategyIn, strongNameOf } from "./policies.js";
import type { Run } from "./run.js";
import { bareDefault } from "./slips.js";

/** Thrown through a rule to give up on the path that it is on. */
export class Abandoned {
  constructor(readonly reason: string) {}
}

/** Turns a path that was given up on into an error, for drivers that follow only one. */
export function failIfAbandoned<Result>(play: () => Result): Result {
  try {
    return play();
  } catch (error) {
    throw error instanceof Abandoned ? new SandtableError("limit", error.reason) : error;
  }
}

export type Callable<Input, Result> = Substep<Input, Result> | CallableCheck<Input, Result>;

/** Whether a question leaves anything to decide. */
export const isOpen = (options: readonly Option[], ask: Ask | undefined): boolean =>
  options.length !== 1 || ask?.free !== undefined;

/** All that a table needs of a run. A `Run` brings zod with it, which plain dice can do without. */
export interface TableRun extends Pick<
  Run,
  | "limits"
  | "cited"
  | "changedHouse"
  | "house"
  | "player"
  | "withPlayer"
  | "parse"
  | "start"
  | "step"
  | "outcome"
  | "view"
> {
  readonly procedure: Pick<Run["procedure"], "name" | "enumerable">;
  readonly preferences: Pick<Run["preferences"], "isEmpty" | "pick">;
  readonly policies: Pick<Run["policies"], "isEmpty" | "uses" | "answering">;
}

const RECENT_RULES = 64;
/** The generator draws one of at most this many. */
const MOST_WEIGHT = 2 ** 32;

/** What all drivers share: citations, house options, and answers that come from no player. */
export abstract class BaseTable<Played extends TableRun = Run> extends DiceTable implements Table {
  /** The state at the start of this step, from which policies get their view. */
  state: unknown;
  /** Rules that are known to be in `run.cited`. Comparing with one of these costs much less than looking there. */
  private readonly recentlyCited = new Array<string | undefined>(RECENT_RULES);
  /** The answers so far to the latest `together`. */
  protected picked: Option[] = [];
  private viewed: { state: unknown; side: string; view: unknown } | undefined;

  constructor(protected readonly run: Played) {
    super();
  }

  protected abstract policyRandom(): Random;
  /** How much of the limit `depth` this path has used. */
  protected abstract get depthUsed(): number;
  protected abstract set depthUsed(used: number);

  dieFromZero(sides: number, label?: string): number {
    return this.numberedDie(sides, label) - 1;
  }

  readNotation(text: string, label?: string): Notation {
    const dice = notationOf(text, label, this.run.limits);
    for (const reading of dice.readings) this.cite(reading);
    if (dice.warnings.length > 0) this.cite(doubtfulCitation(text));
    return dice;
  }

  choose<A extends Option>(side: string, id: string, options: readonly A[], ask?: Ask<A>): A {
    return this.autoAnswer(side, id, options, ask as Ask | undefined) as A;
  }

  together<A extends Option>(picks: readonly SecretPick<A>[]): A[] {
    const answers: A[] = (this.picked = []);
    for (const pick of picks) answers.push(this.choose(pick.side, pick.id, pick.options, pick));
    return answers;
  }

  call<Input, Result>(part: Callable<Input, Result>, input: Input): Result {
    if (part.kind === "substep") return part.resolve(this, input);
    const check = part as unknown as Check;
    if (check.kind !== "check") throw this.faulty("called something that is not a check or a substep");
    const parsed = this.run.parse(check.input, input);
    const { run } = this;
    const setup = check.prepare ? check.prepare(parsed, run) : parsed;
    return run.withPlayer(check.player, () => check.resolve(this, setup)) as Result;
  }

  /** Each pass may go as deep as the first, and the whole then counts as one roll. */
  runLoop<State>(loop: Loop<State>): State {
    this.checkLoop(loop);
    const used = this.depthUsed;
    let state = loop.start;
    for (let index = loop.first; index < loop.count; index++) {
      this.depthUsed = used;
      state = loop.pass(state, index);
    }
    this.depthUsed = used + 1;
    return state;
  }

  protected checkLoop({ count }: Pick<Loop<unknown>, "count">): void {
    const { limits } = this.run;
    if (count > limits.steps) checkLimit(limits, "steps", count, `a repeat of ${quote(count)} passes`);
    if (this.depthUsed >= limits.depth) throw new Abandoned(limitPassed(limits, "depth").message);
  }

  rollingFor<Result>(_about: About, act: () => Result): Result {
    return act();
  }

  note(rule: string, _text: (rolled: readonly DiceRoll[]) => string): void {
    this.cite(rule);
  }

  action<Result>(rule: string, act: () => Result, _text: (result: Result) => string): Result {
    const result = act();
    this.cite(rule);
    return result;
  }

  draft<State>(state: State, copy: (state: State) => State = copyJson): Draft<State> {
    return copy(state) as Draft<State>;
  }

  cite(rule: string): void {
    const { length } = rule;
    const slot = length < 2 ? 0 : (10 * rule.charCodeAt(length - 2) + rule.charCodeAt(length - 1)) & (RECENT_RULES - 1);
    if (this.recentlyCited[slot] === rule) return;
    this.recentlyCited[slot] = rule;
    this.run.cited.add(rule);
  }

  house<Value>(option: HouseOption<Value>): Value {
    this.cite(option.rule);
    return this.run.house(option);
  }

  secretly<Result>(_side: string, act: () => Result): Result {
    return act();
  }

  abandon(reason: string): never {
    throw new Abandoned(reason);
  }

  /** A standing preference outranks the policy, which outranks the default and then the first option. */
  protected autoAnswer(side: string, id: string, options: readonly Option[], ask: Ask | undefined): Option {
    if (options.length === 0) throw this.faulty(`asked ${quote(id)} with no options`);
    const { preferences, policies } = this.run;
    const preferred = preferences.isEmpty ? undefined : preferences.pick(side, id, options, ask);
    if (preferred !== undefined) return preferred;
    if (!isOpen(options, ask)) return options[0]!;
    const isPlain = policies.isEmpty && policies.uses.length === 0;
    const policy = isPlain ? undefined : policies.answering(side, ask?.ruling === true);
    const answer = (policy && this.consult(policy, side, id, options, ask)) ?? this.defaultOf(id, options, ask);
    if (options.includes(answer)) return answer;
    const refusal = ask?.free ? ask.free(String(answer)) : { message: `The options are ${options.join(", ")}.` };
    if (refusal) throw this.faulty(`had ${quote(answer)} as the default or policy's answer to ${id}`, refusal.message);
    return answer;
  }

  protected consult(
    policy: NamedPolicy,
    side: string,
    id: string,
    options: readonly Option[],
    ask: Ask | undefined,
  ): Option | undefined {
    if (policy === RANDOM_POLICY) return options[this.policyRandom().below(options.length)];
    if (strongNameOf(policy) || (ask?.strategy && strategyIn(policy))) {
      const mix = ask?.strategy?.(this.defaultOf(id, options, ask), this.picked);
      return mix && (mix.length === 1 ? mix[0]![0] : this.drawFrom(mix));
    }
    if (!this.viewed || this.viewed.state !== this.state || this.viewed.side !== side) {
      this.viewed = { state: this.state, side, view: this.run.view(this.state, side) };
    }
    const question = {
      side,
      id,
      who: ask?.who,
      options,
      default: this.defaultOf(id, options, ask),
      context: ask?.context?.(),
      dataOf: ask?.data,
    };
    return policy.answer(question, this.viewed.view, this.policyRandom());
  }

  protected drawFrom(mix: Mix): Option {
    return drawFrom(mix, this.policyRandom());
  }

  private defaultOf(id: string, options: readonly Option[], ask: Ask | undefined): Option {
    if (typeof ask === "string" || typeof ask === "number") this.cite(bareDefault(id));
    const played = ask?.situation === undefined ? undefined : this.run.player?.[id]?.(ask.situation as never, options);
    return played ?? (typeof ask?.default === "function" ? ask.default() : ask?.default) ?? options[0]!;
  }

  protected checkDice(count: number, sides: number): void {
    const { limits } = this.run;
    const whole = Number.isInteger(count) && Number.isInteger(sides) && count >= 0 && sides >= 1;
    if (whole && count <= limits.dice && sides <= limits.sides) return;
    if (whole) throw limitPassed(limits, count > limits.dice ? "dice" : "sides");
    if (isListed(count))
      throw this.faulty("gave a die before its count", "Give the count first, as in table.pool(2, die).");
    throw this.faulty(
      `asked for ${quote(count)} dice of ${quote(sides)} sides`,
      "Both must be whole, and not negative, and a die has at least one side.",
    );
  }

  protected checkListed(count: number, dice: number | Listed): void {
    if (typeof dice === "number") return this.checkDice(count, dice);
    const { kind, faces, sides } = checked(dice);
    if (!Number.isInteger(count) || count < 0) {
      const what = kind === "deck" ? "cards" : "dice";
      throw this.faulty(`asked for ${quote(count)} ${what}`, "The count must be whole, and not negative.");
    }
    this.checkDice(count, Math.max(1, faces.length));
    if (sides <= MOST_WEIGHT) return;
    const what = kind === "deck" ? "drew from a deck whose cards" : "rolled a die whose weights";
    throw this.faulty(`${what} come to ${quote(sides)}`, `The most is ${MOST_WEIGHT.toLocaleString("en")}.`);
  }

  protected faulty(deed: string, cure = ""): SandtableError {
    return new SandtableError("faulty-rule", `${this.run.procedure.name} ${deed}. ${cure}`.trim());
  }
}
