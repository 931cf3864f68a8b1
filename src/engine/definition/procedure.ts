import type { z } from "zod";
import type { HouseOption, HouseRules } from "./house.js";
import type { Json } from "./json.js";
import type { Limits } from "./limits.js";
import type { Listing } from "./listed.js";
import type { Drawing, Panel } from "./picture.js";
import type { Inferring } from "./spelling.js";
import type { Option, Player, Substep, Table } from "./table.js";

/** The side whose view holds every secret. */
export const REFEREE = "referee";

/** The side of someone who plays none, and sees only what everyone may. */
export const ONLOOKER = "";

/** Whether a rule is as its designer stated it, our reading of what they left open, or a house rule. */
export type Standing = "stated" | "reading" | "house";

/** One entry of a game's rule list, which notes cite by its id. */
export interface Rule {
  /** Such as `DC-19`. */
  readonly id: string;
  /** Whose rule it is. */
  readonly standing: Standing;
  /** A few words. */
  readonly title: string;
  /** The rule in full. */
  readonly text: string;
  /** The heading that it stands under in the reference. */
  readonly section?: string;
}

/** A question as a policy sees it. */
export interface Question {
  /** Who is asked. */
  readonly side: string;
  /** The name of the question. */
  readonly id: string;
  /** The person or unit that it is about. */
  readonly who?: string;
  /** What is legal or, for a free answer, some candidates. */
  readonly options: readonly Option[];
  /** What is taken if the policy gives no answer. */
  readonly default: Option;
  /** What the step has shown the side so far. */
  readonly context?: Json;
  /** What an option stands for, where the rule says. */
  readonly dataOf?: (option: Option) => unknown;
}

/** A source of chance that exact odds can follow. */
export interface Random {
  /** A whole number from 0 to `count - 1`. */
  below(count: number): number;
}

/** A way to play. `undefined` leaves the question at its default. */
export type Policy<View = unknown> = (question: Question, view: View, random: Random) => Option | undefined;

/** A policy that users can ask for by name. */
export interface NamedPolicy<View = unknown> {
  /** A sentence on how it plays. */
  readonly summary: string;
  /** Its answer, or `undefined` for the default. */
  answer(question: Question, view: View, random: Random): Option | undefined;
  /** @internal Set where it is only another name for the default. */
  readonly isDefault?: boolean;
}

/** A goal that users can ask for by name. */
export interface NamedGoal {
  /** A few words that a player would say, such as "Lose nobody". */
  readonly title: string;
  /** As `best` takes it. */
  readonly goal: string;
}

/** By name, the usual one first. */
export type NamedGoals = Readonly<Record<string, NamedGoal>>;

/** What a procedure says of one of its questions. */
export interface QuestionInfo<Setup = unknown> {
  /** The question in words, where a rule gives no prompt. */
  readonly summary: string;
  /** The id of the rule that asks it. */
  readonly rule?: string;
  /** Every option that it can ever offer. Leave it out where they cannot be listed. */
  readonly options?: readonly Option[];
  /** The same, where they depend on the input. */
  optionsFor?(setup: Setup): readonly Option[];
  /**
   * @internal The house flag that turns on the rule that asks it, or one for each option that only such a rule offers.
   * A standing preference that names the question, or that option, sets the flag unless it is given too.
   */
  readonly turnsOn?: string | Readonly<Record<string, string>>;
  /**
   * @internal It is asked in secret, and neither its options nor whether it is asked depend on what anyone else has
   * answered in the same run of such questions. A shared table then puts them to everyone at once.
   */
  readonly isSimultaneous?: boolean;
  /** @internal For a question with too many options to give each a line in the terminal. */
  readonly grouping?: {
    /** The group of the option with this `data`, and the few words that tell it from the others there. */
    placeOf(data: unknown, position: unknown): { readonly group: string; readonly words: string };
    /** How to answer in words. */
    readonly help: string;
  };
}

