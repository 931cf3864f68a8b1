import { expect, test } from "vitest";
import { button, press, useApp } from "./support/app.js";
import { doubleTap, hurried, placeOf, tapPlace } from "./support/pace.js";
import { exportedSave, setupRoute, startFight, waitingFor } from "./support/playing.js";
import { storedGames } from "./support/storage.js";

const app = useApp();
const onPhone = (route) => app.open(route, { device: "phone" });
const DUEL = setupRoute("top-secret/gunfight", { input: { a: [{ skill: 50 }], b: [{ skill: 50 }], distance: 20 } });
const GUN_NEST = setupRoute("firefight-tactical/melee-fight", { example: "gun-nest" });

const playersEvents = async (page) => (await exportedSave(page)).events.filter(({ by }) => by === "player");

test("a double tap answers one question, and a second tap in its own time answers the next", async () => {
  const page = await onPhone(DUEL);
  await startFight(page);
  await doubleTap(button(page, /^Wait/));
  expect(await playersEvents(page)).toHaveLength(1);
  await press(button(page, /^Wait/));
  expect(await playersEvents(page)).toHaveLength(2);
});

test("Start makes one game, however often it is pressed while storage is slow", async () => {
  const page = await onPhone(DUEL);
  await button(page, "Start").evaluate((start: HTMLElement) => [start.click(), start.click()]);
  await page.locator(".play").waitFor();
  expect(await storedGames(page)).toHaveLength(1);
});

test("a control that has only just come under the finger takes no tap, but takes a key", async () => {
  const page = await onPhone(DUEL);
  await startFight(page);
  await button(page, /^Wait/).press("Enter");
  const place = await placeOf(button(page, /^Wait/));
  await hurried(page, () => tapPlace(page, place));
  expect(await waitingFor(page)).toBe("nextAction");
  await page.keyboard.press("Enter");
  expect(await playersEvents(page)).toHaveLength(2);
});

test("a double tap on Roll neither rolls again nor closes the sheet", async () => {
  const page = await onPhone("odds/top-secret/timing?example=getaway&seed=first");
  await doubleTap(button(page, "Roll"), () => page.locator(".result").waitFor());
  expect(await page.locator(".result code").textContent()).toBe("first");
});

test("dice are tapped in as fast as a finger can go", async () => {
  const page = await onPhone(GUN_NEST);
  await startFight(page, { ownDice: true });
  const count = Number(/Roll (\d+)d6/.exec(await page.locator("#prompt").textContent())[1]);
  const six = await placeOf(button(page, "6"));
  await tapPlace(page, six);
  // The one tap too many must not fall into the next throw.
  await hurried(page, async () => {
    for (let die = 0; die < count; die++) await tapPlace(page, six);
  });
  expect((await playersEvents(page)).map(({ faces }) => faces)).toEqual([Array(count).fill(6)]);
  expect(await page.getByText(/\d to go/).count()).toBe(0);
});
