import { expect, test } from "vitest";
import { findProcedure } from "../../src/host/find-procedure.js";
import { makeCatalog } from "../../src/games/catalog.js";
import { replay } from "../../src/session/open.js";
import { button, downloadBy, press, visit } from "./support/app.js";
import { follow, link, region, startCampaign, storedCampaigns, useScenario } from "./support/campaigns.js";
import { playUsual, setupRoute, startFight } from "./support/playing.js";
import { fileOf, stored } from "./support/storage.js";
import { insecure, useTables } from "./support/tables.js";
import { expectAccessible, expectWithinReach } from "./support/usability.js";

const tables = useTables();

/** The host's dice cannot be chosen, so they are far too strong for a rat. */
const GNOMES = ["Pip", "Oda"].map((name) => ({ name, physical: 12, mental: 1, social: 1 }));

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const seatsOn = (page) =>
  page
    .locator(".seat-words")
    .allInnerTexts()
    .then((all) => all.map((text) => text.replace(/\s+/g, " ").trim()));
const tableOn = async (page) => (await stored(page, "tables")).sort((a, b) => b.updated - a.updated)[0];
const summaryOf = async ({ id, tokens }) => (await tables.host.ask("GET", `tables/${id}/summary`, tokens.referee)).body;

/** A phone that says yes to every question. */
async function phoneAt(address) {
  const page = await tables.open(address);
  page.on("dialog", (dialog) => dialog.accept());
  return page;
}

async function take(page, seat, name = undefined) {
  if (name) await page.getByLabel("Your name").fill(name);
  await press(button(page, `Take ${seat}`));
}

const expectSeated = async (page, part) =>
  expect(await page.locator(".seat-strip .is-you").textContent()).toContain(part);

async function toSeats(page) {
  await press(button(page, "More"));
  await follow(link(page, "Seats and links"));
}

/** Plays the game out with the usual answers, as the seats that some phones hold. */
async function playOut(id, phones) {
  const held = await Promise.all(
    phones.map(async (page) => (await stored(page, "tables")).find((each) => each.id === id)),
  );
  const tokens = Object.assign({}, ...held.map((each) => each.tokens));
  for (;;) {
    const { status, waitingFor } = await summaryOf({ id, tokens });
    if (status !== "playing") return;
    const token = tokens[waitingFor[0]];
    const { revision, view } = (await tables.host.ask("GET", `tables/${id}`, token)).body;
    await tables.host.ask("POST", `tables/${id}/commands`, token, { revision, answer: view.pending.default });
  }
}

