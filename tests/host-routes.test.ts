import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { Agent, request as httpRequest } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "./support/command.js";
import { inProject } from "./support/processes.js";
import { startLastingHost, startTestHost } from "./support/shared-host.js";

const load = [inProject("tests/support/wager.js")];
const SEATS = ["red", "blue"].map((side) => ({ name: side, side }));
const WAGER = { procedure: "wager/match", example: "short", seats: SEATS, hints: true };

const host = await startLastingHost({ load, limits: { wrongTokenRate: 10_000 } });
afterAll(() => host.close());

/** The document is made from the same list as the app's routes, so a new route is tried with no edit here. */
const openApi = (await host.ask("GET", "openapi.json")).body;
const ROUTES = Object.entries(openApi.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ method: method.toUpperCase(), path, ...operation })),
);

/** A new table, with `at(token, method, path, body)` for its own routes. */
async function tableAt(client = host, request = WAGER) {
  const made = await client.create(request);
  const at = (token, method, path = "", body?, headers?) =>
    client.ask(method, `tables/${made.id}${path}`, token, body, headers);
  const [red, blue] = made.seats.map(({ token }) => token);
  const revision = async (token) => (await at(token, "GET")).body.revision;
  const answer = async (token, answer) => at(token, "POST", "/commands", { revision: await revision(token), answer });
  return { ...made, red, blue, at, revision, answer };
}

/** A request that red could make of its own seat at a new table, or the referee of red's. */
async function tryRoute({ method, path, operationId }, table, token, headers?) {
  const bodies = {
    createTable: WAGER,
    sendCommand: { revision: await table.revision(table.referee), answer: 2 },
    read: { kind: "rehearsal", picks: {} },
    say: { text: "Hello" },
    takeSeat: { name: "Mallory" },
  };
  const filled = path.replace("{id}", table.id).replace(/\{(seat|holder)\}/, "0");
  return host.ask(method, filled, token, method === "POST" ? (bodies[operationId] ?? {}) : undefined, headers);
}

const statusAndPath = ({ status, body }) => [status, body?.error?.path];

