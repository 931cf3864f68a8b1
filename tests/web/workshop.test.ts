import { expect, test } from "vitest";
import { versionOf } from "../../src/formats/game-version.js";
import { exampleSource } from "../../src/web/workshop/example.js";
import { button, downloadBy, press, useApp, visit } from "./support/app.js";
import { fileOf, stored } from "./support/storage.js";
import { expectAccessible, expectWithinReach } from "./support/usability.js";

const app = useApp();

const FIRST = exampleSource("my-game");
const EASIER = FIRST.replace("[[5, 6]]", "[[4, 5, 6]]");

const editor = (page) => page.getByRole("textbox", { name: "The game's code" });
const textIn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
const saying = (page, selector) => expect.poll(() => page.locator(selector).last().textContent());
const untilShown = (page, source) => page.locator(`.workshop[data-shown="${versionOf(source)}"]`).waitFor();
const idsOfGames = async (page) => (await stored(page, "ownGames")).map(({ id }) => id);

async function paste(page, source) {
  await editor(page).press("Control+a");
  await page.keyboard.insertText(source);
}

test("the odds follow the code, and a fault, an endless loop, a reload or a recipe costs nothing", async () => {
  const page = await app.open("workshop");
  await untilShown(page, FIRST);
  await saying(page, "#odds").toContain("mean 1.333");
  expect(await page.locator("#odds").textContent()).not.toContain("stated rules");
  expect(await stored(page, "sourceDrafts")).toEqual([]);

  await paste(page, FIRST.replace("return { hits };", "while (true);"));
  await saying(page, ".code-status").toContain("Running");
  await paste(page, EASIER);
  await untilShown(page, EASIER);
  await saying(page, "[aria-live]").toBe("Mean hits: 2");
  await page.getByLabel("Dice", { exact: true }).fill("6");
  await saying(page, "#odds").toContain("mean 3,");
  await press(button(page, "Roll"));
  await expect.poll(() => page.locator("dialog .explanation .die").count()).toBe(6);
  await press(button(page, "Close"));

  await paste(page, EASIER.replace("{ hits }", "{ hist }"));
  await saying(page, "[aria-live]").toBe("Line 6: ReferenceError: hist is not defined");
  await saying(page, ".cm-lintRange-error").toContain("Try [[4, 5, 6]]");
  await saying(page, ".workshop-odds").toMatch(/^Old result\..*mean 3,/);
  await expectAccessible(page);

  // By keyboard alone: the table's calls are completed and explained, and Tab leaves.
  await button(page, "Go to it").press("Enter");
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.type("table.rep");
  await saying(page, ".cm-completionInfo").toContain("A loop that gives its last state.");
  // The editor takes Enter as a new line while its list is being refreshed, and for the list's first 75 ms.
  await page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)").waitFor();
  await page.waitForTimeout(100);
  await page.keyboard.press("Enter");
  expect(await textIn(page)).toContain("table.repeat");
  await saying(page, ".code-help").toContain("repeat(count, start, next, label?)");
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Go to it");

  // The database is held, so that the last key can reach the next page only through the tab's own storage.
  await page.evaluate(async () => {
    const opening = indexedDB.open("sandtable");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("sourceDrafts", "readwrite").objectStore("sourceDrafts");
    const hold = () => (store.count().onsuccess = hold);
    hold();
  });
  await editor(page).press("(");
  const typed = await textIn(page);
  expect(typed.split("\n").slice(6, 8)).toEqual(["      table.repeat(", "    },"]);
  await page.reload();
  await saying(page, ".code-status").toMatch(/^Line 8: SyntaxError/);
  expect(await textIn(page)).toBe(typed);

  await press(button(page, "Cookbook"));
  await press(page.getByRole("link", { name: /^A wild die/ }));
  await saying(page, "#odds").toContain("18.8%");
  await visit(page, "workshop");
  await expect.poll(() => textIn(page)).toBe(typed);
});

test("versions are kept, named, restored and compared, through a change of id", async () => {
  const page = await app.open("workshop?new");
  await untilShown(page, FIRST);

  const renamed = EASIER.replace("my-game", "volley");
  for (const id of ["vol", "volley"]) {
    await paste(page, EASIER.replace("my-game", id));
    await expect.poll(() => idsOfGames(page)).toEqual([id]);
  }
  await press(button(page, "Versions"));
  await press(page.locator("summary", { hasText: "Version 1" }));
  expect(await page.locator(".version-text mark").count()).toBe(2);
  await page.getByLabel("Its name").fill("Hard to hit");
  await press(button(page, "Name it"));
  await page.locator("summary", { hasText: "Hard to hit" }).waitFor();
  await page.getByLabel("A, before").selectOption(`my-game@${versionOf(FIRST)}`);
  await press(button(page, "Compare in the Lab"));
  await saying(page, "#lab-answer").toMatch(/A: Version = Hard to hit.*B: Version = 3.*difference \+0\.6667.*Exact\./);
  expect(await idsOfGames(page)).toEqual(["volley"]);
  await press(page.getByText("Method", { exact: true }));
  await press(page.getByRole("radio", { name: "Estimate" }));
  await saying(page, "#lab-answer").toContain("Estimated from 10,000 paired runs");

  await press(page.getByRole("link", { name: "‹ Workshop" }));
  await untilShown(page, renamed);
  await paste(page, `${renamed}half an idea`);
  await press(button(page, "Versions"));
  await press(page.locator("summary", { hasText: "Hard to hit" }));
  await press(button(page, "Restore it"));
  await untilShown(page, FIRST);
  expect(await stored(page, "gameVersions")).toContainEqual(
    expect.objectContaining({ source: `${renamed}half an idea`, isFaulty: true }),
  );
  await expect.poll(() => idsOfGames(page)).toEqual(["my-game"]);

  // Another game cannot take its id unasked.
  await visit(page, "workshop?new");
  await untilShown(page, exampleSource("my-game-2"));
  await paste(page, EASIER);
  await page.getByText('Another of your games, My game, has the id "my-game".').waitFor();
  await press(button(page, "Rules"));
  await press(button(page, "I will change the id"));
  await visit(page, "odds/my-game/attack");
  await saying(page, "#odds").toContain("mean 1.333");
});

