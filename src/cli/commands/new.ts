import { existsSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { quote, SandtableError } from "../../engine/definition/errors.js";
import { capitalised } from "../../formats/names.js";
import { printable } from "../../formats/printable.js";
import { GAME_IDS } from "../../games/catalog.js";
import { fileError } from "../../node/file-error.js";
import type { Command, Io } from "../command.js";
import { warn, writeLines } from "../output/output.js";
import { starterFiles } from "../starter-game.js";

const LIBRARY = resolve(fileURLToPath(new URL("../../..", import.meta.url)));
const EXAMPLE = "sandtable new night-raid";
const LONGEST_ID = 60;

const badName = (message: string): SandtableError => new SandtableError("bad-input", message, { path: "name" });

/** `Night Raid!` as `night-raid`. */
function idOf(name: string): string {
  const words =
    name
      .normalize("NFC")
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const id = words.join("-");
  if (/\.[mc]?[jt]s$/.test(name)) throw badName(`Give the game's name, and not a file's, as in: ${EXAMPLE}`);
  if (id === "" || id.length > LONGEST_ID) {
    throw badName(`${quote(name)} cannot name a game. Give up to ${LONGEST_ID} letters and digits, as in: ${EXAMPLE}`);
  }
  if ([...GAME_IDS, "dice", "sandtable"].includes(id)) throw badName(`The name ${id} is taken. Try my-${id}.`);
  return id;
}

function checkFree(folder: string): void {
  if (!existsSync(folder)) return;
  if (statSync(folder).isDirectory() && readdirSync(folder).every((name) => name === ".git")) return;
  const message = `${folder} already exists, and is never overwritten. Choose another name, or an empty folder.`;
  throw new SandtableError("bad-file", message, { path: "name" });
}

function writeAll(folder: string, files: Readonly<Record<string, string>>): void {
  const written: string[] = [];
  try {
    checkFree(folder);
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(join(folder, name), text, { flag: "wx" });
      written.push(join(folder, name));
    }
  } catch (error) {
    for (const file of written) rmSync(file);
    throw fileError(error, "write", folder);
  }
}

/** As `npm install` would for a folder, so that the test and an editor's types work with no network. */
function linkLibrary(folder: string, io: Io): void {
  try {
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(LIBRARY, join(folder, "node_modules", "sandtable"), "junction");
  } catch {
    warn(io, `Sandtable could not be linked into ${folder}. Run npm install there before its test.`);
  }
}

const forShell = (word: string): string => (/^[\p{L}\p{N}_./:\\-]+$/u.test(word) ? word : `"${word}"`);

export const command: Command = {
  usage: "NAME",
  description:
    "It makes the folder NAME, with a small game to change and a test that passes. Nothing need be installed, and " +
    "nothing is overwritten.",
  examples: [EXAMPLE],
  operands: 1,
  flags: {},
  async run({ operands: [folder], io }) {
    if (!folder) throw badName(`Name the game, as in: ${EXAMPLE}`);
    const name = basename(resolve(folder));
    const id = idOf(name);
    const title = /[\s\p{Lu}]/u.test(name) ? name.trim() : id.split("-").map(capitalised).join(" ");
    writeAll(folder, starterFiles(id, title, LIBRARY));
    linkLibrary(folder, io);
    const load = `--load ${id}.js`;
    const steps = [
      `cd ${forShell(folder)}`,
      "npm test",
      `sandtable odds ${id}/skirmish ${load}`,
      `sandtable best ${id}/skirmish ${load} --goal winner=red`,
      `sandtable serve ${load}`,
    ];
    const lines = [`Started ${title}. Its rules are in ${join(folder, `${id}.js`)}, with a test beside them. Try:`, ""];
    const last = "The last opens it in the app, and reloads it whenever you save.";
    writeLines(io, [...lines, ...steps.map((step) => `  ${step}`), "", last].map(printable));
  },
};
