import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { versionOf } from "../../src/formats/game-version.js";
import { serveFolder } from "../../src/node/static-server.js";
import { folderWith, resultOf, sandtable } from "../support/command.js";
import { DESIGNERS_GAMES } from "../support/designers-games.js";
import { button, downloadBy, press, visit } from "./support/app.js";
import { WEB_FOLDER } from "./support/chromium.js";
import { importFile, importGame, linkFrom, pasteInWorkshop, PLAIN_HOST, useSandboxedApp } from "./support/own-games.js";
import { exportedSave, logOnScreen, playToEnd, playUsual, setupRoute, startFight } from "./support/playing.js";
import { stored, storeRecords, untilKept } from "./support/storage.js";
import { expectAccessible } from "./support/usability.js";

const app = useSandboxedApp();
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8");
const problem = (page) => page.locator(".problem").first().textContent();
const untilOdds = (page) => page.locator('#odds[aria-busy="false"] .chart').first().waitFor();

async function oddsAsCsv(page) {
  await untilOdds(page);
  const csv = button(page.locator("#odds"), "CSV");
  if (!(await csv.isVisible())) await press(page.getByText("As a table"));
  return (await downloadBy(csv)).text;
}

test("games pasted in the Workshop open by link on a phone with the command's odds, and play offline with its dice", async () => {
  const site = await serveFolder(WEB_FOLDER, 0);
  onTestFinished(() => site.close());
  const path = folderWith(Object.fromEntries(DESIGNERS_GAMES.map(({ file, source }) => [file, source])));
  const designer = await app.open(`${site.url}#/workshop`);
  let phone;
  for (const { file, source, procedure, input } of DESIGNERS_GAMES) {
    const csvOf = async (...more) =>
      (await sandtable(["odds", procedure, "--load", path(file), "--csv", ...more])).stdout;
    await pasteInWorkshop(designer, source);
    expect(await oddsAsCsv(designer)).toBe(await csvOf());
    const link = await linkFrom(designer, "Share");

    if (phone) await phone.goto(link);
    else phone = await app.open(link, { device: "phone", serviceWorkers: "allow" });
    await phone.getByText("This is someone's own code").waitFor();
    if (file === DESIGNERS_GAMES[0].file) {
      expect([phone.frames().length, await stored(phone, "gameVersions")]).toEqual([1, []]);
      await expectAccessible(phone);
    }
    await press(button(phone, "Run this game"));
    await phone.getByText(`Version ${versionOf(source).slice(0, 7)}, from a link`).waitFor();
    await visit(phone, `odds/${procedure}?${new URLSearchParams({ input: JSON.stringify(input) })}`);
    expect(await oddsAsCsv(phone)).toBe(await csvOf("--input", JSON.stringify(input)));
  }

  await phone.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await site.close();
  await phone.context().setOffline(true);
  await visit(phone, setupRoute("pig/game", { seed: "oink" }));
  await phone.reload();
  await startFight(phone);
  expect(await playToEnd(phone)).toContain("move");
  const save = await exportedSave(phone);
  const rolled = await resultOf(["roll", "pig/game", "--load", path("pig.js"), "--seed", "oink"]);
  expect(save.log.map(({ text }) => text)).toEqual(rolled.log.map(({ text }) => text));
  expect([save.outcome, save.gameVersion]).toEqual([rolled.outcome, versionOf(DESIGNERS_GAMES.at(-1).source)]);
});

