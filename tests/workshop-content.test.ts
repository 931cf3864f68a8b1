/** What the Workshop takes from the docs and the library's comments, and how its editor uses it. */
import { readFileSync } from "node:fs";
import { CompletionContext } from "@codemirror/autocomplete";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import * as library from "../src/index.js";
import { readRecipes, readReference } from "../scripts/workshop-content.js";
import { exampleSource } from "../src/web/workshop/example.js";
import { completionsAt, entryAround } from "../src/web/workshop/help.js";

const [recipes, reference] = [readRecipes(), readReference()];
const gameIn = (source) => new Function(source.replace("export default", "return"))()(library);
const namesOf = (entries) => entries.map(({ name }) => name);

test("every recipe of the cookbook is a whole game that can be rolled", () => {
  const page = readFileSync(new URL("../docs/cookbook.md", import.meta.url), "utf8");
  expect(recipes.map(({ title }) => `### ${title}`)).toEqual(page.match(/^### .*/gm));
  for (const { id, title, source } of recipes) {
    const game = gameIn(source);
    expect(game).toMatchObject({ id, title });
    expect(library.roll(game.procedures.recipe, {}, { seed: 1 }).log).not.toEqual([]);
  }
});

test("the first example is ten lines, and what its comment suggests works", () => {
  const source = exampleSource("my-game");
  const meanOf = (text) => library.odds(gameIn(text).procedures.attack, {}).statistics.hits.mean;
  expect(source.trimEnd().split("\n")).toHaveLength(10);
  expect(readFileSync(new URL("../docs/workshop.md", import.meta.url), "utf8")).toContain(source);
  expect(meanOf(source)).toBeCloseTo(4 / 3, 12);
  expect(meanOf(source.replace("[[5, 6]]", /Try (\S+ \S+ \S+)/.exec(source)[1]))).toBeCloseTo(2, 12);
});

test("every public call of the table and every define function is explained, and nothing internal", () => {
  const declared = readFileSync(new URL("../dist/engine/definition/table.d.ts", import.meta.url), "utf8");
  const calls = /^export interface Table\b.*?^}/ms.exec(declared)[0].match(/(?<=^ {4})\w+(?=[(<])/gm);
  expect(namesOf(reference.table)).toEqual([...new Set(calls)]);
  expect(namesOf(reference.library)).toEqual(
    expect.arrayContaining(Object.keys(library).filter((name) => name.startsWith("define"))),
  );
  expect(reference.table.find(({ name }) => name === "cite").forms).toEqual([
    {
      usage: "cite(rule)",
      text: "Records that the result rests on a rule, without a line in the log.",
      parameters: [["rule", "The id of the rule."]],
    },
  ]);
  expect(namesOf(reference.fields.defineFight)).toEqual(expect.arrayContaining(["start", "view", "input", "sides"]));
  expect(namesOf(reference.fields.defineFight)).not.toContain("player");
  for (const entries of Object.values(reference.fields)) expect(entries.length).toBeGreaterThan(3);
});

/** `|` marks the cursor. */
function editing(text) {
  const state = EditorState.create({ doc: text.replace("|", ""), extensions: typescriptLanguage });
  ensureSyntaxTree(state, text.length, Infinity);
  return [state.update({}).state, text.indexOf("|")];
}

test.each([
  ["defineCheck({ resolve(table) { table.| } })", "tally"],
  ["defineFight({ step(t, state) { const hits = t.ta|", "tally"],
  ["defineFight({ start: (dealer) => dealer.d| })", "draw"],
  ["defineSubstep((t: Table) => t.|)", "die"],
  ["const check = def|", "defineCheck"],
  ["defineFight({ input: z.object({}), out| })", "outcome"],
  ["defineCheck({\n  // Why.\n  hea|\n  resolve() {} })", "headline"],
  ['table.choose("a", "move", moves, { def| })', "default"],
  ["table.together([{ si| }])", "side"],
  ["defineHouse({ bonus: { ra| } })", "range"],
])("%j is completed with %s", (text, name) => {
  const { options } = completionsAt(new CompletionContext(...editing(text), false), reference);
  expect(options.map(({ label }) => label)).toContain(name);
});

test.each(["defineFight({ step(t, state) { state.| } })", "// The table.|", 'const words = "table.|"', "f(1, |)"])(
  "%j is not completed",
  (text) => expect(completionsAt(new CompletionContext(...editing(text), false), reference)).toBeNull(),
);

test("completing a function asks the library for it", () => {
  const [typed, place] = editing("export default ({ defineGame, z }) => { const die = defineD| }");
  let state = typed;
  const { from, options } = completionsAt(new CompletionContext(state, place, false), reference);
  const option = options.find(({ label }) => label === "defineDie");
  option.apply({ state, dispatch: (change) => ({ state } = state.update(change)) }, option, from, place);
  expect(state.sliceDoc(0, state.selection.main.head)).toBe(
    "export default ({ defineGame, z, defineDie }) => { const die = defineDie",
  );
});

test.each([
  ["table.tally(dice, 6, [[5, |6]])", "tally"],
  ["table.repeat(3, 0, () => table.die(|", "die"],
  ["defineCheck({ resolve(table) { return |1; } })", "resolve"],
  ["defineGa|me({})", "defineGame"],
  ["Math.max(|1, 2)", undefined],
])("%j is explained by %s", (text, name) => expect(entryAround(...editing(text), reference)?.name).toBe(name));
