import { expect, test } from "vitest";
import { button, press, useApp } from "./support/app.js";
import { setupRoute, startFight } from "./support/playing.js";
import { expectWithinReach } from "./support/usability.js";

const app = useApp();
const GUN_NEST = setupRoute("firefight-tactical/melee-fight", { example: "gun-nest" });

/** Runs in the page. It names the controls that are in sight and reach into an edge, as the page first lies. */
function controlsInEdges({ top, right, bottom, left }) {
  const root = document.querySelector("dialog[open]") ?? document;
  return [
    ...root.querySelectorAll(
      ":is(.masthead, .toolbar, .action-bar, .dock, .sheet header, .sheet-actions) :is(a, .button)",
    ),
  ]
    .filter((control) => {
      const box = control.getBoundingClientRect();
      const isInSight = control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
      const isClear =
        box.top >= top && box.left >= left && box.right <= innerWidth - right && box.bottom <= innerHeight - bottom;
      return isInSight && !isClear;
    })
    .map(({ textContent }) => textContent);
}

test.each([
  ["upright", { width: 390, height: 780 }, { top: 47, right: 0, bottom: 34, left: 0 }],
  ["on its side", { width: 700, height: 360 }, { top: 0, right: 47, bottom: 21, left: 47 }],
])("bars, the dock and sheets keep clear of the notch and home bar of a phone %s", async (_how, viewport, insets) => {
  const page = await app.openAfresh(GUN_NEST, { device: "phone", viewport });
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets });
  const expectClear = async () => expect(await page.evaluate(controlsInEdges, insets)).toEqual([]);
  await expectClear();
  await startFight(page);
  await expectClear();
  await press(button(page, "More"));
  await expectClear();
  const { y, height } = await page.locator("dialog > .stack").evaluate((contents) => {
    contents.parentElement.scrollTo(0, contents.scrollHeight);
    return contents.getBoundingClientRect().toJSON();
  });
  expect(Math.floor(y + height)).toBeLessThanOrEqual(viewport.height - insets.bottom);
});

test("a long ending scrolls within the dock, and the app stays where it is", async () => {
  const page = await app.open(setupRoute("danger-close/engagement", { input: { threat: 1 } }), { device: "phone" });
  await startFight(page, { people: [] });
  await press(page.getByText("The whole result"));
  await press(page.getByText("What it rested on"));
  await expectWithinReach(page);
  const body = await page.locator(".dock-body").evaluate((frame) => ({
    scrolls: frame.scrollHeight > frame.clientHeight,
    fits: frame.getBoundingClientRect().bottom <= innerHeight,
  }));
  expect(body).toEqual({ scrolls: true, fits: true });
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});
