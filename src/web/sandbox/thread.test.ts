import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { startThread } from "./thread.js";

const frame = vi.hoisted(() => ({ port: undefined, isAlive: true, drops: 0 }));
vi.mock("./crashes.js", () => ({ whileRunning: (_, call) => call() }));
vi.mock("./frame.js", () => ({
  async takeWorker() {
    const port = (frame.port = {
      postMessage: (data) => data === "ping" && frame.isAlive && port.onmessage({ data: { notice: "pong" } }),
      close() {},
    });
    return { port, dropFrame: () => frame.drops++ };
  },
}));

beforeEach(() => void (vi.useFakeTimers(), Object.assign(frame, { isAlive: true, drops: 0 })));
afterEach(() => vi.useRealTimers());

const say = (message) => frame.port.onmessage({ data: JSON.stringify(message) });

/** A call to a worker that shows life every five seconds for so long, and then answers or falls silent. */
async function outcomeOf({ seconds, answers, report = undefined }) {
  const outcome = startThread("version")
    .ask((id) => ({ id }), report)
    .catch(({ message }) => message);
  await vi.advanceTimersByTimeAsync(0);
  for (let second = 0; second <= seconds; second += 5) {
    say({ kind: "alive" });
    await vi.advanceTimersByTimeAsync(5_000);
  }
  if (answers) say({ kind: "result", id: 1, value: "done" });
  await vi.advanceTimersByTimeAsync(5_000);
  return outcome;
}

test("a job that gets on with its work is given all the time that it takes, and a move a minute", async () => {
  expect(await outcomeOf({ seconds: 600, answers: true, report() {} })).toBe("done");
  expect(await outcomeOf({ seconds: 50, answers: true })).toBe("done");
  expect(await outcomeOf({ seconds: 70, answers: true })).toMatch(/had not answered after 60 seconds/);
});

test("silence is an endless loop, unless the frame is silent too", async () => {
  expect([await outcomeOf({ seconds: 20, answers: false }), frame.drops]).toEqual([
    expect.stringMatching(/8 seconds/),
    0,
  ]);
  frame.isAlive = false;
  expect([await outcomeOf({ seconds: 0, answers: false }), frame.drops]).toEqual([expect.stringMatching(/memory/), 1]);
});