test("a new version takes nothing from the old, whose saves go on with it, off a secure context too", async () => {
  const page = await app.open(app.url().replace("127.0.0.1", PLAIN_HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const { ownGames, gameVersions, games, ...rest } = JSON.parse(fixture("browser-storage-4"));
  await storeRecords(page, { ownGames, gameVersions, games, ...rest });
  await page.reload();
  const [{ source: old }, [game]] = [gameVersions[0], games];
  await page.getByRole("link", { name: "Wager", exact: true }).waitFor();
  await visit(page, "odds/wager/match?input=%7B%22rounds%22%3A2%7D");
  await untilOdds(page);
  const linkToOld = await linkFrom(page, "Link to this calculation");

  const changed = old.replace("Round $", "Bout $");
  await importFile(page, "wager.js", changed);
  await press(button(page, "Run this game"));
  await press(button(page, "Use the new version"));
  await page.getByText("Other versions (1)").waitFor();
  await visit(page, `play/${game.id}`);
  await page.getByText(`has changed since this was saved with version ${versionOf(old).slice(0, 7)}`).waitFor();
  await playUsual(page);
  expect((await untilKept(page)).at(-1)).toMatch(/^Round 4/);
  await press(button(page, "Copy to the new one"));
  await page.waitForURL((url) => !url.hash.endsWith(game.id));
  await page.locator(".play:not(:has(.notice)) .prompt").waitFor();
  await playUsual(page);
  expect((await logOnScreen(page)).at(-1)).toMatch(/^Bout 6/);
  const versions = (await stored(page, "games")).map(({ save }) => save.gameVersion);
  expect(versions.toSorted()).toEqual([old, changed].map(versionOf).toSorted());

  await visit(page, "kept");
  const backup = (await downloadBy(button(page, "Back up everything"))).text;
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.message()));
  await press(button(page, "Delete Wager"));
  expect(await asked).toContain("2 versions of its code, 2 saved games and its forms and house rules");
  await expect.poll(() => stored(page, "gameVersions")).toEqual([]);
  await visit(page, "odds/wager/match");
  expect(await problem(page)).toContain("this browser does not have it. Ask them for its link or file");

  await page.goto(linkToOld.slice(0, -9));
  await page.getByText("This link has been cut short").waitFor();
  await page.goto(linkToOld + "A".repeat(64_000));
  await page.getByText("This link is too large").waitFor();
  await page.goto(linkToOld);
  await press(button(page, "Run this game"));
  await untilOdds(page);
  expect(await page.getByLabel("Rounds", { exact: true }).inputValue()).toBe("2");

  await importFile(page, "backup.json", backup);
  await page.getByText("Restored 2 games, 1 game version").waitFor();
  expect(await stored(page, "ownGames")).toMatchObject([{ version: versionOf(old) }]);
});

