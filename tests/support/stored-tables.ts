import { onTestFinished } from "vitest";
import { openTables } from "../../src/server/tables/index.js";
import { inProject } from "./processes.js";

export const [PIG_FILE, UNRULY_FILE] = [inProject("examples/pig.js"), inProject("tests/support/unruly.js")];

/** A host's tables with no HTTP before them, until the test ends. Their threads run the build. */
export async function tablesIn(data, options = {}) {
  const notices = [];
  const tables = await openTables({ data, onNotice: (message) => notices.push(message), ...options });
  onTestFinished(() => tables.close());

  /** What the holder of a token can do. */
  function holder(id, token) {
    const access = tables.authorize(id, token);
    const update = async () => JSON.parse(await tables.update(access));
    const submit = async (submission) => JSON.parse(await tables.submit(access, submission));
    return {
      access,
      update,
      submit,
      /** By default, the usual answer. */
      async answer(answer?) {
        const { revision, view } = await update();
        return submit({ revision, answer: answer ?? view.pending.default });
      },
      /** Gives the list that the events go into, with each update parsed. */
      async watch() {
        const events = [];
        await tables.watch(access, {}, (event) => events.push(event.json ? JSON.parse(event.json) : event));
        return events;
      },
    };
  }

  const holdersOf = (made) => ({
    made,
    seats: made.seats.map(({ token }) => holder(made.id, token)),
    referee: holder(made.id, made.referee),
    watcher: holder(made.id, made.invitation),
  });
  /** With a seat for each of the sides. */
  const create = async ({ sides, ...request }) =>
    holdersOf(await tables.create({ ...request, seats: sides.map((side) => ({ name: side, side })) }));
  return { tables, notices, holder, holdersOf, create };
}

export const DUEL_OF_GNOMES = { procedure: "claustrophobia/fight", example: "gargoyle", sides: ["gnomes", "monsters"] };

/** Has whichever seat is asked give its usual answer. Gives that seat's update, or nothing if none is asked. */
export async function answerAsUsual({ seats }) {
  for (const seat of seats) if ((await seat.update()).view.pending?.kind === "question") return seat.answer();
  return undefined;
}