/** A ready-made input. */
export interface Example<Input = unknown> {
  /** A sentence on what it shows. */
  readonly summary: string;
  /** As a user would give it. */
  readonly input: Input;
}

/** What `prepare` may read beside the input. */
export interface Preparation {
  /** Reads a house option without citing it; the rule that applies it must still read it from the table. */
  house<Value>(option: HouseOption<Value>): Value;
  /** The whole value of each option that was overridden, by name, for a view to pass on. Read only what is needed. */
  readonly changedHouse: Readonly<Record<string, Json>>;
  /** The limits of this run. */
  readonly limits: Limits;
}

/** A position as one side may know it. */
export interface KnownPosition<Setup, State> {
  /** As the step in progress has left it, with `assume`'s guess in place of what the side cannot see. */
  readonly state: State;
  readonly side: string;
  readonly setup: Setup;
  readonly preparation: Preparation;
}

/** @internal What a board may ask the rules, by name. Requests and replies are JSON, and a reply must leak no secret. */
export interface Queries<Setup, State> {
  readonly position?: Readonly<
    Record<string, { ask(known: KnownPosition<Setup, State>, request: never): unknown }["ask"]>
  >;
  /** For a set-up editor, whose input may be wrong in any way. */
  readonly input?: Readonly<
    Record<string, (draft: { readonly input: unknown; readonly preparation: Preparation }, request: never) => unknown>
  >;
}

interface Description<Schema extends z.ZodType, Setup, View> {
  /** A sentence on what it resolves. */
  readonly summary?: string;
  /** A zod schema. Each field becomes a flag and a control. */
  readonly input: Schema;
  /** The first is what `--example` gives. */
  readonly examples?: Readonly<Record<string, Example<z.input<NoInfer<Schema>>>>>;
  /** Each top-level field of the outcome, with what it means. */
  readonly fields?: Readonly<Record<string, string>>;
  /** The outcome paths that are tabulated when none are asked for. */
  readonly headline?: readonly string[];
  /** The words that an outcome path can take, worst first for the first side, each with the name that people see. */
  readonly results?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** @internal Names for the values of any field with this key, however deep in the outcome or the state. */
  readonly valueNames?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The questions that it can ask, by id, so that a misspelt choice is refused. */
  readonly questions?: Readonly<Record<string, QuestionInfo<NoInfer<Setup>>>>;
  /** One named `default` answers for any side that is given no other. */
  readonly policies?: Readonly<Record<string, NamedPolicy<NoInfer<View>>>>;
  /** @internal The default policy of a built-in game. Unlike a named one it needs no view, so it costs little. */
  readonly player?: Player;
  /** Set to false where exact odds are never in reach, so that they are refused at once. */
  readonly enumerable?: boolean;
  /** Set where only a person can answer truly, as of a real table. People then play every side by default. */
  readonly needsPeople?: boolean;
  /** Checks the input against the rules and derives what never changes. The result may hold caches. */
  prepare?(input: z.output<Schema>, preparation: Preparation): Setup;
  /**
   * What the input allows but probably does not mean, a sentence each. It is asked once for a form or a result, never
   * for each run. Every side reads it, so it must give away no secret.
   */
  warnings?(setup: Setup): readonly string[];
  /** The ids of the sides. People play the first by default. */
  sides?(setup: Setup): readonly string[];
  /** Every name that a question can have as its `who`. Given a side, only its own, whom seats at a table can take. */
  people?(setup: Setup, side?: string): readonly string[];
  /** The name that people see for a side. The default is its id, in words. */
  sideName?(side: string, setup: Setup): string;
  /** What a side plays for, as `best` takes it, such as `winner=red`. The default is the first of `goals`. */
  goal?(side: string, setup: Setup): string;
  /** Goals that a side can choose among. */
  goals?(side: string, setup: Setup): NamedGoals;
  /** The condition that counts as a side's win. The default is its `goal`, if that is a condition, or `winner=SIDE`. */
  victory?(side: string, setup: Setup): string;
  /** @internal */
  readonly secrets?: SetupSecrets;
  /** @internal Whether any of a side's hidden units has yet to show itself. Every side's view must tell as much. */
  isStillHiding?(state: unknown, side: string, setup: Setup): boolean;
}

