/** A game's file is its source and nothing else, so `--load` takes it as it is. */
import { SandtableError } from "../../engine/definition/errors.js";
import type { GameCode } from "../sandbox/find-code.js";
import { MOST_SOURCE_BYTES } from "../sandbox/names.js";
import { download } from "../storage/download.js";

export const isGameFile = ({ name }: File): boolean => /\.m?[jt]s$/i.test(name);

export async function sourceIn(file: File): Promise<string> {
  if (file.size <= MOST_SOURCE_BYTES) return file.text();
  throw new SandtableError(
    "limit",
    `${file.name}: A game in the app is at most ${MOST_SOURCE_BYTES / 1000} kB of code.`,
  );
}

export async function downloadSource({ game, source }: Pick<GameCode, "game" | "source">): Promise<void> {
  download(game, await (await import("../sandbox/compile.js")).extensionOf(source), source);
}