test("a second tab follows the first, and one that missed a change goes on in a copy", async () => {
  const page = await app.open("workshop?new");
  await paste(page, "// One");
  await expect.poll(() => stored(page, "sourceDrafts")).toHaveLength(1);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await paste(other, "// Two");
  await saying(page, ".workshop-code").toMatch(/^Another tab changed this game.*\/\/ Two/);

  await other.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await paste(other, "// Unheard");
  const sources = async () => (await stored(page, "sourceDrafts")).map(({ source }) => source).sort();
  await expect.poll(sources).toEqual(["// Unheard"]);
  await other.close();
  await paste(page, "// Three");
  await page.getByRole("alert").getByText("Both texts are kept").waitFor();
  await expect.poll(sources).toEqual(["// Three", "// Unheard"]);
  await press(page.getByRole("link", { name: "Open the other" }));
  await expect.poll(() => textIn(page)).toBe("// Unheard");
});

const LUCK = `import { defineCheck, defineFight, defineGame, defineHouse, z } from "sandtable";
const house = defineHouse({ dieSize: { rule: "L-1", summary: "The sides of the die.", default: 6, range: [2, 8] } });
type State = { points: number; isOver: boolean };
const toss = defineCheck({ input: z.object({}), resolve: (table) => ({ face: table.die(2) as number }) });
const pushLuck = defineFight({
  input: z.object({ most: z.enum(["low", "high"]) }),
  start: (): State => ({ points: 0, isOver: false }),
  step(table, { points }: State, { most }) {
    if (table.choose("player", "move", ["stop", "roll"]) === "stop") return { points, isOver: true };
    const face = table.die(table.house(house.dieSize));
    return face === 1 ? { points: 0, isOver: true } : { points: points + face, isOver: most === "low" || points > 0 };
  },
  outcome: ({ points, isOver }) => (isOver ? { points } : undefined),
});
export default defineGame({ id: "luck-2", title: "Luck", house, procedures: { toss, pushLuck } });
`;

test("on a phone, a TypeScript file asks before it runs, and is solved, downloaded and played", async () => {
  const page = await app.open("workshop", { device: "phone", colorScheme: "dark" });
  await page.getByLabel("Open a file").setInputFiles(fileOf("luck.ts", LUCK));
  await saying(page, "dialog").toContain("This is someone's own code");
  await press(button(page, "Run this game"));
  await untilShown(page, LUCK);
  await page.getByLabel("Procedure").selectOption("Push luck");

  await press(page.getByText("How it is played", { exact: true }));
  await page.getByLabel("Way to play").selectOption("best");
  await page.getByLabel("Strong play aims for").selectOption("max:points");
  await saying(page, "#odds").toContain("mean 3.333");
  // The game lists no rules, and its option can still be changed.
  await press(page.locator("#odds").getByRole("link", { name: "L-1" }));
  await page.locator("dialog").getByLabel("Die size", { exact: true }).fill("4");
  await press(button(page, "Close"));
  await saying(page, "#odds").toContain("mean 2.25");
  await expectWithinReach(page);
  await expectAccessible(page);

  // Once a result is renamed, the goals on offer are the new code's.
  await paste(page, LUCK.replace("{ points } : undefined", "{ loot: points } : undefined"));
  await page.getByLabel("Strong play aims for").selectOption("max:loot");
  await saying(page, "#odds").toMatch(/Loot.*mean 2\.25/);
  await paste(page, LUCK);
  await page.getByLabel("Strong play aims for").selectOption("max:points");

  expect(await downloadBy(button(page, "Download"))).toMatchObject({ name: "luck-2.ts", text: LUCK });
  await press(button(page, "Lab"));
  await saying(page, ".lab-command code").toContain("--load luck-2.ts");
  await page.goBack();
  await press(button(page, "Play"));
  await press(button(page, "Start"));
  await press(page.locator(".prompt").getByRole("button", { name: /^Stop/ }));
  await saying(page, ".news .log-text").toBe("Player chose Stop for “Move”.");
});
