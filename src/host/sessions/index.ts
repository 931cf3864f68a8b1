import { SandtableError, unknownName } from "../../engine/definition/errors.js";
import { seedOrFresh } from "../../engine/run/random.js";
import type { Catalog } from "../../games/catalog.js";
import { resumeSession, startSession } from "../../session/open.js";
import { parseSave } from "../../session/save-format.js";
import type { Session } from "../../session/session.js";
import { findProcedure } from "../find-procedure.js";
import { hostSession, submit, type HostedSession } from "./hosted-session.js";
import type { Opening, SessionHost } from "./messages.js";
import { readersFor } from "./reads.js";

async function sessionOf(catalog: Catalog, opening: Opening): Promise<Session> {
  const { waitsForThoughts = false } = opening;
  if ("procedure" in opening) {
    const options = { ...opening.options, waitsForThoughts };
    return startSession(await findProcedure(catalog, opening.procedure), opening.input, options);
  }
  const procedure = await findProcedure(catalog, parseSave(opening.save).procedure);
  return resumeSession(procedure, opening.save, waitsForThoughts);
}

/** Holds sessions in memory, until they are closed. */
export function sessionHost(catalog: Catalog): SessionHost {
  const sessions = new Map<string, HostedSession>();
  function find(id: string): HostedSession {
    const hosted = sessions.get(id);
    if (!hosted) throw new SandtableError("unavailable", "That game is not open. Open it again.", { path: "session" });
    return hosted;
  }
  return {
    async open(opening) {
      const [session, id] = [await sessionOf(catalog, opening), seedOrFresh(undefined)];
      const { revision = 1, skip } = opening;
      sessions.set(id, hostSession(session, revision, skip));
      const { input, house, policy, seed } = session.asked;
      return { session: id, revision, procedure: session.procedure.name, input, house, policy, seed };
    },
    submit: (submission) => Promise.resolve().then(() => submit(find(submission.session), submission)),
    async read(request) {
      const { session, seat, kind } = request;
      const readers = readersFor(find(session), seat, catalog);
      if (!Object.hasOwn(readers, kind)) throw unknownName("request", kind, Object.keys(readers), { path: "kind" });
      return readers[kind](request);
    },
    close: (session) => Promise.resolve(void sessions.delete(session)),
  };
}
