/** Clients that play as phones do: each keeps a connection open, and answers what it was last sent. */
import { createRequire } from "node:module";
import { join } from "node:path";
import { createParser } from "eventsource-parser";
import { KEY } from "./servers.js";

const HOLD_AT = 20;

/** Opens a stream, and settles once its first update has come. */
async function connect(host, id, token, onUpdate) {
  const response = await host.open(`/api/tables/${id}/updates`, token);
  if (response.statusCode !== 200) throw new Error(`A stream was refused: ${response.statusCode}`);
  return new Promise((resolve) => {
    const device = { token, close: () => response.destroy() };
    const parser = createParser({
      onEvent({ event, data }) {
        if (event === "fault") throw new Error(data);
        if (event !== "update") return;
        const heardAt = performance.now();
        const { revision, cursor, view } = JSON.parse(data);
        const isFirst = device.cursor === undefined;
        Object.assign(device, { revision, cursor, pending: view.pending });
        if (isFirst) resolve(device);
        else onUpdate(device, heardAt);
      },
    });
    response
      .setEncoding("utf8")
      .on("data", parser.feed)
      .on("error", () => undefined);
  });
}

/** A new table with two connections: a seat for each side or, where there is one side, its seat and a watcher. */
export async function openTable(host, { sides, ...setUp }) {
  const seats = sides.map((side) => ({ name: side, side }));
  const made = JSON.parse(await host.ask("/api/tables", KEY, { ...setUp, seats }));
  const tokens = [...made.seats.map(({ token }) => token), made.invitation].slice(0, 2);
  const table = {
    onUpdate() {},
    devices: await Promise.all(
      tokens.map((token) => connect(host, made.id, token, (...heard) => table.onUpdate(...heard))),
    ),
    /** Gives the usual answer. */
    answer: ({ token, revision, cursor, pending }) =>
      host.ask(`/api/tables/${made.id}/commands`, token, { revision, after: cursor, answer: pending.default }),
    close: () => table.devices.forEach((device) => device.close()),
  };
  return table;
}

export const isAsked = ({ pending }) => pending?.kind === "question";

/** Each seat answers as soon as it is sent its question, until the game ends or `goesOn()` says no. */
export function playOn(table, goesOn) {
  return new Promise((resolve, reject) => {
    table.onUpdate = (device) => {
      if (isAsked(device) && goesOn()) table.answer(device).catch(reject);
      else if (isAsked(device) || device.pending === null) resolve();
    };
    // The other device may not have heard of the last answer yet.
    table.onUpdate(table.devices.filter(isAsked).sort((a, b) => b.revision - a.revision)[0]);
  });
}

export const PIG = { procedure: "pig/game", input: { goal: 100 }, sides: ["first", "second"] };

/** Plays one game of Pig to 100, from making its table. `goesOn` is called before each answer. */
export async function playOurPig(host, goesOn) {
  const table = await openTable(host, PIG);
  await playOn(table, goesOn);
  table.close();
}

/** The same on boardgame.io. It speaks that server's protocol, since its own client would also run the game. */
export async function playTheirPig(server, goesOn, installedIn) {
  const { io } = createRequire(join(installedIn, "index.js"))("socket.io-client");
  const { matchID } = JSON.parse(await server.ask("/games/pig/create", undefined, { numPlayers: 2 }));
  const seats = [];
  for (const playerID of ["0", "1"]) {
    const joined = await server.ask(`/games/pig/${matchID}/join`, undefined, { playerID, playerName: playerID });
    const credentials = JSON.parse(joined).playerCredentials;
    const socket = io(`${server.url}/pig`, { transports: ["websocket"], forceNew: true, reconnection: false });
    socket.emit("sync", matchID, playerID, credentials, 2);
    const state = await new Promise((resolve) => socket.once("sync", (_, synced) => resolve(synced.state)));
    seats.push({ playerID, credentials, socket, state });
  }
  await new Promise((resolve) => {
    for (const { playerID, credentials, socket, state } of seats) {
      function hear({ G, ctx, _stateID }) {
        if (ctx.gameover) return resolve();
        if (ctx.currentPlayer !== playerID) return;
        if (!goesOn()) return resolve();
        const payload = { type: G.turn < HOLD_AT ? "roll" : "hold", args: [], playerID, credentials };
        socket.emit("update", { type: "MAKE_MOVE", payload }, _stateID, matchID, playerID);
      }
      socket.on("update", (_, next) => hear(next));
      hear(state);
    }
  });
  for (const { socket } of seats) socket.close();
}
