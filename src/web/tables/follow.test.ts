import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { follow } from "./follow.js";

/** A made-up host, whose line is `up`, `down` or `silent`. `status` refuses everything, and `streamStatus` streams. */
let host, page, network, following, told;

function answer(address, { signal }) {
  host.asked.push(address.replace("api/tables/T", ""));
  const refusal = (status) => Promise.resolve(Response.json({ error: { message: "No." } }, { status }));
  if (host.line === "down") return Promise.reject(new TypeError("Failed to fetch"));
  if (host.line === "silent") return new Promise((_, reject) => signal.addEventListener("abort", reject));
  if (host.status) return refusal(host.status);
  if (!address.includes("/updates"))
    return Promise.resolve(Response.json(address.includes("/talk") ? [] : host.update));
  if (host.streamStatus) return refusal(host.streamStatus);
  function start(stream) {
    host.streams++;
    host.send = (name, data) => stream.enqueue(Buffer.from(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`));
    host.send("update", host.update);
    signal.addEventListener("abort", () => {
      host.streams--;
      stream.error(signal.reason);
    });
  }
  return Promise.resolve(new Response(new ReadableStream({ start })));
}

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

function show(isShown) {
  page.hidden = !isShown;
  page.dispatchEvent(new Event("visibilitychange"));
  return pass(0);
}

beforeEach(async () => {
  host = { line: "up", update: { cursor: "1" }, asked: [], streams: 0 };
  [page, network, told] = [new EventTarget(), new EventTarget(), {}];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.stubGlobal("fetch", answer).stubGlobal("document", page);
  vi.stubGlobal("addEventListener", network.addEventListener.bind(network));
  following = follow(
    { id: "T", token: "secret" },
    {
      position: () => ({ after: told.cursor, talkAfter: 0 }),
      onUpdate: async ({ cursor }) => void (told.cursor = cursor),
      onTalk: () => undefined,
      onFault: ({ message }) => (told.fault = message),
      onTouch: (isInTouch) => (told.isInTouch = isInTouch),
      onGone: () => (told.isGone = true),
    },
  );
  await pass(0);
});

afterEach(() => {
  following.stop();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a stream that pings is kept, and one that falls silent is given up, said to be, and resumed", async () => {
  for (let pings = 0; pings < 5; pings++) await pass(15).then(() => host.send("ping", {}));
  expect([host.asked, told]).toEqual([["/updates?talkAfter=0"], { cursor: "1", isInTouch: true }]);
  Object.assign(host, { line: "silent", update: { cursor: "2" } });
  await pass(46);
  expect(told).toEqual({ cursor: "1", isInTouch: false });
  host.line = "up";
  await pass(20);
  expect([told, host.streams]).toEqual([{ cursor: "2", isInTouch: true }, 1]);
  expect(host.asked).toContain("/updates?after=1&talkAfter=0");
});

test("a host that is down is tried ever less often, and at once when the network is back", async () => {
  host.line = "down";
  network.dispatchEvent(new Event("offline"));
  await pass(60);
  expect(told.isInTouch).toBe(false);
  expect(host.asked.length).toBeLessThan(42);
  host.line = "up";
  network.dispatchEvent(new Event("online"));
  await pass(0);
  expect([told.isInTouch, host.streams]).toEqual([true, 1]);
});

test("a hidden page holds no stream, still learns of moves, and catches up as soon as it is shown", async () => {
  await show(false);
  host.update = { cursor: "2" };
  await pass(21);
  expect([told.cursor, host.streams]).toEqual(["2", 0]);
  host.update = { cursor: "3" };
  await show(true);
  expect([told.cursor, host.streams]).toEqual(["3", 1]);
});

test("where no stream is to be had, play goes on by asking", async () => {
  Object.assign(host, { streamStatus: 429, update: { cursor: "2" } });
  await following.catchUp();
  expect(told).toEqual({ cursor: "2", isInTouch: true });
});

test("a token that is revoked is tried no more", async () => {
  host.status = 401;
  host.send("closed", { reason: "revoked" });
  await pass(0);
  const asked = host.asked.length;
  await pass(60);
  expect([told.isGone, host.asked.length]).toEqual([true, asked]);
});
