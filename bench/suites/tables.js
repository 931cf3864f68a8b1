// A host of shared tables, over HTTP on loopback. BOARDGAME_IO names a folder where
// `npm install boardgame.io node-persist` has been run.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { median, skipped, within } from "../measure.js";
import { isAsked, openTable, PIG, playOn, playOurPig, playTheirPig } from "../tables/players.js";
import { startBoardgame, startHost } from "../tables/servers.js";

const [PIG_TABLES, ROUNDS, ROUND_SECONDS] = [50, 3, 4];
const [OPEN_TABLES, MOST_MEGABYTES, ANSWERS_BEFORE] = [1000, 512, 10];
const [ANSWERS_A_SECOND, LOADED_SECONDS] = [100, 25];
const [IDLE_TABLES, IDLE_ANSWERS, IDLE_PAUSE_MILLISECONDS] = [25, 400, 20];
/** The late answers are as many as all before them, so they pay for at least one whole save. */
const [EARLY_ANSWERS, LATE_ANSWERS] = [1000, 5000];

const GAMES = [
  { procedure: "claustrophobia/fight", example: "gargoyle", sides: ["gnomes", "monsters"] },
  { procedure: "danger-close/engagement", example: "crossroads", sides: ["squad"] },
  { procedure: "top-secret/gunfight", example: "hotel-room", sides: ["a", "b"] },
  { procedure: "firefight-tactical/encounter", example: "bocage", sides: ["attacker", "defender"] },
  { procedure: "boots-on-the-ground/battle", example: "normandy-bridge", sides: ["attacker", "defender"] },
];

const whole = (number) => Math.round(number).toLocaleString("en");
const percentile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.ceil(numbers.length * share) - 1];
const upTo = (count) => () => count-- > 0;

