import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../src/node/static-server.js";
import { folderWith } from "../support/command.js";
import { button, downloadBy, useApp, visit } from "./support/app.js";
import { follow, link, record, startCampaign } from "./support/campaigns.js";
import { WEB_FOLDER } from "./support/chromium.js";
import { logOnScreen, playToEnd, playUsual, setupRoute, startFight } from "./support/playing.js";
import { untilKept } from "./support/storage.js";

const app = useApp();
const GUN_NEST = setupRoute("firefight-tactical/melee-fight", { example: "gun-nest" });
const MOST_BYTES_OF_SCRIPT = 100_000;

async function serve(folder, port = 0) {
  const site = await serveFolder(folder, port, "/club/");
  onTestFinished(() => site.close());
  return site;
}

/** Visits a site once, and leaves a fight under way. */
async function midFight(site) {
  const page = await app.openAfresh(`${site.url}#/${GUN_NEST}`, { serviceWorkers: "allow" });
  await startFight(page, { people: ["Attacker", "Defender"] });
  await playUsual(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return { page, log: await untilKept(page) };
}

test("the first screen costs at most 100 kB of gzipped script, and holds no game", async () => {
  const page = await app.openAfresh("");
  await page.getByRole("link", { name: /DANGER CLOSE/ }).waitFor();
  await page.waitForLoadState("networkidle");
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = urls
    .filter((url) => url.endsWith(".js"))
    .map((url) => readFileSync(`${WEB_FOLDER}/${url.slice(url.indexOf("assets/"))}`));
  const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(5_000);
  expect(bytes).toBeLessThanOrEqual(MOST_BYTES_OF_SCRIPT);
  expect(scripts.join()).not.toContain("DC-17");
  expect(scripts.join()).not.toContain("cm-content");
});

test("after one visit it can be installed, and with the server gone it resumes, opens another game and runs a campaign", async () => {
  const site = await serve(WEB_FOLDER);
  const { page, log } = await midFight(site);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser context is a private one, where nothing may be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await site.close();
  await page.reload();
  await page.locator(".prompt").waitFor();
  expect(await logOnScreen(page)).toEqual(log);
  await playToEnd(page);
  await page.goto(`${site.url}#/odds/top-secret/check`);
  await page.locator(".bars").waitFor();
  await visit(page, "campaigns/claustrophobia");
  await startCampaign(page, "Offline");
  await follow(link(page, "Set up fight 1"));
  await startFight(page, { people: [] });
  await record(page);
  expect((await downloadBy(button(page, "Export the history"))).text).toContain("### Fight 1");
});

test("an update reloads the tab that asks, even on its first visit, and no other", async () => {
  const old = await serve(WEB_FOLDER);
  const { page, log } = await midFight(old);
  const [later, last] = [await page.context().newPage(), await page.context().newPage()];
  for (const tab of [later, last]) {
    await tab.goto(old.url);
    await tab.locator("h1").waitFor();
    await tab.waitForLoadState("networkidle");
  }
  await old.close();

  // The second edition lacks the first's page of rules, as a real one lacks every file that changed.
  const file = folderWith();
  cpSync(WEB_FOLDER, file(), { recursive: true, filter: (path) => !path.includes("rules-page") });
  appendFileSync(file("index.html"), '<i id="second-edition"></i>');
  const worker = readFileSync(file("sw.js"), "utf8").replace(/\{url:"assets\/rules-page[^}]*\},/, "");
  writeFileSync(file("sw.js"), worker.replace(/(url:"index\.html",revision:")/, "$1second"));
  await serve(file(), Number(new URL(old.url).port));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

  await button(later, "Later").click();
  await page.getByText("A new version is ready").waitFor();
  expect(await page.locator("#second-edition").count()).toBe(0);
  await button(page, "Update").click();
  await page.locator("#second-edition").waitFor({ state: "attached" });
  await page.locator(".prompt").waitFor();
  expect(await logOnScreen(page)).toEqual(log);

  await visit(later, "rules/top-secret");
  expect(await later.locator("h1").textContent()).toBe("Rules");
  expect(await later.locator("#second-edition").count()).toBe(0);
  await button(last, "Update").click();
  await last.locator("#second-edition").waitFor({ state: "attached" });
});