/** What a set-up holds that one side must not learn of the other. It is data, so that a form covers it at once. */
export interface SetupSecrets {
  /** Each list that can hold some. An entry is secret if its field `hiddenBy` is set, and its `fields` always are. */
  readonly inInput: readonly {
    readonly side: string;
    readonly list: readonly string[];
    readonly hiddenBy: string;
    readonly fields: readonly string[];
  }[];
  /** The fields of the outcome that would give them away. */
  readonly inOutcome: readonly string[];
}

type Force = Readonly<Record<string, unknown>>;

/** For survivors whose places belong to one map, and so are no part of `carry`. Inputs may be unchecked. */
export interface Deployment {
  /** The survivors, each where the input that was played put it. */
  asPlayed(force: Force, played: unknown): Force;
  /** Survivors who stand on the map of one input, as they start on that of another. */
  moved(force: Force, from: unknown, to: unknown): Force;
  /** A sentence on where they start. */
  describe(force: Force): string;
}

interface Lasting<Schema extends z.ZodType, Outcome> {
  /** The input fields that bring the survivors into another fight. */
  carry?(outcome: Outcome, input: z.output<Schema>): Readonly<Record<string, unknown>>;
  /** @internal The input fields that tell of one force, and so are emptied when another is carried in. */
  readonly resetByCarry?: readonly string[];
  /** @internal */
  readonly deployment?: Deployment;
}

/** What `defineCheck` takes. */
export interface CheckDefinition<Schema extends z.ZodType, Outcome, Setup>
  extends Description<Schema, Setup, Setup>, Lasting<Schema, NoInfer<Outcome>> {
  /** The rule. It gives the outcome, as JSON. */
  resolve(table: Table, setup: Setup): Outcome;
  /** @internal */
  readonly queries?: Pick<Queries<never, never>, "input">;
}

/** What `defineFight` takes. */
export interface FightDefinition<Schema extends z.ZodType, Outcome, Setup, State, View>
  extends Description<Schema, Setup, View>, Lasting<Schema, NoInfer<Outcome>> {
  /** Gives the first state. A state is JSON, is never changed in place, and holds only what can affect the future. */
  start(table: Table, setup: Setup): State;
  /** Gives the next state. Keep it short: it is run again for each answer that a person gives in it. */
  step(table: Table, state: State, setup: Setup): NoInfer<State>;
  /** The outcome, or `undefined` until the fight is over. */
  outcome(state: State, setup: Setup): Outcome | undefined;

  /** Checks a saved or corrected state. */
  readonly state?: z.ZodType;
  /** Raise it when the state changes shape, and give `migrate`. The default is 1. */
  readonly version?: number;
  /** Brings a saved state of an older version up to this one. */
  migrate?(state: Json, fromVersion: number, setup: Setup): NoInfer<State>;

  /** What one side, or `REFEREE`, sees, as JSON. Without it everyone sees the state. */
  view?(state: State, side: string, setup: Setup): View;
  /** The name that people see for a dotted path in the state, such as `Reyes: Ammo` for `squad.2.ammo`. */
  nameInState?(path: readonly string[], state: State, setup: Setup): string | undefined;
  /** Says that `view` only presents the state, and hides nothing. */
  readonly secretless?: boolean;
  /**
   * The state with all that a side cannot see replaced by a guess from its view, so that hints and search never peek.
   * With `random`, which search gives afresh for each look ahead, draw the guess; without it, give the likeliest.
   */
  assume?(state: State, side: string, setup: Setup, random?: Random): NoInfer<State>;
  /** What a side can expect of its own `goal` from here, judged from its view, so that search can cut a long game short. */
  evaluate?(view: NoInfer<View>, side: string, setup: Setup): number;
  /**
   * @internal Whether a rollout that began at `from`, so many steps ago, is to be cut short here and evaluated. Without
   * this it is cut after the steps that the effort can afford.
   */
  isFarEnough?(state: State, from: State, steps: number, affordable: number): boolean;
  /**
   * @internal Other ways for the `player` to play a side, from what that side knows of the set-up. The policy `search`
   * then picks one for the whole game, and weighs no single answer.
   */
  variants?(side: string, setup: Setup): readonly Player[];
  /** @internal The effort of one step from an assumed state, beyond what its size suggests, for a player who thinks hard. */
  extraEffort?(state: State, setup: Setup): number;
  /** @internal For a fight that is not `enumerable`: whether this set-up, or what is left of it, is so all the same. */
  isSmall?(setup: Setup, state?: NoInfer<State>): boolean;
  /** @internal For a small fight whose state keeps what no longer matters, such as a count of its rounds. */
  readonly counts?: {
    /** The parts of the state that make no difference to play, and the outcome's fields that `keyOf` leaves unsure. */
    readonly inState: readonly string[];
    readonly inOutcome: readonly string[];
    /** Equal for any two states that play on alike. */
    keyOf(state: NoInfer<State>, setup: Setup): unknown;
  };
  /** @internal */
  readonly queries?: Queries<NoInfer<Setup>, NoInfer<State>>;
  /** A view as panels of text. */
  layout?(view: View): readonly Panel[];
  /** A view as shapes. */
  draw?(view: View): Drawing;
}

