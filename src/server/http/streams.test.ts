import { once } from "node:events";
import { createServer, get } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { HOST_LIMITS } from "./limits.js";
import { streamsOf } from "./streams.js";

const UPDATE_BYTES = 200_000;

/** A stream of large updates from a stand-in for the tables, to a reader that takes nothing until it is told to. */
async function stalledStream() {
  vi.useFakeTimers({ toFake: ["setInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const [listeners, watches] = [new Set(), []];
  let moves = 0;
  const update = () => ({ kind: "update", cursor: String(moves), json: `"${"x".repeat(UPDATE_BYTES)}"` });
  async function watch(_access, { after }, listener) {
    watches.push(after);
    listeners.add(listener);
    listener(update());
    return () => listeners.delete(listener);
  }
  const streams = streamsOf({ watch }, HOST_LIMITS);
  let response;
  const server = createServer((_, sent) => void streams.open({ tokenHash: "" }, {}, (response = sent)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const [reader] = await once(get({ host: "127.0.0.1", port: server.address().port, agent: false }), "response");
  reader.on("error", () => undefined);
  const heard = [];
  return {
    ...{ response, listeners, watches, heard },
    move(times) {
      for (let time = 0; time < times; time++) {
        moves++;
        for (const listener of listeners) listener(update());
      }
    },
    read: () => reader.on("data", (chunk) => heard.push(...(String(chunk).match(/^(id: \d+|event: ping)$/gm) ?? []))),
  };
}

test("nothing piles up for a reader that is behind, which gets one update when it catches up", async () => {
  const { response, watches, heard, move, read } = await stalledStream();
  move(500);
  expect(response.writableLength).toBeLessThan(2 * UPDATE_BYTES);
  read();
  await expect.poll(() => heard.at(-1)).toBe("id: 500");
  expect(heard.length).toBeLessThan(100);
  expect(watches).toEqual([undefined, heard.at(-2).slice(4)]);
  vi.advanceTimersByTime(15_000);
  await expect.poll(() => heard.at(-1)).toBe("event: ping");
});

test("a reader that stays behind is dropped, and is watched for no more", async () => {
  const { response, listeners, move } = await stalledStream();
  move(500);
  vi.advanceTimersByTime(105_000);
  expect(response.destroyed).toBe(false);
  vi.advanceTimersByTime(15_000);
  await once(response, "close");
  expect(listeners.size).toBe(0);
});
