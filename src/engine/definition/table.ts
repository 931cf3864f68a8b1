import type { Deck, Die, Face, FaceOfKey } from "./die.js";
import type { HouseOption } from "./house.js";
import type { Draft, Json } from "./json.js";

export type { Die };

/** Options are stable names or numbers, never positions in a list. */
export type Option = string | number;

/** Why a free answer is not legal. */
export interface Refusal {
  /** The id of the rule that forbids it. */
  readonly rule?: string;
  /** What is wrong, for the player. */
  readonly message: string;
}

/** Options to draw among, each with a whole number above 0 as its weight. */
export type Mix = readonly (readonly [option: Option, weight: number])[];

/** What a rule may add to a question. */
export interface Ask<A extends Option = Option> {
  /** The person or unit that the question is about. */
  readonly who?: string;
  /** Taken when nobody else answers; it may use only what the side sees. Otherwise the first option. */
  readonly default?: A | (() => A);
  /** Admits any text that it does not refuse; the options are then only candidates. */
  readonly free?: (answer: string) => Refusal | undefined;
  /** A referee's call or a piece of story, not a move: `best` and random play leave it at its default. */
  readonly ruling?: boolean;
  /** The question in the game's words, for a person. */
  readonly prompt?: () => string;
  /** The words for one option. */
  readonly label?: (option: A) => string;
  /** What an option stands for, as JSON, so that nobody need take its id apart. */
  readonly data?: (option: A) => unknown;
  /** @internal What the side knows as it decides. It goes to the procedure's `player`, and nowhere else. */
  readonly situation?: unknown;
  /**
   * @internal Set by the engine, never by a rule: how a strong policy answers. `picked` are the answers to the earlier
   * picks of the same `together`.
   */
  readonly strategy?: (usual: Option, picked: readonly Option[]) => Mix;
  /** What this step has shown the side so far, for policies and boards. */
  readonly context?: () => Json;
}

/** One of the questions that `together` asks. */
export interface SecretPick<A extends Option = Option> extends Ask<A> {
  /** Who picks. */
  readonly side: string;
  /** The name of the question. */
  readonly id: string;
  /** What may be picked. */
  readonly options: readonly A[];
}

/** What a person who rolls real dice needs to know. It is asked for only then. */
export type About = () => {
  /** The person or unit whose dice they are. */
  readonly who?: string;
  /** What the faces stand for, such as `safe on 3 or more`. */
  readonly meaning?: string;
};

/** Dice as they fell, in the order rolled. */
export interface DiceRoll {
  /** What the rule called them. */
  readonly label?: string;
  /** How many sides each die has. */
  readonly sides: number;
  /** The lowest face, where it is not 1. */
  readonly from?: 0;
  /** As a player reads them. A face that is text is given here as its place among the die's faces, from 1. */
  readonly faces: readonly number[];
  /** Set for dice with listed faces, and for cards. A deck's `sides` are the cards that it held. */
  readonly listed?: "die" | "deck";
  /** With `listed`: each face or card as a player reads it. */
  readonly names?: readonly string[];
}

/** A number of sides, or a die made by `defineDie`. */
export type Sides = number | Die;

/** Unlike dice that are rolled together. Each entry is one die, or some of one kind. */
export type MixedDice = readonly (Sides | { readonly count: number; readonly sides: Sides })[];

/** The faces that some dice can show. */
export type FaceOf<Dice> =
  Dice extends Die<infer F>
    ? F
    : Dice extends { readonly sides: infer Each; readonly count: number }
      ? FaceOf<Each>
      : number;

/** The faces of each class that a tally counts. */
export type Classes<F extends Face = Face> = readonly (readonly F[])[];

/** Dice notation that has been read. */
export interface Notation {
  roll(table: Table, about?: About): number;
}

/** Some pools of numbered dice, and a rule that reads them one face at a time. */
export interface Fold<State> {
  /** How many sides every die has. */
  readonly sides: number;
  /** Rolled in this order. */
  readonly pools: readonly { readonly count: number; readonly label?: string; readonly about?: About }[];
  /** The face to begin with. */
  readonly from: "lowest" | "highest";
  /** Keep the state small: exact odds visit every distinct one. */
  readonly start: State;
  /** Called once for each face, with how many dice of each pool show it. It must not keep `counts`. */
  next(state: State, face: number, counts: readonly number[]): State;
}

