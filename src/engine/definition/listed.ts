/** The sides, questions and house options that a game lists, as the compiler knows them. None of it exists in a run. */
import type { HouseOption } from "./house.js";
import type { Complaint, Inferring, IsSpeltOut, Meant, Recalled, Refusing, Remembered } from "./spelling.js";
import type { Ask, Option, Table } from "./table.js";

/** Added to a procedure's type by `defineCheck` and `defineFight`. */
export interface Listing<Side, Question> {
  readonly name: string;
  readonly "~sides"?: Remembered<Side>;
  readonly "~questions"?: Remembered<Question>;
}

/** Added by `defineGame`. */
export interface InGame<House> {
  readonly name: string;
  readonly "~house"?: Remembered<House>;
}

type Held<P, Key> = Key extends keyof P ? Recalled<NonNullable<P[Key]>> : unknown;
type AsNames<Names> = [Names] extends [string] ? `${Names}` : string;

/** A copy of a procedure that was given its own `sides` or `questions` no longer has those that were remembered. */
export type SideOf<P> = P extends { readonly sides: unknown } ? string : AsNames<Held<P, "~sides">>;
export type QuestionOf<P> = P extends { readonly questions: unknown } ? string : AsNames<Held<P, "~questions">>;
/** The value of each house option, by its name. */
export type HouseOf<P> = P extends unknown ? Held<P, "~house"> : never;

export type HouseValues<House> = {
  -readonly [Name in keyof House]: House[Name] extends HouseOption<infer Value> ? Value : unknown;
} & {};

type Tail<Text> = Text extends `${string}${infer Rest}` ? Rest : "";

/** One or two letters are within a slip of anything as short. */
type TooShort<Name> = Name extends unknown ? (Tail<Tail<Name>> extends "" ? Name : never) : never;

/** A rule may ask a side or a question that is not listed, so only a name within one slip of a listed one is refused. */
type Slip<Kind extends string, Name extends string, Known extends string> =
  IsSpeltOut<Name> | IsSpeltOut<Known> extends true
  ? [Extract<`${Name}`, `${Known}`> | TooShort<`${Name}`>] extends [never]
    ? [Meant<`${Name}`, `${Known}`>] extends [never]
      ? never
      : Complaint<Kind, `${Name}`, Meant<`${Name}`, `${Known}`>>
    : never
  : never;

type Spelt<Kind extends string, Name extends string, Known extends string> = Inferring<Name, string> &
  Refusing<Slip<Kind, Name, Known>>;

/** The table as a procedure's own rules are handed it. */
export interface ListedTable<Side extends string, Question extends string> extends Table {
  /**
   * Asks a side to choose. A question with one option and no free answer is never put to anyone.
   *
   * @param side - Who chooses.
   * @param id - The name of the question, as standing preferences use it.
   * @param options - What is legal.
   * @param ask - Its default, words and data.
   */
  choose<A extends Option, Who extends string = string, Id extends string = string>(
    side: Spelt<"side", Who, Side>,
    id: Spelt<"question", Id, Question>,
    options: readonly A[],
    ask?: Ask<NoInfer<A>>,
  ): A;
}
