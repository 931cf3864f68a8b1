import { describe, expect, test } from "vitest";
import { defineFight, defineGame, z } from "../src/engine/index.js";
import { makeCatalog } from "../src/games/catalog.js";
import { localHost } from "../src/host/local-host.js";
import { restoreGame } from "../src/host/shared/index.js";
import { commitmentTo } from "../src/session/commitment.js";
import { loadSession, startSession } from "../src/session/open.js";
import { asJson, catalog, exampleOf, openTable, refusalOf } from "./support/shared-games.js";

/** The sides take turns. Each turn is one deed, and the first to "win" does. */
const turns = defineFight({
  input: z.object({}),
  sides: () => ["red", "blue"],
  people: (_setup, side) => ({ red: ["Rose", "Ruby"], blue: ["Bell"] })[side] ?? ["Rose", "Ruby", "Bell"],
  start: () => ({ turn: 0, winner: "" }),
  step(table, { turn }) {
    const side = turn % 2 ? "blue" : "red";
    const deed = table.choose(side, "deed", ["wait", "again", "throw", "call", "plot", "break", "win"]);
    if (deed === "throw") table.die(1000, "Throw", () => ({ who: "Ruby" }));
    if (deed === "call")
      for (const who of ["Rose", "Ruby", "Newcomer"]) table.choose("red", "cry", ["hi", "ho"], { who });
    if (deed === "plot")
      table.secretly(side, () => void [1, 2, 3].some(() => table.choose(side, "more", ["yes", "no"]) === "no"));
    if (deed === "break") throw new TypeError("A faulty rule");
    return { turn: turn + (deed === "again" ? 2 : 1), winner: deed === "win" ? side : "" };
  },
  outcome: ({ winner }) => (winner ? { winner } : undefined),
});

const toyGames = (changes = {}) =>
  makeCatalog([defineGame({ id: "toy", title: "Toy", procedures: { turns: { ...turns, ...changes } } })]);
const games = toyGames();
const [RED, BLUE] = [0, 1];
const TWO = [
  { name: "Ann", side: "red" },
  { name: "Bob", side: "blue" },
];
const toy = (creation = {}) => openTable({ procedure: "toy/turns", seats: TWO, ...creation }, { games });
const texts = (table, viewer = "watcher") => table.game.update(viewer).log.map(({ text }) => text);
const [FORBIDDEN, STALE] = [
  { code: "forbidden", path: "seat" },
  { code: "bad-answer", path: "revision" },
];

describe("seats", () => {
  test.each([
    [[{ name: "A", side: "green" }], "seats.0.side", 'Unknown side "green"'],
    [[{ name: "A", side: "red", who: ["Rosy"] }], "seats.0.who", 'Did you mean "Rose"?'],
    [[{ name: "A", side: "red", who: ["Bell"] }], "seats.0.who", "is on the side blue, not red"],
    [[TWO[0], { name: "B", side: "red", who: ["Rose"] }], "seats.1.who", "one of them has the whole side"],
    [["A", "B"].map((name) => ({ name, side: "red", who: ["Rose"] })), "seats.1.who", "both have Rose"],
    [[{ name: "A\nB", side: "red" }], "seats.0.name", "one line of plain text"],
  ])("%j are refused", async (seats, path, words) => {
    await expect(toy({ seats })).rejects.toMatchObject({ path, message: expect.stringContaining(words) });
  });

  test("a question goes to its person's seat, the unseated to the computer, and the rest to the first seat", async () => {
    const table = await toy({ seats: [{ name: "Ann", side: "red", who: ["Ruby"] }] });
    table.answer(0, "call");
    const asked = [];
    for (; table.view(0).pending.question === "cry"; table.answer(0, "ho")) asked.push(table.view(0).pending.who);
    expect(asked).toEqual(["Ruby", "Newcomer"]);
    expect(texts(table)).toContain("red (Rose) chooses cry: hi");
  });

  test("a seat goes to the computer and back, and a latecomer takes someone from the computer", async () => {
    const table = await toy({ seats: [{ name: "Ann", side: "red", who: ["Ruby"] }, TWO[1]] });
    table.answer(RED, "wait");
    table.send("referee", { kind: "seat", seat: BLUE, computer: true });
    expect(table.asked()).toEqual([RED]);
    expect(refusalOf(() => table.send(BLUE, { kind: "undo" }))).toMatchObject(FORBIDDEN);
    table.send("referee", { kind: "seat", seat: BLUE, computer: false });
    table.send("referee", { kind: "seat", seat: 2, name: "Cy", side: "red", who: ["Rose"] });
    table.answer(RED, "wait");
    table.answer(BLUE, "call");
    expect(table.asked()).toEqual([2]);
    expect(refusalOf(() => table.send("referee", { kind: "seat", seat: 2, side: "blue" })).message).toMatch(
      /keeps its side/,
    );
  });

  test("a seat is free until someone joins or it moves, and joining makes no answer stale", async () => {
    const table = await toy();
    const revision = table.revision(RED);
    table.game.join(BLUE, "Robert");
    table.submit(RED, { revision, answer: "wait" });
    expect(table.game.summary("referee").seats.map(({ player }) => player)).toEqual(["Ann", "Robert"]);
    expect(refusalOf(() => table.game.join(RED, "Eve")).path).toBe("taken");
  });

  test("a set-up offers each side's own people, and a game that lists no sides those that it asks", async () => {
    const procedure = "danger-close/engagement";
    const job = { kind: "seating", procedure, input: await exampleOf(procedure, "crossroads"), house: {} };
    const people = ["Okafor", "Lindqvist", "Reyes", "Tanaka", "Moreau"];
    expect(await localHost(catalog).run(job)).toEqual([{ side: "squad", name: "The Squad", people }]);
    const step = (table) => ({ winner: table.choose("solo", "deed", ["a", "b"]) });
    const host = localHost(toyGames({ sides: undefined, people: undefined, step }));
    expect(await host.run({ ...job, procedure: "toy/turns", input: {} })).toEqual([
      { side: "solo", name: "Solo", people: [] },
    ]);
  });
});

