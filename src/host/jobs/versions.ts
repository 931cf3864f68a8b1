/** The parts of a comparison of two versions. `compare-versions.ts` puts them together. */
import type { CompareResult } from "../../lab/compare.js";
import type { LabProgress } from "../../lab/schedule.js";
import { playOneVersion, versionsCompared, type PlayedVersion } from "../../lab/versions.js";
import type { JobRunner } from "./job.js";
import type { LabRequest } from "./lab.js";
import { isUsualPlayIn, withCure } from "./odds.js";

export type VersionRequest = Omit<LabRequest, "mode" | "vary">;

export const playVersion: JobRunner<VersionRequest, PlayedVersion & { readonly isUsualPlay: boolean }> = async (
  { procedure: name, input, ...settings },
  catalog,
  report,
) => {
  const procedure = await catalog.procedure(name);
  function onProgress({ share, runs }: LabProgress): void {
    report(runs > 0 ? { share, doing: `${runs.toLocaleString("en")} runs` } : { doing: "Working out exact odds" });
  }
  const played = withCure(() => playOneVersion(procedure, input, { ...settings, onProgress }));
  return { ...played, isUsualPlay: isUsualPlayIn(procedure, { ...settings, input, play: settings }) };
};

export const contrastVersions: JobRunner<
  { readonly a: PlayedVersion; readonly b: PlayedVersion; readonly names: readonly [string, string] },
  CompareResult
> = async ({ a, b, names }) => versionsCompared(a, b, names);
