/** The sides, questions and house options that a game lists, as the compiler knows them. */
import type { HouseOption } from "./house.js";
import type { Recalled, Remembered } from "./spelling.js";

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

/** It is a method of a class so that a copy made by spreading, which may have been changed, goes without it. */
export declare class FullyListed {
  readonly name: string;
  "~fullyListed"?(): void;
}

/** Vouches that the types of a game have every house option, question and outcome field that it has when it runs. */
export const fullyListed = <Game extends { readonly procedures: object }>(
  game: Game,
): Game & { readonly procedures: Readonly<Record<keyof Game["procedures"], FullyListed>> } => game as never;

type Tail<Text> = Text extends `${string}${infer Rest}` ? Rest : "";

/** A name of one or two letters is within a slip of any as short, and one that ends in a digit is one of a series. */
type Slips<Fault> = Fault extends `${string} '${infer Name}'. Did you mean ${string}`
  ? Name extends `${string}${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`
    ? never
    : Tail<Tail<Name>> extends ""
      ? never
      : Fault
  : never;

/**
 * The complaints to make of keys that `P` seems to lack. TypeScript forgets computed keys that are spread beside written
 * ones, and leaves no sign of it, so a user's game is held only to names that are one slip from a written one.
 */
export type SureOf<Fault, P> = "~fullyListed" extends keyof P ? Fault : Slips<Fault>;
