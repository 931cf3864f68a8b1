import { sameJson } from "../../engine/definition/json.js";
import type { Example, Procedure } from "../../engine/definition/procedure.js";
import { EVERY_SIDE } from "../../engine/run/policies.js";
import type { PlaytestFault, PlaytestResult } from "../../lab/playtest/result.js";
import { shellWord } from "../printable.js";

/** The flags that give an input, by the name of its example if it is one. */
export function inputFlags(examples: Readonly<Record<string, Example>>, input: unknown): string[] {
  if (sameJson(input, {})) return [];
  const example = Object.keys(examples).find((name) => sameJson(examples[name]!.input, input));
  return example ? ["--example", example] : ["--input", JSON.stringify(input)];
}

function rollFlags({
  house,
  choose = {},
  policy = {},
  goal,
  side,
  effort,
  limits = {},
  seed,
}: PlaytestFault["roll"]): string[] {
  const policies = Object.entries(policy).map(([each, name]) => (each === EVERY_SIDE ? name : `${each}=${name}`));
  return [
    ...(house ? ["--house", JSON.stringify(house)] : []),
    ...Object.entries(choose).flatMap(([key, wanted]) => ["--choose", `${key}=${String(wanted)}`]),
    ...policies.flatMap((each) => (policies.join() === "default" ? [] : ["--policy", each])),
    ...Object.entries({ goal, side, effort }).flatMap(([name, value]) =>
      value === undefined ? [] : [`--${name}`, String(value)],
    ),
    ...Object.entries(limits).flatMap(([name, value]) => ["--limit", `${name}=${value}`]),
    `--seed=${seed}`,
  ];
}

/** Gives each stall and error the command that repeats it, for a POSIX shell. `load` are the files of users' games. */
export function withCommands<Result extends PlaytestResult>(
  result: Result,
  { name, examples = {} }: Procedure,
  input: unknown,
  load: readonly string[] = [],
): Result {
  const start = [
    "sandtable",
    "roll",
    name,
    ...load.flatMap((file) => ["--load", file]),
    ...inputFlags(examples, input),
  ];
  const commandOf = ({ roll }: PlaytestFault): string => [...start, ...rollFlags(roll)].map(shellWord).join(" ");
  return { ...result, faults: result.faults.map((fault) => ({ ...fault, command: commandOf(fault) })) };
}
