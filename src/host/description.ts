/** All that a front end can know of a game without running it, as JSON. This file loads no rules. */
import type { JsonSchema } from "../engine/definition/json-schema.js";
import { valueAt } from "../engine/definition/json.js";
import type { Example, GameInfo, Procedure, QuestionInfo } from "../engine/definition/procedure.js";

export interface ProcedureDescription extends Pick<
  Procedure,
  "name" | "kind" | "summary" | "results" | "secrets" | "enumerable" | "needsPeople"
> {
  readonly input: JsonSchema;
  readonly examples: Readonly<Record<string, Example>>;
  readonly fields: Readonly<Record<string, string>>;
  readonly headline: readonly string[];
  /** Options that depend on the input come with the `check` job. */
  readonly questions: Readonly<Record<string, Omit<QuestionInfo, "optionsFor" | "grouping">>>;
  readonly policies: Readonly<Record<string, { readonly summary: string; readonly isDefault?: boolean }>>;
  /** Whether some side's view leaves out part of the state. */
  readonly hidesState: boolean;
  /** Whether search picks one way to play the whole game, in place of weighing each answer. */
  readonly plansOnce: boolean;
  /** Whether its survivors can go on to another game. */
  readonly carries: boolean;
}

export interface CampaignDescription {
  /** What one of the roster is called, and several. */
  readonly words: readonly [one: string, many: string];
  /** As `game/procedure`, the usual one first. */
  readonly fights: readonly string[];
  /** The sides that a force can take. Each is also the input field that holds that side. */
  readonly sides: readonly string[];
  /** The forms of one person's sheet, and of what the force holds beside its people. */
  readonly person: JsonSchema;
  readonly stores: JsonSchema;
  /** The fields of one of a side that belong to a scenario, such as a place, and that the campaign keeps. */
  readonly perFight: readonly string[];
}

/** Its house options lack their `check`, which the `check-house` job runs. */
export interface GameDescription extends GameInfo {
  readonly procedures: readonly ProcedureDescription[];
  readonly campaign?: CampaignDescription;
}

export interface Secret {
  readonly side: string;
  readonly path: readonly string[];
}

/** Where an input holds what one side must not learn of the other, in its own order. It may be wrong in any way. */
export function secretsIn({ secrets }: Pick<ProcedureDescription, "secrets">, input: unknown): Secret[] {
  return (secrets?.inInput ?? []).flatMap(({ side, list, hiddenBy, fields }) => {
    const entries = valueAt(input, list);
    return (Array.isArray(entries) ? entries : []).flatMap((entry, place) => {
      const path = [...list, String(place)];
      if (valueAt(entry, [hiddenBy])) return [{ side, path }];
      return fields.flatMap((field) => (valueAt(entry, [field]) === undefined ? [] : { side, path: [...path, field] }));
    });
  });
}

/** Whether a dotted path leads to one of some places, or into one. */
export const isWithin = (places: readonly (readonly string[])[], path: string): boolean =>
  places.some((place) => `${path}.`.startsWith(`${place.join(".")}.`));

/** The names of those that are played from move to move. */
export const fightsIn = (procedures: readonly ProcedureDescription[]): string[] =>
  procedures.flatMap(({ kind, name }) => (kind === "fight" ? name : []));
