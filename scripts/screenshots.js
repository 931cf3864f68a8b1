// Writes the pictures in docs/images from the built app. Name some, such as `odds`, to write only those.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveFolder } from "../dist/node/static-server.js";
import { startHost } from "../dist/server/http/index.js";
import { DEVICES, launchChromium, WEB_FOLDER } from "../tests/web/support/chromium.js";

const FOLDER = fileURLToPath(new URL("../docs/images", import.meta.url));

/** Starts the fight that is set up, and gives the usual answers until something shows for the nth time. */
const playUntil = (selector, nth) => async (page) => {
  await page.getByRole("button", { name: "Start", exact: true }).dispatchEvent("click");
  for (let met = 0; ;) {
    const hasEnded = (await page.locator(".prompt").getAttribute("data-question")) === null;
    if (hasEnded) throw new Error(`The fight ended before ${selector} had shown ${nth} times.`);
    if ((await page.locator(selector).count()) > 0 && ++met === nth) return;
    await page.locator(".table [data-first]").first().dispatchEvent("click");
    await page.locator('.play:not([aria-busy="true"])').waitFor();
  }
};

const untilAsked = (question, nth) => playUntil(`[data-question="${question}"]`, nth);

const fight = (route, device, prepare, colorScheme = "light") => ({
  route: `setup/${route}`,
  device,
  colorScheme,
  prepare,
});

/** Starts a campaign with the first example's force, and has the computer play its first fight. */
async function afterOneFight(page) {
  const tap = (role, name) => page.getByRole(role, { name, exact: true }).dispatchEvent("click");
  await page.getByLabel("Campaign name").fill("The long retreat");
  await tap("button", "Start the campaign");
  const setUp = await page.getByRole("link", { name: "Set up fight 1" }).getAttribute("href");
  await page.evaluate((hash) => (location.hash = hash), `${setUp}?players=&seed=picture`);
  await tap("button", "Start");
  await tap("button", "Record it in the campaign");
  await page.getByLabel("A note").fill("Nobody spoke on the flight back.");
  await tap("button", "Add the note");
  await page.locator(".note").waitFor();
  await page.evaluate(() => scrollTo(0, 0));
}

/** Makes a table of four, on a host that lasts as long as the page. */
async function tableOfFour(page, isFree = false) {
  const data = mkdtempSync(join(tmpdir(), "sandtable-"));
  const host = await startHost({
    port: 0,
    data,
    app: WEB_FOLDER,
    publicUrl: "https://games.example.org/",
    onNotice: console.error,
  });
  page.once("close", () => void host.close().then(() => rmSync(data, { recursive: true })));
  async function ask(path, token, body) {
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
    const reply = await fetch(`${host.localUrl}api/${path}`, {
      ...request,
      headers: { Authorization: `Bearer ${token}` },
    });
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
  }
  const players = { Ana: "Pip", Ben: "Moss", Cleo: "Fern" };
  const table = await ask("tables", host.key, {
    procedure: "claustrophobia/fight",
    input: {
      gnomes: Object.values(players).map((name, place) => ({
        name,
        physical: 7 - place,
        mental: 6 + place,
        social: 6,
      })),
      monsters: [{ kind: "lava-worm" }],
    },
    seats: [
      ...Object.entries(players).map(([name, gnome]) => ({
        name: isFree ? gnome : name,
        side: "gnomes",
        who: [gnome],
      })),
      { name: "Doom Master", side: "monsters" },
    ],
  });
  return { ...table, ask, url: host.localUrl };
}

/** The maker's page, once two people have joined. */
async function invitingOthers(page) {
  const { id, referee, invitation, ask, url } = await tableOfFour(page, true);
  await ask(`tables/${id}/seats/1`, invitation, { name: "Ben" });
  await ask(`tables/${id}/seats/3`, invitation, { name: "Dana" });
  for (const [token, sign] of [
    [invitation, ".seat-list"],
    [referee, "svg.qr-code"],
  ]) {
    await page.goto(`${url}#/table/${id}?token=${token}`);
    await page.locator(sign).waitFor();
  }
}

/** Ana's phone, with Ben's secret pick made and a line of talk unread. */
async function atTable(page) {
  const { id, seats, ask, url } = await tableOfFour(page);
  for (const { token } of [seats[3], seats[1]]) {
    const { revision, view } = await ask(`tables/${id}`, token);
    await ask(`tables/${id}/commands`, token, { revision, answer: view.pending.default });
  }
  await ask(`tables/${id}/talk`, seats[1].token, { text: "Picked. Your turn!" });
  await page.goto(`${url}#/table/${id}?token=${seats[0].token}`);
  await page.locator(".unread").waitFor();
}

const SCENES = {
  home: { route: "", device: "laptop" },
  odds: { route: "odds/danger-close/contact", device: "laptop", prepare: (page) => page.locator(".caption").waitFor() },
  workshop: {
    route: "workshop?recipe=an-attack-sequence",
    device: "laptop",
    prepare: (page) => page.locator(".workshop[data-shown]").waitFor(),
  },
  campaign: { route: "campaigns/danger-close", device: "laptop", prepare: afterOneFight },
  table: { route: "", device: "laptop", prepare: invitingOthers },
  seat: { route: "", device: "phone", prepare: atTable },
  roll: {
    route: "odds/firefight-tactical/melee?seed=picture",
    device: "phone",
    async prepare(page) {
      await page.getByRole("button", { name: "Roll", exact: true }).dispatchEvent("click");
      await page.locator("dialog .result").waitFor();
    },
  },
  "danger-close": fight("danger-close/mission?seed=picture", "phone", untilAsked("intent", 4)),
  "firefight-tactical": fight("firefight-tactical/encounter?seed=picture", "laptop", untilAsked("action", 8)),
  "top-secret": fight("top-secret/gunfight?seed=picture", "phone", untilAsked("action", 2), "dark"),
  "boots-on-the-ground": fight("boots-on-the-ground/battle?seed=picture", "laptop", async (page) => {
    await playUntil('.table [data-first]:has-text("Fire at")', 1)(page);
    await page.locator(".shot-odds li").first().waitFor();
  }),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const unknown = names.find((name) => !Object.hasOwn(SCENES, name));
if (unknown) throw new Error(`There is no picture named ${unknown}. Known: ${Object.keys(SCENES).join(", ")}.`);

mkdirSync(FOLDER, { recursive: true });
const [site, browser] = await Promise.all([serveFolder(WEB_FOLDER, 0), launchChromium()]);
try {
  for (const name of names) {
    const { route, device, colorScheme, prepare } = SCENES[name];
    const page = await browser.newPage({
      ...DEVICES[device],
      colorScheme,
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await page.addInitScript(() => localStorage.setItem("sandtable-shows-steps", "false"));
    await page.goto(`${site.url}#/${route}`);
    await page.locator("h1").waitFor();
    await prepare?.(page);
    await page.evaluate(() => document.fonts.ready);
    await page.evaluate(() => document.activeElement.blur());
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `${FOLDER}/${name}.png` });
    await page.close();
    console.log(`docs/images/${name}.png`);
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
