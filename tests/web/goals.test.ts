import { expect, test } from "vitest";
import { percent } from "../../src/formats/wording/chances.js";
import { resultOf } from "../support/command.js";
import { button, press, useApp } from "./support/app.js";
import { setupRoute, startFight } from "./support/playing.js";
import { expectAccessible, expectWithinReach } from "./support/usability.js";

const app = useApp();
const PATIENTLY = { timeout: 60_000 };

async function write(place, label, goal) {
  await place.getByLabel(label).selectOption("Write your own…");
  await place.getByLabel("Your own goal").fill(goal);
  await press(button(place, "Use it"));
}

test("the odds are played as is picked, for a goal that is typed, and the address keeps both", async () => {
  const page = await app.open("odds/danger-close/contact?input=%7B%22threat%22%3A2%7D&of=result", { device: "phone" });
  const odds = () => page.locator("#odds").textContent();
  await expect.poll(odds, PATIENTLY).toContain("left to the default player");
  await press(page.getByText("How it is played", { exact: true }));
  await page.getByLabel("Way to play").selectOption("best");
  await write(page.locator("details"), "Strong play aims for", "reslt=bypass");
  await expect.poll(() => page.locator("details [role=alert]").textContent()).toContain('Did you mean "result"');
  expect(await page.getByLabel("Your own goal").inputValue()).toBe("reslt=bypass");
  await write(page.locator("details"), "Strong play aims for", "Result = Bypass or Result = Ambushed");
  await expect.poll(odds, PATIENTLY).toContain("best play, for the goal (Result is Bypass or Result is Ambushed)");
  await press(page.getByText("As a table"));
  await page.getByLabel("Fractions").check();
  await expect.poll(() => page.locator("table.decision").first().textContent(), PATIENTLY).toContain("55.6% (5/9)");
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
  await expectWithinReach(page);
  await expectAccessible(page);

  await page.reload();
  const { outcomes } = await resultOf(
    "odds danger-close/contact --threat 2 --of result --policy best --goal result=bypass,ambushed",
  );
  const bars = async () => (await page.locator('#odds[aria-busy="false"] .bars dd').allTextContents()).sort();
  await expect.poll(bars, PATIENTLY).toEqual(outcomes.map(({ probability }) => percent(probability)).sort());
});

test("the Lab gives the command for one side's strong play, which gives the same", async () => {
  const input = JSON.stringify({ attacker: [{ soldiers: [2, 1] }, { soldiers: [1] }], defender: [{ soldiers: [2] }] });
  const query = new URLSearchParams({ input, vary: '{"goal":["win","harm"]}', method: "exact" });
  const page = await app.open(`lab/firefight-tactical/melee-fight?${query}`, { device: "phone", colorScheme: "dark" });
  await press(page.locator("summary", { hasText: "How it is played" }));
  await page.getByLabel(/^Way to play \(.*ttacker\)/).selectOption("search");
  const answer = () => page.locator('#lab-answer[aria-busy="false"]').textContent();
  await expect.poll(answer, PATIENTLY).toContain("search at effort 10, for the goal (Do the most harm)");
  const command = await page.locator(".lab-command code").textContent();
  const { cells } = await resultOf(command.replace("sandtable ", ""));
  expect(cells.map(({ strongPlay }) => strongPlay)).toMatchObject([
    [{ side: "attacker", goal: "winner=attacker", effort: 10 }],
    [{ side: "attacker", goal: "min:defenderSoldiers" }],
  ]);
});

test("hints play for the goal that is picked, which is remembered", async () => {
  const input = { gnomes: [{ physical: 2, mental: 1 }], monsters: [{ physical: 2 }] };
  const page = await app.open(setupRoute("claustrophobia/fight", { input }), { device: "phone" });
  await startFight(page);
  await press(button(page, "Hints"));
  await press(button(page, "What hints play for"));
  const sheet = page.locator("dialog[open]");
  await write(sheet, "Hints play for", "gnomDice>1");
  await expect.poll(() => sheet.textContent(), PATIENTLY).toContain('Did you mean "gnomeDice"');
  await sheet.getByLabel("Hints play for").first().selectOption("Win, with dice to spare");
  await expectAccessible(page);
  await page.reload();
  const note = () => page.getByRole("group", { name: "About the hints" }).textContent();
  await expect.poll(note, PATIENTLY).toContain("“Win, with dice to spare”, by our weights");
  await expectWithinReach(page);
});
