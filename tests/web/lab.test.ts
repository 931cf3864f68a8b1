import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, sandtable } from "../support/command.js";
import { button, downloadBy, press, useApp, visit } from "./support/app.js";
import { expectAccessible, expectWithinReach } from "./support/usability.js";

const app = useApp();

function labRoute(procedure, query) {
  const texts = Object.entries(query).map(([name, part]) => [
    name,
    typeof part === "object" ? JSON.stringify(part) : part,
  ]);
  return `lab/${procedure}?${new URLSearchParams(texts)}`;
}

/** Waits for the answer to the question whose command holds these words. */
async function answered(page, words = "sandtable") {
  await page.locator(".lab-answer[aria-busy=false]").filter({ hasText: words }).locator("figure").waitFor();
}

async function tableOf(page) {
  const closed = page.locator(".lab-answer details:not([open]) summary");
  if ((await closed.count()) > 0) await press(closed);
  await page.locator(".lab-answer table").first().waitFor();
  return (await page.locator(".lab-answer tr").allInnerTexts()).map((row) => row.trim().replace(/\s+/g, " "));
}

/** Runs the command that the page shows, as a shell would split it, and compares its three files with the page's. */
async function expectFilesOfItsCommand(page) {
  const line = await page.locator(".lab-command code").textContent();
  const [, ...words] = execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" })
    .trimEnd()
    .split("\n");
  const file = folderWith()("chart.svg");
  const drawing = words.includes("--svg")
    ? words.map((word) => (word === "chart.svg" ? file : word))
    : [...words, "--svg", file];
  const json = await sandtable([...drawing, "--json", "--threads", "1"]);
  expect(json).toMatchObject({ code: 0 });
  const csv = await sandtable([...drawing, "--csv", "--force", "--threads", "1"]);
  const files = { JSON: json.stdout, CSV: csv.stdout, SVG: readFileSync(file, "utf8") };
  for (const [name, text] of Object.entries(files)) expect((await downloadBy(button(page, name))).text).toBe(text);
}

test("it opens on a chart that a phone shows at full size, in the dark too", async () => {
  const page = await app.open("lab", { device: "phone", colorScheme: "dark" });
  await answered(page);
  const chart = page.locator(".lab-chart svg");
  expect(await chart.evaluate((svg) => svg.getScreenCTM().a)).toBeCloseTo(1, 1);
  const ink = await page.locator("body").evaluate((body) => getComputedStyle(body).color);
  expect(await chart.locator("text", { hasText: /^Hit/ }).evaluate((text) => getComputedStyle(text).fill)).toBe(ink);
  expect(await tableOf(page)).toEqual(expect.arrayContaining(["80 No 19.0% 81.0% exact", "80 Yes 49.0% 51.0% exact"]));
  await expectWithinReach(page);
  await expectAccessible(page);
  await press(page.locator(".lab-answer").getByRole("link", { name: /TS-10/ }));
  await page.getByRole("dialog").waitFor();
});

test("a sweep is built from lists, kept in its link, and exported as the command writes it", async () => {
  const page = await app.open("lab");
  await page.getByLabel("Game").selectOption("danger-close");
  await answered(page, "--vary posture=bounding,assault,stealth");
  await page.getByLabel("Vary something else").selectOption({ label: "Threat Level" });
  expect(await page.getByLabel("Values of Threat Level").inputValue()).toBe("1..4");
  await press(button(page, "Stealth"));
  await answered(page, "posture=bounding,assault --vary threat=1..4");
  await page.getByLabel("Heat map").check();
  await answered(page, "--chart heat");
  const table = await tableOf(page);
  expect(table).toHaveLength(9);
  await expectFilesOfItsCommand(page);
  await expectWithinReach(page);

  const again = await app.openAfresh(page.url());
  await answered(again, "--chart heat");
  expect(await tableOf(again)).toEqual(table);
});

test("house rules are compared, and readings ranked, on a phone", async () => {
  const page = await app.open("lab", { device: "phone" });
  await page.getByLabel("Ready-made questions").selectOption("What if fumbles kill?");
  await answered(page, "house.fumbleKills=false,true");
  expect(await tableOf(page)).toContain("Killed 0.69% 8.3% +7.6");
  await expectFilesOfItsCommand(page);
  await expectWithinReach(page);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Readings" }).check();
  await answered(page, "--readings");
  expect((await tableOf(page))[1]).toMatch(/^BG-47 .* killed \+7\.6$/i);
  await expectFilesOfItsCommand(page);
});

test.each([
  ["sweep", { policy: ["default", "random"], "gnomes.0.physical": "3..4" }, /±.* estimated$/],
  ["compare", { policy: ["default", "random"] }, / to /],
])("an estimated %s shows its intervals, and its command gives the same files", async (mode, vary, row) => {
  const input = { gnomes: [{ name: "O'Hare <b>", physical: 4 }], monsters: [{ physical: 4 }] };
  const query = { mode, vary, input, house: { monstersRollWholePool: true }, runs: 100, seed: "-a b" };
  const page = await app.open(labRoute("claustrophobia/fight", query));
  await answered(page);
  expect((await tableOf(page))[1]).toMatch(row);
  expect(await page.locator(".lab-answer").textContent()).toMatch(/stimated from 100 .*CL-5 yours/);
  await expectFilesOfItsCommand(page);
});

