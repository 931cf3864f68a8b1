/** What a comparison of two versions opens with, and its answer. */
import { faultyRule, SandtableError } from "../../engine/definition/errors.js";
import { compareVersions, type VersionsAnswer, type VersionsRequest } from "../../host/compare-versions.js";
import type { GameVersion, SourceDraft } from "../storage/database.js";
import { findVersion } from "../storage/own-games.js";
import { listSourceDrafts } from "../storage/source-drafts.js";
import { versionsOf } from "../storage/version-history.js";
import { findGame, type DescribedGame } from "../worker/catalog.js";
import { host } from "../worker/host.js";
import { useWork, type JobState } from "../worker/use-job.js";

export interface OpenedVersion {
  readonly kept: GameVersion;
  readonly game: DescribedGame;
}

export interface OpenedVersions {
  readonly a: OpenedVersion;
  readonly b: OpenedVersion;
  /** All of the game's, the newest first. */
  readonly all: readonly GameVersion[];
  /** The id that the game now has. */
  readonly home: string;
}

const SETTLING_MILLISECONDS = 250;

async function openVersion(letter: string, name: string | null): Promise<OpenedVersion> {
  const [id = "", version = ""] = (name ?? "").split("@");
  const kept = await findVersion(id, version);
  if (!kept) {
    const message = `This browser does not have version ${letter}. Pick two under Versions, in the Workshop.`;
    throw new SandtableError("unknown-name", message);
  }
  const game = await findGame(kept.id);
  if (game.procedures.length === 0) throw faultyRule(`Version ${letter} has no procedure.`);
  return { kept, game };
}

export async function openVersions(query: URLSearchParams): Promise<OpenedVersions> {
  const [a, b] = await Promise.all([openVersion("A", query.get("a")), openVersion("B", query.get("b"))]);
  const ids = [...new Set([b.kept.game, a.kept.game])];
  const hasBoth = ({ game, formerIds = [] }: SourceDraft): boolean =>
    ids.every((id) => id === game || formerIds.includes(id));
  const draft = (await listSourceDrafts()).find(hasBoth);
  const all = await versionsOf(draft ?? { game: ids[0], formerIds: ids.slice(1) });
  return { a, b, all, home: draft?.game ?? b.kept.game };
}

export const useVersionsAnswer = (request: VersionsRequest | undefined): JobState<VersionsAnswer> =>
  useWork(
    request && JSON.stringify(request),
    (options) => compareVersions(host, request!, options),
    SETTLING_MILLISECONDS,
  );
