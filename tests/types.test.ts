/** What a programmer's compiler says of the built package. It is run once, under `strict`, over every program here. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readRecipes } from "../scripts/workshop-content.js";
import { starterFiles } from "../src/cli/starter-game.js";
import { leaves } from "../src/engine/definition/json.js";
import { goalsOf } from "../src/engine/goals/named.js";
import { Run } from "../src/engine/run/run.js";
import { makeCatalog } from "../src/games/catalog.js";

const folder = mkdtempSync(join(tmpdir(), "sandtable-types-"));
const json = JSON.stringify;

/** For every built-in procedure: each name that it has when it runs, and then one of each kind that it has not. */
function programOf({ id, house, procedures }) {
  const paths = Object.values(house).flatMap((option) => leaves(option.default, option.name).map(([path]) => path));
  const keyed = (keys) => json(Object.fromEntries(keys.map((key) => [key, "random"])));
  const lines = Object.entries(procedures).flatMap(([name, procedure], place) => {
    const call = (options) => `roll(game.procedures[${json(name)}], input, { ${options} });`;
    const { setup } = new Run(procedure, Object.values(procedure.examples)[0].input);
    const sides = procedure.sides?.(setup) ?? [];
    const goals = sides.flatMap((side) => [
      ...goalsOf(procedure, side, setup).flatMap(({ name, title, goal }) => [name, title, goal]),
      ...[procedure.goal?.(side, setup) ?? []].flat(),
    ]);
    return [
      call(`choose: ${keyed(Object.keys(procedure.questions))}, policy: ${keyed(sides)}`),
      ...[`max:${Object.keys(procedure.fields).join("+")}`, ...new Set(goals)].map((goal) =>
        call(`goal: ${json(goal)}`),
      ),
      ...(place === 0 ? [call(`house: ${keyed(paths)}`), `${call("house: { zzz: 1 }")} // Unknown house option`] : []),
      `${call("choose: { zzz: 1 }")} // Unknown question`,
      `${call('goal: "max:zzz"')} // Unknown outcome field`,
      ...(procedure.sides ? [`${call('side: "zzz"')} // Unknown side`] : []),
    ];
  });
  const name = id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const head = `import { roll } from "sandtable"; import { ${name} as game } from "sandtable/games/${id}";`;
  return [head, "declare const input: never;", ...lines].join("\n");
}

/** A file for `--load` is handed the library, which its JavaScript does not say. */
const withLibrary = (code) =>
  code.replace(/^export default \((\{.*?\})\) =>/m, 'export default ($1: typeof import("sandtable")) =>');

/** Every whole program in the manual, as TypeScript. The rest of its blocks are fragments. */
function examplesInDocs() {
  const pages = ["README.md", ...readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : []))];
  return pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/^```[jt]s\n(.*?)^```/gms)]
      .map(([, code], place) => [`${page.replace(/\W/g, "-")}-${place + 1}.ts`, withLibrary(code)])
      .filter(([, code]) => /["']sandtable["'/]/.test(code)),
  );
}

const inTests = (name) => [name, readFileSync(`tests/types/${name}`, "utf8")];
const MARKED = [
  inTests("misspelt.ts"),
  ...(await makeCatalog().games()).map((game) => [`${game.id}.ts`, programOf(game)]),
];
const RECIPES = readRecipes().map(({ id, source }) => [`${id}.ts`, withLibrary(source)]);
const DOCS = [...examplesInDocs(), ...RECIPES];
const STARTER = Object.entries(starterFiles("starter", "Starter", "")).filter(([name]) => name.endsWith(".js"));
const SOUND = [inTests("sound.ts"), ...STARTER.map(([name, code]) => [name, `// @ts-check\n${code}`]), ...DOCS];

let errors;
beforeAll(() => {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/sandtable"));
  symlinkSync(resolve("node_modules/@types"), join(folder, "node_modules/@types"));
  cpSync("examples", join(folder, "examples"), { recursive: true });
  const programs = [...MARKED, ...SOUND];
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    types: ["node"],
    allowJs: true,
    skipLibCheck: true,
    noEmit: true,
  };
  const settings = [
    ["package.json", json({ type: "module" })],
    ["tsconfig.json", json({ compilerOptions, files: programs.map(([name]) => name) })],
  ];
  for (const [name, text] of [...programs, ...settings]) writeFileSync(join(folder, name), text);
  const { stdout } = spawnSync(resolve("node_modules/.bin/tsc"), ["--pretty", "false"], {
    cwd: folder,
    encoding: "utf8",
  });
  errors = stdout.split(/\n(?=\S)/).filter((error) => error.trim() !== "");
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test.each(MARKED)("in %s each misspelt name is refused in plain words, and nothing else is", (file, code) => {
  const faults = code.split("\n").flatMap((line, at) => {
    const [, words] = /\S \/\/ (.*)$/.exec(line) ?? [];
    const said = errors.filter((error) => error.startsWith(`${file}(${at + 1},`));
    const isRight = said.length === (words === undefined ? 0 : 1) && said.every((error) => error.includes(words));
    return isRight ? [] : `${line}\n${said.join("\n") || "It compiled."}`;
  });
  expect(faults).toEqual([]);
});

test("sound programs compile, and so do the manual's and the game that new starts", () => {
  expect(DOCS.length).toBeGreaterThan(12 + 17);
  expect(errors.filter((error) => !MARKED.some(([file]) => error.startsWith(`${file}(`)))).toEqual([]);
});
