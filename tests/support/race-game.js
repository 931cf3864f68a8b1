// A race of four spaces, which is sound until its input plants a fault in it.
const OTHER = { red: "blue", blue: "red" };
const LENGTH = 4;
const TITLES = ["Walking", "Dashing", "The finish", "Photo finish", "The toss"];

export default ({ defineGame, defineFight, defineCheck, z }) => {
  const flag = z.boolean().default(false);

  /** Walking is sure. A dash goes three spaces or none, and so is better only from far off. */
  function pace(table, side, { useless }) {
    const taken = table.choose(side, "pace", ["walk", "dash", ...(useless ? ["stumble"] : [])]);
    table.note(taken === "dash" ? "R-2" : "R-1", () => `${side}: ${taken}.`);
    if (taken === "dash") return table.die(2) === 2 ? 3 : 0;
    return taken === "walk" ? 1 : -LENGTH;
  }

  const race = defineFight({
    input: z.object({ useless: flag, winning: flag, dead: flag, stall: flag, error: flag }),
    sides: () => ["red", "blue"],
    start(table, { winning, stall, error }) {
      const jumps = winning && table.choose("red", "start", ["wait", "jump"]) === "jump";
      const weather = table.die(40);
      if (error && weather === 1) throw new Error("The track is missing.");
      // Blue goes first in some races, and so always has a chance.
      const side = table.die(2) === 1 ? "red" : "blue";
      return { side, red: jumps ? LENGTH - 2 : 0, blue: 0, turns: 0, isBogged: stall && weather === 2 };
    },
    step(table, state, input) {
      const { side, turns, isBogged } = state;
      if (isBogged) return state;
      const place = Math.max(-LENGTH, state[side] + pace(table, side, input));
      if (place >= (input.dead ? 2 * LENGTH : LENGTH) && state[OTHER[side]] >= 1) table.note("R-4", () => "Close!");
      if (place >= LENGTH) table.note("R-3", () => `${side} is home.`);
      return { ...state, [side]: place, side: OTHER[side], turns: turns + 1 };
    },
    outcome({ red, blue, turns }) {
      if (red >= LENGTH || blue >= LENGTH) return { winner: red >= LENGTH ? "red" : "blue", turns };
      return turns >= 20 ? { winner: red > blue ? "red" : "blue", turns } : undefined;
    },
  });

  const toss = defineCheck({
    input: z.object({}),
    resolve(table) {
      table.note("R-5", () => "The toss.");
      return { face: table.die(2) };
    },
  });

  const rules = TITLES.map((title, at) => ({ id: `R-${at + 1}`, standing: "stated", title, text: title }));
  return defineGame({ id: "toy", title: "Toy", rules, procedures: { race, toss } });
};