/** A game, but for its procedures. */
export interface GameInfo {
  /** Letters, digits and hyphens. */
  readonly id: string;
  /** The name that people see. */
  readonly title: string;
  /** A sentence on the game. */
  readonly summary?: string;
  /** Whose game it is, in the words that they ask for. */
  readonly credit?: string;
  /** The texts and editions that it follows, a sentence each. */
  readonly sources?: readonly string[];
  /** What is published and not covered, a sentence each. */
  readonly notCovered?: readonly string[];
  /**
   * @internal Raise it when the log's wording or the computer's play changes. `replay` then takes both on trust in
   * what was saved before. The default is 1.
   */
  readonly revision?: number;
  /** @internal For a user's game that was loaded from a file, the hash of that file. */
  readonly sourceVersion?: string;
  /** @internal For each revision that changed a default rule, the house options that keep the rules before it. */
  readonly rulesBefore?: Readonly<Record<number, HouseRules>>;
  /** The rules that its notes cite. */
  readonly rules: readonly Rule[];
  /** Its house options, from `defineHouse`. */
  readonly house: Readonly<Record<string, HouseOption>>;
}

/** Filled in by `defineGame`. */
interface Membership {
  /** `game/procedure`. */
  readonly name: string;
  /** The game that it belongs to. */
  readonly game: GameInfo;
  /** @internal Every procedure of that game, this one among them. */
  fellows?(): readonly Procedure[];
}

/** A procedure that resolves at once. */
export interface Check<Schema extends z.ZodType = z.ZodType, Outcome = unknown, Setup = unknown>
  extends CheckDefinition<Schema, Outcome, Setup>, Membership {
  /** Tells it from a fight. */
  readonly kind: "check";
}

/** A procedure of many steps. */
export interface Fight<
  Schema extends z.ZodType = z.ZodType,
  Outcome = unknown,
  Setup = unknown,
  State = unknown,
  View = unknown,
>
  extends FightDefinition<Schema, Outcome, Setup, State, View>, Membership {
  /** Tells it from a check. */
  readonly kind: "fight";
}

/** What every driver runs: a check or a fight. */
export type Procedure = Check | Fight;

/** The input that a procedure takes. */
export type InputOf<P extends Procedure> = z.input<P["input"]>;
/** The outcome that a procedure gives. */
export type OutcomeOf<P extends Procedure> = P extends { resolve(table: never, setup: never): infer Outcome }
  ? Outcome
  : P extends { outcome(state: never, setup: never): infer Outcome }
    ? Exclude<Outcome, undefined>
    : never;