test("a misspelt side is refused even where the game lists none", async () => {
  const opened = openTable(
    { procedure: "toy/turns", seats: [{ name: "Ann", side: "rde" }] },
    { games: toyGames({ sides: undefined, step: (table) => ({ winner: table.choose("red", "deed", ["a", "b"]) }) }) },
  );
  await expect(opened).rejects.toThrow('Did you mean "red"?');
});

describe("who may do what", () => {
  test("a stale revision is judged before whose question it is, and a repeat counts once", async () => {
    const table = await toy();
    const sent = { revision: table.revision(RED), answer: "again", id: "one" };
    expect(refusalOf(() => table.submit(BLUE, sent))).toMatchObject(FORBIDDEN);
    table.submit(RED, sent);
    expect(refusalOf(() => table.submit(BLUE, sent))).toMatchObject(STALE);
    expect(refusalOf(() => table.submit(RED, { ...sent, id: "two" }))).toMatchObject(STALE);
    expect((await table.restored()).submit(RED, sent)).toMatchObject({
      changed: [],
      reply: { view: { position: { turn: 2 } } },
    });
  });

  const REFEREES = [
    { kind: "correct", path: "turn", value: 2 },
    { kind: "level", side: "blue", level: { policy: "best" } },
    { kind: "look" },
    { kind: "seat", seat: 1, computer: true },
    { kind: "end" },
  ];
  const MOVES = [
    { kind: "answer", answers: ["wait"] },
    { kind: "usual" },
    { kind: "repeat" },
    { kind: "roll" },
    { kind: "dice", faces: [1] },
  ];

  test("each kind of viewer has its own commands and reads", async () => {
    const table = await toy();
    const refused = [
      [RED, REFEREES],
      [BLUE, [...MOVES, { kind: "narrate", text: "Hm" }]],
      ["referee", [...MOVES, { kind: "skip" }]],
      [
        "watcher",
        [...REFEREES, ...MOVES, { kind: "undo" }, { kind: "consent", agrees: true }, { kind: "narrate", text: "Hm" }],
      ],
    ];
    for (const [viewer, commands] of refused)
      for (const command of commands) expect(refusalOf(() => table.send(viewer, command))).toMatchObject(FORBIDDEN);
    expect(refusalOf(() => table.game.read(RED, { kind: "correctable" }))).toMatchObject(FORBIDDEN);
    expect(refusalOf(() => table.game.read("referee", { kind: "save" })).code).not.toBe("faulty-rule");
    expect(refusalOf(() => table.game.hintJob(RED)).message).toBe("This table plays without hints.");
    expect(table.changes).toEqual([]);
    table.send("referee", REFEREES[0]);
    expect(table.view(BLUE).position.turn).toBe(2);
  });

  test("several answers cannot run past dice or into another seat's question", async () => {
    const table = await toy({ hints: true });
    for (const answers of [
      ["throw", "wait"],
      ["wait", "wait"],
    ]) {
      expect(refusalOf(() => table.send(RED, { kind: "answer", answers }))).toMatchObject(FORBIDDEN);
      expect(refusalOf(() => table.game.hintJob(RED, { after: answers.slice(0, 1) }))).toMatchObject(FORBIDDEN);
    }
    table.send(RED, { kind: "answer", answers: ["again", "wait"] });
    expect(table.asked()).toEqual([BLUE]);
  });

  test("the seed and the save come out only when play is over, and the save goes on at home", async () => {
    const table = await toy();
    table.answer(RED, "throw");
    expect(refusalOf(() => table.game.save())).toMatchObject(FORBIDDEN);
    const before = JSON.stringify(table.viewers().map((viewer) => table.game.update(viewer)));
    table.send("referee", { kind: "end" });
    const { seed, commitment } = table.view(BLUE).table;
    expect([commitmentTo(seed), before.includes(seed)]).toEqual([commitment, false]);
    expect(refusalOf(() => table.answer(BLUE, "wait"))).toMatchObject(STALE);
    const session = loadSession(await games.procedure("toy/turns"), asJson(table.game.save()));
    session.undo();
    expect(session.pending.side).toBe("red");
  });

  test("a game that is moved to a table keeps its seed and input, which a campaign knows it by", async () => {
    const session = startSession(await games.procedure("toy/turns"), {}, { seed: "mine", players: ["red"] });
    session.answer("throw");
    const table = await toy({ procedure: undefined, save: asJson(session.save()) });
    expect(table.view(RED).canUndo).toBe(false);
    table.answer(RED, "win");
    expect(table.game.save()).toMatchObject({
      seed: "mine",
      input: {},
      players: ["red", "blue"],
      outcome: { winner: "red" },
    });
  });

  test.each([
    ["players", RED],
    ["referee", "referee"],
  ])("real dice are rolled by the %s", async (dice, roller) => {
    const table = await toy({ dice });
    table.answer(RED, "wait");
    table.answer(BLUE, "throw");
    expect([table.asked(), table.view("watcher").table.waitingFor]).toEqual([[roller], [roller]]);
    expect(refusalOf(() => table.send(BLUE, { kind: "dice", faces: [7] }))).toMatchObject(FORBIDDEN);
    table.send(roller, { kind: "dice", faces: [7] });
    expect(texts(table).at(-1)).toBe("Rolled Throw d1000: 7");
  });

  test("a rule that throws half way changes nothing", async () => {
    const table = await openTable(
      {
        procedure: "toy/turns",
        seats: [{ name: "Ann", side: "red", who: ["Ruby"] }],
        options: { choose: { deed: "break" } },
      },
      { games },
    );
    const before = asJson(table.game.checkpoint());
    expect(() => table.answer(RED, "wait")).toThrow("A faulty rule");
    expect(asJson(table.game.checkpoint())).toEqual(before);
    table.answer(RED, "win");
    expect((await table.restored()).status).toBe("over");
  });

  test("how many secret questions a side is asked shows to nobody else", async () => {
    const hush = { step: (table, state) => turns.step(table, state), game: { ...turns.game, rules: [{ id: "R" }] } };
    async function revisions(answers) {
      const table = await openTable({ procedure: "toy/turns", seats: TWO }, { games: toyGames(hush) });
      const told = answers.filter((answer) => table.answer(RED, answer).changed.includes(BLUE));
      return [told.length, table.revision(RED), table.revision(BLUE)];
    }
    expect(await revisions(["plot", "yes", "yes", "no"])).toEqual(await revisions(["plot", "no"]));
  });
});

