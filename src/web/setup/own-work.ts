/** Tells what a user made from the examples. */
import { leaves, sameJson } from "../../engine/definition/json.js";
import { listed } from "../../engine/definition/wording.js";
import { isWithin, secretsIn } from "../../host/description.js";
import { blankOf } from "../form/values.js";
import { withoutKept } from "../presets/kept-fields.js";
import type { Preset } from "../storage/presets.js";
import type { ProcedureInfo } from "../worker/catalog.js";

const MOST_NAMES = 2;

export const examplesOf = ({ examples }: ProcedureInfo): unknown[] => Object.values(examples).map(({ input }) => input);

/** Its first example or, in a game that gives none, the form as it first stands. */
export const firstInput = (procedure: ProcedureInfo): unknown =>
  examplesOf(procedure)[0] ?? (procedure.form.kind === "group" ? blankOf(procedure.form) : {});

/** An example is still one with the fields that the user keeps for every scenario. */
export const isExample = (procedure: ProcedureInfo, input: unknown): boolean =>
  examplesOf(procedure).some((example) => sameJson(example, withoutKept(procedure, input)));

const namesIn = (input: unknown, secrets: readonly (readonly string[])[] = []): string[] =>
  leaves(input).flatMap(([path, value]) =>
    /(^|\.)(name|title)$/.test(path) && value && !isWithin(secrets, path) ? String(value) : [],
  );

/** An input as a preset to autosave, called after the names that the user gave in it, apart from secret ones. */
export function setupPreset(procedure: ProcedureInfo, input: unknown): Preset {
  const stock = new Set(namesIn(examplesOf(procedure)));
  const secret = secretsIn(procedure, input).map(({ path }) => path);
  const given = namesIn(input, secret).filter((name) => !stock.has(name));
  const name = given.length > 0 ? `Set-up with ${listed(given.slice(0, MOST_NAMES))}` : "Earlier set-up";
  return { kind: "input", owner: procedure.name, name, value: input };
}
