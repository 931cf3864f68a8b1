import { readFile } from "node:fs/promises";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { serveFolder } from "../../../src/node/static-server.js";
import { findProgram, needs } from "../../support/programs.js";
import { DEVICES, launchChromium, WEB_FOLDER } from "./chromium.js";
import { paceTaps, untilAnswered } from "./pace.js";

export const DEVICE_NAMES = Object.keys(DEVICES);

/** Runs in each page. A tap's click comes some time after the finger has lifted. */
export function followTaps() {
  addEventListener(
    "touchend",
    () =>
      (window.tapped = new Promise((done) => addEventListener("click", () => done(), { capture: true, once: true }))),
    true,
  );
}

/** Runs in the page. It forgets all that was kept, and gives whether a preference was set, which only a load forgets. */
async function forget() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  if ((await indexedDB.databases()).length > 0) {
    const database = await result(indexedDB.open("sandtable"));
    for (const name of database.objectStoreNames) {
      await result(database.transaction(name, "readwrite").objectStore(name).clear());
    }
    database.close();
  }
  return localStorage.length > 0;
}

/** Goes to a route within the app, and waits until its page has replaced the last. */
export async function visit(page, route) {
  await page.evaluate((hash) => {
    document.querySelector("h1").dataset.old = "";
    location.hash = hash;
  }, `#/${route}`);
  await page.locator("h1:not([data-old])").waitFor();
}

/**
 * Serves the built app, under a path, to one Chromium for a file's tests.
 * A test fails if any page of it threw, or asked for anything from elsewhere.
 */
export function useApp() {
  let site, browser;
  const faults = [];
  /** Loading the app costs more than most tests, so each device's page is handed from one test to the next. */
  const idle = new Map();
  const inUse = [];

  async function load(route, { device = "laptop", beforeLoad = undefined, ...options } = {}) {
    const usual = { serviceWorkers: "block", reducedMotion: "reduce" };
    const context = await browser.newContext({ ...DEVICES[device], ...usual, ...options });
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => {
      if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(`Asked for ${request.url()}`);
    });
    await context.addInitScript(followTaps);
    await context.addInitScript(paceTaps);
    if (beforeLoad) await context.addInitScript(beforeLoad);
    const page = await context.newPage();
    await page.goto(route.startsWith("http") ? route : `${site.url}#/${route}`);
    await page.locator("h1").waitFor();
    // Nothing may move under a finger later.
    await page.evaluate(async () => void (await Promise.all([...document.fonts].map((font) => font.load()))));
    return page;
  }

  async function release({ page, device }, hasPassed) {
    if (device && hasPassed && !idle.has(device)) {
      await visit(page, "between-tests");
      if (!(await page.evaluate(forget))) return idle.set(device, page);
    }
    return page.context().close();
  }

  beforeEach(needs("Chromium"));
  beforeAll(async () => {
    if (!findProgram("Chromium")) return;
    [site, browser] = await Promise.all([serveFolder(WEB_FOLDER, 0, "/some/path/"), launchChromium()]);
  });
  afterEach(async ({ task }) => {
    for (const used of inUse.splice(0)) await release(used, task.result.state === "pass");
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  return {
    /** The app at a route such as `setup/claustrophobia/fight`, with nothing kept. It may have served earlier tests. */
    async open(route, { device = "laptop", colorScheme = "light" } = {}) {
      const handed = idle.get(device);
      idle.delete(device);
      const page = handed ?? (await load(route, { device, colorScheme }));
      inUse.push({ page, device });
      await handed?.emulateMedia({ colorScheme });
      if (handed) await visit(page, route);
      return page;
    },
    /** A first visit, to a route or an address. `beforeLoad` runs in the page, and other options are Playwright's. */
    async openAfresh(route, options = {}) {
      const page = await load(route, options);
      inUse.push({ page });
      return page;
    },
  };
}

export const isPhone = (page) => page.viewportSize().width <= DEVICES.phone.viewport.width;

/** Taps on a phone, and clicks on a laptop. When it returns, the app has had the click, and any move has been made. */
export async function press(locator) {
  const page = locator.page();
  await (isPhone(page) ? locator.tap().then(() => page.evaluate(() => window.tapped)) : locator.click());
  return untilAnswered(page);
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Presses something that hands over a file, and gives the file's name, path and text. */
export async function downloadBy(locator) {
  const [download] = await Promise.all([locator.page().waitForEvent("download"), press(locator)]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, text: await readFile(path, "utf8") };
}
