import { z } from "zod";
import { SandtableError } from "../engine/definition/errors.js";
import { KINDS, STAGES } from "../engine/run/usage.js";
import type { LabJob, JobOutput, LabJobResult } from "../lab/job.js";

// What is read from a checkpoint or a queue is checked for its shape here. The engine checks the values, as a user's.

const count = z.number().int().min(0);
const texts = z.array(z.string());
const record = z.record(z.string(), z.json());

const uses = z.array(
  z.object({
    kind: z.enum(KINDS),
    name: z.string(),
    stage: z.enum(STAGES),
    sides: texts.optional(),
    cure: z.string().optional(),
  }),
);
const misses = z.array(z.object({ path: z.string(), depth: count, known: texts }));

const counts = z
  .object({
    runs: count.min(1),
    rows: z.array(z.tuple([z.json(), count])),
    cited: texts,
    observed: z.object({ runs: count, uses, misses: misses.optional() }).optional(),
  })
  .refine(({ runs, rows }) => rows.reduce((sum, [, each]) => sum + each, 0) <= runs);

const oddsResult = z.looseObject({
  outcomes: z.array(z.looseObject({ outcome: record, probability: z.number().min(0).max(1) })),
  assumptions: z.array(record),
  house: record,
  choose: record,
  policy: record,
  warnings: texts,
});

const output = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("exact"), odds: z.array(oddsResult), uses: z.array(uses).optional() }),
  z.object({ kind: z.literal("sample"), sample: z.object({ counts: z.array(counts), pairs: z.array(counts) }) }),
  z.object({ kind: z.literal("out-of-reach") }),
]);

const variant = z.object({
  input: z.json(),
  house: record.optional(),
  choose: record.optional(),
  policy: z.union([z.string(), z.record(z.string(), z.string())]).optional(),
  goal: z.string().optional(),
  side: z.string().optional(),
  effort: z.number().optional(),
  changes: record.optional(),
});

const subject = {
  procedure: z.string(),
  variants: z.array(variant).min(1),
  of: texts.optional(),
  limits: record.optional(),
};

const job = z.discriminatedUnion("kind", [
  z.object({ ...subject, kind: z.literal("exact"), fractions: z.boolean() }),
  z
    .object({ ...subject, kind: z.literal("runs"), seed: z.string(), from: count, to: count })
    .refine(({ from, to }) => from < to),
]);

export const isJob = (value: unknown): value is LabJob => job.safeParse(value).success;

/** Whether a value is an output about so many variants. */
export function isJobOutput(value: unknown, variants: number): value is JobOutput {
  const { data } = output.safeParse(value);
  if (data?.kind === "exact") return data.odds.length === variants;
  if (data?.kind !== "sample") return data !== undefined;
  const { counts: each, pairs } = data.sample;
  const isLevel = [...each, ...pairs].every(({ runs }) => runs === each[0]?.runs);
  return isLevel && each.length === variants && pairs.length === variants - 1;
}

/** A job's result or error as JSON, since an error loses its code on its way out of a thread. */
export type SerializedResult =
  { readonly result: LabJobResult } | { readonly error: ReturnType<SandtableError["toJSON"]>; readonly stack?: string };

export async function serializeResult(work: () => Promise<LabJobResult>): Promise<SerializedResult> {
  try {
    return { result: await work() };
  } catch (error) {
    if (error instanceof SandtableError) return { error: error.toJSON(), stack: error.stack };
    throw error;
  }
}

export function deserializeResult(serialized: SerializedResult): LabJobResult {
  if ("result" in serialized) return serialized.result;
  const { code, message, path, rule } = serialized.error;
  const error = new SandtableError(code, message, { path: path ?? undefined, rule: rule ?? undefined });
  // The stack is what leads to the line of a user's rule.
  throw Object.assign(error, { stack: serialized.stack ?? error.stack });
}
