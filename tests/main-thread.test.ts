/** The app's pages reach the games through the host alone. A worker is no import, so its code is not followed here. */
import { readdirSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { expect, test } from "vitest";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
const boards = readdirSync(`${SOURCE}/web/boards`, { recursive: true }).filter((file) => file.endsWith(".board.tsx"));

/** What each module of the main thread imports when it runs, before anything is shaken out. */
const imports = new Map();
const nameOf = (id) => (id.startsWith(SOURCE) ? relative(SOURCE, id) : id);
await build({
  input: [`${SOURCE}/web/main.tsx`, ...boards.map((file) => `${SOURCE}/web/boards/${file}`)],
  // The build puts the titles of the games in place of the file that finds them.
  external: [/^[^./]/, /\.css$/, /\?worker/, /\/game-titles\.js$/],
  write: false,
  logLevel: "silent",
  plugins: [
    {
      name: "imports",
      moduleParsed: ({ id, importedIds, dynamicallyImportedIds }) =>
        void imports.set(nameOf(id), [...importedIds, ...dynamicallyImportedIds].map(nameOf)),
    },
  ],
});

const arrows = (isWrong) =>
  [...imports].flatMap(([from, all]) => all.filter((to) => isWrong(from, to)).map((to) => `${from} -> ${to}`));

const RUNS_RULES =
  /^(session|plain-dice|engine\/(notation|drivers|step|simulate|odds|best|search))\/|^engine\/(index|run\/run)\.ts$/;
/** These only add up or word what a driver gave. */
const READS_RESULTS = [
  "session/commitment.ts",
  "engine/odds/statistics.ts",
  "engine/odds/lowest-terms.ts",
  "engine/odds/arithmetic.ts",
  "engine/step/actions.ts",
  "engine/step/faces.ts",
];
/** These only hold names and numbers. */
const HOLDS_DATA = [
  "engine/notation/dialect-names.ts",
  "engine/notation/rules.ts",
  "engine/search/effort.ts",
  "plain-dice/forms.ts",
];

test("every page and every board is looked at", () => {
  expect([...imports.keys()]).toEqual(expect.arrayContaining(["web/odds/odds-page.tsx", "web/saved/backup.ts"]));
  expect(imports.get("web/worker/catalog.ts")).toContain("web/worker/host.ts");
  expect(boards.length).toBeGreaterThan(10);
});

test("no session, dice notation or driver runs on the main thread", () => {
  expect(arrows((_, to) => RUNS_RULES.test(to) && ![...READS_RESULTS, ...HOLDS_DATA].includes(to))).toEqual([]);
});

test("only a board imports a game, and only its own game's client", () => {
  const clientOf = (from) => from.replace(/^web\/boards\/([^/]+)\/.*/, "games/$1/client.ts");
  expect(arrows((from, to) => to.startsWith("games/") && !from.startsWith("games/") && to !== clientOf(from))).toEqual(
    [],
  );
});

test("a game's client brings in neither its rules, its players nor zod", () => {
  expect(arrows((from, to) => from.startsWith("games/") && /^zod$|^games\/[^/]+\/(rules|players)\//.test(to))).toEqual(
    [],
  );
});
