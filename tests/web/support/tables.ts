/** Phones at a shared table: a host and one Chromium for a file's tests, and a fresh context for each person. */
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { findProgram, needs } from "../../support/programs.js";
import { startLastingHost } from "../../support/shared-host.js";
import { followTaps } from "./app.js";
import { DEVICES, launchChromium } from "./chromium.js";
import { paceTaps } from "./pace.js";

/** Chromium takes it to loopback, but does not trust it, as it does not trust an address on a home network. */
const INSECURE_NAME = "table.test";

export const insecure = (url) => url.replace("127.0.0.1", INSECURE_NAME);

/** A way to a host that can be cut and mended, until the test ends. It lists the commands that went through. */
export async function lineTo(hostUrl) {
  const sockets = new Set<import("node:net").Socket>();
  let [isUp, cutsAtReply] = [true, false];
  const commands = [];
  function cut() {
    [isUp, cutsAtReply] = [false, false];
    for (const socket of sockets) socket.destroy();
  }
  const relay = createServer((phone) => {
    if (!isUp) return phone.destroy();
    const host = connect(Number(new URL(hostUrl).port), "127.0.0.1");
    for (const socket of [phone, host]) {
      sockets.add(socket.on("error", () => undefined));
      socket.on("close", () => [phone, host].forEach((each) => sockets.delete(each.destroy())));
    }
    let carriesCommand = false;
    phone.on("data", (data) => {
      const body = /\{.*"revision".*\}$/.exec(data.toString());
      if (body) carriesCommand = commands.push(JSON.parse(body[0])) > 0 && cutsAtReply;
      host.write(data);
    });
    host.on("data", (data) => (carriesCommand ? cut() : cutsAtReply || phone.write(data)));
    return undefined;
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void (cut(), relay.close()));
  return {
    url: `http://127.0.0.1:${(relay.address() as { port: number }).port}/`,
    commands,
    cut,
    /** The next command reaches the host, and nothing more comes back. */
    loseNextReply: () => void (cutsAtReply = true),
    mend: () => void (isUp = true),
  };
}

/** A test fails if any page of it threw, or asked for anything from elsewhere. */
export function useTables(hostOptions = {}) {
  let host, browser;
  const [faults, contexts] = [[], []];

  beforeEach(needs("Chromium"));
  beforeAll(async () => {
    if (!findProgram("Chromium")) return;
    const rules = `--host-resolver-rules=MAP ${INSECURE_NAME} 127.0.0.1`;
    [host, browser] = await Promise.all([startLastingHost(hostOptions), launchChromium([rules, "--no-proxy-server"])]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), host?.close()]));

  /** A phone's first visit to an address. Options are Playwright's. */
  async function open(address, options = {}) {
    const context = await browser.newContext({
      ...DEVICES.phone,
      serviceWorkers: "block",
      reducedMotion: "reduce",
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => {
      if (![new URL(address).origin, "blob:", "data:"].some((start) => request.url().startsWith(start)))
        faults.push(`Asked for ${request.url()}`);
    });
    await context.addInitScript(followTaps);
    await context.addInitScript(paceTaps);
    const page = await context.newPage();
    await page.goto(address);
    await page.locator("h1").waitFor();
    // Nothing may move under a finger later.
    await page.evaluate(async () => void (await Promise.all([...document.fonts].map((font) => font.load()))));
    return page;
  }

  return {
    get host() {
      return host;
    },
    open,
    /** A phone that has followed a token's link. `url` is another way to the host. */
    sit: (id, token, { url = host.url, ...options } = {}) => open(`${url}#/table/${id}?token=${token}`, options),
  };
}
