/** Records every byte that a host sends to a seat, headers and all, in two games that differ only in another's secret. */
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { exampleOf } from "./support/shared-games.js";
import { startLastingHost } from "./support/shared-host.js";

const host = await startLastingHost();
afterAll(() => host.close());

const MORE = "withFrames=true&withPicture=true";

function rawRequest(method, path, token, body?) {
  const json = body ? JSON.stringify(body) : "";
  const head = [
    `${method} /api/${path} HTTP/1.1`,
    "Host: localhost",
    `Authorization: Bearer ${token}`,
    "Connection: close",
  ];
  const socket = connect(Number(new URL(host.url).port), "127.0.0.1");
  socket.write(`${head.join("\r\n")}\r\nContent-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
  return socket;
}

/** A table whose first seat, and a watcher, are listened in on. The referee rolls, so two tables can have the same dice. */
async function recordedTable(request) {
  const { id, referee, invitation, seats } = await host.create({ ...request, dice: "referee" });
  const tokens = [...seats.map(({ token }) => token), referee];
  const updateOf = async (token) => (await host.ask("GET", `tables/${id}`, token)).body;
  const { commitment } = (await updateOf(invitation)).view.table;
  const replies = [];
  const record = async (...request) => replies.push(await text(rawRequest(...request)));
  const streams = [];
  for (const token of [tokens[0], invitation]) {
    const socket = rawRequest("GET", `tables/${id}/updates?${MORE}`, token);
    await once(socket, "readable");
    streams.push(text(socket));
  }

  return {
    referee: seats.length,
    viewOf: async (seat) => (await updateOf(tokens[seat])).view,
    async send(seat, command) {
      const body = { revision: (await updateOf(tokens[seat])).revision, command, withFrames: true };
      if (seat !== 0)
        return expect((await host.ask("POST", `tables/${id}/commands`, tokens[seat], body)).status).toBe(200);
      await record("POST", `tables/${id}/commands`, tokens[0], body);
      expect(replies.at(-1)).toMatch(/^HTTP\/1.1 200/);
    },
    /** The first seat asks all that it can. */
    async pry() {
      for (const path of [`?${MORE}`, "/summary", "/save"]) await record("GET", `tables/${id}${path}`, tokens[0]);
      await record("POST", `tables/${id}/reads`, tokens[0], { kind: "report" });
      await record("POST", `tables/${id}/commands`, tokens[0], { revision: 0, answer: 0 });
    },
    /** Ends the streams. Each table has its own seed, and so its own commitment. */
    async bytes() {
      await host.ask("DELETE", `tables/${id}`, referee);
      const all = [...replies, ...(await Promise.all(streams))].join("");
      return all
        .replaceAll(commitment, "COMMITMENT")
        .replace(/^Date: .*$/gm, "")
        .split("\n");
    },
  };
}

/** Has the referee roll ones, and gives the first of these seats to be asked a question. */
async function nextAsked(table, seats) {
  for (;;) {
    const { pending } = await table.viewOf(table.referee);
    if (pending.kind !== "dice") break;
    await table.send(table.referee, { kind: "dice", faces: new Array(pending.count).fill(pending.faces?.[0] ?? 1) });
  }
  for (const seat of seats) {
    const { pending } = await table.viewOf(seat);
    if (pending.kind === "question") return { seat, ...pending };
  }
  throw new Error("Nobody is asked.");
}

const answering = (answer) => ({ kind: "answer", answers: [answer] });

test("another gnome's pick sends a seat the same bytes, until it is revealed", async () => {
  const procedure = "claustrophobia/fight";
  const input = await exampleOf(procedure, "engine-room");
  const gnomes = input.gnomes.map(({ name }) => ({ name, side: "gnomes", who: [name] }));

  async function bytesWith(pick, isRevealed) {
    const table = await recordedTable({ procedure, input, seats: [...gnomes, { name: "Doom", side: "monsters" }] });
    let asked;
    while ((asked = await nextAsked(table, [1, 0, 2, 3])).question !== "attribute")
      await table.send(asked.seat, answering(asked.default));
    expect(asked.seat).toBe(1);
    await table.send(1, answering(asked.options[pick]));
    await table.pry();
    for (const seat of isRevealed ? [0, 2, 3] : [0, 3]) {
      while ((asked = (await table.viewOf(seat)).pending).question === "attribute")
        await table.send(seat, answering(asked.options[0]));
      await table.pry();
    }
    return table.bytes();
  }

  expect(await bytesWith(0, false)).toEqual(await bytesWith(1, false));
  expect(await bytesWith(0, true)).not.toEqual(await bytesWith(1, true));
});

test("other hidden units, in other places, send the enemy the same bytes", async () => {
  const procedure = "boots-on-the-ground/battle";
  const ELSEWHERE = [
    { name: "Panzer", vehicle: "stug", hidden: true, at: [60, 7], facing: [70, 7] },
    { name: "Sniper", size: 1, leader: "none", weapon: "sniper-rifle", hidden: true, at: [61, 40] },
    { name: "Rifles", hidden: true, at: [63, 36] },
  ];

  /** The defenders lie low, and the attacker drives about. */
  async function battleWith(units?) {
    const input = await exampleOf(procedure, "sherman-in-the-ruins");
    input.defender.units = units ?? input.defender.units;
    const seats = ["attacker", "defender"].map((side) => ({ name: side, side }));
    const table = await recordedTable({ procedure, input, seats });
    const secrets = [];
    for (let moves = 0; ;) {
      const { seat, who, options, data } = await nextAsked(table, [0, 1]);
      if (seat === 0) await table.pry();
      else secrets.push(who);
      if (seat === 0 && moves++ === 3) return { secrets, bytes: await table.bytes() };
      const withVerb = (verb) => options.find((_, at) => data[at].verb === verb);
      await table.send(seat, answering((seat === 0 && withVerb("move")) || withVerb("hold")));
    }
  }

  const [here, there] = [await battleWith(), await battleWith(ELSEWHERE)];
  expect(here.secrets).not.toEqual(there.secrets);
  expect(here.bytes).toEqual(there.bytes);
});