test("a table is made with the host's key, joined by its invitation, managed, and deleted", async () => {
  const { host } = tables;
  const site = insecure(host.url);
  const ana = await phoneAt(site);
  await ana.getByText("You have reached the host.").waitFor();
  await follow(link(ana, "Make a table"));
  await ana.getByLabel("The key, or its link").fill("not-the-key");
  await press(button(ana, "Use it"));
  await ana.getByText("That is not this host's key.").waitFor();
  await ana.goto(`${site}#/host?key=${host.key}`);
  await link(ana, "Fight: Claustrophobia!").waitFor();
  expect(ana.url()).toBe(`${site}#/tables/new`);
  await follow(link(ana, "Fight: Claustrophobia!"));
  await ana.getByLabel("Start from").selectOption({ label: "Example: Flamingo lawn" });
  await press(button(ana, "Choose the seats"));
  await ana.getByLabel("Let players ask for hints").check();
  await expectWithinReach(ana);
  await expectAccessible(ana);
  await follow(button(ana, "Make the table"));

  await ana.getByRole("img", { name: "The invitation, as a QR code" }).waitFor();
  const invitation = await ana.getByRole("textbox", { name: "The invitation" }).inputValue();
  expect(invitation.startsWith(`${site}#/table/`)).toBe(true);
  expect(await ana.evaluate(() => navigator.clipboard)).toBeUndefined();
  await press(button(ana, "Copy"));
  await ana.getByText("Copied.").waitFor();
  await ana.getByLabel("Your name").press("Control+V");
  expect(await ana.getByLabel("Your name").inputValue()).toBe(invitation.slice(0, 40));
  const table = await tableOn(ana);
  const { seats, hints } = await summaryOf(table);
  const [first, second] = seats.map(({ name }) => name);
  expect([hints, seats.at(-1)]).toEqual([true, { name: "Monsters", side: "monsters" }]);

  const ben = await phoneAt(invitation);
  expect(ben.url()).not.toContain("token");
  await take(ben, first);
  await ben.getByText("Type your name first").waitFor();
  // Ben's page is not told that Ana has been quicker.
  let tellBen;
  const untilTold = new Promise((resolve) => (tellBen = resolve));
  await ben.route("**/summary", (route) => untilTold.then(() => route.continue()));
  await take(ana, first, "Ana");
  await link(ana, `Play ${first}`).waitFor();
  await take(ben, first, "<b>Ben</b>");
  await ben.getByText(`Somebody has just taken ${first}.`).waitFor();
  tellBen();
  await take(ben, "Monsters");
  await expectSeated(ben, "Monsters");
  await ben.goto(invitation);
  await expect.poll(() => ben.url()).toMatch(/\?as=\d$/);
  await region(ana, "The seats").getByText("<b>Ben</b>").waitFor();
  await expectWithinReach(ana);
  await expectAccessible(ana);

  // A second seat in a second tab leaves the first tab its own.
  const tab = await ana.context().newPage();
  await tab.goto(ana.url());
  await take(tab, second);
  await follow(link(ana, `Play ${first}`));
  await expectSeated(tab, second);
  await tab.close();
  await ana.reload();
  await expectSeated(ana, first);

  await toSeats(ana);
  await press(button(ana, "Manage Monsters"));
  await press(button(ana, /^Reissue/));
  const reissued = await ana.getByRole("textbox", { name: "The seat's link" }).inputValue();
  await heading(ben, "This link no longer opens the table");
  await ben.goto(reissued);
  await expectSeated(ben, "Monsters");
  await press(button(ana, "Close"));
  await press(button(ana, "Manage Monsters"));
  const [reply] = await Promise.all([
    ana.waitForResponse("**/commands"),
    press(button(ana, "Hand it to the computer")),
  ]);
  // The referee's update would hold every secret.
  expect(reply.status()).toBe(204);
  await expect.poll(async () => (await seatsOn(ana)).at(-1)).toBe("Monsters The computer");
  await follow(link(ben, "See the table's seats"));
  await follow(link(ben, /watch/i));
  await heading(ben, "Watching");
  const { log } = (await host.ask("GET", `tables/${table.id}`, table.tokens.invitation)).body;
  expect(JSON.stringify(log)).not.toMatch(/looked/);

  await visit(ana, "");
  await region(ana, "Tables").getByText("Your move").waitFor();
  await expectAccessible(ana);
  await ana.route("**/summary", (route) => route.abort());
  await ana.evaluate(() => dispatchEvent(new Event("online")));
  await ana.getByText("The host is out of reach").waitFor();
  await ana.unrouteAll();

  await visit(ana, `table/${table.id}/seats`);
  await press(ana.getByText("Links, and deleting"));
  await follow(button(ana, "Delete the table"));
  await heading(ben, "This link no longer opens the table");
  expect(await stored(ana, "tables")).toEqual([]);
});