describe("undo", () => {
  const undo = (table, seat) => table.send(seat, { kind: "undo" });
  const consent = (table, seat, agrees) => table.send(seat, { kind: "consent", agrees });

  test("of a seat's own answer needs nobody", async () => {
    const table = await toy();
    table.answer(RED, "wait");
    const { cursor } = table.game.update(BLUE);
    undo(table, RED);
    expect(table.game.update(BLUE, { after: cursor })).toMatchObject({ kept: 0, view: { position: { turn: 0 } } });
    expect(refusalOf(() => undo(table, RED)).message).toBe("There is no move of yours to undo.");
  });

  test.each([
    ["a roll", (table) => table.answer(RED, "throw")],
    ["another's answer", (table) => [RED, BLUE].forEach((seat) => table.answer(seat, "wait"))],
  ])("past %s waits for consent", async (_, play) => {
    const table = await toy();
    play(table);
    expect(table.view(RED).table.undoNeedsConsent).toBe(true);
    undo(table, RED);
    expect((await table.restored()).update("watcher").view.table.undoRequest).toEqual({
      seat: RED,
      waitingFor: [BLUE],
    });
    expect(table.game.summary(BLUE).isYourMove).toBe(true);
    consent(table, RED, true);
    expect(table.view(RED).position.turn).toBeGreaterThan(0);
    consent(table, BLUE, true);
    expect(table.view(RED).position.turn).toBe(0);
  });

  test.each([
    ["declined", (table) => consent(table, BLUE, false), 1],
    ["withdrawn", (table) => consent(table, RED, false), 1],
    ["overtaken", (table) => table.answer(BLUE, "wait"), 2],
    ["granted by the referee", (table) => consent(table, "referee", true), 0],
  ])("can be %s", async (_, act, turn) => {
    const table = await toy();
    table.answer(RED, "throw");
    undo(table, RED);
    act(table);
    expect(table.view(RED)).toMatchObject({ position: { turn }, table: { undoRequest: undefined } });
  });

  test("that is asked for keeps its move within reach while another answers in secret", async () => {
    const table = await toy();
    table.answer(RED, "wait");
    for (const deed of [...Array(22).fill("again"), "plot"]) table.answer(BLUE, deed);
    table.send("referee", { kind: "level", side: "blue", level: { policy: "usual" } });
    undo(table, RED);
    table.answer(BLUE, "yes");
    consent(table, BLUE, true);
    expect((await table.restored()).update(RED).view.position.turn).toBe(0);
  });

  test("past a roll is marked, and the dice are new", async () => {
    const table = await toy();
    const throws = [1, 2, 3].map(() => {
      table.answer(RED, "throw");
      const thrown = texts(table).at(-1);
      undo(table, "referee");
      return thrown;
    });
    expect(new Set(throws).size).toBe(3);
    expect(texts(table).slice(1)).toEqual(Array(3).fill("An undo goes back across a roll."));
  });
});

