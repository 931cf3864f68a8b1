import { expect, test } from "vitest";
import { press, useApp } from "./support/app.js";
import { exportedSave, logOnScreen, playUsual, setupRoute, startFight, waitingFor } from "./support/playing.js";
import { expectAccessible, expectWithinReach } from "./support/usability.js";

const app = useApp();

const FORK = {
  kind: "raid",
  transport: "ground",
  difficulty: "routine",
  supportPriority: 12,
  sectors: [
    { name: "The lane", contents: "nothing", links: ["The mill", "<b>Yard</b>", "The marsh"] },
    { name: "The mill", threat: 4, hardTargets: ["tank"], links: ["The mast"] },
    { name: "<b>Yard</b>", threat: 3, links: ["The mast"] },
    { name: "The marsh", hazard: true, links: ["The mast"] },
    { name: "The mast", threat: 2, kind: "room" },
  ],
  squad: [
    { name: "Ames", builtIn: "radio", injuries: 1 },
    { name: "Bell", equipment: "medic-gear", ammo: 2 },
    { name: "Cole", equipment: "supply-pack" },
    { name: "Diaz" },
    { name: "Egan" },
  ],
};

test("on a phone, a Squad rests, calls Support, advances and retreats from the map", async () => {
  const page = await app.open(setupRoute("danger-close/mission", { input: FORK, seed: "map" }), { device: "phone" });
  await startFight(page);
  const tap = (within, option) => press(page.locator(`${within} [data-option="${option}"]`).first());
  const site = (name) => page.locator(".dc-site", { hasText: name });
  const squadIsAt = (name) => expect.poll(() => page.locator(".dc-site.is-here b").textContent()).toBe(name);

  await squadIsAt("Landing zone");
  expect(await page.locator(".dc-map .choice").count()).toBe(1);
  await tap(".dc-map", "advance:The lane");
  await squadIsAt("The lane");
  await expectWithinReach(page);
  await expectAccessible(page);
  expect(await page.locator(".dc-site b b").count()).toBe(0);

  await tap(".dc-resting", "treat:Ames");
  await tap(".dc-resting", "resupply:Bell");
  await expect.poll(() => page.locator(".dc-resting .choice").count()).toBe(0);

  await tap(".answers", "bombard");
  await tap(".dc-map", "The mill");
  while ((await waitingFor(page)) !== "next") await playUsual(page);
  expect(await site("The mill").innerText()).toContain("Threat 2 · rubble");

  await tap(".answers", "mine");
  await tap(".options", "The lane to <b>Yard</b>");
  await expect.poll(() => page.locator(".dc-mines").count()).toBe(1);

  await tap(".dc-map", "advance:<b>Yard</b>");
  await tap(".dc-postures", "bounding");
  while ((await waitingFor(page)) !== "intent") await playUsual(page);
  expect(await page.locator(".dc-map").isVisible()).toBe(false);
  await press(page.locator('.prompt-foot [aria-expanded="false"]'));
  await tap(".options", "disengage");
  while ((await waitingFor(page)) !== "next") await playUsual(page);
  await squadIsAt("The lane");
  expect(await logOnScreen(page)).toContain("The Squad falls back to The lane.");
});

test("a written Sector picks its neighbours, and they follow a change of name", async () => {
  const sectors = [
    { name: "Ford", threat: 1 },
    { name: "Mill", threat: 1, links: ["Ford"] },
    { name: "Pump house, east" },
  ];
  const page = await app.open(setupRoute("danger-close/mission", { input: { sectors } }), { device: "phone" });
  await press(page.locator("summary", { hasText: /^Ford/ }));
  const leadsTo = page.getByRole("combobox", { name: "Leads to" });
  await expect.poll(() => leadsTo.locator("option").allTextContents()).toEqual(["Add…", "Mill", "Pump house, east"]);
  await leadsTo.selectOption("Pump house, east");
  // On the way it has no name, and then another Sector's.
  for (const name of ["", "Mill", "Mill race"]) await page.getByLabel("Sector name").fill(name);
  await startFight(page);
  expect((await exportedSave(page)).input.sectors.map(({ name, links }) => [name, links])).toEqual([
    ["Mill race", ["Pump house, east"]],
    ["Mill", ["Mill race"]],
    ["Pump house, east", undefined],
  ]);
});
