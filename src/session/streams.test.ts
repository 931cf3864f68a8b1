import { createHash, createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { checkOf, pigGame } from "../../tests/support/toy-games.js";
import { loadSession, replay, startSession } from "../index.js";
import { secretSeed } from "./commitment.js";
import { firstPositions, sealedWith, streamsAt } from "./streams.js";

const SECRET = "5e".repeat(32);
const pig = (options = {}) => startSession(pigGame, { goal: 1000 }, { seed: "pig", ...options });
const reopened = (session) => loadSession(pigGame, JSON.stringify(session.save()));
const facesOf = (session) => session.save().events.flatMap((event) => (event.kind === "dice" ? event.faces : []));
function rolled(session, times) {
  for (let roll = 0; roll < times; roll++) session.answer("roll");
  return session;
}
/** The documented method, by Node's own HMAC. */
const documented = (key, count) =>
  Array.from({ length: count }, (_, number) => {
    const word = createHmac("sha256", key).update(`dice:${number}`).digest().readUInt32BE();
    return 1 + Math.floor(word / Math.floor(2 ** 32 / 6));
  });

test("sealed dice are HMACs of their number under the secret seed, whatever the ordinary seed", () => {
  for (const seed of ["one", "two"]) {
    const faces = facesOf(rolled(reopened(rolled(pig({ seed, sealed: SECRET }), 10)), 10));
    expect(faces.length).toBeGreaterThanOrEqual(20);
    expect(faces).toEqual(documented(SECRET, faces.length));
  }
});

test("a game that needs no person is sealed before its first die", () => {
  const check = checkOf((table) => ({ faces: [table.die(6), table.die(6), table.die(6)] }));
  const session = startSession(check, {}, { sealed: SECRET });
  expect(session.outcome.faces).toEqual(documented(SECRET, 3));
  expect(replay(check, session.save()).sealed.dice).toBe(3);
});

test("a die of nearly 2³² sides is not biased towards its low faces", () => {
  const { dice } = streamsAt(sealedWith(firstPositions(""), SECRET));
  const low = Array.from({ length: 3000 }, () => dice.below(3 * 2 ** 30)).filter((face) => face < 2 ** 30);
  expect(low.length / 3000).toBeCloseTo(1 / 3, 1);
});

test("the log and replay give the seed's hash, and no view or line holds the seed", () => {
  const seed = secretSeed();
  const session = rolled(pig(), 5);
  const before = facesOf(session).length;
  session.seal(seed);
  rolled(session, 5);
  const commitment = createHash("sha256").update(seed).digest("hex");
  expect(session.commitment).toBe(commitment);
  const seen = JSON.stringify([session.view("referee"), session.log("referee")]);
  expect([seen.includes(commitment), seen.includes(seed)]).toEqual([true, false]);
  const sealed = { commitment, dice: facesOf(session).length - before };
  expect(replay(pigGame, session.save())).toMatchObject({ agrees: true, sealed });
  const forged = JSON.stringify(session.save()).replaceAll(seed, SECRET);
  expect(replay(pigGame, forged).agrees).toBe(false);
});

test.each([
  ["in memory", 0, (session) => session],
  ["loaded at every turn", 0, reopened],
  ["from a long save's records", 150, reopened],
])("dice that an undo takes back never fall again, even past the seal, %s", (_, earlier, reopen) => {
  let session = rolled(pig(), earlier + 1);
  session.seal(SECRET);
  const runs = new Set();
  for (const undos of [12, 13, 12, 12]) {
    const from = facesOf(session).length;
    runs.add(
      facesOf(rolled(session, 12))
        .slice(from, from + 12)
        .join(),
    );
    for (let undo = 0; undo < undos; undo++) (session = reopen(session)).undo();
  }
  expect(runs.size).toBe(4);
  expect(replay(pigGame, rolled(session, 3).save()).disagreement).toBeNull();
});
