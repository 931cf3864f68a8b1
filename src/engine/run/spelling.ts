/** Holds the names in a driver's options to those that the procedure lists, for the compiler. */
import type { HouseOf, QuestionOf, SideOf, SureOf } from "../definition/listed.js";
import type { InputOf, ONLOOKER, OutcomeOf, Procedure, REFEREE } from "../definition/procedure.js";
import type { Inferring, KeysOf, NameFault, PathFault, Refusing, SureKeys } from "../definition/spelling.js";
import type { GoalFault } from "../goals/spelling.js";

/** Puts a fault under its key, so that the compiler points there. */
type At<Key extends PropertyKey, Fault> = [Fault] extends [never] ? never : { readonly [Only in Key]: Fault };

/** The error then lists the names that would do, and an editor offers them. */
type OrKnown<Fault, Known> = [Fault] extends [never] ? never : Fault | Known;

type SideFault<Side, P> = Side extends "*" ? never : NameFault<"side", Side, SideOf<P>>;

type QuestionFault<Id, P> = SureOf<NameFault<"question", Id, QuestionOf<P>>, P>;

type HousePathFault<Path extends string, P> = SureOf<PathFault<"house option", Path, HouseOf<P>>, P>;

/** `[SIDE.]QUESTION[@WHO]`. */
type ChoiceFault<Key, P> = Key extends `${infer Asked}@${string}`
  ? ChoiceFault<Asked, P>
  : Key extends `${string}.${string}.${string}`
    ? never
    : Key extends `${infer Side}.${infer Question}`
      ? SideFault<Side, P> | QuestionFault<Question, P>
      : QuestionFault<Key, P>;

/** A table's entries may be nested, as well as dotted. */
type HouseFault<Path extends string, Value, P> = [HousePathFault<Path, P>] extends [never]
  ? [Value] extends [readonly unknown[] | string | number | boolean | null | undefined]
    ? never
    : KeyFaults<"house", Value, P, `${Path}.`>
  : HousePathFault<Path, P>;

/** A sweep lists its values, and a comparison gives one. */
type EachFault<Option, Value, P> = Value extends readonly unknown[]
  ? { [Place in keyof Value]: At<Place, OptionFault<Option, Value[Place], P>> }[Extract<keyof Value, `${number}`>]
  : never;

/** A path of `vary`, `against` or `baseline`. */
type ChangeFault<Path, Value, P, IsAxis> = Path extends `house.${infer Rest}`
  ? HousePathFault<Rest, P>
  : Path extends `choose.${infer Rest}`
    ? ChoiceFault<Rest, P>
    : Path extends `policy.${infer Rest}`
      ? SideFault<Rest, P>
      : Path extends KeysOf<P extends Procedure ? InputOf<P> : unknown>
        ? never
        : (Path extends `strong.${infer Setting}` ? Setting : Path) extends infer Option extends
              "house" | "choose" | "policy" | "goal" | "side"
          ? IsAxis extends true
            ? EachFault<Option, Value, P>
            : OptionFault<Option, Value, P>
          : never;

type KeyFault<Option, Key extends string, Value, P, Above extends string> = Option extends "house"
  ? HouseFault<`${Above}${Key}`, Value, P>
  : Option extends "choose"
    ? ChoiceFault<Key, P>
    : Option extends "policy" | "levels"
      ? SideFault<Key, P>
      : ChangeFault<Key, Value, P, Option extends "vary" ? true : false>;

type KeyFaults<Option, Given, P, Above extends string = ""> = [Given] extends [object]
  ? { [Key in SureKeys<Given>]: At<Key, KeyFault<Option, Key, Given[Key], P, Above>> }[SureKeys<Given>]
  : never;

type OptionFault<Option, Given, P> = 0 extends 1 & Given
  ? never
  : Option extends "side"
    ? OrKnown<NameFault<"side", Given, SideOf<P>>, SideOf<P>>
    : Option extends "goal"
      ? SureOf<GoalFault<Given, P extends Procedure ? OutcomeOf<P> : unknown>, P>
      : Option extends "players"
        ? EachFault<"side", Given, P>
        : KeyFaults<Option, Given, P>;

type Named = "house" | "choose" | "policy" | "levels" | "side" | "goal" | "players" | "vary" | "against" | "baseline";

type Faults<Given, P> = {
  [Option in keyof Given & Named]: At<Option, OptionFault<Option, Given[Option], P>>;
}[keyof Given & Named];

type Offering<Name extends string> = { readonly [Each in Name]?: unknown } & Readonly<Record<string, unknown>>;

/** What an editor offers to complete. It admits all that the options do. */
interface Completions<P> {
  readonly house?: Offering<KeysOf<HouseOf<P>>>;
  readonly choose?: Offering<QuestionOf<P>>;
  readonly side?: SideOf<P> | (string & {});
}

/** `Options`, in which a house option, question, side or goal field that `P` lacks is an error. `Given` is inferred. */
export type Checked<Options, Given, P> = Options &
  Inferring<Given, object> &
  Refusing<Faults<Given, P>, Pick<Completions<P>, keyof Options & keyof Completions<P>>>;

/** A side whose eyes a session can be seen through. */
export type Viewer<Side extends string, P> = Inferring<Side, string> &
  Refusing<NameFault<"side", Side, SideOf<P> | typeof REFEREE | typeof ONLOOKER>>;