describe("secret picks", () => {
  async function atPicks(creation = {}) {
    const procedure = "claustrophobia/fight";
    const input = await exampleOf(procedure, "engine-room");
    const seats = [
      ...input.gnomes.map(({ name }) => ({ name, side: "gnomes", who: [name] })),
      { name: "DM", side: "monsters" },
    ];
    const table = await openTable({ procedure, input, seats, ...creation });
    table.send(seats.length - 1, { kind: "skip", rulings: true });
    return table;
  }
  const pickAll = (table, seat) => table.send(seat, { kind: "usual", questions: ["attribute"] });

  test("are put to all at once, and taken in any order at the same revision", async () => {
    const table = await atPicks();
    const [revision, asked] = [table.revision("watcher"), table.asked()];
    expect(asked).toEqual([...table.game.seats.keys()]);
    for (const seat of [1, 0]) {
      const sent = { revision, answer: table.view(seat).pending.options.at(-1) };
      table.submit(seat, sent);
      expect(refusalOf(() => table.submit(seat, sent))).toMatchObject(STALE);
    }
    expect([table.revision(2), table.view("watcher").table.waitingFor]).toEqual([revision, asked.slice(2)]);
    const picked = [0, 1].map((seat) => table.view(seat).table.picks[0]);
    for (const seat of asked.slice(2)) pickAll(table, seat);
    const shown = table.game.update("watcher").log.filter(({ data }) => data?.kind === "pick");
    expect(shown.slice(0, 2).map(({ data }) => [data.who, ...data.attributes])).toEqual(
      picked.map(({ who, answer }) => [who, answer]),
    );
    expect(new Set(table.viewers().map(table.revision)).size).toBe(1);
  });

  test("can be taken back freely until they are revealed", async () => {
    const table = await atPicks();
    table.answer(0);
    expect(table.view(0).table.undoNeedsConsent).toBe(false);
    table.send(0, { kind: "undo" });
    expect([table.asked()[0], table.view(0).table.picks]).toEqual([0, []]);
  });

  test("a strong computer thinks for its gnome only once the people have picked", async () => {
    const table = await atPicks({ options: { levels: { gnomes: { policy: "search", effort: 1 } } } });
    table.send("referee", { kind: "seat", seat: 0, computer: true });
    expect(table.game.thinking).toBeUndefined();
    for (const seat of table.asked()) pickAll(table, seat);
    const { key } = table.game.thinking;
    expect([table.view(1).thinking, (await table.restored()).thinking.key]).toEqual(["gnomes", key]);
    await table.think();
    expect(table.game.moveComputer(key, undefined)).toEqual({ changed: [] });
    table.send("referee", { kind: "end" });
    const picks = table.game.save().events.filter(({ question }) => question === "attribute");
    expect(picks.slice(0, 2).map(({ by, strong }) => [by, strong])).toEqual([
      ["program", "search"],
      ["player", undefined],
    ]);
  });

  test("an agent's seat sees its own plan on the board, and no stand-in for a friend's", async () => {
    const procedure = "top-secret/gunfight";
    const input = await exampleOf(procedure, "warehouse");
    const seats = [...input.a.map(({ name }) => ({ name, side: "a", who: [name] })), { name: "Guards", side: "b" }];
    const table = await openTable({ procedure, input, seats });
    const before = table.view(1).position.agents;
    table.answer(1, "wait");
    const { agents } = table.view(1).position;
    expect([agents[0], agents[1].toCome]).toEqual([before[0], [expect.objectContaining({ action: "wait" })]]);
    expect(table.asked()).toEqual([0, 1, 2]);
  });
});