/**
 * One pool of a fold: some like dice, a hand of cards, unlike `dice` that are counted together, or a `roll` that is
 * made `count` times. That is notation, or a substep that gives a number; the fold reads only the totals that come up.
 */
export type FoldPool = { readonly label?: string; readonly about?: About } & (
  | { readonly count: number; readonly sides?: Sides }
  | { readonly dice: MixedDice }
  | { readonly count: number; readonly roll: string | Substep<null, number>; readonly sides?: undefined }
);

type FaceOfPool<Pool, Shared> = Pool extends { readonly dice: MixedDice }
  ? FaceOf<Pool["dice"][number]>
  : Pool extends { readonly sides: infer Own }
    ? FaceOf<Own>
    : Shared;

/** A fold over any dice, or over hands of cards. It reads every face that any of its dice has, or every kind of card. */
export interface AnyFold<
  State,
  Pools extends readonly FoldPool[] = readonly FoldPool[],
  Shared extends Sides = Sides,
  Cards extends Deck = Deck,
> extends Pick<Fold<State>, "from" | "start"> {
  /** The die of every pool that names none. */
  readonly sides?: Shared;
  /** In place of dice: how many cards of each kind there are, from lowest to highest. The pools are its hands. */
  readonly deck?: Cards;
  /** Rolled or dealt in this order. */
  readonly pools: Pools;
  /** Called once for each face, with how many of each pool show it. It must not keep `counts`. */
  next(
    state: State,
    face: FaceOfPool<Pools[number], [Cards] extends [never] ? FaceOf<Shared> : FaceOfKey<keyof Cards>>,
    counts: readonly number[],
  ): State;
}

/** A `repeat`, or what is left of one, as the tables pass it on. */
export interface Loop<State> {
  /** The passes are numbered from `first`, up to but not including `count`. */
  readonly first: number;
  readonly count: number;
  readonly start: State;
  readonly label?: string;
  /** It leaves `state` as it was. */
  pass(state: State, index: number): State;
  /** The rule's own function, unless a pass may depend on its index through more than that. */
  readonly body?: (state: never, index: number) => unknown;
  /** Equal for states that play on alike. Exact odds follow one for all. */
  keyOf?(state: State): unknown;
  /** Exact odds follow each pass on its own, unmerged, for as long as this says so. */
  readonly inLineWhile?: () => boolean;
}

/** A part of a rule whose odds are worked out once for each input. Input and result are JSON. */
export interface Substep<Input, Result> {
  readonly kind: "substep";
  /** @internal The field of the step's draft that this part's own draft stands for, while it waits for a person. */
  readonly drafts?: string;
  /** @internal Equal for results that differ only in what the log says of them. Exact odds follow one for all. */
  keyOf?(result: Result): unknown;
  resolve(table: Table, input: Input): Result;
}

/** What `call` needs of a check: its input is parsed as a user's would be. */
export interface CallableCheck<Input, Result> {
  readonly kind: "check";
  readonly input: { readonly _zod: { readonly input: Input } };
  resolve(table: Table, setup: never): Result;
}

