/** What the rules make of a set-up, without playing it. */
import { usualGoal } from "../../engine/best/side-goal.js";
import { SandtableError } from "../../engine/definition/errors.js";
import type { HouseRules } from "../../engine/definition/house.js";
import { sameJson, valueAt, type Json } from "../../engine/definition/json.js";
import { checkSize, resolveLimits } from "../../engine/definition/limits.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import type { Option } from "../../engine/definition/table.js";
import { resolveHouse } from "../../engine/run/house-rules.js";
import { parseInput } from "../../engine/run/input.js";
import { findUnknownField } from "../../engine/run/json-schema.js";
import { Preferences, type Choices } from "../../engine/run/preferences.js";
import { Run } from "../../engine/run/run.js";
import { labelsOf, type Labels } from "../../formats/wording/labels.js";
import { withChanges } from "../../lab/variant.js";
import { usualPlayers } from "../../session/seats.js";
import { findGame } from "../describe.js";
import { findProcedure } from "../find-procedure.js";
import { sidesOfSetup } from "../sides.js";
import type { JobRunner } from "./job.js";

export interface Setup {
  readonly procedure: string;
  readonly input: unknown;
  readonly house: HouseRules;
}

export interface CheckedSetup {
  /** Parsed, with its defaults. */
  readonly input: unknown;
  readonly warnings: readonly string[];
  readonly sides: readonly string[];
  /** The sides that people play unless they say otherwise. */
  readonly usualPlayers: readonly string[];
  readonly labels: Labels;
  /** What each side plays for, the first side first. */
  readonly goals: readonly { readonly side?: string; readonly goal: string }[];
  /** What each question can offer, where that can be listed. */
  readonly options: Readonly<Record<string, readonly Option[]>>;
}

/** Why the rules refuse to do something; `undefined` if they do not. */
export function refusalOf(act: () => unknown): SandtableError | undefined {
  try {
    act();
    return undefined;
  } catch (error) {
    if (error instanceof SandtableError) return error;
    throw error;
  }
}

export const problemWith = (procedure: Procedure, input: unknown, house?: HouseRules): SandtableError | undefined =>
  refusalOf(() => new Run(procedure, input, { house }));

/** Describes a set-up, or refuses it. */
export const check: JobRunner<Setup, CheckedSetup> = async (request, catalog) => {
  const procedure = await findProcedure(catalog, request.procedure);
  const run = new Run(procedure, request.input, { house: request.house });
  const { input, setup, warnings } = run;
  const sides = sidesOfSetup(run);
  // The five games state every goal that they have, so they are spared the trial games that look for a winner.
  const looksForWinner = procedure.game.sourceVersion !== undefined && sides.length > 1;
  const goals = (sides.length > 0 ? sides : [undefined]).flatMap((side) => {
    const goal = looksForWinner ? usualGoal(run, side!) : procedure.goal?.(side ?? "", setup);
    return goal === undefined ? [] : { side, goal };
  });
  const options = Object.entries(procedure.questions ?? {}).map(([id, question]) => [
    id,
    question.optionsFor?.(setup) ?? question.options ?? [],
  ]);
  return {
    ...{ input, warnings, sides, goals },
    usualPlayers: usualPlayers(procedure, sides),
    labels: labelsOf(procedure, setup),
    options: Object.fromEntries(options) as CheckedSetup["options"],
  };
};

export interface HouseRequest {
  readonly game: string;
  readonly house: HouseRules;
}

export const checkHouse: JobRunner<HouseRequest, null> = async ({ game, house }, catalog) => {
  resolveHouse((await findGame(catalog, game)).house, house);
  return null;
};

/** Refuses only what no form could show or mend: an unknown name, or too much. One of `inputs` must fit, if any. */
export const checkNames: JobRunner<
  HouseRequest & { readonly procedure?: string; readonly inputs?: readonly unknown[] },
  null
> = async ({ game, house, procedure, inputs = [] }, catalog) => {
  const options = (await findGame(catalog, game)).house;
  // One at a time, so that a half-typed value does not hide an unknown name.
  for (const [path, value] of Object.entries(house)) {
    const problem = refusalOf(() => resolveHouse(options, { [path]: value }));
    if (problem?.code === "unknown-name") throw problem;
  }
  if (procedure === undefined) return null;
  const [schema, limits] = [(await catalog.procedure(procedure)).input, resolveLimits()];
  for (const input of inputs) checkSize(input, limits, []);
  if (inputs.every((input) => findUnknownField(schema, input))) parseInput(schema, inputs[0], limits);
  return null;
};

/** The keys of the standing answers that a set-up does not offer. */
export const misfitChoices: JobRunner<Setup & { readonly choose: Choices }, string[]> = async (request, catalog) => {
  const procedure = await findProcedure(catalog, request.procedure);
  const { input, setup } = new Run(procedure, request.input, { house: request.house });
  return Object.entries(request.choose).flatMap(([key, answer]) =>
    refusalOf(() => new Preferences({ [key]: answer }, procedure, input, setup)) ? key : [],
  );
};

/** Those of some values that a path, as a sweep names it, can take while all else stays as it is. */
export const allowedValues: JobRunner<
  Setup & { readonly path: string; readonly values: readonly Json[] },
  Json[]
> = async ({ procedure: name, path, values, ...setup }, catalog) => {
  const procedure = await findProcedure(catalog, name);
  function prepare(value: Json): Run {
    const { input, changes, ...options } = withChanges(procedure, setup, { [path]: value });
    return new Run(procedure, input, options);
  }
  return values.filter((value) => !refusalOf(() => prepare(value)));
};

type Force = Readonly<Record<string, unknown>>;

export interface CarriedForce {
  /** The top-level fields of the input that hold the survivors of a finished game. */
  readonly fields: readonly string[];
  /** The input that they came in; `undefined` where they have been changed since, and it is lost. */
  readonly original?: unknown;
}

interface WithSurvivors {
  readonly input: unknown;
  /** A sentence on where they start, if that depends on the map. */
  readonly where?: string;
}

export interface Survivors extends Pick<WithSurvivors, "where"> {
  /** Their fields as they were carried, on this input's map. */
  readonly asLeft?: Force;
  readonly areAsLeft: boolean;
  /** Each example with them in place of its own force, and whether the rules admit that. */
  readonly examples: Readonly<Record<string, WithSurvivors & { readonly fits: boolean }>>;
}

export const survivors: JobRunner<Setup & CarriedForce, Survivors> = async (request, catalog) => {
  const { input, house, fields, original } = request;
  const procedure = await findProcedure(catalog, request.procedure);
  const { deployment } = procedure;
  const forceIn = (from: unknown): Force => Object.fromEntries(fields.map((name) => [name, valueAt(from, [name])]));
  const moved = (from: unknown, to: unknown): Force => deployment?.moved(forceIn(from), from, to) ?? forceIn(from);
  const asLeft = original === undefined ? undefined : moved(original, input);
  const areAsLeft = sameJson(asLeft, forceIn(input));
  const examples = Object.entries(procedure.examples ?? {}).map(([name, example]) => {
    // Those who are unchanged find their places again on coming back to their own map.
    const force = moved(areAsLeft ? original : input, example.input);
    const joined = { ...(example.input as object), ...force };
    return [name, { input: joined, where: deployment?.describe(force), fits: !problemWith(procedure, joined, house) }];
  });
  const where = areAsLeft ? deployment?.describe(forceIn(input)) : undefined;
  return { asLeft, areAsLeft, where, examples: Object.fromEntries(examples) as Survivors["examples"] };
};