describe("every route", () => {
  const guarded = ROUTES.filter(({ security }) => security.length > 0);

  test("but two needs a token", () => {
    expect(ROUTES.filter((route) => !guarded.includes(route)).map(({ path }) => path)).toEqual([
      "/api/host",
      "/api/openapi.json",
    ]);
  });

  test("refuses no token, a revoked one, another table's and the wrong kind, and changes nothing", async () => {
    const [table, other] = [await tableAt(), await tableAt()];
    const strangers = { none: undefined, made: "x".repeat(32), seat: other.red, referee: other.referee };
    const revoked = { oldSeat: table.red, oldInvitation: table.invitation, oldReferee: table.referee };
    for (const holder of ["0", "invitation"]) await table.at(table.referee, "DELETE", `/tokens/${holder}`);
    table.referee = (await table.at(table.referee, "POST", "/tokens/referee")).body.token;
    const before = (await table.at(table.referee, "GET")).text;
    for (const route of guarded) {
      const kinds = route.security.flatMap(Object.keys);
      const wrongKind = { ...(!kinds.includes("hostKey") && { key: host.key }) };
      if (!kinds.includes("tableToken")) wrongKind.ownReferee = table.referee;
      for (const [name, token] of Object.entries({ ...strangers, ...revoked, ...wrongKind })) {
        const reply = await tryRoute(route, table, token);
        expect(statusAndPath(reply), `${route.operationId}, ${name}`).toEqual([401, "token"]);
      }
    }
    expect((await table.at(table.referee, "GET")).text).toBe(before);
  });

  test("lets another seat, or a watcher, do nothing in a seat's place", async () => {
    const table = await tableAt(host, { ...WAGER, seats: SEATS.map((seat) => ({ ...seat, player: seat.name })) });
    const expected = {
      ...{ listGames: 401, listTables: 401, createTable: 401 },
      ...{ getUpdate: 200, getSummary: 200, getGame: 200, getTalk: 200, say: 201 },
    };
    for (const [token, viewer] of [
      [table.blue, 1],
      [table.invitation, "watcher"],
    ]) {
      for (const route of guarded.filter(({ operationId }) => operationId !== "watchTable")) {
        const { status, body } = await tryRoute(route, table, token);
        const takeSeat = viewer === "watcher" ? 409 : 403;
        expect(status, `${route.operationId}, ${viewer}`).toBe({ ...expected, takeSeat }[route.operationId] ?? 403);
        expect([undefined, viewer]).toContain(body.view?.table.viewer ?? body.viewer);
      }
      const stream = await host.stream(table.id, token);
      expect((await stream.next()).view).toMatchObject({ pending: { kind: "waiting" }, table: { viewer } });
      stream.close();
    }
    expect((await table.at(table.red, "GET")).body.view.position.round).toBe(0);
  });

  test("lets no seat take another that has yet to move, and read its secrets", async () => {
    const table = await tableAt();
    expect(statusAndPath(await table.at(table.blue, "POST", "/seats/0", { name: "Mallory" }))).toEqual([403, "seat"]);
    expect((await table.answer(table.red, 2)).status).toBe(200);
  });

  test("refuses another site's page, even with a token, and lets no browser send one from there", async () => {
    const table = await tableAt();
    const elsewhere = { Origin: "https://elsewhere.test" };
    for (const route of ROUTES) {
      for (const headers of [elsewhere, { Origin: "null" }, { "Sec-Fetch-Site": "same-site" }])
        expect(statusAndPath(await tryRoute(route, table, table.red, headers))).toEqual([403, "origin"]);
      const asking = { ...elsewhere, "Access-Control-Request-Method": route.method };
      const { status, headers } = await tryRoute({ ...route, method: "OPTIONS" }, table, undefined, asking);
      expect([status, headers.get("access-control-allow-origin")]).toEqual([405, null]);
    }
    const { status, headers } = await table.at(table.red, "GET", "", undefined, { Origin: new URL(host.url).origin });
    expect([status, headers.get("set-cookie"), headers.get("cache-control")]).toEqual([200, null, "no-store"]);
  });

  test("replies as the published schema says", async () => {
    const fromDocument = (schema) => {
      const text = JSON.stringify({ ...schema, $defs: openApi.components.schemas });
      return z.fromJSONSchema(JSON.parse(text.replaceAll("#/components/schemas/", "#/$defs/")));
    };
    const schemaOf = ({ content }) => fromDocument(Object.values(content)[0].schema);
    const tokens = { listGames: "key", listTables: "key", createTable: "key", getHost: "key" };
    for (const route of ROUTES) {
      const { operationId, responses } = route;
      const table = await tableAt();
      if (operationId === "watchTable") {
        await table.at(table.red, "POST", "/talk", { text: "Hello" });
        const { next } = await host.stream(table.id, table.red);
        const events = { update: await next(), talk: await next("talk") };
        await table.at(table.referee, "DELETE");
        schemaOf(responses[200]).parse({ ...events, closed: await next("closed") });
        continue;
      }
      if (operationId === "getSave") await table.at(table.referee, "POST", "/commands", { command: { kind: "end" } });
      const isReferees = ["deleteTable", "reissueToken", "takeSeat"].includes(operationId);
      const reply = await tryRoute(
        route,
        table,
        tokens[operationId] ? host.key : isReferees ? table.referee : table.red,
      );
      expect(String(reply.status), `${operationId}: ${reply.text.slice(0, 200)}`).toBe(Object.keys(responses)[0]);
      if (reply.status !== 204) schemaOf(responses[reply.status]).parse(reply.body);
      if (route.security.length > 0) schemaOf(responses.default).parse((await tryRoute(route, table, undefined)).body);
    }

    const update = schemaOf(ROUTES.find(({ operationId }) => operationId === "getUpdate").responses[200]);
    const seats = [{ name: "Pip", side: "gnomes" }];
    const fight = await tableAt(host, {
      procedure: "claustrophobia/fight",
      example: "gargoyle",
      seats,
      dice: "players",
    });
    const kinds = new Set();
    for (let { body } = await fight.at(fight.red, "GET"); body.view.pending && kinds.size < 2;) {
      kinds.add(update.parse(body).view.pending.kind);
      const command = { kind: body.view.pending.kind === "dice" ? "roll" : "usual" };
      ({ body } = await fight.at(fight.red, "POST", "/commands", { revision: body.revision, command }));
    }
    expect(kinds).toEqual(new Set(["question", "dice"]));
    expect(update.safeParse({ ...(await fight.at(fight.red, "GET")).body, revision: "1" }).success).toBe(false);
  });

  test("is in the documents", () => {
    const page = readFileSync(inProject("docs/routes.md"), "utf8");
    const names = ROUTES.map(
      ({ method, path }) => `\`${method} ${path.replace(/\{(\w+)\}/g, (_, name) => name.toUpperCase())}\``,
    );
    expect(names.filter((name) => !page.includes(name))).toEqual([]);
  });
});