/** All that a rule can ask or say. It never knows who answers. */
export interface Table {
  /**
   * Rolls one die, and gives its face.
   *
   * @param die - Made by `defineDie`.
   * @param label - What the log calls it.
   * @param about - Whose it is and what its faces mean, for a person who rolls it.
   */
  roll<F extends Face>(die: Die<F>, label?: string, about?: About): F;
  /**
   * Rolls dice in notation, and gives their total.
   *
   * @param notation - Such as `4d6kh3`.
   * @param label - What the log calls them.
   * @param about - Whose they are and what their faces mean.
   */
  roll(notation: string, label?: string, about?: About): number;
  /**
   * One die, from 1 to `sides`.
   *
   * @param sides - How many sides it has.
   * @param label - What the log calls it.
   * @param about - Whose it is and what its faces mean, for a person who rolls it.
   */
  die(sides: number, label?: string, about?: About): number;
  /**
   * One die with any faces.
   *
   * @param sides - A die made by `defineDie`, or a number of sides.
   * @param label - What the log calls it.
   * @param about - Whose it is and what its faces mean.
   */
  die<S extends Sides>(sides: S, label?: string, about?: About): FaceOf<S>;
  /* eslint-disable @typescript-eslint/unified-signatures -- `Parameters` and `ReturnType` read a method's last form, so
     here and below the usual one comes again. */
  die(sides: number, label?: string, about?: About): number;
  /**
   * 0 to `sides - 1`, as a d100 is read from 00 to 99.
   *
   * @param sides - How many sides it has.
   * @param label - What the log calls it.
   * @param about - Whose it is and what its faces mean.
   */
  dieFromZero(sides: number, label?: string, about?: About): number;
  /**
   * Faces, highest first.
   *
   * @param count - How many dice.
   * @param sides - How many sides each has.
   * @param label - What the log calls them.
   * @param about - Whose they are and what their faces mean.
   */
  pool(count: number, sides: number, label?: string, about?: About): number[];
  /**
   * The faces of some like dice, highest first. Of text, the last that the die lists is the highest.
   *
   * @param count - How many dice.
   * @param sides - A die made by `defineDie`, or a number of sides.
   * @param label - What the log calls them.
   * @param about - Whose they are and what their faces mean.
   */
  pool<S extends Sides>(count: number, sides: S, label?: string, about?: About): FaceOf<S>[];
  /**
   * The faces of some unlike dice, highest first.
   *
   * @param dice - Such as `[6, 8, 10]`, or `[{ count: 2, sides: 6 }, wild]`.
   * @param label - What the log calls them.
   * @param about - Whose they are and what their faces mean.
   */
  pool<const Dice extends MixedDice>(dice: Dice, label?: string, about?: About): FaceOf<Dice[number]>[];
  pool(count: number, sides: number, label?: string, about?: About): number[];
  /**
   * How many dice fall in each class of faces. Classes must not overlap; other faces go uncounted.
   *
   * @param count - How many dice.
   * @param sides - How many sides each has, or a die made by `defineDie`.
   * @param classes - The faces of each class, such as `[[5, 6], [1]]`.
   * @param label - What the log calls them.
   * @param about - Whose they are and what their faces mean.
   */
  tally<S extends Sides>(count: number, sides: S, classes: Classes<FaceOf<S>>, label?: string, about?: About): number[];
  /**
   * How many of some unlike dice fall in each class of faces.
   *
   * @param dice - Such as `[6, 8, 10]`, or `[{ count: 2, sides: 6 }, wild]`.
   * @param classes - The faces of each class.
   * @param label - What the log calls them.
   * @param about - Whose they are and what their faces mean.
   */
  tally<const Dice extends MixedDice>(
    dice: Dice,
    classes: Classes<FaceOf<Dice[number]>>,
    label?: string,
    about?: About,
  ): number[];
  tally<S extends Sides>(count: number, sides: S, classes: Classes<FaceOf<S>>, label?: string, about?: About): number[];
  /* eslint-enable @typescript-eslint/unified-signatures */
  /**
   * Rolls some pools, or deals some hands, and folds over their faces in order: for rules that sort, match or pair off.
   *
   * @param fold - The pools, and the rule that reads them.
   */
  fold<
    State,
    Pools extends readonly FoldPool[] = Fold<State>["pools"],
    Shared extends Sides = number,
    Cards extends Deck = never,
  >(
    fold: AnyFold<State, Pools, Shared, Cards>,
  ): State;
  /**
   * Draws cards without replacement, and gives how many there are of every kind. The deck is not changed.
   *
   * @param deck - How many cards of each kind it holds, such as `{ ace: 4, other: 48 }`.
   * @param count - How many to draw.
   * @param label - What the log calls them.
   * @param about - Whose they are and what they mean, for a person who draws them.
   */
  draw<Cards extends Deck>(deck: Cards, count: number, label?: string, about?: About): Record<keyof Cards, number>;
  /** @internal Reads notation for `roll`, and cites the readings that it rests on. */
  readNotation(text: string, label?: string): Notation;
  /**
   * A loop that gives its last state. Exact odds merge equal states after each pass, so hundreds of passes are quick.
   *
   * @param count - How many passes.
   * @param start - The first state, as JSON. Keep it small: exact odds visit every distinct one.
   * @param next - One pass, numbered from 0. It may change the state that it is given, which is a copy, and nothing else.
   * @param label - What a refusal calls the loop.
   */
  repeat<State>(count: number, start: State, next: (state: State, index: number) => State, label?: string): State;
  /** @internal The last state may be shared, so never change it. */
  runLoop<State>(loop: Loop<State>): State;
  /** @internal Says whose the dice of `act` are, for a rule that does not roll them itself. */
  rollingFor<Result>(about: About, act: () => Result): Result;

