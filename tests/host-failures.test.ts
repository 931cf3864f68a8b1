// The real command, in a process of its own, is killed and runs out of disk. KILLS=200 kills it that many times.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { folderWith, sandtable } from "./support/command.js";
import { inProject } from "./support/processes.js";
import { findProgram, needs } from "./support/programs.js";
import { clientOf } from "./support/shared-host.js";

const KILLS = Number(process.env.KILLS ?? 3);
const KEY = "the-key-of-these-tests";
const seatsFor = (...sides) => sides.map((side) => ({ name: side, side }));
const GAMES = [
  { procedure: "claustrophobia/fight", example: "gargoyle", seats: seatsFor("gnomes", "monsters") },
  { procedure: "claustrophobia/fight", example: "flamingo-lawn", seats: seatsFor("gnomes", "monsters") },
  { procedure: "pig/game", input: { goal: 100 }, seats: seatsFor("first", "second") },
  { procedure: "pig/game", input: { goal: 20 }, seats: seatsFor("first", "second") },
];

beforeEach(needs("Bash"));

/** No file of the host's can grow past `kilobytes`. */
async function startHost(data, kilobytes: number | string = "unlimited") {
  const command = [inProject("dist/cli/main.js"), "host", "--port", "0", "--data", data];
  const words = [process.execPath, ...command, "--load", inProject("examples/pig.js")];
  const child = spawn(findProgram("Bash"), ["-c", `ulimit -S -f ${kilobytes}; exec "$@"`, "bash", ...words], {
    env: { ...process.env, SANDTABLE_HOST_KEY: KEY },
  });
  const ended = once(child, "close");
  const kill = () => (child.kill("SIGKILL"), ended);
  onTestFinished(kill);
  let printed = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        const [address] = /http:\S+\/(?=\s)/.exec((printed += text)) ?? [];
        if (address) resolve(address);
      });
    }
    void ended.then(() => reject(new Error(printed)));
  });
  return { ...clientOf(url, KEY), pid: child.pid, kill, printed: () => printed };
}

/** A seat that writes down what it sends, and all that it is told. */
class Player {
  acknowledged = [];
  /** Sent, with no reply yet. */
  unsure;
  seen = { revision: 0, log: [] };

  constructor(id, { name, token }) {
    Object.assign(this, { id, side: name, token });
  }

  hear(update) {
    const log = [...this.seen.log.slice(0, update.kept), ...update.log];
    if (update.revision >= this.seen.revision) this.seen = { ...update, log };
  }

  async look(host) {
    const { status, body } = await host.ask("GET", `tables/${this.id}`, this.token);
    expect(status).toBe(200);
    return body;
  }

  async listen(host) {
    const stream = await host.stream(this.id, this.token);
    for (let update; (update = await stream.next()) && update.view.pending;) this.hear(update);
    stream.close();
  }

  async send(host, submission, isAgain = false) {
    this.unsure = submission;
    const { status, body } = await host.ask("POST", `tables/${this.id}/commands`, this.token, submission);
    // Without an id, an answer that has been counted is stale.
    expect(isAgain && !submission.id ? [200, 409] : [200], JSON.stringify(body)).toContain(status);
    if (status === 200) this.hear(body);
    this.acknowledged.push(submission.answer);
    this.unsure = undefined;
  }

  /** Nothing that it was told is taken back. Gives whether an answer with no reply had been counted. */
  async comeBack(host) {
    const { revision, log } = await this.look(host);
    expect(revision).toBeGreaterThanOrEqual(this.seen.revision);
    expect(log.slice(0, this.seen.log.length)).toEqual(this.seen.log);
    return this.unsure !== undefined && revision > this.unsure.revision;
  }
}

async function sitDown(host, game) {
  const { id, referee, seats } = await host.create(game);
  return { id, referee, players: seats.map((seat) => new Player(id, seat)) };
}

/** Every seat that is asked answers at once. Gives how many did. */
async function playOnce(host, { players }) {
  const asked = (await Promise.all(players.map(async (player) => ({ player, ...(await player.look(host)) })))).filter(
    ({ view }) => view.pending?.kind === "question",
  );
  const sent = asked.map(({ player, revision, view: { pending } }) => {
    const count = player.acknowledged.length;
    const answer = count % 3 === 2 ? pending.options.at(-1) : pending.default;
    return player.send(host, { revision, answer, ...(count % 2 === 0 && { id: `answer ${count}` }) });
  });
  await Promise.allSettled(sent);
  return (await Promise.all(sent)).length;
}