test("a game is played to its end with the three fixed routes, and an answer counts once", async () => {
  const { red, blue, at, answer, revision } = await tableAt();
  const first = { revision: await revision(red), answer: 3 };
  expect(statusAndPath(await at(blue, "POST", "/commands", first))).toEqual([403, "seat"]);
  const twice = await Promise.all([first, first].map((body) => at(red, "POST", "/commands", body)));
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await answer(blue, 7)).status).toBe(400);
  expect((await at(blue, "GET", "/save")).status).toBe(403);
  await answer(blue, 1);
  const { view, log } = (await answer(red, 1)).body;
  expect(view).toMatchObject({ outcome: { winner: "red" }, position: { lead: 3 } });
  expect(log.filter(({ rule }) => rule).map(({ text }) => text)).toEqual(["Round 1: 3.", "Round 2: 1.", "Round 3: 1."]);
  expect((await at(blue, "GET", "/save")).text).toContain(view.table.seed);
});

describe("a stream", () => {
  test("pushes each move, and after a break sends only what was missed", async () => {
    const { id, red, blue, at, answer } = await tableAt();
    const first = await host.stream(id, blue);
    await first.next();
    await answer(red, 2);
    const { cursor, log, kept } = await first.next();
    expect(log.at(-1).text).toBe("Round 1: 2.");
    await at(red, "POST", "/talk", { text: "Heard" });
    await first.next("talk");
    first.close();

    await answer(blue, 3);
    await at(red, "POST", "/talk", { text: "Missed" });
    const second = await host.stream(id, blue, "?talkAfter=1", { "Last-Event-ID": cursor });
    const missed = await second.next();
    expect(missed.kept).toBe(kept + log.length);
    expect(missed.log).toEqual((await at(blue, "GET")).body.log.slice(missed.kept));
    expect(await second.next("talk")).toMatchObject([{ number: 2, text: "Missed" }]);
    second.close();
  });

  test("ends when its token is revoked or reissued, and no other does", async () => {
    const { id, red, blue, invitation, referee, at } = await tableAt();
    const streams = await Promise.all([red, invitation, blue].map((token) => host.stream(id, token)));
    await at(referee, "DELETE", "/tokens/0");
    await at(referee, "POST", "/tokens/invitation");
    await at(referee, "DELETE");
    const reasons = await Promise.all(streams.map(async ({ next }) => [(await next("closed")).reason, await next()]));
    expect(reasons).toEqual(["revoked", "revoked", "deleted"].map((reason) => [reason, undefined]));
  });
});

describe("a seat", () => {
  test("goes to one of two who take it at once", async () => {
    const { invitation, at, answer } = await tableAt();
    const replies = await Promise.all(["Ann", "Bo"].map((name) => at(invitation, "POST", "/seats/0", { name })));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    const winner = replies.findIndex(({ status }) => status === 201);
    expect(replies[1 - winner].body.error.message).toContain(`${["Ann", "Bo"][winner]} has that seat`);
    expect((await answer(replies[winner].body.token, 1)).status).toBe(200);
  });

  test("is taken once by a double tap, which gets one token", async () => {
    const { invitation, at, answer } = await tableAt();
    const tap = (id) => at(invitation, "POST", "/seats/0", { name: "Ann", id: id.repeat(16) });
    const [first, second] = await Promise.all([tap("a"), tap("a")]);
    expect([second.status, second.body]).toEqual([201, first.body]);
    expect((await tap("b")).status).toBe(409);
    expect((await answer(first.body.token, 1)).status).toBe(200);
  });

  test("is handed to the computer, then to another person, who can leave it", async () => {
    const { red, referee, invitation, at } = await tableAt();
    const seat = async () => (await at(invitation, "GET", "/summary")).body.seats[0];
    const command = { kind: "seat", seat: 0, computer: true };
    const handed = await at(referee, "POST", "/commands", { command }, { Prefer: "return=minimal" });
    expect([handed.status, handed.text]).toEqual([204, ""]);
    expect((await at(invitation, "GET")).body.view.position.round).toBe(1);
    const { token } = (await at(referee, "POST", "/tokens/0", { name: "Cy" })).body;
    expect([(await seat()).player, !!(await seat()).computer, (await at(red, "GET")).status]).toEqual([
      "Cy",
      false,
      401,
    ]);
    expect((await at(token, "DELETE", "/tokens/0")).status).toBe(204);
    expect([(await seat()).player, (await at(token, "GET")).status]).toEqual([undefined, 401]);
  });
});

