import { expect, test } from "vitest";
import { claustrophobia } from "../../src/games/claustrophobia/index.js";
import { commitmentTo } from "../../src/session/commitment.js";
import { resumeSession } from "../../src/session/open.js";
import { box } from "../support/boots-on-the-ground.js";
import { button, downloadBy, press } from "./support/app.js";
import { mapOf, tapAt } from "./support/map.js";
import { doubleTap, untilAnswered } from "./support/pace.js";
import { linesOf, logOnScreen, waitingFor } from "./support/playing.js";
import { insecure, lineTo, useTables } from "./support/tables.js";
import { expectAccessible, expectWithinReach } from "./support/usability.js";

const tables = useTables();

const SNEAKY = "<img src=x onerror=alert(1)>";
const textOf = (locator) => expect.poll(() => locator.textContent());
const promptOf = (page) => textOf(page.locator("#prompt"));
const viewOf = async (id, token) => (await tables.host.ask("GET", `tables/${id}`, token)).body;
const tile = (page, attribute) => page.locator(`.combatant.is-asked [data-option="${attribute}"]`);

/** Whichever phone the host waits for gives the usual answer, until the game is over. */
async function playOn({ id, referee }, phones, answer) {
  for (;;) {
    const { status, waitingFor } = (await viewOf(id, referee)).view.table;
    if (status !== "playing") return;
    await answer(phones[waitingFor[0]]);
  }
}

test("three gnomes and the Doom Master play a fight on their own phones, through a drop, a reload and a double tap", async () => {
  const gnomes = ["Pip", "Moss", "Fern"];
  const table = await tables.host.create({
    procedure: "claustrophobia/fight",
    input: {
      gnomes: gnomes.map((name) => ({ name, physical: 3, mental: 1 })),
      monsters: [{ name: "Worm", physical: 2 }],
    },
    seats: [
      ...["Ana", "Ben", SNEAKY].map((name, place) => ({ name, side: "gnomes", who: [gnomes[place]] })),
      { name: "Doom Master", side: "monsters" },
    ],
  });
  const line = await lineTo(tables.host.url);
  const phones = await Promise.all(
    table.seats.map(({ token }, place) => tables.sit(table.id, token, place === 1 ? { url: line.url } : {})),
  );
  const [ana, ben, cleo, master] = phones;
  async function mend() {
    line.mend();
    await ben.evaluate(() => dispatchEvent(new Event("online")));
    await untilAnswered(ben);
  }
  expect(await ana.locator("h1").textContent()).toBe("Ana");
  expect(await ana.locator(".seat-strip b").allTextContents()).toEqual(["You", "Ben", SNEAKY, "Doom Master"]);
  await promptOf(ana).toBe("Waiting for Doom Master");
  await expect.poll(() => master.title()).toMatch(/^● Your move/);
  await press(button(master, "Play on"));

  // All three are asked at once. Cleo is in the middle of a line while the others pick and talk.
  await Promise.all([ana, ben, cleo].map((phone) => tile(phone, "mental").waitFor()));
  await press(button(cleo, "Talk"));
  await cleo.getByLabel("Say something").fill("Wait for");
  await doubleTap(tile(ana, "physical"));
  await textOf(ana.locator(".own-picks p")).toMatch(/Pip: Physical/i);
  await press(button(ana, "Talk"));
  await ana.getByLabel("Say something").fill(SNEAKY);
  await press(button(ana, "Send"));
  await textOf(cleo.locator(".talk-text")).toBe(SNEAKY);
  await textOf(master.locator(".unread")).toBe("1 unread");
  expect(await cleo.getByLabel("Say something").inputValue()).toBe("Wait for");
  await expectAccessible(ana);
  await press(button(ana, "Close"));
  await expectAccessible(ana);
  await expectWithinReach(ana);

  // Out of touch, Ben picks on another device too. The stale tap is explained, and he takes the other pick back.
  line.cut();
  await textOf(ben.getByRole("alert")).toMatch(/^Out of touch/);
  const { revision } = await viewOf(table.id, table.seats[1].token);
  await tables.host.ask("POST", `tables/${table.id}/commands`, table.seats[1].token, { revision, answer: "mental" });
  await tile(ben, "physical").tap();
  await mend();
  await textOf(ben.getByRole("alert")).toMatch(/^The game moved on/);
  await textOf(ben.locator(".own-picks p")).toMatch(/Moss: Mental/i);
  await press(button(ben, "Change it"));
  line.commands.length = 0;

  // Ben's pick reaches the host, and then his line goes dead.
  line.loseNextReply();
  await tile(ben, "physical").tap();
  await textOf(ben.getByRole("alert")).toMatch(/^Out of touch.*Your move will be sent/);
  await promptOf(ana).toMatch(/^Waiting for <img/);
  await cleo.reload();
  await press(tile(cleo, "physical"));
  await mend();
  expect(await ben.getByRole("alert").count()).toBe(0);
  const sent = line.commands.filter(({ command }) => command.kind === "answer");
  expect([sent.length > 1, new Set(sent.map(({ id }) => id)).size]).toEqual([true, 1]);

  let taps = 4;
  await playOn(table, phones, (phone) => press(phone.locator(".table [data-first]").first()).then(() => taps++));
  const save = (await tables.host.ask("GET", `tables/${table.id}/save`, table.referee)).body;
  const game = resumeSession(claustrophobia.procedures.fight, save);
  const isTapped = (event) =>
    event.kind === "answer" && event.by === "player" && !/describe|narrate/.test(event.question);
  expect(game.events.filter(isTapped).length).toBe(taps);
  for (const [place, phone] of phones.entries()) {
    await textOf(phone.locator(".ending .commitment summary")).toBe("✓ The seed matches its commitment");
    expect(await logOnScreen(phone)).toEqual(linesOf(game.log(place < 3 ? "gnomes" : "monsters")).slice(-60));
  }
  await press(ana.locator(".commitment summary"));
  const [commitment, seed] = await ana.locator(".commitment code").allTextContents();
  expect([commitment, commitmentTo(seed)]).toEqual([game.commitment, game.commitment]);
  expect((await downloadBy(button(ana, "After-action report"))).text).toContain("Pip");
  await expectAccessible(ana);
});