/** What a side sees of a fight. */
export type ViewOf<P extends Procedure> =
  P extends Fight<z.ZodType, unknown, unknown, unknown, infer View> ? View : unknown;

/** Whether some side's view leaves out part of the state. */
export function hidesState(procedure: Procedure): boolean {
  return procedure.kind === "fight" && procedure.view !== undefined && !procedure.secretless;
}

/** @internal Whether search picks one way to play the whole game, in place of weighing each answer. */
export const plansOnce = (procedure: Procedure): boolean => procedure.kind === "fight" && !!procedure.variants;

const NO_GAME: GameInfo = { id: "", title: "", rules: [], house: {} };

function usualGoalOf<Setup>({ goal, goals }: Pick<Description<z.ZodType, Setup, never>, "goal" | "goals">): object {
  return goal || !goals ? {} : { goal: (side: string, setup: Setup) => Object.values(goals(side, setup))[0]?.goal };
}

type Questions<Id extends string, Setup> = Inferring<Record<Id, unknown>, unknown> &
  Readonly<Record<string, QuestionInfo<NoInfer<Setup>>>>;

type Examples<Schema extends z.ZodType> = Readonly<Record<string, Example<z.input<NoInfer<Schema>>>>>;

/** A procedure that was given examples is known to have them. */
type WithExamples<Schema extends z.ZodType, Sample> = [Sample] extends [never]
  ? unknown
  : { readonly examples: Examples<Schema> };

// A definition as it is written, from which the compiler learns its names.

interface WrittenCheck<
  Schema extends z.ZodType,
  Outcome,
  Setup,
  Side extends string,
  Id extends string,
  Sample extends string,
> extends CheckDefinition<Schema, Outcome, Setup> {
  sides?(setup: Setup): readonly Side[];
  readonly questions?: Questions<Id, Setup>;
  readonly examples?: Inferring<Record<Sample, unknown>, unknown> & Examples<Schema>;
}

interface WrittenFight<
  Schema extends z.ZodType,
  Outcome,
  Setup,
  State,
  View,
  Side extends string,
  Id extends string,
  Sample extends string,
> extends FightDefinition<Schema, Outcome, Setup, State, View> {
  sides?(setup: Setup): readonly Side[];
  readonly questions?: Questions<Id, Setup>;
  readonly examples?: Inferring<Record<Sample, unknown>, unknown> & Examples<Schema>;
}

export function defineCheck<
  Schema extends z.ZodType,
  Outcome,
  Setup = z.output<Schema>,
  Side extends string = string,
  Id extends string = string,
  Sample extends string = never,
>(
  definition: WrittenCheck<Schema, Outcome, Setup, Side, Id, Sample>,
): Check<Schema, Outcome, Setup> & Listing<Side, Id> & WithExamples<Schema, Sample> {
  return { ...definition, ...usualGoalOf(definition), kind: "check", name: "check", game: NO_GAME } as never;
}

export function defineFight<
  Schema extends z.ZodType,
  Outcome,
  State,
  Setup = z.output<Schema>,
  View = State,
  Side extends string = string,
  Id extends string = string,
  Sample extends string = never,
>(
  definition: WrittenFight<Schema, Outcome, Setup, State, View, Side, Id, Sample>,
): Fight<Schema, Outcome, Setup, State, View> & Listing<Side, Id> & WithExamples<Schema, Sample> {
  return { ...definition, ...usualGoalOf(definition), kind: "fight", name: "fight", game: NO_GAME } as never;
}

/**
 * Makes a part of a rule, for `table.call`, whose odds are worked out once for each input.
 *
 * @param resolve - The part. Its input and its result are JSON.
 */
export function defineSubstep<Input, Result>(resolve: (table: Table, input: Input) => Result): Substep<Input, Result> {
  return { kind: "substep", resolve };
}