test("talk stays the text that was sent, and a line that is sent twice is said once", async () => {
  const { red, blue, at } = await tableAt();
  const line = { text: '<img src=x onerror="alert(1)"> 🎲', id: "1" };
  await Promise.all([line, line].map((body) => at(red, "POST", "/talk", body)));
  const { body, headers } = await at(blue, "GET", "/talk");
  expect(body).toMatchObject([{ name: "red", viewer: 0, text: line.text }]);
  expect(headers.get("content-type")).toBe("application/json; charset=utf-8");
});

test.each([
  ["POST", "/commands", "{", 400, "body", /must be JSON/],
  ["POST", "/commands", "[]", 400, "body", /JSON object/],
  ["POST", "/commands", `{"command":${"[".repeat(9000)}${"]".repeat(9000)}}`, 400, "body", /nested too deeply/],
  ["POST", "/commands", { answer: 1 }, 400, null, /Give "revision"/],
  ["POST", "/commands", { revision: 1, anser: 1 }, 400, "anser", /Did you mean "answer"/],
  ["POST", "/commands", { command: null }, 400, "command", /must be/],
  ["POST", "/commands", { answer: "x".repeat(70_000) }, 413, "requestBytes", /at most 65536 bytes/],
  ["POST", "/talk", { text: "x".repeat(501) }, 400, "text", /at most 500/],
  ["POST", "/talk", { text: "one\n\nevent: closed" }, 400, "text", /one line/],
  ["POST", "/seats/1", { name: "\u202EnnA" }, 400, "name", /plain text/],
  ["POST", "/seats/1", { name: " " }, 400, "name", /./],
  ["POST", "/seats/9", { name: "Ann" }, 400, "seat", /no seat 9/],
  ["POST", "/tokens/red", {}, 400, "holder", /from 0, or invitation/],
  ["GET", "?withFrames=1", undefined, 400, "withFrames", /true, false/],
  ["GET", "/talk?after=-1", undefined, 400, "after", /whole number/],
  ["GET", "/commands", undefined, 405, "method", /takes POST/],
  ["GET", "/moves", undefined, 404, "route", /openapi/],
])("%s %s is refused with the place and the cure (%#)", async (method, path, body, status, place, cure) => {
  const { red, invitation, at } = await tableAt();
  const reply = await at(path.startsWith("/seats") ? invitation : red, method, path, body);
  expect(statusAndPath(reply)).toEqual([status, place]);
  expect(reply.body.error.message).toMatch(cure);
});

test("a body with no stated length is refused as soon as it is too large", async () => {
  const { id, red } = await tableAt();
  const headers = { Authorization: `Bearer ${red}` };
  const sending = httpRequest(`${host.url}api/tables/${id}/talk`, { method: "POST", headers });
  sending.write("x".repeat(70_000));
  expect(await new Promise((resolve) => sending.on("response", ({ statusCode }) => resolve(statusCode)))).toBe(413);
  sending.on("error", () => undefined).destroy();
});

