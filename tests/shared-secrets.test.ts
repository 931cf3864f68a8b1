/** Two games that differ only in a secret must send everyone else the same bytes, until it is revealed. */
import { describe, expect, test } from "vitest";
import { makeCatalog } from "../src/games/catalog.js";
import { resumeSession } from "../src/session/open.js";
import { asJson, catalog, exampleOf, oneOf, openTable, randomFrom, seatsFor } from "./support/shared-games.js";

function resultOf(act) {
  try {
    return act() ?? null;
  } catch (error) {
    return error.toJSON();
  }
}

const gist = ({ cursor, view }) => JSON.stringify([cursor, view.position, view.pending, view.table.waitingFor]);

/** What the job gives, but from a few rollouts and with no solving, to be quick. */
async function hintOf({ save, isGuessed }) {
  const session = resumeSession(await catalog.procedure(save.procedure), { ...save, limits: { work: 1000 } }, true);
  return { isGuessed, ...session.hint({ runs: 2 }) };
}

/** Keeps all that some viewers are sent, and all that they can get by asking whenever they are sent something. */
function recorder(table, viewers, { queries = [], hints = 1 } = {}) {
  const { game } = table;
  const sent = new Map(viewers.map((viewer) => [viewer, []]));
  const last = new Map();
  const jobs = [];
  const optionsOf = (viewer) => ({ after: last.get(viewer)?.cursor, withFrames: true, withPicture: true });
  const keep = (viewer, what, value) => sent.get(viewer).push(`${what} ${JSON.stringify(value)}`);

  function push(viewer) {
    const update = game.update(viewer, optionsOf(viewer));
    last.set(viewer, update);
    keep(viewer, "update", update);
    keep(viewer, "summary", game.summary(viewer));
    const { revision, view } = update;
    const reads = [{ kind: "report" }, { kind: "rehearsal", picks: {} }, { kind: "correctable" }, ...queries];
    for (const read of reads)
      keep(
        viewer,
        read.kind,
        resultOf(() => game.read(viewer, read)),
      );
    const refused = [
      { revision: revision + 1, answer: "nonsense" },
      { revision, answer: "nonsense" },
      { revision, command: { kind: "answer", answers: [view.pending?.default ?? 0, "nonsense"] } },
      { revision, command: { kind: "roll" } },
    ];
    // A story takes any text.
    const takesText = view.pending?.free && view.pending.ruling;
    if (!takesText)
      for (const each of refused)
        keep(
          viewer,
          "refusal",
          resultOf(() => game.submit(viewer, each)),
        );
    keep(viewer, "save", game.status === "playing" && resultOf(() => game.save()));
    const isWorthAHint = view.pending?.kind === "question" && !view.pending.ruling;
    if (isWorthAHint && jobs.length < hints) jobs.push([viewer, asJson(game.hintJob(viewer))]);
  }
  viewers.forEach(push);

  return {
    /** `isRevealed` is asked after the move, and says that its results are not to be kept. */
    move(mover, answer, isRevealed) {
      const submission = { revision: table.revision(mover), answer, ...(sent.has(mover) && optionsOf(mover)) };
      const { reply, changed } = table.submit(mover, submission);
      if (isRevealed()) return false;
      if (sent.has(mover)) keep(mover, "reply", reply);
      if (sent.has(mover) && !changed.includes(mover)) last.set(mover, reply);
      for (const viewer of viewers) {
        if (changed.includes(viewer)) push(viewer);
        // Whoever is sent nothing would learn nothing by asking.
        else expect(gist(game.update(viewer, optionsOf(viewer)))).toEqual(gist(last.get(viewer)));
      }
      return true;
    },
    async all() {
      for (const [viewer, job] of jobs) keep(viewer, "hint", await hintOf(job));
      return [...sent].flatMap(([viewer, lines]) => lines.map((line) => `${viewer}: ${line}`));
    },
  };
}

const othersThan = (table, isInside) => table.viewers().filter((viewer) => viewer !== "referee" && !isInside(viewer));
const hasLine = (table, after, ...kinds) =>
  table.game.update("watcher", { after }).log.some(({ data }) => kinds.includes(data?.kind));

/** Plays at random, but for rulings, until `isThere` says so. */
function playUntil(table, random, isThere) {
  for (let count = 0; table.game.status === "playing" && !isThere(count); count++) {
    const [seat] = table.asked();
    const { pending } = table.view(seat);
    table.answer(seat, pending.ruling ? pending.default : oneOf(random, pending.options));
  }
}

const firstDifference = (a, b) => [...a.keys(), a.length].map((at) => [a[at], b[at]]).find(([x, y]) => x !== y);

