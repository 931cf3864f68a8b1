import { expect, test } from "vitest";
import { button, downloadBy, press, useApp } from "./support/app.js";
import { follow, link, namesIn, record, region, reload, startCampaign } from "./support/campaigns.js";
import { throwAll, useScenario } from "./support/campaigns.js";
import { exportedSave, logOnScreen, playUsual, startFight, waitingFor } from "./support/playing.js";
import { expectAccessible, expectWithinReach } from "./support/usability.js";

const app = useApp();

const SQUAD = ["Ames", "Bell", "Cole"].map((name, place) => ({ name, sergeant: place === 0 }));
const FARM = { sectors: [{ name: "Farm", threat: 2 }], supportPriority: 2 };

/** The face that suits the Squad, by what the dice are for. Any other roll is best high. */
const BEST_LOW = /Mobility|Support|Artillery/;

const card = (page, name) => page.locator(`[data-trooper="${name}"]`);
const option = (page, id) => page.locator(`[data-option="${id}"]`).first();

/** Plays until a question is asked, or to the end. `faceFor` may give another face than the best. */
async function playUntil(page, wanted, faceFor = (_purpose) => undefined) {
  for (let asked; (asked = await waitingFor(page)) !== wanted;) {
    expect(asked).not.toBe("ended");
    const purpose = await page.locator("#prompt").textContent();
    if (asked === "dice") await throwAll(page, faceFor(purpose) ?? (BEST_LOW.test(purpose.split(":")[0]) ? 1 : 6));
    else if (asked === "intent") await press(button(page, "Give the orders shown"));
    else if (asked === "posture") await press(option(page, "bounding"));
    else if (asked === "recruit") await press(option(page, "nobody"));
    else if (asked === "lastStand") await press(option(page, "no"));
    else await playUsual(page, asked);
  }
}

async function order(page, name, id) {
  await press(card(page, name));
  await press(page.locator(`.dc-pad [data-option="${id}"]`));
}

async function reloadInPlay(page) {
  const before = [await logOnScreen(page), await waitingFor(page)];
  await reload(page);
  expect([await logOnScreen(page), await waitingFor(page)]).toEqual(before);
}

test("a Squad plays three missions: it buys gear, calls artillery, retreats, loses a Trooper and takes a recruit", async () => {
  const page = await app.open("campaigns/danger-close", { device: "phone" });
  await startCampaign(page, "Third Squad", SQUAD);

  await follow(link(page, "Set up fight 1"));
  await useScenario(page, FARM);
  await reload(page);
  await expectWithinReach(page);
  await startFight(page, { ownDice: true });
  await playUntil(page, "ended");
  await record(page);

  await follow(link(page, "Downtime"));
  await expectAccessible(page);
  await follow(button(page, "Start"));
  await playUntil(page, "gear");
  expect(await button(page, "Hints").count()).toBe(1);
  await press(card(page, "Bell").locator('[data-slot="equipment"]'));
  await press(page.locator('dialog [data-item="radio"]'));
  await reloadInPlay(page);
  await press(button(page, /^The Squad is ready/));
  await record(page);
  expect(await link(page, /^Bell/).textContent()).toContain("Radio");
  // Three survivors earn 3, and a radio costs 1.
  expect(await region(page, "The stores").locator("dd").first().textContent()).toBe("2");

  // The scenario and the dice are as they were left.
  await follow(link(page, "Set up fight 2"));
  await follow(button(page, "Start"));
  const hardFight = (purpose) =>
    /^Roll.* Offense/.test(purpose)
      ? 3
      : /Cole, Mobility/.test(purpose)
        ? 6
        : /Injuries:|Death Save:/.test(purpose)
          ? 1
          : undefined;
  await playUntil(page, "intent", (purpose) => (/Contact:/.test(purpose) ? 3 : undefined));
  await order(page, "Bell", "artillery");
  await reloadInPlay(page);
  await press(button(page, "Give the orders shown"));
  await playUntil(page, "intent", hardFight);
  expect(await logOnScreen(page)).toContain("The artillery lands.");
  await order(page, "Ames", "disengage");
  await press(button(page, "Give the orders shown"));
  await playUntil(page, "maneuver");
  await reloadInPlay(page);
  await press(option(page, "break-contact"));
  // Two Troopers cannot get clean away, so they fight off the pursuers.
  await playUntil(page, "next");
  await press(option(page, "abort"));
  await playUntil(page, "ended");
  await reload(page);
  await record(page);
  expect(await namesIn(page, "The roster")).toEqual(["Ames", "Bell"]);
  expect(await region(page, "The fallen").textContent()).toMatch(/Cole.*Killed · Fight 2/);

  await follow(link(page, "Downtime"));
  await follow(button(page, "Start"));
  await playUntil(page, "recruit");
  await page.getByLabel("Your own answer").fill("Dunn");
  await reloadInPlay(page);
  await press(button(page, "Answer"));
  await playUntil(page, "gear");
  await press(button(page, /^The Squad is ready/));
  await record(page);
  await reload(page);

  await follow(link(page, "Set up fight 3"));
  await follow(button(page, "Start"));
  expect((await exportedSave(page)).input.squad).toMatchObject([
    { name: "Ames", sergeant: true, ammo: 3 },
    { name: "Bell", equipment: "radio", ammo: 3 },
    { name: "Dunn" },
  ]);
  await playUntil(page, "ended");
  await record(page);
  await link(page, /^Ames 3 fights, 2 won/).waitFor();
  await link(page, /^Dunn 1 fight, 1 won/).waitFor();
  await expectWithinReach(page);
  await expectAccessible(page);
  expect((await downloadBy(button(page, "Export the history"))).text).toMatch(
    /### Fight 1[^]*Radio[^]*### Fight 2[^]*The artillery lands[^]*Break Contact[^]*Dunn[^]*### Fight 3/,
  );
});
