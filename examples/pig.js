// Pig: roll to build up a turn's total, hold to bank it, and lose it on a 1.
// Try: sandtable best pig/game --load examples/pig.js --set goal=30 --goal winner=first
const OTHER = { first: "second", second: "first" };
const MOVES = ["roll", "hold"];

export default ({ defineGame, defineFight, z }) =>
  defineGame({
    id: "pig",
    title: "Pig",
    procedures: {
      game: defineFight({
        summary: "Two players race to the goal. Left to themselves, both hold at 20.",
        input: z.object({ goal: z.number().int().min(1).default(100), holdAt: z.number().int().min(1).default(20) }),
        examples: { short: { summary: "A race to 30.", input: { goal: 30 } } },
        goal: (side) => `winner=${side}`,
        // `banked` belongs to the player whose turn it is, and `rival` to the other.
        start: () => ({ player: "first", banked: 0, rival: 0, turn: 0 }),
        step(table, { player, banked, rival, turn }, { holdAt }) {
          const move = table.choose(player, "move", MOVES, { default: turn < holdAt ? "roll" : "hold" });
          if (move === "hold") return { player: OTHER[player], banked: rival, rival: banked + turn, turn: 0 };
          const face = table.die(6);
          if (face === 1) return { player: OTHER[player], banked: rival, rival: banked, turn: 0 };
          return { player, banked, rival, turn: turn + face };
        },
        outcome: ({ player, banked, turn }, { goal }) => (banked + turn >= goal ? { winner: player } : undefined),
      }),
    },
  });