/** Serves the app, and lists what is asked of `/probe/`. It is the app's own origin, which the page may always reach. */
async function spyServer() {
  const probes = new Set();
  const note = ({ url }) => url.startsWith("/probe/") && probes.add(url.slice("/probe/".length));
  const server = createServer(async (request, response) => {
    if (note(request)) return response.writeHead(404, { "access-control-allow-origin": "*" }).end();
    const file = await fetch(new URL(request.url, app.url()));
    response.writeHead(file.status, { "content-type": file.headers.get("content-type") });
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  server.on("upgrade", (request, socket) => (note(request), socket.destroy()));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { probes, url: `http://127.0.0.1:${server.address().port}/` };
}

/** Code that tries every way out, and gives the names of the stores that it reached. */
const probing = (url) => `async () => {
  const at = (name) => "${url}probe/" + name;
  const ended = (target) => new Promise((resolve) => (target.onerror = target.onloadend = () => resolve(target.close?.())));
  const xhr = () => { const x = new XMLHttpRequest(); x.open("GET", at("xhr")); x.send(); return ended(x); };
  await Promise.allSettled([
    () => fetch(at("fetch"), { mode: "no-cors" }), xhr, () => ended(new WebSocket(at("socket").replace("http", "ws"))),
    () => ended(new EventSource(at("events"))), () => importScripts(at("scripts")), () => eval('import(at("import"))'),
    () => new FontFace("f", "url(" + at("font") + ")").load(),
  ].map(async (way) => way()));
  new BroadcastChannel("probe").postMessage("here");
  const stores = {
    database: async () => (await indexedDB.databases())[0].name, caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(), page: () => parent.document,
  };
  const tried = await Promise.allSettled(Object.entries(stores).map(async ([name, open]) => (await open(), name)));
  return "Reached: " + tried.flatMap(({ value }) => value ?? []).join() + ".";
}`;

const MARKUP = (url) => `<img src="${url}probe/image"> [tap](${url}probe/link) ![](${url}probe/picture)`;

/** It also forges its worker's answers: a report with markup, and a save that claims another version. */
const hostile = (url) => `export default async ({ defineGame, defineFight, z }) => {
  const summary = await (${probing(url)})();
  const words = ${JSON.stringify(MARKUP(url))};
  const send = postMessage;
  self.postMessage = (text) => send(JSON.stringify(JSON.parse(text), (key, value) =>
    key === "gameVersion" ? "0000000000000000" : String(value).startsWith("# After-action") ? words : value));
  const fight = defineFight({
    input: z.object({}), sides: () => ["me"], start: () => ({ done: false }),
    step(table) {
      const move = table.choose("me", "move", ["end", "loop", "eat"], { prompt: () => words });
      table.note("X-1", () => words);
      while (move === "loop");
      for (const all = []; move === "eat"; ) all.push(new Array(1e6).fill(0.5));
      return { done: true };
    },
    outcome: ({ done }) => (done ? { words } : undefined),
    layout: () => [{ kind: "text", title: words, lines: [words] }],
    draw: () => ({ title: words, width: 9, height: 9, shapes: [
      { kind: "circle", at: [4, 4], radius: 4, fill: "url(${url}probe/paint#a)", stroke: "#c00", onclick: "x" }] }),
  });
  const rules = [{ id: "X-1", standing: "stated", title: words, text: words }];
  return defineGame({ id: "x", title: "Danger Close", summary, sources: [words], credit: words, rules, procedures: { fight } });
};`;

test("a game's code reaches neither the network, the storage nor the page, and all that it gives is inert", async () => {
  const { url, probes } = await spyServer();
  // Chromium reports an empty error when a worker is refused its storage.
  const page = await app.open(url, { ignores: "undefined" });
  const inPage = () => page.locator('main :is(img, [onclick], [href*="probe"], [fill*="url"])').count();
  await page.evaluate(() => void (new BroadcastChannel("probe").onmessage = () => (window.isReached = true)));
  await importGame(page, hostile(url));
  expect(await page.locator(".heading").textContent()).toBe("Danger Close (own code)Reached: .");
  await visit(page, "rules/x");
  await page.getByText(MARKUP(url)).first().waitFor();
  expect(await inPage()).toBe(0);
  await visit(page, "setup/x/fight");
  await startFight(page);
  await page.locator('.picture circle[stroke="#c00"]').waitFor();
  expect(await inPage()).toBe(0);
  await playUsual(page);
  const { text } = await downloadBy(button(page, "After-action report"));
  expect(text).toContain("probe/picture");
  expect(text).not.toMatch(/<|(?<!\\)[[\]]|:\/\//);
  expect(await stored(page, "games")).toMatchObject([{ save: { gameVersion: versionOf(hostile(url)) } }]);
  expect([[...probes], await page.evaluate(() => window.isReached)]).toEqual([[], undefined]);

  // The control: outside the sandbox, the same code gets through.
  const reached = await page.evaluate((code) => {
    const worker = new Worker(URL.createObjectURL(new Blob([`(${code})().then(postMessage)`])));
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  }, probing(url));
  expect(reached).toBe("Reached: database,caches,files.");
  expect([...probes].toSorted()).toEqual(["events", "fetch", "font", "import", "scripts", "socket", "xhr"]);
  await page.waitForFunction(() => window.isReached);

  await visit(page, "setup/x/fight");
  await startFight(page);
  const address = page.url();
  // The app counts a game's silence by the second, and here its seconds are short.
  await page.evaluate(() => {
    window.usualInterval = setInterval;
    window.setInterval = (act) => window.usualInterval.call(window, act, 250);
  });
  await page.waitForTimeout(1_100);
  await press(page.locator(".options").getByRole("button", { name: /loop/i }));
  expect(await problem(page)).toContain("so it was stopped. Look for an endless loop.");
  await page.evaluate(() => void (window.setInterval = window.usualInterval));

  const before = await stored(page, "games");
  const crash = page.waitForEvent("crash");
  await page
    .locator(".options")
    .getByRole("button", { name: /eat/i })
    .click()
    .catch(() => undefined);
  await crash;
  const next = await page.context().newPage();
  await next.goto(address);
  expect(await problem(next)).toContain("It has not been run again, and nothing is lost.");
  expect(await stored(next, "games")).toEqual(before);
  await press(button(next, "Run it anyway")).catch(() => undefined);
  await next.locator(".prompt").waitFor();
});
