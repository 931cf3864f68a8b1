import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { foldActions } from "../../src/engine/step/actions.js";
import { parseSave } from "../../src/session/save-format.js";
import { folderWith, resultOf, sandtable } from "../support/command.js";
import { button, DEVICE_NAMES, downloadBy, press, useApp, visit } from "./support/app.js";
import { untilAnswered } from "./support/pace.js";
import { announced, exportedSave, linesOf, logOnScreen, playToEnd, playUsual } from "./support/playing.js";
import { setupRoute, startFight, waitingFor } from "./support/playing.js";
import { storedGames } from "./support/storage.js";
import { expectAccessible, expectWithinReach, tabTo } from "./support/usability.js";

const app = useApp();
const MELEE = "firefight-tactical/melee-fight";
const GUN_NEST = setupRoute(MELEE, { example: "gun-nest" });

const answersStored = async (page) => (await storedGames(page))[0].save.events.filter(({ by }) => by === "player");

async function started(route = GUN_NEST, { device = "laptop", ...seats } = {}) {
  const page = await app.open(route, { device });
  await startFight(page, seats);
  return page;
}

test.each(DEVICE_NAMES)("a fight on a %s gives the log that the command gives for its seed", async (device) => {
  const page = await started(GUN_NEST, { device });
  await expectAccessible(page);
  expect(await playToEnd(page)).toContain("reduction");
  const { log, outcome } = await resultOf(`roll ${MELEE} --example gun-nest --seed table`);
  expect(await logOnScreen(page)).toEqual(linesOf(log));
  expect(await page.locator(".ending .headline dd").textContent()).toBe(`The ${outcome.winner} wins`);
  await expectAccessible(page);
});

test.each([
  "danger-close/mission",
  "firefight-tactical/encounter",
  "top-secret/gunfight",
  "claustrophobia/fight",
  "boots-on-the-ground/battle",
])("Enter takes the usual answer in %s, when it is started and when it is opened again", async (fight) => {
  const page = await app.open(setupRoute(fight));
  const answers = async () => (await answersStored(page)).length;
  async function expectEnterToAnswer() {
    const before = await answers();
    await page.locator("[data-first]:focus").waitFor();
    await page.keyboard.press("Enter");
    await expect.poll(answers).toBeGreaterThan(before);
  }
  await startFight(page);
  await expectEnterToAnswer();
  const route = page.url().split("#/")[1];
  await visit(page, "kept");
  await visit(page, route);
  await expectEnterToAnswer();
});

test("a fight is set up and played by keyboard alone, and each result is announced", async () => {
  const page = await app.open(GUN_NEST);
  await tabTo(page, "Start");
  await page.keyboard.press("Enter");
  await tabTo(page, ".table [data-first]");
  while ((await waitingFor(page)) !== "ended") {
    await expect.poll(() => announced(page)).toContain(await page.locator("#prompt").textContent());
    await page.keyboard.press("Enter");
  }
  await expect.poll(() => announced(page)).toMatch(/The fight is over\. (The attacker|The defender|Nobody) wins\./);
  expect(await announced(page)).toContain((await logOnScreen(page)).at(-1));
});

test("a save goes from the browser to the command and back", async () => {
  const page = await started(GUN_NEST, { people: ["Attacker", "Defender"] });
  await playUsual(page);
  const file = folderWith({ "game.json": JSON.stringify(await exportedSave(page)) })("game.json");
  expect((await resultOf(["replay", file])).agrees).toBe(true);
  const before = await logOnScreen(page);

  await sandtable(["play", file], { stdin: `${JSON.parse(readFileSync(file, "utf8")).pending.default}\n` });
  const { log } = JSON.parse(readFileSync(file, "utf8"));
  expect(log.length).toBeGreaterThan(before.length);

  await visit(page, "kept");
  await page.getByLabel("Import a save").setInputFiles(file);
  await page.locator(".play").waitFor();
  expect(await logOnScreen(page)).toEqual(linesOf(log));
  await playToEnd(page);
});

test("own dice are tapped in, an impossible face is refused, and undo takes a throw back", async () => {
  const page = await started(GUN_NEST, { device: "phone", ownDice: true });
  const asked = await page.locator("#prompt").textContent();
  const count = Number(/Roll (\d+)d6/.exec(asked)[1]);
  await expectWithinReach(page);
  await page.getByLabel("Type the faces").fill("7 ".repeat(count));
  await press(button(page, "Enter"));
  expect(await page.getByRole("alert").textContent()).toContain("give 1 to 6");

  for (let die = 0; die < count; die++) await press(button(page, die === 0 ? "2" : "6"));
  const { events } = await exportedSave(page);
  expect(events).toEqual([{ kind: "dice", sides: 6, faces: [2, ...Array(count - 1).fill(6)], by: "player" }]);
  await press(button(page, "Undo"));
  expect(await page.locator("#prompt").textContent()).toBe(asked);
});

