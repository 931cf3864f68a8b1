import { leavesDecisions } from "../../engine/best/trial-games.js";
import { Run, type Report } from "../../engine/run/run.js";
import { strongPlayLines, usualPlayLine } from "../../formats/wording/strong-play.js";
import { isPolicyPath, variantOf, withChanges, type Changes } from "../../lab/variant.js";
import type { Theme } from "../output/colours.js";
import { wrap } from "../output/layout.js";
import { labelsFor, type JobSpec } from "./job.js";

/** Says how the decisions behind some results were made, and how to ask for strong play where none was. */
export function playLines(
  job: JobSpec,
  results: readonly Pick<Report, "strongPlay">[],
  theme: Theme,
  variants: readonly Changes[] = [{}],
): string[] {
  const { procedure, options } = job;
  const { input, changes, ...settings } = withChanges(procedure, variantOf(job.input, options), variants[0]!);
  const strong = results.some(({ strongPlay }) => strongPlay) ? strongPlayLines(results, labelsFor(job, variants)) : [];
  // Whoever varies the way to play has said how it is played.
  const isVaried = variants.some((each) => Object.keys(each).some(isPolicyPath));
  const run = new Run(procedure, input, { ...settings, limits: options.limits });
  const policies = procedure.enumerable === false ? "--policy search" : "--policy best or --policy search";
  const cure = strong.length > 0 ? "" : ` For strong play, add ${policies}${procedure.goal ? "" : ", with a --goal"}.`;
  const usual = !isVaried && leavesDecisions(run) ? [usualPlayLine(results) + cure] : [];
  return [...strong, ...usual].flatMap((line) => wrap(line, theme.columns));
}
