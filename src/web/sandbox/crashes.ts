/**
 * A game that takes all the memory may take the page with it, and the page cannot then say so. So a tab leaves a mark
 * while a version is running, and a version whose mark has outlived its tab is not run again unasked.
 */
import { signal } from "@preact/signals";
import { freshId } from "../storage/database.js";
import { tellOtherTabs, watchKey } from "../storage/drafts.js";

const PREFIX = "running-game/";
const ANSWER_MILLISECONDS = 400;
const TAB = freshId();

/** How many calls are under way, by version. */
const running = new Map<string, number>();
const markOf = (version: string): string => `${PREFIX}${version}/${TAB}`;

/** Where storage is blocked nothing is kept, so no reload can run the game again either. */
function inStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function countCall(version: string, change: number): void {
  const count = (running.get(version) ?? 0) + change;
  running.set(version, count);
  inStorage((storage) => (count > 0 ? storage.setItem(markOf(version), "") : storage.removeItem(markOf(version))));
}

export function whileRunning<Result>(version: string, call: () => Promise<Result>): Promise<Result> {
  countCall(version, 1);
  return call().finally(() => countCall(version, -1));
}

addEventListener("pagehide", () => {
  for (const version of running.keys()) inStorage((storage) => storage.removeItem(markOf(version)));
});
watchKey(`is-open/${TAB}`, () => tellOtherTabs(`open/${TAB}`));

function isOpen(tab: string): Promise<boolean> {
  let stop: () => void;
  return new Promise<boolean>((resolve) => {
    stop = watchKey(`open/${tab}`, () => resolve(true));
    tellOtherTabs(`is-open/${tab}`);
    setTimeout(() => resolve(false), ANSWER_MILLISECONDS);
  }).finally(() => stop());
}

const marksOf = (version: string): string[] =>
  (inStorage((storage) => Object.keys(storage)) ?? []).filter(
    (key) => key.startsWith(`${PREFIX}${version}/`) && key !== markOf(version),
  );

/** The version that was last kept from running. */
export const heldBack = signal<string>();

export async function hasCrashed(version: string): Promise<boolean> {
  const areOpen = await Promise.all(marksOf(version).map((mark) => isOpen(mark.split("/").at(-1)!)));
  // A tab that was only closing has taken its mark away by now.
  return areOpen.includes(false) && marksOf(version).length > 0;
}

export function forgetCrash(version: string): void {
  for (const mark of marksOf(version)) inStorage((storage) => storage.removeItem(mark));
}