/** One seat picks otherwise in the second game. The seats answer in an order of the seed's choosing. */
async function bytesOfPicks({ creation, question, revealedBy, isSide, games }, seed, variant) {
  const table = await openTable({ ...creation, hints: true }, { seed, games });
  const random = randomFrom(seed);
  const isRound = () => table.view(table.asked()[0]).pending.question === question;
  const wait = random.below(2) * 12;
  playUntil(
    table,
    random,
    (count) => count >= wait && isRound() && table.viewers().every((each) => table.view(each).table.picks.length === 0),
  );
  const holder = oneOf(random, table.asked());
  const { seats } = table.game;
  const outsiders = othersThan(table, (viewer) =>
    isSide ? seats[viewer]?.side === seats[holder].side : viewer === holder,
  );
  const { cursor } = table.game.update("watcher");
  const bytes = recorder(table, outsiders, { hints: 0 });
  const [own, secrets] = [randomFrom(`${seed} ${variant}`), []];
  const isRevealed = () => hasLine(table, cursor, revealedBy);
  let hinted;
  for (let seat = holder; !isRevealed(); seat = oneOf(random, table.asked())) {
    if (seat !== holder && outsiders.includes(seat)) hinted ??= asJson(table.game.hintJob(seat));
    while (!isRevealed() && table.asked().includes(seat)) {
      const { options } = table.view(seat).pending;
      const answer =
        seat !== holder ? oneOf(random, options) : secrets.length === 0 ? options.at(-variant) : oneOf(own, options);
      if (seat === holder) secrets.push(answer);
      bytes.move(seat, answer, isRevealed);
    }
    if (isRevealed()) break;
  }
  const hint = hinted ? [JSON.stringify(await hintOf(hinted))] : [];
  return { secrets, bytes: [...(await bytes.all()), ...hint] };
}

async function differenceInPicks(setup, seeds) {
  let differing = 0;
  for (const seed of seeds) {
    const [a, b] = [await bytesOfPicks(setup, seed, 0), await bytesOfPicks(setup, seed, 1)];
    if (String(a.secrets) !== String(b.secrets)) differing++;
    const found = firstDifference(a.bytes, b.bytes);
    if (found) return found;
  }
  expect(differing).toBe(seeds.length);
  return undefined;
}

async function creationOf(procedure, example) {
  const input = await exampleOf(procedure, example);
  return { procedure, input, seats: await seatsFor(procedure, input) };
}

/** The same game, with one procedure changed. */
async function withFault(name, change) {
  const [id, key] = name.split("/");
  const [game, procedure] = [await catalog.game(id), await catalog.procedure(name)];
  return makeCatalog([{ ...game, procedures: { [key]: { ...procedure, ...change(procedure) } } }]);
}

describe("a secret pick", () => {
  test("of a gnome or the Doom Master is kept from every other seat", async () => {
    const creation = await creationOf("claustrophobia/fight", "engine-room");
    const setup = { creation, question: "attribute", revealedBy: "pick" };
    expect(await differenceInPicks(setup, [1, 2, 3])).toBeUndefined();
  });

  const plans = async () => ({
    creation: await creationOf("top-secret/gunfight", "warehouse"),
    ...{ question: "action", revealedBy: "count", isSide: true },
  });

  test("of an agent's plan is kept from the other side, and so is its length", async () => {
    expect(await differenceInPicks(await plans(), [1, 2])).toBeUndefined();
  });

  test("is found out by this test if the view tells of it", async () => {
    const games = await withFault("top-secret/gunfight", ({ view }) => ({
      view: (state, side, setup) => ({ ...view(state, side, setup), plans: state.agents.map(({ plan }) => plan?.[0]) }),
      questions: undefined,
    }));
    expect(await differenceInPicks({ ...(await plans()), games }, [2])).toBeDefined();
  });
});

