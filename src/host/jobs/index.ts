import type { Catalog } from "../../games/catalog.js";
import type { JobProgress, JobRunner } from "./job.js";
import { findOdds, optionValues } from "./odds.js";
import { allowedValues, check, checkHouse, checkNames, misfitChoices, survivors } from "./setup.js";

/** Those that a page does not open with are loaded when first asked for. */
const JOBS = {
  check: async () => check,
  checkDice: async () => (await import("./dice.js")).checkDice,
  checkHouse: async () => checkHouse,
  checkNames: async () => checkNames,
  misfitChoices: async () => misfitChoices,
  allowedValues: async () => allowedValues,
  survivors: async () => survivors,
  seating: async () => (await import("./seating.js")).seating,
  inputQuery: async () => (await import("./input-query.js")).inputQuery,
  odds: async () => findOdds,
  optionValues: async () => optionValues,
  best: async () => (await import("./best.js")).findBest,
  strategyTable: async () => (await import("./strategy-table.js")).strategyTable,
  canSolve: async () => (await import("./can-solve.js")).canSolve,
  hint: async () => (await import("./hint.js")).hint,
  think: async () => (await import("./think.js")).think,
  review: async () => (await import("./review.js")).review,
  lab: async () => (await import("./lab.js")).lab,
  playVersion: async () => (await import("./versions.js")).playVersion,
  contrastVersions: async () => (await import("./versions.js")).contrastVersions,
  playtest: async () => (await import("./playtest.js")).playtest,
  readSetup: async () => (await import("./files.js")).readSetup,
  readHouse: async () => (await import("./files.js")).readHouse,
  readList: async () => (await import("./files.js")).readList,
  identify: async () => (await import("./identify.js")).identify,
  readSave: async () => (await import("./saves.js")).readSave,
  checkSaveFormat: async () => (await import("./saves.js")).checkSaveFormat,
  startCampaign: async () => (await import("./campaigns.js")).startCampaign,
  viewCampaign: async () => (await import("./campaigns.js")).viewCampaign,
  campaignPerson: async () => (await import("./campaigns.js")).campaignPerson,
  campaignSetup: async () => (await import("./campaigns.js")).campaignSetup,
  changeCampaign: async () => (await import("./campaigns.js")).changeCampaign,
  checkCampaign: async () => (await import("./campaigns.js")).checkCampaign,
  readForce: async () => (await import("./campaign-files.js")).readForce,
  readCampaign: async () => (await import("./campaign-files.js")).readCampaign,
  writeCampaign: async () => (await import("./campaign-files.js")).writeCampaign,
  campaignHistory: async () => (await import("./campaign-files.js")).campaignHistory,
};

export type JobKind = keyof typeof JOBS;
type Runner<Kind extends JobKind> = Awaited<ReturnType<(typeof JOBS)[Kind]>>;
export type Job<Kind extends JobKind = JobKind> = { readonly kind: Kind } & Parameters<Runner<Kind>>[0];
export type JobResult<Kind extends JobKind> = Awaited<ReturnType<Runner<Kind>>>;

export async function runJob<Kind extends JobKind>(
  catalog: Catalog,
  { kind, ...request }: Job<Kind>,
  report: (progress: JobProgress<JobResult<Kind>>) => void,
): Promise<JobResult<Kind>> {
  const run = (await JOBS[kind]()) as unknown as JobRunner<unknown, never>;
  return run(request, catalog, report);
}