describe("storage", () => {
  test("rebuilding a table asks no computer player and replays no step", async () => {
    const table = await toy({ seats: TWO.slice(0, 1) });
    const checkpoint = asJson(table.game.checkpoint());
    for (const answer of ["throw", "wait", "throw"]) table.answer(RED, answer);
    let steps = 0;
    const other = toyGames({
      step: (table) => table.choose("red", "deed", ["win", "wait"], { default: () => void steps++ }),
    });
    const restored = await restoreGame(other, checkpoint, table.changes);
    expect([restored.update(RED).log, steps]).toEqual([table.game.update(RED).log, 1]);
  });

  test("a table whose state has since changed shape opens, without its undo", async () => {
    const table = await toy();
    table.answer(RED, "wait");
    const later = toyGames({ version: 2, migrate: (state) => ({ ...state, mood: "calm" }) });
    const restored = await restoreGame(later, asJson(table.game.checkpoint()), []);
    expect(restored.wantsCheckpoint).toBe(true);
    expect(restored.update(RED).view).toMatchObject({ canUndo: false, position: { turn: 1, mood: "calm" } });
  });

  test("a table whose rules now ask something else plays on to that, and one whose rules fail can be ended", async () => {
    const table = await toy({ seats: [TWO[RED]] });
    const reopened = (step) =>
      restoreGame(toyGames({ version: 2, migrate: (state) => state, step }), asJson(table.game.checkpoint()), []);
    const game = await reopened((at, { turn }) => {
      at.choose("blue", "weather", ["fair", "foul"]);
      at.die(6);
      at.choose("red", "tack", ["port", "starboard"]);
      return { turn: turn + 1, winner: "" };
    });
    const { revision, view } = game.update(RED);
    expect(view.pending).toMatchObject({ question: "tack", options: ["port", "starboard"] });
    expect(game.submit(RED, { revision, answer: "starboard" }).reply.view.position.turn).toBe(1);

    const broken = await reopened((at) => at.noSuchCall());
    broken.submit("referee", { command: { kind: "end" } });
    expect(broken.save().procedure).toBe("toy/turns");
  });

  test("an answer reads no old line or event, and its change and update do not grow", async () => {
    const table = await toy();
    let cursor;
    function answer() {
      const seat = table.asked()[0];
      const { change, reply } = table.submit(seat, { revision: table.revision(seat), answer: "throw", after: cursor });
      cursor = reply.cursor;
      return JSON.stringify([change, reply]).length;
    }
    const sizes = Array.from({ length: 200 }, answer);
    expect(Math.max(...sizes.slice(150))).toBeLessThan(1.05 * Math.max(...sizes.slice(50, 100)));

    const { events, log, moves } = table.game.checkpoint();
    expect(moves.length).toBeLessThan(30);
    let linesRead = 0;
    for (const entry of [...events.slice(0, -10), ...log.slice(0, -10)])
      for (const key of ["kind", "secret"]) Object.defineProperty(entry, key, { get: () => void linesRead++ });
    const { view, revision } = table.game.update(RED, { after: cursor });
    table.submit(RED, { revision, answer: view.pending.default, after: cursor, withFrames: true });
    table.game.summary(BLUE);
    expect(linesRead).toBe(0);
  });
});