test("each limit refuses with its name, and says when to try again", async () => {
  const limits = {
    tables: 2,
    streams: 3,
    streamsPerToken: 2,
    requestRate: 8,
    talkRate: 2,
    wrongTokenRate: 4,
    wrongKeyRate: 2,
  };
  const small = await startTestHost({ load, limits });
  const { id, red, blue, referee, invitation, at, answer } = await tableAt(small);
  async function refusalAfter(count, send) {
    for (let sent = 0; sent < count; sent++) expect([429, 503]).not.toContain((await send()).status);
    const reply = await send();
    expect(Number(reply.headers.get("retry-after"))).toBeGreaterThan(0);
    return statusAndPath(reply);
  }

  const long = await tableAt(small, { procedure: "wager/match", input: { rounds: 40 }, seats: SEATS.slice(0, 1) });
  for (let move = 0; move < 20; move++) expect((await long.answer(long.red, 1)).status).toBe(200);
  expect(await refusalAfter(8, () => long.at(long.red, "GET"))).toEqual([429, "requestRate"]);
  expect(await refusalAfter(2, () => at(referee, "POST", "/talk", { text: "Hello" }))).toEqual([429, "talkRate"]);
  expect(await refusalAfter(0, () => small.ask("POST", "tables", small.key, WAGER))).toEqual([503, "tables"]);

  const from = (address) => ({ "X-Forwarded-For": `127.0.0.1, ${address}` });
  const tryKey = (key, address) => small.ask("GET", "tables", key, undefined, from(address));
  expect(await refusalAfter(2, () => tryKey("guess", "192.0.2.1"))).toEqual([429, "wrongKeyRate"]);
  expect([(await tryKey(small.key, "192.0.2.1")).status, (await tryKey(small.key, "192.0.2.2")).status]).toEqual([
    429, 200,
  ]);
  expect(await refusalAfter(4, () => at("guess", "GET"))).toEqual([429, "wrongTokenRate"]);
  expect((await answer(red, 1)).status).toBe(200);

  const open = await Promise.all([blue, blue, invitation].map((token) => small.stream(id, token)));
  expect(await refusalAfter(0, () => at(blue, "GET", "/updates"))).toEqual([429, "streamsPerToken"]);
  expect(await refusalAfter(0, () => at(red, "GET", "/updates"))).toEqual([503, "streams"]);
  await at(referee, "DELETE", "/tokens/invitation");
  await open[2].next("nothing more");
  await small.stream(id, red);

  expect((await small.ask("DELETE", `tables/${long.id}`, small.key)).status).toBe(204);
  expect((await small.ask("GET", "tables", small.key)).body).toMatchObject([{ id }]);
  await small.close();
  expect(await open[0].next("closed")).toEqual({ reason: "stopping" });
});

test("the app cannot be framed, a game's code is not given to a stranger's name, and connections have a limit", async () => {
  const games = '{"games":["private"]}';
  const { url } = await startTestHost({
    app: folderWith({ "index.html": "<head></head>" })(),
    games,
    limits: { connections: 3 },
  });
  const agent = new Agent({ keepAlive: true });
  const get = async (path, Host) =>
    (await once(httpRequest(url + path, { agent, headers: { Host } }).end(), "response"))[0];
  // While a reply is unread its connection is in use, so each of these opens another.
  const replies = [
    await get("", "den.local"),
    await get("games.json", "den.local"),
    await get("games.json", "rebound.example.org"),
    await get("", "den.local"),
  ];
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([200, 200, 403, 503]);
  expect(replies[0].headers["content-security-policy"]).toBe("frame-ancestors 'self'");
  const texts = await Promise.all(replies.map(text));
  expect(texts).toEqual([
    expect.stringContaining("sandtable-host"),
    games,
    expect.stringContaining("--url"),
    expect.stringContaining('"path":"connections"'),
  ]);
  agent.destroy();
});

test("the limits in the documents are the host's", async () => {
  const rows = readFileSync(inProject("docs/hosting.md"), "utf8").matchAll(/^\| `(\w+)` +\| ([\d,]+) +\|/gm);
  const stated = Object.fromEntries([...rows].map(([, name, value]) => [name, Number(value.replaceAll(",", ""))]));
  expect({ ...stated, wrongTokenRate: 10_000 }).toEqual((await host.ask("GET", "host")).body.limits);
});

test("no token is in the data folder, which only its owner can read, and nothing above was a fault", async () => {
  const { id, red, blue, referee, invitation, at, answer } = await tableAt();
  await answer(red, 1);
  const joined = await at(invitation, "POST", "/seats/1", { name: "Findable", id: "a".repeat(16) });
  const reissued = await at(referee, "POST", "/tokens/0");
  const files = readdirSync(host.data).map((name) => join(host.data, name));
  const bytes = Buffer.concat(files.map((file) => readFileSync(file)));
  expect([bytes.includes(id), bytes.includes("Findable")]).toEqual([true, true]);
  for (const token of [red, blue, referee, invitation, joined.body.token, reissued.body.token])
    expect([bytes.includes(token), bytes.includes(Buffer.from(token, "base64url"))]).toEqual([false, false]);
  expect(files.filter((file) => statSync(file).mode & 0o077)).toEqual([]);
  expect(host.notices).toEqual([]);
});
