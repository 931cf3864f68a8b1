import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { forgetUnsent, hasUnsent } from "../storage/unsent.js";
import { takeSeat } from "./seat.js";

vi.mock("../storage/drafts.js", () => ({ findDraft: vi.fn(), saveDraft: vi.fn(), removeDraft: vi.fn() }));
vi.mock("../ui/tap-guard.js", () => ({ REACTION_MILLISECONDS: 400 }));

/** A made-up host with no stream, which asks about one unit after another. Its line is `up`, `down` or `one-way`. */
let host, close;

const UNITS = ["Able", "Baker", "Charlie"];
const questionFor = (who) => ({ kind: "question", question: "orders", who, options: ["hold", "dig"], default: "hold" });
const answer = (option) => ({ kind: "answer", answers: [option] }) as const;
const refusal = (status, message = "No.") => Response.json({ error: { message } }, { status });
const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

function update(viewer) {
  const revision = host.moves.length;
  const pending = revision < UNITS.length ? questionFor(UNITS[revision]) : { kind: "waiting" };
  const view = { pending, position: { turn: 1 }, table: { viewer } };
  return { revision, cursor: `${revision}`, view, kept: 0, log: [], news: 0, frames: [] };
}

function reply(address, viewer, body) {
  if (address.includes("/updates")) return refusal(503);
  if (address.includes("/reads")) return host.rehearse();
  if (address.includes("/talk")) {
    if (!body) return Response.json(host.talk);
    if (body.text.length > 20) return refusal(400, "It is too long.");
    host.talk.push({ number: host.talk.length + 1, viewer, text: body.text });
  } else if (body && body.command.kind !== "skip" && !host.ids.includes(body.id)) {
    if (body.revision !== host.moves.length) return refusal(409);
    host.moves.push(body.command.answers?.[0] ?? body.command.kind);
    host.ids.push(body.id);
  }
  return Response.json(update(viewer));
}

async function fetch(address, { headers, body }) {
  if (host.line === "down") throw new TypeError("Failed to fetch");
  const response = reply(address, Number(headers.Authorization.at(-1)), body && JSON.parse(body));
  if (host.line === "one-way") throw new TypeError("Failed to fetch");
  return response;
}

async function open({ viewer = 0, board = {} } = {}) {
  host.line = "up";
  const seat = await takeSeat({ id: "T", token: `seat${viewer}` }, board as never, new Map() as never);
  const stop = seat.follow();
  close = async () => {
    host.line = "down";
    stop();
    await pass(1);
  };
  await pass(5);
  return seat;
}

const tap = (seat, command) => void seat.submit(command, seat.state.value.sight);
const said = () => host.talk.map(({ text }) => text);

beforeEach(() => {
  host = { moves: [], ids: [], talk: [] };
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => (storage[key] = value),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.stubGlobal("fetch", fetch).stubGlobal("localStorage", storage);
  vi.stubGlobal("document", new EventTarget()).stubGlobal("addEventListener", () => undefined);
});

afterEach(async () => {
  await close();
  vi.useRealTimers().unstubAllGlobals();
});

/** Does something on a bad line, and closes the page. */
async function leaveAfter(line, act) {
  const seat = await open();
  host.line = line;
  act(seat);
  await pass(1);
  await close();
}

test("a move and talk that were made out of touch are sent by the next page, in order and once", async () => {
  await leaveAfter("down", (seat) => {
    tap(seat, answer("dig"));
    for (const text of ["one", "two", "two"]) void seat.say(text);
  });
  expect([host.moves, said(), hasUnsent("T")]).toEqual([[], [], true]);
  const seat = await open();
  expect([host.moves, said(), hasUnsent("T")]).toEqual([["dig"], ["one", "two", "two"], false]);
  expect([seat.state.value.sight.view.pending, seat.unsentTalk.value]).toEqual([questionFor("Baker"), []]);
  tap(seat, answer("hold"));
  await pass(5);
  expect(host.moves).toEqual(["dig", "hold"]);
});

test("what reached the host, and only lacked its reply, counts once and needs no explaining", async () => {
  await leaveAfter("one-way", (seat) => {
    tap(seat, answer("dig"));
    void seat.say("one");
  });
  const seat = await open();
  expect([host.moves, said(), seat.state.value.refusal, hasUnsent("T")]).toEqual([["dig"], ["one"], undefined, false]);
});

test("a move that waits behind another command is kept from its tap", async () => {
  const seat = await open();
  host.line = "down";
  tap(seat, { kind: "skip", questions: [] });
  tap(seat, answer("dig"));
  await pass(1);
  expect(Object.values(localStorage).map((each) => JSON.parse(each).request.command)).toEqual([answer("dig")]);
});

test("a kept move answers no later question, and its player is told", async () => {
  await leaveAfter("down", (seat) => tap(seat, answer("dig")));
  host.moves.push("hold");
  const seat = await open();
  expect([host.moves, hasUnsent("T")]).toEqual([["hold"], false]);
  expect(String(seat.state.value.refusal)).toContain("before your last move here could be sent");
});

test("a kept line that the host refuses is given back", async () => {
  const text = "A line that goes on and on";
  await leaveAfter("down", (seat) => void seat.say(text));
  const seat = await open();
  expect(String(seat.state.value.refusal)).toContain(`“${text}” was not sent: It is too long.`);
  expect(hasUnsent("T")).toBe(false);
});

test("another seat on the device sends none of it, and it goes when the table is forgotten", async () => {
  await leaveAfter("down", (seat) => tap(seat, answer("dig")));
  await open({ viewer: 1 });
  expect([host.moves, hasUnsent("T")]).toEqual([[], true]);
  forgetUnsent("T");
  expect(hasUnsent("T")).toBe(false);
});

test("a tap on a question that the player's own shortcut then answers blames the shortcut", async () => {
  const seat = await open();
  tap(seat, { kind: "usual", whileSame: ["turn"] });
  const stop = seat.state.subscribe(({ sight }) => void (sight.revision === 1 && tap(seat, answer("dig"))));
  await pass(10);
  stop();
  expect([host.moves, hasUnsent("T")]).toEqual([["usual", "usual", "usual"], false]);
  expect(String(seat.state.value.refusal)).toContain("Your shortcut had already answered");
});

test.each([
  ["is another unit's", () => Response.json([{ question: questionFor("Baker"), answer: "hold" }])],
  ["is empty", () => Response.json([])],
  ["is refused", () => refusal(403)],
])("an order sheet that %s, since the game has moved on, leaves the unit that was asked about", async (_, rehearse) => {
  host.rehearse = rehearse;
  const seat = await open({ board: { gathers: "orders" } });
  expect(seat.state.value.sheet.lines).toEqual([{ question: questionFor("Able"), answer: "hold" }]);
});