/** Plays until no secret pick is held back from the save, and ends the table. */
async function end(host, table) {
  const holdsPicks = async (player) => (await player.look(host)).view.table.picks.length > 0;
  while ((await Promise.all(table.players.map(holdsPicks))).includes(true)) await playOnce(host, table);
  await host.ask("POST", `tables/${table.id}/commands`, table.referee, { command: { kind: "end" } });
}

/** The save must hold just the answers that were acknowledged, in their order. */
async function checkSave(host, { id, referee, players }) {
  const { events } = (await host.ask("GET", `tables/${id}/save`, referee)).body;
  for (const { side, acknowledged } of players) {
    const own = events.filter((event) => event.kind === "answer" && event.by === "player" && event.side === side);
    expect(own.map(({ answer }) => answer)).toEqual(acknowledged);
  }
}

test(`no acknowledged answer is lost or doubled over ${KILLS} kills`, { timeout: 60_000 * KILLS }, async () => {
  const data = folderWith()();
  const tables = GAMES.map(() => undefined);
  const counts = { answers: 0, games: 0, unsure: 0, unsureButCounted: 0 };

  for (let kills = 0; ; kills++) {
    const host = await startHost(data);
    const players = tables.flatMap((table) => table?.players ?? []);
    for (const player of players) counts.unsureButCounted += Number(await player.comeBack(host));
    for (const player of players.filter(({ unsure }) => unsure)) {
      counts.unsure++;
      await player.send(host, player.unsure, true);
    }

    if (kills === KILLS) {
      for (const table of tables.filter(Boolean)) await end(host, table).then(() => checkSave(host, table));
      break;
    }

    const killAt = counts.answers + 1 + Math.floor(Math.random() * 24);
    let killed;
    const cutOff = (error) => {
      if (!killed || !(error instanceof TypeError)) throw error;
    };
    const streams = [];
    async function keepPlaying(place) {
      for (;;) {
        const table = (tables[place] ??= await sitDown(host, GAMES[place]));
        streams.push(...table.players.map((player) => player.listen(host).catch(cutOff)));
        for (let answers; (answers = await playOnce(host, table)) > 0;) {
          counts.answers += answers;
          if (counts.answers >= killAt) killed ??= setTimeout(Math.random() * 20).then(host.kill);
        }
        await checkSave(host, table);
        counts.games++;
        tables[place] = undefined;
      }
    }
    await Promise.all(GAMES.map((_, place) => keepPlaying(place).catch(cutOff)));
    await Promise.all([killed, ...streams]);
  }
  if (process.env.KILLS) console.log(counts);
});

test("a full disk refuses an answer and loses nothing, and play goes on when there is room", async () => {
  const data = folderWith()();
  let host = await startHost(data, 128);
  const second = await sandtable(["host", "--port", "0", "--data", data]);
  expect(second.stderr).toMatch(/Another sandtable host is using/);

  const table = await sitDown(host, { ...GAMES[2], input: { goal: 1e6 } });
  const stream = await host.stream(table.id, table.referee);
  let { revision, cursor } = await stream.next();
  let [count, refusal] = [0, undefined];
  const hold = () =>
    host.ask("POST", `tables/${table.id}/commands`, table.players[count % 2].token, {
      revision,
      after: cursor,
      answer: "hold",
    });
  while (!refusal) {
    const reply = await hold();
    if (reply.status !== 200) refusal = reply;
    else {
      table.players[count++ % 2].acknowledged.push("hold");
      ({ revision, cursor } = reply.body);
      expect((await stream.next()).revision).toBe(revision);
    }
  }
  expect(refusal.body.error).toMatchObject({ path: "disk", message: expect.stringMatching(/nothing was changed/) });
  expect([refusal.status, (await hold()).status]).toEqual([507, 507]);
  expect((await table.players[0].look(host)).revision).toBe(revision);
  await expect.poll(host.printed).toMatch(/Cannot write to the database/);

  // Only Linux can raise the limit of a running process.
  if (spawnSync("prlimit", [`--pid=${host.pid}`, "--fsize=unlimited:"]).status === 0) {
    const reply = await hold();
    table.players[count++ % 2].acknowledged.push("hold");
    // The refused answers were never pushed.
    expect(await stream.next()).toMatchObject({ revision: reply.body.revision, log: reply.body.log });
    await expect.poll(host.printed).toMatch(/can be written to again/);
  }
  await host.kill();
  host = await startHost(data);
  await end(host, table);
  await checkSave(host, table);
});
