/**
 * Types that catch a misspelt name. They refuse only what is surely wrong: a name that the compiler knows merely as
 * `string`, or as a type parameter, is left for the run to check.
 */

/** Holds a type for the compiler alone. It has no member, so it makes no difference to what can be assigned. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unused-vars -- As it says.
export interface Remembered<Type> {}

/** What was remembered, or `unknown`. */
export type Recalled<Held> = Held extends Remembered<infer Type> ? Type : unknown;

/** The type `Usual`, for an argument from which the compiler is also to infer `From`. The first branch is never taken. */
export type Inferring<From, Usual> = [From, 0] extends [unknown, 1] ? From : Usual;

type Together<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void
  ? All
  : never;

/**
 * What an argument must also be: `Sound` if it has no faults, and otherwise all of them, which no value is. While they
 * depend on a type parameter, the key is known only to be a `string`, and that admits anything.
 */
export type Refusing<Faults, Sound = unknown> = {
  readonly [undecided: string]: unknown;
  readonly sound: Sound;
  readonly faulty: Together<Faults>;
}[[Faults] extends [never] ? "sound" : [Faults] extends [unknown] ? "faulty" : string];

/** Whether a type is some known texts, and not `string`, `any` or a pattern. */
export type IsSpeltOut<Text> = 0 extends 1 & Text
  ? false
  : [Text] extends [string]
    ? Record<never, never> extends Record<Text, 1>
      ? false
      : true
    : false;

/** The keys of any member of a union, as text. It is `string` where they are not all known. */
export type KeysOf<Value> = unknown extends Value
  ? string
  : Value extends object
    ? `${keyof Value & (string | number)}`
    : never;

/** The keys that a value is sure to have. */
export type SureKeys<Value> = keyof {
  [Key in keyof Value as Record<never, never> extends Pick<Value, Key> ? never : Key]: 1;
} &
  keyof Value &
  string;

/** Whether two names differ by one letter added, dropped or changed, or by two swapped. */
type IsOneSlip<A, B> = A extends `${infer A1}${infer ARest}`
  ? B extends `${infer B1}${infer BRest}`
    ? A1 extends B1
      ? IsOneSlip<ARest, BRest>
      : `${A1}${B1}` extends `${string}${number}${string}`
        ? false
        : ARest extends BRest | B
          ? true
          : A extends BRest
            ? true
            : ARest extends `${B1}${infer Rest}`
              ? BRest extends `${A1}${Rest}`
                ? true
                : false
              : false
    : ARest extends ""
      ? true
      : false
  : B extends `${string}${infer BRest}`
    ? BRest extends ""
      ? true
      : false
    : true;

/** Those of the known names that one slip would turn into this. */
export type Meant<Name extends string, Known extends string> = Known extends unknown
  ? IsOneSlip<Lowercase<Name>, Lowercase<Known>> extends true
    ? Known
    : never
  : never;

/** The words that the compiler's error will show. */
export type Complaint<Kind extends string, Name extends string, Likely extends string> = [Likely] extends [never]
  ? `Unknown ${Kind} '${Name}'.`
  : `Unknown ${Kind} '${Name}'. Did you mean '${Likely}'?`;

/** A complaint, unless the name may be one of those known. Of a union, one member is enough. */
export type NameFault<Kind extends string, Name, Known extends string> =
  IsSpeltOut<Name> extends false
    ? never
    : [Extract<`${Name & string}`, Known>] extends [never]
      ? Complaint<Kind, `${Name & string}`, Meant<`${Name & string}`, Known>>
      : never;

export type PartOf<Value, Key> = Value extends readonly (infer Item)[]
  ? Item
  : Value extends object
    ? Value[keyof { [Each in keyof Value as `${Each & (string | number)}` extends Key ? Each : never]: 1 } &
        keyof Value]
    : never;

/** A complaint of the first step of a dotted path that a value lacks. Past an open record, anything goes. */
export type PathFault<Kind extends string, Path extends string, Value> =
  IsSpeltOut<KeysOf<Value>> extends false
    ? never
    : Path extends `${infer Key}.${infer Rest}`
      ? Key extends KeysOf<Value>
        ? PathFault<Kind, Rest, PartOf<Value, Key>>
        : NameFault<Kind, Key, KeysOf<Value>>
      : NameFault<Kind, Path, KeysOf<Value>>;
