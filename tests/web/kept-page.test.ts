import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeCatalog } from "../../src/games/catalog.js";
import { folderWith, resultOf } from "../support/command.js";
import { button, downloadBy, press, useApp, visit } from "./support/app.js";
import { playUsual, setupRoute } from "./support/playing.js";
import { fileOf, stored, storedGames, untilKept } from "./support/storage.js";
import { expectAccessible, expectWithinReach } from "./support/usability.js";

const app = useApp();
const BACKUP = readFileSync(new URL("../fixtures/backup-1.json", import.meta.url), "utf8");

const bring = (page, { name, text }) => page.getByLabel("Import a save").setInputFiles(fileOf(name, text));
const told = (page, words) => page.getByRole("status").getByText(words).waitFor();
const tile = (page, name) => page.getByRole("link", { name: new RegExp(`^${name}`) });

async function exported(page, opener, format) {
  await button(page, opener).click();
  const file = await downloadBy(button(page, `Export ${format}`));
  await button(page, "Close").click();
  return file;
}

test("it takes back a roster, a set-up and house rules, and each tile opens its own thing", async () => {
  const input = { squad: [{ name: "Lone", gear: ["Zapper"] }], gear: [{ name: "Zapper", atk: 1 }] };
  const query = new URLSearchParams({ input: JSON.stringify(input), house: '{"retries":3}' });
  const page = await app.open(`setup/danger-close/mission?${query}`);
  const roster = await exported(page, /Keep or import.*Squad/, "CSV");
  const setup = await exported(page, /Keep, import or export all/, "YAML");
  await page.getByText("Readings and house rules").click();
  const house = await exported(page, /Keep, import or export.*house rules/, "YAML");
  const file = folderWith({ [setup.name]: setup.text })(setup.name);
  const roll = ["roll", "danger-close/mission", "--input", file, "--seed", "1"];
  expect((await resultOf(roll)).house).toEqual({ retries: 3 });
  expect((await resultOf([...roll, "--house", "retries=2"])).house).toEqual({ retries: 2 });

  await visit(page, "kept");
  for (const [each, kind] of [
    [roster, "Squad."],
    [setup, "Mission set-up, with 1 house option"],
    [house, "House rules"],
  ]) {
    await bring(page, each);
    await told(page, `DANGER CLOSE · ${kind}`);
  }
  await bring(page, { ...roster, name: "renamed.csv" });
  await told(page, 'here already, as "squad"');

  await tile(page, "squad").click();
  await page.getByText("Lone", { exact: true }).waitFor();
  await page.getByText("Zapper", { exact: true }).waitFor();
  await page.goBack();
  await tile(page, "danger-close-mission").click();
  await page.getByText("Lone", { exact: true }).waitFor();
  await page.getByText("1 rule changed").waitFor();
  await page.goBack();
  await tile(page, "danger-close-house-rules").click();
  await page.getByText("In this copy: 3").waitFor();
  expect(await stored(page, "drafts")).toEqual([]);
  await button(page, "Use these instead").click();
  await button(page, "Reset all").waitFor();

  await visit(page, "kept");
  await bring(page, { name: "party.csv", text: "name,physical,mental,social\nPip,7,1,1\n" });
  await button(page, /Claustrophobia! · Monsters/).click();
  await tile(page, "party").click();
  await page.getByRole("group", { name: "Monsters" }).getByText("Pip", { exact: true }).waitFor();
});

test("a kept set-up is used with its house rules", async () => {
  const page = await app.open('odds/top-secret/check?example=hard-lock&house={"reloads":5}');
  await button(page, /Keep, import or export all/).click();
  await page.getByLabel("A name to keep it under").fill("Ours");
  await page.keyboard.press("Enter");
  await button(page, "Ours").waitFor();
  await visit(page, "odds/top-secret/check");
  await button(page, /Keep, import or export all/).click();
  await button(page, "Ours").click();
  await expect.poll(() => stored(page, "drafts")).toContainEqual({ reloads: 5 });
  await page.getByRole("main").getByText("(the defaults) with its own (1 option changed)").first().waitFor();
});

test("a set-up and its file replace house rules alike, and say so; one that holds none leaves them", async () => {
  const page = await app.open("odds/top-secret/check");
  const openSheet = () => button(page, /Keep, import or export all/).click();
  const importText = (text) => page.getByLabel("Import a file").setInputFiles(fileOf("mine.yaml", text));
  const putBack = button(page, "Put the old rules back");
  await openSheet();
  await page.getByLabel("A name to keep it under").fill("Plain");
  await page.keyboard.press("Enter");
  await button(page, "Plain").waitFor();
  await visit(page, "kept");
  const { text } = await downloadBy(button(page, "Export Plain"));
  await visit(page, "rules/top-secret");
  await page.getByLabel("Reloads", { exact: true }).fill("3");
  await visit(page, "odds/top-secret/check");
  for (const use of [() => button(page, "Plain").click(), () => importText(text)]) {
    await openSheet();
    await use();
    await page.getByText("None changed").waitFor();
    await putBack.click();
    await page.getByText("1 rule changed").waitFor();
  }
  await openSheet();
  await importText(text.replace("$house: {}", ""));
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await putBack.count()).toBe(0);
  expect(await stored(page, "drafts")).toContainEqual({ reloads: 3 });
});