test("two play a battle with a hidden unit on an origin that is not secure, and undo by consent", async () => {
  const table = await tables.host.create({
    procedure: "boots-on-the-ground/battle",
    input: {
      ...{ width: 36, height: 24, turns: 1, objectives: [{ at: [20, 12] }] },
      terrain: [{ kind: "building", outline: box(28, 17, 31, 24) }],
      attacker: { units: [{ name: "Able", size: 2, at: [8, 12] }] },
      defender: {
        deployment: box(18, 0, 36, 24),
        units: [
          { name: "Picket", size: 2, at: [26, 4] },
          { name: "Lurker", size: 2, hidden: true, at: [33, 21] },
        ],
      },
    },
    seats: [
      { name: "Ana", side: "attacker" },
      { name: "Ben", side: "defender" },
    ],
  });
  const url = insecure(tables.host.url);
  const phones = await Promise.all(table.seats.map(({ token }) => tables.sit(table.id, token, { url })));
  const [ana, ben] = phones;
  expect(await ana.evaluate(() => [isSecureContext, "subtle" in crypto])).toEqual([false, false]);
  expect(await mapOf(ben).innerHTML()).toContain("Lurker (hidden)");
  expect(await ana.content()).not.toContain("Lurker");

  const order = ana.locator(".give-order");
  const referee = async (command) => {
    const { revision } = await viewOf(table.id, table.referee);
    await tables.host.ask("POST", `tables/${table.id}/commands`, table.referee, { revision, command });
  };
  async function giveUsual(phone) {
    await phone.locator(".prompt[data-question]").waitFor({ state: "attached" });
    await phone.evaluate(() => document.querySelector<HTMLElement>(".replay .primary")?.click());
    await press(phone.locator(".dock [data-first]").first());
  }
  async function holdUntilMoving() {
    while ((await waitingFor(ana)) !== "move") {
      const isOnMap = (await order.count()) > 0;
      if (isOnMap) await ana.getByLabel("Order", { exact: true }).selectOption("hold");
      await press(isOnMap ? order : ana.locator('[data-option="hold"]'));
      await ana.locator(".prompt[data-question]").waitFor({ state: "attached" });
    }
  }
  await holdUntilMoving();

  // A key that comes just as the referee changes the question answers neither.
  await referee({ kind: "undo" });
  await expect.poll(() => waitingFor(ana)).not.toBe("move");
  await ana.locator(".dock [data-first]").first().press("Enter");
  await textOf(ana.getByRole("alert")).toMatch(/^The game moved on just before/);
  await holdUntilMoving();

  // An order that is half given outlasts another's line of story.
  await press(button(ana, "Show the whole map"));
  await tapAt(ana, [8, 8]);
  await textOf(order).toMatch(/to \(8, 8\)/);
  await referee({ kind: "narrate", text: "Rain sets in." });
  await expect.poll(() => logOnScreen(ana)).toContainEqual(expect.stringContaining("Rain sets in."));
  expect(await order.textContent()).toMatch(/to \(8, 8\)/);
  const step = ben.locator(".replay-lines", { hasText: /Able .* to \(8, 8\)/ }).waitFor({ state: "attached" });
  await press(order);
  await step;
  await expect.poll(() => logOnScreen(ben)).toContainEqual(expect.stringMatching(/^Able .* to \(8, 8\)/));

  // Once Ben has moved, Ana's undo needs his consent.
  while ((await viewOf(table.id, table.referee)).view.table.waitingFor[0] === 0) await giveUsual(ana);
  await giveUsual(ben);
  const request = (phone) => phone.getByRole("region", { name: "A request to undo" });
  await press(button(ana, "Undo…"));
  await textOf(request(ben)).toMatch(/^Ana asks to undo/);
  await expectAccessible(ben);
  await press(button(ben, "Decline"));
  await textOf(request(ana)).toMatch(/^Your undo was not agreed to/);
  await press(button(ana, "Undo…"));
  await press(button(ben, "Agree"));
  await promptOf(ben).toBe("Waiting for Ana");

  await playOn(table, phones, giveUsual);
  await Promise.all(phones.map((phone) => phone.locator(".ending").waitFor({ state: "attached" })));
  await textOf(ana.locator(".ending .commitment summary")).toBe("✓ The seed matches its commitment");

  await tables.host.ask("DELETE", `tables/${table.id}/tokens/1`, table.referee);
  await textOf(ben.getByRole("alert")).toMatch(/revoked.*ask its referee for a new link/);
});
