import { expect, test } from "vitest";
import { hideAndSeek } from "../../tests/support/toy-games.js";
import { bootsOnTheGround } from "../games/boots-on-the-ground/index.js";
import { claustrophobia } from "../games/claustrophobia/index.js";
import { topSecret } from "../games/top-secret/index.js";
import { startSession } from "./open.js";
import { hidesFrom, secretsOpenedBy, seesSecrets } from "./secrets.js";

const { battle, tabletop } = bootsOnTheGround.procedures;
const usual = (procedure) => Object.values(procedure.examples)[0].input;
const start = (procedure, input = usual(procedure), options = {}) =>
  startSession(procedure, input, { seed: 1, ...options });
const keepers = (session) => session.sides.filter((side) => seesSecrets(session, side));
const ambush = Object.values(battle.examples).find(({ input }) => input.defender.units.some((unit) => unit.hidden));

test("nobody has a secret at a table where nothing is hidden", () => {
  const session = start(tabletop);
  for (let answers = 0; answers < 60; answers++, session.auto()) expect(keepers(session)).toEqual([]);
});

test("only the side with hidden units has a secret, and only from another person", () => {
  expect(keepers(start(battle, ambush.input))).toEqual(["defender"]);
  expect(seesSecrets(start(battle, ambush.input, { players: ["defender"] }), "defender")).toBe(false);
});

test("a declared plan is a secret while initiative is rolled", () => {
  const session = start(topSecret.procedures.gunfight, undefined, { ownDice: true });
  while (session.pending.kind === "question") session.auto();
  expect(keepers(session)).toEqual(["a", "b"]);
});

test("picks are secret until they are revealed together", () => {
  const session = start(claustrophobia.procedures.fight, undefined, { ownDice: true });
  while (session.pending.picksBefore === undefined) session.auto();
  expect(keepers(session)).toEqual([session.pending.side]);
  while (session.pending.picksBefore !== undefined) session.auto();
  expect(keepers(session)).toEqual([]);
});

test("a secret question is a secret before there is any position", () => {
  expect(keepers(start(hideAndSeek, {}))).toEqual(["hider"]);
});

test("the referee's view and the computer's side hold secrets only where something is hidden", () => {
  const seen = (session) => [hidesFrom(session, "attacker"), secretsOpenedBy(session, { players: null })];
  expect(seen(start(battle, ambush.input, { players: ["attacker"] }))).toEqual([true, ["defender"]]);
  expect(seen(start(tabletop, undefined, { players: ["attacker"] }))).toEqual([false, []]);
});