async function* withServers(starts, rowsOf) {
  const servers = [];
  try {
    for (const start of starts) servers.push(await start());
    yield* rowsOf(...servers);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/** Keeps so many games going, each followed by a new one. Making tables and connecting are part of the time. */
async function raceOfPig(server, play) {
  const [start, before] = [performance.now(), await server.usage()];
  const hasTime = () => performance.now() < start + 1000 * ROUND_SECONDS;
  let answers = 0;
  await Promise.all(
    Array.from({ length: PIG_TABLES }, async () => {
      while (hasTime()) await play(() => hasTime() && ++answers > 0);
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  return { rate: answers / seconds, cpu: ((await server.usage()).milliseconds - before.milliseconds) / answers };
}

async function* throughputRows() {
  const [work, beside] = [`answers a second, at ${PIG_TABLES} tables of Pig`, "boardgame.io, with FlatFile"];
  const installedIn = resolve(process.env.BOARDGAME_IO ?? ".");
  if (!existsSync(join(installedIn, "node_modules/boardgame.io"))) {
    return yield skipped(work, beside, "BOARDGAME_IO does not name a folder with it installed");
  }
  yield* withServers([startHost, () => startBoardgame(installedIn)], async function* (host, peer) {
    const [ours, theirs] = [[], []];
    // They take turns, and the first round of each is a warm-up.
    for (let round = 0; round <= ROUNDS; round++) {
      ours.push(await raceOfPig(host, (goesOn) => playOurPig(host, goesOn)));
      theirs.push(await raceOfPig(peer, (goesOn) => playTheirPig(peer, goesOn, installedIn)));
    }
    const medians = (field) => [ours, theirs].map((rounds) => median(rounds.slice(1).map((round) => round[field])));
    const [ourRate, theirRate] = medians("rate");
    const result = `${(ourRate / theirRate).toFixed(2)}× as many (${whole(ourRate)} against ${whole(theirRate)})`;
    yield { work, beside, result, target: "as many", met: ourRate >= theirRate };
    const { result: cpu } = within("", "", ...medians("cpu"), 1);
    yield { work: "the server's CPU time for each of those answers", beside, result: cpu };
  });
}

/** Tables that stay open: one whose game ends is replaced. */
class Room {
  places = [];
  /** Milliseconds from sending an answer until the table's other connection had it. A secret one is never sent on. */
  delays = [];
  #next = 0;

  constructor(host, games) {
    Object.assign(this, { host, games });
  }

  async fill(count) {
    while (this.places.length < count) {
      const games = Array.from({ length: 25 }, (_, place) => this.games[place % this.games.length]);
      this.places.push(...(await Promise.all(games.map(async (game) => ({ game, table: await this.#open(game) })))));
    }
  }

  async #open(game) {
    const table = await openTable(this.host, game);
    table.onUpdate = (device, heardAt) => {
      if (!table.sent || device === table.sent.by) return;
      this.delays.push(heardAt - table.sent.at);
      table.sent = undefined;
    };
    return table;
  }

  /** Answers at the next table. */
  async answer() {
    const place = this.places[this.#next++ % this.places.length];
    if (place.table.devices.some(({ pending }) => pending === null)) {
      place.table.close();
      place.table = await this.#open(place.game);
    }
    const { table } = place;
    const by = table.devices.find(isAsked);
    table.sent = { by, at: performance.now() };
    await table.answer(by);
  }

  /** So many answers at each table, five at a time. */
  async playQuickly(answers) {
    for (let done = 0; done < answers * this.places.length; done += 5) {
      await Promise.all(Array.from({ length: 5 }, () => this.answer()));
    }
  }

  /** One answer at a time, with nothing else going on. */
  async idleDelays() {
    this.delays = [];
    for (let count = 0; count < IDLE_ANSWERS; count++) {
      await setTimeout(IDLE_PAUSE_MILLISECONDS);
      await this.answer();
    }
    return this.delays.splice(0);
  }

  /** Answers come at random moments, and none waits for the last. */
  async loadedDelays() {
    this.delays = [];
    const moments = Array.from(
      { length: ANSWERS_A_SECOND * LOADED_SECONDS },
      () => 1000 * LOADED_SECONDS * Math.random(),
    );
    const [start, sent] = [performance.now(), []];
    for (const moment of moments.sort((a, b) => a - b)) {
      await setTimeout(Math.max(0, start + moment - performance.now()));
      sent.push(this.answer());
    }
    await Promise.all(sent);
    await setTimeout(100);
    return this.delays.splice(0);
  }
}

async function* crowdRows(host, name, games) {
  const room = new Room(host, games);
  await room.fill(IDLE_TABLES);
  await room.playQuickly(4 * ANSWERS_BEFORE);
  const idle = await room.idleDelays();
  await room.fill(OPEN_TABLES);
  await room.playQuickly(ANSWERS_BEFORE);
  const loaded = await room.loadedDelays();
  const { peakMegabytes } = await host.usage();
  yield {
    work: `${whole(OPEN_TABLES)} open tables of ${name}, with ${whole(2 * OPEN_TABLES)} connections`,
    result: `${whole(peakMegabytes)} MB resident at most`,
    target: `${MOST_MEGABYTES} MB`,
    met: peakMegabytes <= MOST_MEGABYTES,
  };
  const work = `the 99th percentile to the other seat, at ${ANSWERS_A_SECOND} answers a second there`;
  yield within(work, `the median of an idle host`, percentile(loaded, 0.99), median(idle), 10);
  const { result } = within("", "", percentile(loaded, 0.99), percentile(idle, 0.99), 1);
  yield { work: "the same", beside: "the 99th percentile of an idle host", result };
}

async function* longGameRows(host) {
  const endless = { ...PIG, input: { goal: 1e9 } };
  async function microsecondsEach(table, answers) {
    const before = await host.usage();
    await playOn(table, upTo(answers));
    return (1000 * ((await host.usage()).milliseconds - before.milliseconds)) / answers;
  }
  const long = await openTable(host, endless);
  await playOn(long, upTo(LATE_ANSWERS));
  // They take turns, since the machine's speed drifts.
  const sums = { early: 0, late: 0 };
  const turns = LATE_ANSWERS / EARLY_ANSWERS;
  for (let turn = 0; turn < turns; turn++) {
    sums.early += await microsecondsEach(await openTable(host, endless), EARLY_ANSWERS);
    sums.late += await microsecondsEach(long, EARLY_ANSWERS);
  }
  const work = `the host's CPU time for an answer, from the ${whole(LATE_ANSWERS)}th of a game to the ${whole(2 * LATE_ANSWERS)}th`;
  yield within(work, `the first ${whole(EARLY_ANSWERS)}`, sums.late / turns, sums.early / turns, 1.1, "µs");
}

export default async function* rows() {
  yield* throughputRows();
  yield* withServers([startHost], (host) => crowdRows(host, "the five games", GAMES));
  yield* withServers([startHost], (host) => crowdRows(host, "Pig", [PIG]));
  yield* withServers([startHost], longGameRows);
}
