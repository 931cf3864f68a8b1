/** Compares two versions of a game through a host, which may run each in a sandbox of its own. It loads no rules. */
import { SandtableError } from "../engine/definition/errors.js";
import { listed } from "../engine/definition/wording.js";
import { pathsOf } from "../formats/summaries/distribution.js";
import type { Host, JobOptions } from "./host.js";
import type { JobResult } from "./jobs/index.js";
import type { JobProgress } from "./jobs/job.js";
import type { LabAnswer } from "./jobs/lab.js";
import type { Setup } from "./jobs/setup.js";
import type { VersionRequest } from "./jobs/versions.js";

export interface VersionSetup extends Setup {
  /** What people call the version. */
  readonly name: string;
}

export interface VersionsRequest extends Omit<VersionRequest, keyof Setup> {
  readonly a: VersionSetup;
  readonly b: VersionSetup;
}

export type VersionsAnswer = LabAnswer & { readonly mode: "compare" };

type Played = JobResult<"playVersion">;

/** The results that both versions give, and the others. A version that never ends has no say. */
function sortPaths(a: Played, b: Played): { shared: string[]; others: string[] } {
  const lists = [a, b].map(({ distribution }) => pathsOf(distribution)).filter((paths) => paths.length > 0);
  const all = [...new Set(lists.flat())];
  const shared = all.filter((path) => lists.every((paths) => paths.includes(path)));
  return { shared, others: all.filter((path) => !shared.includes(path)) };
}

/** Both are exact, or else both are estimated on the same dice. */
export async function compareVersions(
  host: Pick<Host, "run">,
  request: VersionsRequest,
  options: JobOptions<VersionsAnswer> = {},
): Promise<VersionsAnswer> {
  const { a, b, ...settings } = request;
  const { signal } = options;
  async function play(letter: "A" | "B", estimate: boolean): Promise<Played> {
    const { procedure, input, house } = letter === "A" ? a : b;
    const onProgress = ({ share, doing }: JobProgress): void =>
      options.onProgress?.({ share, doing: `${letter}: ${doing}` });
    try {
      const job = { kind: "playVersion", ...settings, procedure, input, house, estimate } as const;
      return await host.run(job, { signal, onProgress });
    } catch (error) {
      if (!(error instanceof SandtableError)) throw error;
      throw new SandtableError(error.code, `With ${letter}: ${error.message}`, { path: error.path ?? undefined });
    }
  }

  let first = await play("A", settings.estimate);
  const second = await play("B", first.runs !== undefined);
  if (second.runs && !first.runs) first = await play("A", true);

  const { shared, others } = sortPaths(first, second);
  if (others.length > 0 && settings.of.length === 0) {
    if (shared.length === 0) {
      const [ofA, ofB] = [first, second].map(({ distribution }) => listed(pathsOf(distribution)));
      const message = `A gives ${ofA}, but B gives ${ofB}. Pick a result that both versions give.`;
      throw new SandtableError("bad-input", message, { path: "of" });
    }
    const answer = await compareVersions(host, { ...request, of: shared }, options);
    const leftOut = `Only one version shows ${listed(others)}, which is left out.`;
    return { ...answer, result: { ...answer.result, warnings: [leftOut, ...answer.result.warnings] } };
  }
  const result = await host.run({ kind: "contrastVersions", a: first, b: second, names: [a.name, b.name] }, { signal });
  return { mode: "compare", result, isUsualPlay: first.isUsualPlay || second.isUsualPlay };
}