test.each([
  [
    "boots-on-the-ground/battle",
    (input) => (input.objectives[0].at = [42]),
    ".editor-refusal",
    "Objectives › The bridge › ",
  ],
  ["firefight-tactical/encounter", (input) => (input.attacker[0].zone = "Moon"), ".problem", "Moon"],
  ["claustrophobia/fight", (input) => (input.gnomes = []), ".field-problem", "at least 1"],
])("unfinished work on %s is imported with its problem marked", async (name, spoil, mark, words) => {
  const input = structuredClone(Object.values((await makeCatalog().procedure(name)).examples)[0].input);
  spoil(input);
  const page = await app.open(setupRoute(name, { input }));
  const { text } = await exported(page, /Keep, import or export all/, "YAML");
  await visit(page, `setup/${name}`);
  await button(page, /Keep, import or export all/).click();
  await page.getByLabel("Import a file").setInputFiles(fileOf("mine.yaml", text));
  await page.getByRole("region", { name: "The situation" }).locator(mark, { hasText: words }).waitFor();
  expect(await stored(page, "drafts")).toEqual([input]);
});

test("a backup restores everything, and replaces nothing that has changed since", async () => {
  const page = await app.openAfresh("kept", { device: "phone" });
  await bring(page, { name: "cut.json", text: BACKUP.slice(0, 900) });
  expect(await page.getByRole("alert").textContent()).toMatch(/^cut.json: .*cut short/);
  const file = { name: "backup.json", text: BACKUP };
  await bring(page, file);
  await told(page, "Restored 1 game, 5 kept things, 5 drafts and 1 preference.");
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  expect(JSON.parse((await downloadBy(button(page, "Back up everything"))).text)).toEqual({
    ...JSON.parse(BACKUP),
    version: 3,
    ...{ campaigns: [], ownGames: [], gameVersions: [], sourceDrafts: [], tables: [] },
  });
  await expectWithinReach(page);
  await expectAccessible(page);

  await press(tile(page, "Firefight"));
  await page.locator(".prompt").waitFor();
  await playUsual(page);
  await untilKept(page);
  await visit(page, "rules/claustrophobia");
  await page.locator("#rule-CL-5").getByRole("switch").check();
  const [[playedOn], drafts] = [await storedGames(page), await stored(page, "drafts")];
  await visit(page, "kept");
  await bring(page, file);
  await told(page, "Restored 1 game.");
  const games = await storedGames(page);
  expect(games).toContainEqual(playedOn);
  const copy = (await stored(page, "games")).find(({ title }) => title.endsWith("(from a backup)"));
  expect(copy.save).toEqual(JSON.parse(BACKUP).games[0].save);

  await bring(page, { ...file, text: BACKUP.replace('"house/claustrophobia":{', '$&"lavaWorm.mental":9,') });
  await told(page, /Restored 1 draft.*under Autosaved/);
  expect(await stored(page, "drafts")).toEqual(drafts);
  await bring(page, file);
  await told(page, "nothing to add");
});

test("a restore names what is damaged and gives back the rest, unfinished work included", async () => {
  const backup = JSON.parse(BACKUP);
  const [[game], [list, setup, house]] = [backup.games, backup.things];
  const misspelt = (value, name) => JSON.parse(JSON.stringify(value).replaceAll(`"${name}"`, '"oops"'));
  const damaged = [
    { ...misspelt(list, "gnomes"), name: "No such list" },
    { ...misspelt(list, "physical"), name: "No such column" },
    { ...misspelt(setup, "gnomes"), name: "No such field" },
    { ...misspelt(house, "lavaWorm.physical"), name: "No such option" },
    { ...setup, owner: "claustrophobia/oops", name: "No such procedure" },
  ];
  const unfinished = [
    { ...list, name: "Half a list", value: [{ physical: "4x" }] },
    { ...setup, name: "Half a set-up", value: { gnomes: [] } },
    { ...house, name: "Half a rule", value: { "lavaWorm.physical": "4x" } },
  ];
  backup.things = [...damaged, ...unfinished].map((thing) => ({ ...thing, id: thing.name }));
  backup.games.push({ ...misspelt(game, "soldiers"), id: "g2", title: "Spoilt" }, { ...game, title: "Lost", save: 7 });
  backup.drafts = { "input/claustrophobia/round": { oops: 1 } };
  backup.preferences = {};
  const page = await app.open("kept");
  await bring(page, { name: "edited.json", text: JSON.stringify(backup) });
  await told(page, "Restored 2 games, 8 kept things and 1 draft.");
  const faults = (title) => page.getByRole("alert").filter({ hasText: title }).locator("li").allTextContents();
  const names = ["Spoilt", ...damaged.map(({ name }) => name), "input/claustrophobia/round"];
  const named = (await faults("do not open")).map((fault) => /"(.*?)".*oops/i.exec(fault)?.[1]);
  expect(named.sort()).toEqual(names.sort());
  expect(await faults("left out")).toEqual([expect.stringContaining('"Lost": save must be')]);
  expect(await stored(page, "drafts")).toEqual([]);
  await bring(page, { name: "again.json", text: JSON.stringify({ ...backup, games: [misspelt(game, "soldiers")] }) });
  await page.getByRole("alert").getByText('Melee fight (from a backup)": The save is damaged').waitFor();
  await page.locator(`a[href$="play/${game.id}"]`).click();
  await page.locator(".prompt").waitFor();
});

test("it says that the browser may evict everything, until the browser promises not to", async () => {
  const beforeLoad = () => {
    if (!isSecureContext) return;
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => window.isGranted ?? false;
  };
  const page = await app.openAfresh("kept", { beforeLoad });
  const warning = page.getByText("This browser may delete");
  await button(page, "Ask the browser to keep it").click();
  await told(page, "refused");
  await warning.waitFor();
  await page.evaluate(() => (window.isGranted = true));
  await button(page, "Ask the browser to keep it").click();
  await warning.waitFor({ state: "detached" });
});
