// The sides take turns to bid, with no dice.
export default ({ defineGame, defineFight, z }) =>
  defineGame({
    id: "wager",
    title: "Wager",
    rules: [{ id: "W-1", standing: "stated", title: "Bidding", text: "Bid 1 to 3." }],
    procedures: {
      match: defineFight({
        input: z.object({ rounds: z.number().int().default(3) }),
        examples: { short: { summary: "Three rounds.", input: {} } },
        sides: () => ["red", "blue"],
        goal: (side) => `winner=${side}`,
        start: () => ({ round: 0, lead: 0 }),
        step(table, state) {
          const bid = table.choose(state.round % 2 ? "blue" : "red", "bid", [1, 2, 3]);
          table.note("W-1", () => `Round ${state.round + 1}: ${bid}.`);
          return { ...state, round: state.round + 1, lead: state.lead + (state.round % 2 ? -bid : bid) };
        },
        outcome: ({ round, lead }, { rounds }) => (round < rounds ? undefined : { winner: lead > 0 ? "red" : "blue" }),
      }),
    },
  });
