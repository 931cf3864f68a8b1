/** What a new game starts as. */
export const exampleSource = (id: string): string => `export default ({ defineGame, defineCheck, z }) => {
  const attack = defineCheck({
    input: z.object({ dice: z.int().min(1).default(4) }),
    resolve(table, { dice }) {
      const [hits] = table.tally(dice, 6, [[5, 6]], "Attack");
      return { hits }; // Try [[4, 5, 6]] on the line above.
    },
  });
  return defineGame({ id: "${id}", title: "My game", procedures: { attack } });
};
`;