test("hints, story, corrections and the last answer reach the log and the report", async () => {
  const page = await started(GUN_NEST, { people: ["Attacker", "Defender"] });
  await press(button(page, "Hints"));
  await page.getByText(/Each figure is the chance .*The (attacker|defender) wins/i).waitFor();
  await press(button(page, "All options"));
  expect(await page.locator(".options").textContent()).toMatch(/★.*%/);
  await press(button(page, "Hints"));

  await press(button(page, "More"));
  await page.getByLabel("A line of story").fill("Smoke drifts over the wall.");
  await page.keyboard.press("Enter");
  await press(button(page, "More"));
  await page.getByText("Referee: correct the position").click();
  await page.getByLabel("What to correct").selectOption("attacker.steps.0");
  await page.getByLabel("New value").fill("-4");
  await page.keyboard.press("Enter");
  expect(await page.locator("dialog").getByRole("alert").textContent()).toBe(
    "1st Squad: Steps left must be at least 0, not -4.",
  );
  await expectAccessible(page);
  await page.getByLabel("New value").fill("1");
  await page.keyboard.press("Enter");

  let repeats = 0;
  await playToEnd(page, async () => {
    const again = button(page, /^As last time/);
    return (await again.count()) > 0 && (await again.click(), ++repeats > 0);
  });
  expect(repeats).toBeGreaterThan(0);
  const report = await downloadBy(button(page, "After-action report"));
  expect(report.name).toBe("firefight-tactical-melee-fight-report.md");
  expect(report.text).toContain("_Smoke drifts over the wall._");
  expect(report.text).toContain("The referee corrects 1st Squad: Steps left from 2 to 1.");
});

test("the survivors are carried into the next fight as they were left", async () => {
  const page = await started(GUN_NEST, { people: [] });
  const { outcome } = JSON.parse((await downloadBy(button(page, "Export the save"))).text);
  await page.getByText("Carry the survivors on").click();
  await page.getByRole("link", { name: "Next melee fight" }).click();
  await startFight(page);
  expect((await exportedSave(page)).input[outcome.winner]).toEqual(outcome[outcome.winner]);
});

test("two people pass the device for a secret pick, and a reload does not lift the curtain", async () => {
  const route = setupRoute("claustrophobia/fight", { example: "gargoyle" });
  const page = await started(route, { device: "phone", people: ["Gnomes", "Monsters"] });
  while ((await waitingFor(page)) !== "curtain") await playUsual(page);
  await playUsual(page);
  expect(await waitingFor(page)).toBe("attribute");
  await playUsual(page);
  const answers = async () =>
    (await storedGames(page))[0].save.moves.filter(({ question }) => question === "attribute");
  await expect.poll(answers).toHaveLength(1);
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    await page.locator(".curtain").waitFor();
    expect(await page.locator("body").textContent()).not.toMatch(/Physical|Mental|Social/);
  }
  await expectAccessible(page);
  await playUsual(page);
  expect(await page.locator("#prompt").textContent()).toContain("Gargoyle");
  expect((await logOnScreen(page)).join()).not.toContain("picks");
});

test("two presses that come before the rules have replied give one answer", async () => {
  const page = await started(GUN_NEST, { people: ["Attacker", "Defender"] });
  await page.locator(".table [data-first]").evaluate((usual) => [usual.click(), usual.click()]);
  await untilAnswered(page);
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(parseSave(await exportedSave(page)).events.filter(({ by }) => by === "player")).toHaveLength(1);
});

test("a game plays on, with nothing lost, after its worker has failed", async () => {
  const page = await app.openAfresh(GUN_NEST);
  await startFight(page, { people: ["Attacker", "Defender"] });
  await playUsual(page);
  const before = await logOnScreen(page);
  for (const worker of page.workers()) {
    await Promise.all([
      worker.waitForEvent("close"),
      worker.evaluate(() => void setTimeout(() => reportError(new Error("The worker fails.")))),
    ]);
  }
  await playUsual(page);
  await expect.poll(() => answersStored(page)).toHaveLength(2);
  await press(button(page, "Undo"));
  expect((await logOnScreen(page)).slice(0, before.length)).toEqual(before);
});

test("a request for real dice says whose they are, and what their faces mean", async () => {
  const page = await started(setupRoute("danger-close/engagement"), { device: "phone", ownDice: true });
  while (!/Defense/.test(await page.locator("#prompt").textContent())) await playUsual(page);
  expect(await page.locator("#prompt").textContent()).toMatch(/^Roll \w+ ?d6\. \w+, Defense: .*\d.*\.$/);
});

test("an action is one line of result, which is announced alone and opens into its dice", async () => {
  const page = await started(setupRoute("boots-on-the-ground/tabletop"), { people: [] });
  const { log } = parseSave(await exportedSave(page));
  const { line, details } = foldActions(log).findLast((each) => each.details.some(({ dice }) => dice));
  expect(await logOnScreen(page)).toContain(line.text);
  expect(await logOnScreen(page)).not.toContain(details[0].text);
  expect(await announced(page)).toContain(line.text);
  expect(await announced(page)).not.toContain(details[0].text);

  const action = page.locator(".side-log > .log > li", { hasText: line.text }).last();
  await press(action.getByRole("button"));
  expect(await action.locator(".log .log-text").allTextContents()).toEqual(details.map(({ text }) => text));
  expect(await action.locator(".die").count()).toBeGreaterThan(0);
  await expectAccessible(page);
});