describe("a hidden unit", () => {
  const BATTLE = "boots-on-the-ground/battle";
  const ELSEWHERE = [
    { name: "Panzer", vehicle: "stug", hidden: true, at: [60, 7], facing: [70, 7] },
    { name: "Sniper", size: 1, leader: "none", weapon: "sniper-rifle", hidden: true, at: [61, 40] },
    { name: "Rifles", hidden: true, at: [37, 31] },
  ];

  /** The defenders lie low, and the attacker drives about. */
  async function bytesOfBattle(seed, units, games) {
    const input = await exampleOf(BATTLE, "sherman-in-the-ruins");
    if (units) input.defender.units = units;
    if (seed === 2) input.attacker.units.push({ name: "Scouts", hidden: true, at: [5, 14] });
    const seats = [
      { name: "Ann", side: "attacker" },
      ...input.defender.units.map(({ name }, at) => ({ name: `Seat ${at}`, side: "defender", who: [name] })),
    ];
    // Hidden infantry is then asked whether it assaults, and a hidden vehicle is not.
    const options = { house: { revealRange: 1 } };
    const table = await openTable({ procedure: BATTLE, input, options, seats, hints: true }, { seed, games });
    const random = randomFrom(seed);
    const request = { unit: "Sherman", question: "move", orders: [{ verb: "move", at: [20, 24] }] };
    const queries = ["preview", "surroundings"].map((name) => ({ kind: "query", name, request }));
    for (const query of queries) expect(table.game.read(0, query)).toBeTruthy();
    const bytes = recorder(table, [0, "watcher"], { queries, hints: seed === 1 ? 1 : 0 });
    let [moves, secretQuestions] = [0, 0];
    // It stops at one of the attacker's questions, which both games come to.
    while (table.game.status === "playing" && (moves < 8 || table.asked()[0] !== 0)) {
      const [seat] = table.asked();
      const { options, data, secret } = table.view(seat).pending;
      const withVerb = (verb) => options.filter((_, at) => data[at].verb === verb);
      const choices = !secret && withVerb("move").length > 0 ? withVerb("move") : withVerb("hold");
      if (secret) secretQuestions++;
      else moves++;
      bytes.move(seat, seat === 0 ? oneOf(random, choices) : choices[0], () => false);
    }
    expect(hasLine(table, undefined, "revealed")).toBe(false);
    return { secretQuestions, bytes: await bytes.all() };
  }

  test.each([1, 2])("tells nothing of where or what it is, even by being asked (seed %i)", async (seed) => {
    const [a, b] = [await bytesOfBattle(seed), await bytesOfBattle(seed, ELSEWHERE)];
    expect(a.secretQuestions).not.toBe(b.secretQuestions);
    expect(firstDifference(a.bytes, b.bytes)).toBeUndefined();
  });

  test("costs its enemy a receipt only until the last has shown itself", async () => {
    const input = await exampleOf(BATTLE, "sherman-in-the-ruins");
    input.defender.units = [ELSEWHERE[0]];
    const seats = ["attacker", "defender"].map((side) => ({ name: side, side }));
    const table = await openTable({ procedure: BATTLE, input, seats });
    const attack = () => {
      while (table.asked()[0] !== 0) table.answer(1);
      return table.answer(0);
    };
    expect(attack()).toMatchObject({ isReceipt: true, reply: { view: { pending: { kind: "waiting" } } } });
    const { path } = table.game
      .read("referee", { kind: "correctable" })
      .find(({ path, value }) => path.endsWith(".hidden") && value);
    table.send("referee", { kind: "correct", path, value: false });
    expect(attack().reply).toEqual(table.game.update(0));
  });

  test("is found out by this test if the table says when it is asked", async () => {
    const games = await withFault(BATTLE, () => ({ secrets: undefined }));
    const revisionsOf = async (units) =>
      (await bytesOfBattle(3, units, games)).bytes.flatMap(
        (line) => /^0: (update|reply) \{"revision":\d+/.exec(line)?.[0] ?? [],
      );
    expect(await revisionsOf()).not.toEqual(await revisionsOf(ELSEWHERE));
  });
});

test.each([
  ["danger-close/engagement", "crossroads"],
  ["firefight-tactical/encounter", "bocage"],
  ["claustrophobia/fight", "engine-room"],
])("nothing at a table of %s foretells the next dice", async (procedure, example) => {
  const creation = await creationOf(procedure, example);
  const first = await openTable(creation);
  playUntil(first, randomFrom(procedure), (count) => count >= 4);
  first.send("referee", { kind: "end" });
  const moved = { save: asJson(first.game.save()), seats: creation.seats, hints: true };

  async function untilDice(seed) {
    const table = await openTable(moved, { seed });
    const { cursor, view } = table.game.update("watcher");
    const bytes = recorder(table, table.viewers());
    const haveFallen = () => table.game.update("referee", { after: cursor }).log.some(({ dice }) => dice);
    const isRolled = () => haveFallen() || table.asked().some((seat) => table.view(seat).pending.rolled.length > 0);
    while (bytes.move(table.asked()[0], table.view(table.asked()[0]).pending.default, isRolled));
    return (await bytes.all()).map((line) => line.replaceAll(view.table.commitment, ""));
  }
  expect(firstDifference(await untilDice("2"), await untilDice("3"))).toBeUndefined();
});
