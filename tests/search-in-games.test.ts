import { expect, test } from "vitest";
import { streamsOf } from "../src/engine/run/random.js";
import { Run } from "../src/engine/run/run.js";
import { searchStrategy } from "../src/engine/search/strategy.js";
import { programsMove } from "../src/engine/step/moves.js";
import { BEFORE_THE_START } from "../src/engine/step/position.js";
import { NO_MOVES, playOn, runStep } from "../src/engine/step/step.js";
import { openQuestionOf } from "../src/engine/step/strategy.js";
import { TrackingTable } from "../src/engine/step/tracking-table.js";
import { makeCatalog } from "../src/games/catalog.js";
import { topSecret } from "../src/games/top-secret/index.js";

const procedures = (await makeCatalog().games()).flatMap((game) => Object.values(game.procedures));

/** A run whose strong policy gives the usual answer, and keeps each question that it was told of. */
class TrackedRun extends Run {
  told = [];

  tracked(table, state) {
    return new TrackingTable(table, state, () => (open) => (this.told.push(open), [[open.usual, 1]]));
  }

  start(table) {
    return super.start(this.tracked(table, undefined));
  }

  step(table, state) {
    return super.step(this.tracked(table, state), state);
  }
}

/** The first steps of a game. */
function storyOf(run) {
  const dice = streamsOf("tracked", "dice")(0);
  const steps = [];
  const mover = (need) => (steps.length < 60 ? programsMove(need, dice) : undefined);
  playOn(run, BEFORE_THE_START, mover, undefined, ({ log, position }) => steps.push([log, position]));
  return steps;
}

test.each(procedures.filter(({ examples, policies }) => examples && !policies?.default))(
  "tracking changes no dice and no line of $name, and tells a strategy where each question is asked",
  (procedure) => {
    const [{ input }] = Object.values(procedure.examples);
    const [plain, tracked] = [new Run(procedure, input), new TrackedRun(procedure, input, { policy: "search" })];
    expect(storyOf(tracked)).toEqual(storyOf(plain));
    for (const { position, question } of tracked.told) {
      const { side, id, options } = question;
      expect(runStep(plain, position, NO_MOVES).need).toMatchObject({ side, id, options });
    }
  },
);

test("in a gunfight, the other side's plans change neither search's move nor any value", () => {
  const { gunfight } = topSecret.procedures;
  const run = new Run(gunfight, gunfight.examples["hotel-room"].input);
  const dice = streamsOf("plans", "dice")(0);
  const played = (open) => {
    const mix = searchStrategy(run, { effort: 15 })(open);
    return [...mix, mix.values];
  };
  const questions = new Set();
  for (let from = BEFORE_THE_START; questions.size < 3;) {
    const { position, next } = playOn(run, from, (need) => (need.side === "b" ? undefined : programsMove(need, dice)));
    const { state } = position;
    const [enemy, own] = state.agents;
    if (enemy.acted < enemy.plan.length && !questions.has(next.id)) {
      questions.add(next.id);
      const agents = [{ ...enemy, plan: [...enemy.plan.slice(0, enemy.acted), "surrender"] }, own];
      const move = played(openQuestionOf(position, next));
      expect(move.at(-1).length).toBeGreaterThan(1);
      expect(played(openQuestionOf({ ...position, state: { ...state, agents } }, next))).toEqual(move);
    }
    from = { ...position, moves: [...position.moves, programsMove(next, dice)] };
  }
});

test("a gunfight's guesses vary, and never change what the side sees", () => {
  const { gunfight } = topSecret.procedures;
  const run = new Run(gunfight, gunfight.examples["hotel-room"].input);
  const random = streamsOf("guesses", "dice")(0);
  const { state } = playOn(run, BEFORE_THE_START, (need) =>
    need.side === "b" ? undefined : programsMove(need, random),
  ).position;
  const guesses = Array.from({ length: 60 }, () => gunfight.assume(state, "b", run.setup, random));
  expect(new Set(guesses.map(({ agents }) => agents[0].plan.join())).size).toBeGreaterThan(2);
  for (const guess of guesses) expect(run.view(guess, "b")).toEqual(run.view(state, "b"));
});