  /**
   * Asks a side to choose. A question with one option and no free answer is never put to anyone.
   *
   * @param side - Who chooses.
   * @param id - The name of the question, as standing preferences use it.
   * @param options - What is legal.
   * @param ask - Its default, words and data.
   */
  choose<A extends Option>(side: string, id: string, options: readonly A[], ask?: Ask<NoInfer<A>>): A;
  /**
   * Asks each pick in secret and reveals them all at once.
   *
   * @param picks - The questions, in the order of the answers.
   */
  together<A extends Option>(picks: readonly SecretPick<A>[]): A[];

  /**
   * Runs one procedure inside another. The result may be shared, so never change it.
   *
   * @param part - A check, or a part made by `defineSubstep`.
   * @param input - Its input, as JSON.
   */
  call<Input, Result>(part: Substep<Input, Result> | CallableCheck<Input, Result>, input: NoInfer<Input>): Result;

  /**
   * Says what happened, and cites the rule. The dice rolled since the last note are shown with it. `data` says the same
   * as JSON, for programs, and is as secret as the line.
   *
   * @param rule - The id of the rule.
   * @param text - Gives the line. It is called only if someone reads the log.
   * @param data - Gives the event, likewise.
   */
  note(
    rule: string,
    text: (rolled: readonly DiceRoll[]) => string,
    data?: (rolled: readonly DiceRoll[]) => unknown,
  ): void;
  /**
   * Plays one action, and sums it up in a line of result. The notes within it become that line's detail.
   *
   * @param rule - The id of the rule.
   * @param act - Plays the action, within this step.
   * @param text - Gives the line of result, from what `act` returned.
   * @param data - Gives the result as JSON, for programs.
   */
  action<Result>(
    rule: string,
    act: () => Result,
    text: (result: Result) => string,
    data?: (result: Result) => unknown,
  ): Result;
  /**
   * A copy of the fight's whole state, for this step to change in place and return. While the step waits for a person,
   * they see the copy as it stands. A game's own `copy` may be faster, and may share what no step changes.
   *
   * @param state - The whole state, as the step was given it.
   * @param copy - Makes the copy. By default it shares nothing.
   */
  draft<State>(state: State, copy?: (state: State) => State): Draft<State>;
  /**
   * Records that the result rests on a rule, without a line in the log.
   *
   * @param rule - The id of the rule.
   */
  cite(rule: string): void;
  /**
   * The option's value in this game. Reading it cites its rule.
   *
   * @param option - One of those that `defineHouse` made.
   */
  house<Value>(option: HouseOption<Value>): Value;
  /**
   * Hides the dice, answers, notes and citations of `act` from every other side.
   *
   * @param side - The only side, beside the referee, that may know.
   * @param act - The secret part of the rule.
   */
  secretly<Result>(side: string, act: () => Result): Result;
  /**
   * Gives up on a path that has passed a stated depth. Its chance is reported as `unresolved`.
   *
   * @param reason - What was passed, for an error where only one path is followed.
   */
  abandon(reason: string): never;
  /** @internal Set while the next question is sure to take its default, so that a rule need not list candidates. */
  readonly takesDefaults?: boolean;
}

/** A game's own way to answer: for each question, by its id, a function of what the side knows. */
export type Player<Situations = Record<string, never>> = {
  readonly [Id in keyof Situations]?: (situation: Situations[Id], options: readonly Option[]) => Option | undefined;
};

type Situated<Situations, Id> = Id extends keyof Situations ? { readonly situation: Situations[Id] } : unknown;

/** The table as one game's rules take it, which holds them to that game's events and questions. */
export interface GameTable<Event, Situations = unknown> extends Table {
  note(
    rule: string,
    text: (rolled: readonly DiceRoll[]) => string,
    data?: (rolled: readonly DiceRoll[]) => Event,
  ): void;
  action<Result>(
    rule: string,
    act: () => Result,
    text: (result: Result) => string,
    data?: (result: Result) => Event,
  ): Result;
  choose<A extends Option, Id extends string = string>(
    side: string,
    id: Id,
    options: readonly A[],
    ask?: Ask<NoInfer<A>> & Situated<Situations, Id>,
  ): A;
}
