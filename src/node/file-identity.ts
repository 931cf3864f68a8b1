import { fstatSync, lstatSync, readlinkSync, realpathSync, statSync, type BigIntStats } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

const IGNORES_CASE = process.platform === "darwin" || process.platform === "win32";

/** Where a path leads through every link, even if no file is there yet. */
export function realPathOf(file: string): string {
  if (statSync(file, { throwIfNoEntry: false })) return realpathSync.native(file);
  const folder = realpathSync.native(dirname(file));
  if (!lstatSync(file, { throwIfNoEntry: false })) return join(folder, basename(file));
  const target = readlinkSync(file);
  // `join` would cancel a ".." against a link before it.
  return realPathOf(isAbsolute(target) ? target : folder + sep + target);
}

const inodeOf = (stats: BigIntStats): string | undefined => (stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined);

/** A pipe, a device or a path that leads nowhere has none, since it holds nothing to lose. */
function identityOf(file: string | number): string | undefined {
  try {
    if (typeof file === "number") return inodeOf(fstatSync(file, { bigint: true }));
    const stats = statSync(file, { throwIfNoEntry: false, bigint: true });
    if (stats) return inodeOf(stats);
    return IGNORES_CASE ? realPathOf(file).toLowerCase() : realPathOf(file);
  } catch {
    return undefined;
  }
}

/** Whether a path and another path, or a descriptor, are one file, by any spelling or link. It need not exist yet. */
export function isSameFile(file: string, other: string | number): boolean {
  const identity = identityOf(file);
  return identity !== undefined && identity === identityOf(other);
}
