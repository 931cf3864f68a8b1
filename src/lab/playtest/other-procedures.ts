import { SandtableError } from "../../engine/definition/errors.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import { Run, type RunOptions } from "../../engine/run/run.js";
import { GameTable, playGame, seedOfGame } from "./game.js";
import { workOf } from "./survey.js";

const MOST_GAMES = 60;
const MOST_WORK_FOR_AN_EXAMPLE = 60;
const MOST_STEPS = 5_000;

function citedBy(procedure: Procedure, input: unknown, { house }: RunOptions<never>, seed: string): string[] {
  const runs = ["default", "random"].map(
    (policy) => new Run(procedure, input, { house, policy, limits: { steps: MOST_STEPS } }),
  );
  const cited: string[] = [];
  for (let game = 0, work = 0; game < MOST_GAMES && work < MOST_WORK_FOR_AN_EXAMPLE; game++) {
    const table = new GameTable(runs[game % 2]!, seedOfGame(seed, game));
    playGame(table);
    cited.push(...table.rules);
    work += workOf(table);
  }
  return cited;
}

/** The rules that a few games of each of the game's other procedures cite, by procedure. A rule list serves them all. */
export function rulesOfOthers(
  procedure: Procedure,
  options: RunOptions<never>,
  seed: string,
): Record<string, string[]> {
  const others = (procedure.fellows?.() ?? []).filter(({ name }) => name !== procedure.name);
  const cited = others.map((other) => {
    const inputs = other.examples ? Object.values(other.examples).map(({ input }) => input) : [{}];
    const rules = inputs.flatMap((input) => {
      try {
        return citedBy(other, input, options, seed);
      } catch (error) {
        // It has no example and needs an input, or its example does not suit these house rules.
        if (error instanceof SandtableError) return [];
        throw error;
      }
    });
    return [other.name, [...new Set(rules)]];
  });
  return Object.fromEntries(cited) as Record<string, string[]>;
}
