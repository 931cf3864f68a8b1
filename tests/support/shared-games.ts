/** Games at a shared table, with no server. */
import { streamsOf } from "../../src/engine/run/random.js";
import { makeCatalog } from "../../src/games/catalog.js";
import { localHost } from "../../src/host/local-host.js";
import { createGame, restoreGame } from "../../src/host/shared/index.js";

export const catalog = makeCatalog();
export const asJson = (value) => JSON.parse(JSON.stringify(value ?? null));
export const randomFrom = (seed) => streamsOf(String(seed), "test")(0);
export const oneOf = (random, list) => list[random.below(list.length)];

/** A table that is stored as a server would store it. */
export async function openTable(creation, { seed = "1", games = catalog } = {}) {
  const game = await createGame(games, creation, String(seed).padStart(64, "0"));
  const [checkpoint, changes] = [asJson(game.checkpoint()), []];
  function stored(result) {
    if (result.change) changes.push(asJson(result.change));
    return result;
  }
  const table = {
    game,
    changes,
    run: (job) => localHost(games).run(asJson(job)),
    viewers: () => [...game.seats.keys(), "referee", "watcher"],
    view: (viewer) => game.update(viewer).view,
    revision: (viewer) => game.update(viewer).revision,
    /** Everyone who has a question or dice. */
    asked: () => table.viewers().filter((viewer) => ["question", "dice"].includes(table.view(viewer).pending?.kind)),
    submit: (viewer, submission) => stored(game.submit(viewer, submission)),
    send: (viewer, command) => table.submit(viewer, { revision: table.revision(viewer), command }),
    answer: (viewer, answer = table.view(viewer).pending.default) =>
      table.submit(viewer, { revision: table.revision(viewer), answer }),
    think: async () => stored(game.moveComputer(game.thinking.key, await table.run(game.thinking.job))),
    restored: () => restoreGame(games, checkpoint, changes),
  };
  return table;
}

export function refusalOf(act) {
  try {
    act();
  } catch (error) {
    return error.toJSON();
  }
  throw new Error("It was not refused.");
}

/** A seat for each of the first side's people, and one for each other side. */
export async function seatsFor(procedure, input, most = 3) {
  const [first, ...others] = await localHost(catalog).run({ kind: "seating", procedure, input, house: {} });
  return [
    ...first.people.slice(0, most).map((name) => ({ name, side: first.side, who: [name] })),
    ...others.map(({ name, side }) => ({ name, side })),
  ];
}

export const exampleOf = async (procedure, name) => asJson((await catalog.procedure(procedure)).examples[name].input);
