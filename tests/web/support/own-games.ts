/** Users' games in a Chromium that is set up like a phone's: one process for a page and its frames, and little memory. */
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { versionOf } from "../../../src/formats/game-version.js";
import { serveFolder } from "../../../src/node/static-server.js";
import { findProgram, needs } from "../../support/programs.js";
import { button, followTaps, press, visit } from "./app.js";
import { DEVICES, launchChromium, WEB_FOLDER } from "./chromium.js";
import { paceTaps } from "./pace.js";
import { fileOf } from "./storage.js";

/** It leads to loopback, and is not a secure context. */
export const PLAIN_HOST = "games.test";

const ARGS = [
  "--disable-site-isolation-trials",
  "--js-flags=--max-old-space-size=160",
  `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
];

export function useSandboxedApp() {
  let site, browser;
  const faults = [];
  beforeEach(needs("Chromium"));
  beforeAll(async () => {
    if (findProgram("Chromium"))
      [site, browser] = await Promise.all([serveFolder(WEB_FOLDER, 0), launchChromium(ARGS)]);
  });
  afterEach(async () => {
    await Promise.all((browser?.contexts() ?? []).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));
  return {
    url: () => site.url,
    /** A first visit, to a route or an address. The test fails if its pages throw anything but what it `ignores`. */
    async open(route, { device = "laptop", serviceWorkers = "block", ignores = "" } = {}) {
      const context = await browser.newContext({ ...DEVICES[device], serviceWorkers, reducedMotion: "reduce" });
      context.setDefaultTimeout(60_000);
      context.on("weberror", (event) => String(event.error()) === ignores || faults.push(String(event.error())));
      await context.addInitScript(followTaps);
      await context.addInitScript(paceTaps);
      const page = await context.newPage();
      await page.goto(route.startsWith("http") ? route : `${site.url}#/${route}`);
      await page.locator("h1").waitFor();
      return page;
    },
  };
}

export async function pasteInWorkshop(page, source) {
  await page.getByRole("textbox", { name: "The game's code" }).press("Control+a");
  await page.keyboard.insertText(source);
  await page.locator(`.workshop[data-shown="${versionOf(source)}"]`).waitFor();
}

/** The link that a button offers. */
export async function linkFrom(page, name) {
  await press(button(page, name));
  const link = await page.getByLabel("The link").inputValue();
  await press(button(page, "Close"));
  return link;
}

export async function importFile(page, name, text) {
  await visit(page, "kept");
  await page.locator("input[type=file]").setInputFiles(fileOf(name, text));
}

/** Imports a game's file and agrees to run it, which leads to its page. */
export async function importGame(page, source) {
  await importFile(page, "game.js", source);
  await press(button(page, "Run this game"));
  await page.getByRole("region", { name: "Its code" }).getByText("Own code").waitFor();
}
