/** `scripts/workshop-content.js` makes this as the app is built. */
declare module "virtual:workshop-content" {
  export interface Recipe {
    /** Also the id of its game. */
    readonly id: string;
    readonly title: string;
    readonly summary: string;
    readonly section: string;
    readonly source: string;
  }

  /** A function or a field. Its words may hold `code`. */
  export interface Entry {
    readonly name: string;
    readonly forms: readonly {
      /** Such as `die(sides, label?)`. */
      readonly usage: string;
      readonly text: string;
      readonly parameters: readonly (readonly [name: string, text: string])[];
    }[];
  }

  export interface Reference {
    readonly table: readonly Entry[];
    readonly library: readonly Entry[];
    /** By the name of the call whose argument has them. */
    readonly fields: Readonly<Record<string, readonly Entry[]>>;
  }

  export const RECIPES: readonly Recipe[];
  export const REFERENCE: Reference;
}