test("long work shows progress and can be cancelled, and never answers a newer question", async () => {
  const query = { vary: { skill: "50,60" }, input: { skill: 50 }, of: "hit", method: "estimate", runs: 1e9 };
  const page = await app.open(labRoute("top-secret/shot", query));
  await page.getByRole("progressbar", { name: /[\d,]+ runs/ }).waitFor();
  expect(await button(page, "CSV").isDisabled()).toBe(true);
  await press(button(page, "Cancel"));
  await press(button(page, "Start again"));
  await page.getByRole("progressbar", { name: /[\d,]+ runs/ }).waitFor();
  await press(page.locator("summary", { hasText: "runs each" }));
  await page.getByLabel("Exact if possible").check();
  await answered(page);
  expect((await tableOf(page)).slice(1)).toEqual(["50 49.0% 51.0% exact", "60 39.0% 61.0% exact"]);

  await page.getByLabel("Values of Skill").fill("9..1");
  expect(await page.locator(".lab-answer [role=alert]").innerText()).toMatch(/"9\.\.1" is not a range/);
  expect(await page.locator(".lab-answer figure").count()).toBe(0);
});

test("every ready-made question has an answer", async () => {
  const page = await app.open("lab");
  const picker = page.getByLabel("Ready-made questions");
  const titles = await picker.locator("option:enabled").allInnerTexts();
  expect(titles.length).toBeGreaterThan(5);
  for (const title of titles.toReversed()) {
    const before = page.url();
    await picker.selectOption(title);
    await page.waitForURL((url) => url.href !== before);
    await page.locator(".lab-answer[aria-busy=false]").waitFor();
    expect(await page.locator(".lab-chart polygon").count(), title).toBeGreaterThan(1);
  }
});

test("a broken link gives a message", async () => {
  const page = await app.open("lab");
  const links = {
    "lab/top-secret/shoot": /Unknown procedure/,
    "lab/top-secret/shot?vary=%7B%22skill": /vary cannot be read/,
    "lab/top-secret/shot?mode=guess": /"guess"/,
    "lab/top-secret/shot?runs=many": /runs/,
    [labRoute("top-secret/shot", { mode: "compare", vary: { skill: [1] } })]: /two values/,
    [labRoute("top-secret/shot", { vary: { skil: "1..2" } })]: /With Skil 1: .*"skil"/,
    [labRoute("top-secret/shot", { vary: { skill: "1..99999" } })]: /cells in a sweep/,
    [labRoute("top-secret/shot", { input: { skill: [] }, vary: { aim: "0,1" }, choose: { x: null } })]: /Skill/,
    [labRoute("top-secret/shot", { of: "luck" })]: /outcome field "luck"/,
  };
  for (const [route, message] of Object.entries(links)) {
    await visit(page, route);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
});

test("exploding dice state their depth, and link to the rule that sets it", async () => {
  const page = await app.open("dice?roll=d6!");
  expect(await page.locator("#odds:has(figure)").innerText()).toMatch(/25 or more: 0\.077%[^]*depth 15: .*3\.5e-13/);
  await press(page.getByRole("link", { name: /DICE-2/ }));
  expect(await page.getByRole("dialog").innerText()).toContain("may explode as many times");
});

test("a choice and a house option that play no part are reported, and the files say what was fixed", async () => {
  const question = {
    mode: "compare",
    input: { threat: 2, posture: "bounding" },
    house: { retries: 3 },
    vary: { "choose.posture": ["bounding", "stealth"] },
  };
  const page = await app.open(labRoute("danger-close/contact", question), { device: "phone" });
  await answered(page);
  expect(await page.locator(".lab-answer .notice").allInnerTexts()).toEqual([
    expect.stringMatching(/"Posture: Bounding" was never on offer.*The input sets posture/),
    expect.stringMatching(/"Posture: Stealth" was never on offer/),
    "The house option retries played no part: no rule read it.",
  ]);
  await expectFilesOfItsCommand(page);
});

test("a playtest leads with its findings on a phone, and is exported as the command writes it", async () => {
  const input = { gnomes: [{ physical: 3, mental: 2 }], monsters: [{ physical: 3 }] };
  const page = await app.open(labRoute("claustrophobia/fight", { input, mode: "playtest", games: 100 }), {
    device: "phone",
  });
  await answered(page, "sandtable playtest");
  expect(await page.getByRole("list", { name: "Findings" }).innerText()).toMatch(
    /Under best play, the share of wins is \d/,
  );
  await expectFilesOfItsCommand(page);
  await press(page.locator(".lab-answer summary", { hasText: "Options" }));
  await page
    .locator(".lab-answer")
    .getByRole("group", { name: /^Options: / })
    .first()
    .waitFor();
  await expectWithinReach(page);
  await expectAccessible(page);
});

test("a playtest that is stopped keeps what it has found", async () => {
  const page = await app.open(labRoute("top-secret/gunfight", { mode: "playtest", games: 200, effort: 50 }));
  await page.getByRole("list", { name: "Findings" }).waitFor();
  await press(button(page, "Cancel"));
  await page.getByText("Stopped: these are the results so far.").waitFor();
  expect(JSON.parse((await downloadBy(button(page, "JSON"))).text)).toMatchObject({ interrupted: true });
});