test("a game is moved to a table, waits here meanwhile, and comes home with what was played there", async () => {
  const { host } = tables;
  const ana = await phoneAt(`${host.url}#/${setupRoute("top-secret/gunfight")}`);
  await startFight(ana);
  await playUsual(ana);
  const [before] = await stored(ana, "games");
  await press(button(ana, "More"));
  await follow(button(ana, "Move to a shared table"));
  await ana.getByLabel("The key, or its link").fill(`${host.url}#/host?key=${host.key}`);
  await press(button(ana, "Use it"));
  await button(ana, "Make the table").waitFor();
  await follow(button(ana, "Make the table"));
  await ana.getByText("This link works only on this computer.").waitFor();
  const table = await tableOn(ana);
  const { seats, waitingFor } = await summaryOf(table);

  await visit(ana, `play/${before.id}`);
  await heading(ana, "This game is at a table");
  await follow(link(ana, "Go to the table"));
  await take(ana, seats[waitingFor[0]].name, "Ana");
  await follow(link(ana, /^Play /));
  await playUsual(ana);
  await toSeats(ana);
  await press(button(ana, "End the table"));
  const file = await downloadBy(button(ana, "Export the save"));
  await follow(button(ana, "Take it home to this browser"));
  await ana.locator(".play").waitFor();

  const [after, ...others] = await stored(ana, "games");
  expect([after.id, others]).toEqual([before.id, []]);
  expect(after.save.events.slice(0, before.save.events.length + 1)).toMatchObject([
    ...before.save.events,
    { kind: "seal" },
  ]);
  expect(after.save.events.length).toBeGreaterThan(before.save.events.length + 1);
  expect(after.save.events).toEqual(JSON.parse(file.text).events);
  expect(replay(await findProcedure(makeCatalog(), "top-secret/gunfight"), after.save).agrees).toBe(true);

  await visit(ana, "tables/new");
  await ana.getByLabel("Go on from a save file").setInputFiles(fileOf(file.name, file.text));
  await follow(button(ana, "Make the table"));
  expect(await summaryOf(await tableOn(ana))).toMatchObject({ procedure: "top-secret/gunfight", status: "playing" });
});

test("a campaign's fight is played at a table and recorded once, and the next table brings its people", async () => {
  const { host } = tables;
  const ana = await phoneAt(`${host.url}#/host?key=${host.key}`);
  await visit(ana, "campaigns/claustrophobia");
  await startCampaign(ana, "The Deep", GNOMES);
  await follow(link(ana, "Set up fight 1"));
  await useScenario(ana, { monsters: [{ name: "Rat", physical: 1 }] });
  await press(button(ana, "At a table"));
  await ana.getByRole("radiogroup", { name: "Who plays Monsters" }).getByLabel("Computer").check();
  await follow(button(ana, "Make the table"));
  const fight = await tableOn(ana);
  const ben = await phoneAt(await ana.getByRole("textbox", { name: "The invitation" }).inputValue());
  await take(ben, "Oda", "Ben");
  await expectSeated(ben, "Oda");
  await take(ana, "Pip", "Ana");
  await expect.poll(async () => (await tableOn(ana)).tokens[0]).toBeDefined();
  await playOut(fight.id, [ana, ben]);
  await visit(ana, `campaign/${fight.campaign}`);
  await ana.getByText("It is at a table.").waitFor();
  await follow(link(ana, /^Carry on/));
  await follow(button(ana, "Record it in the campaign"));
  await heading(ana, "The Deep");
  await visit(ana, `table/${fight.id}`);
  await follow(button(ana, "Go to the campaign"));
  const [campaign] = await storedCampaigns(ana);
  expect([campaign.playing, campaign.entries.map(({ kind }) => kind)]).toEqual([null, ["start", "fight"]]);

  await follow(link(ana, "Set up fight 2"));
  await press(button(ana, "At a table"));
  await ana.getByLabel("Bring Ana and Ben from the last table").waitFor();
  await follow(button(ana, "Make the table"));
  await link(ben, "Go on").waitFor();
  await follow(link(ben, "Go on"));
  await expectSeated(ben, "Oda");
  const next = await tableOn(ben);
  expect(next.id).not.toBe(fight.id);
  const { seats } = await summaryOf(await tableOn(ana));
  expect(seats.map(({ player, computer }) => player ?? computer)).toEqual(["Ana", "Ben", true]);
});
