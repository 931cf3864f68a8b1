/** The app's host. It sends each call to the built-in games' workers, or to the sandbox of a user's game. */
import { isRecord, valueAt, withValueAt } from "../../engine/definition/json.js";
import { REFEREE } from "../../engine/definition/procedure.js";
import type { Host } from "../../host/host.js";
import type { Opening, ReadReply } from "../../host/sessions/messages.js";
import { findCode, type GameCode } from "../sandbox/find-code.js";
import { gameIn, isOwnName, unpinned } from "../sandbox/names.js";
import { builtInHost } from "./built-in.js";

/** Where a request may name its procedure. */
const PLACES = [["procedure"], ["setup", "procedure"], ["save", "procedure"]];

const sandboxOf = async (code: GameCode): Promise<Host> => (await import("../sandbox/sandbox.js")).sandboxOf(code);

/** The user's game that a request is about, if it may be about one. */
function ownGameOf(request: object): string | undefined {
  const procedure = PLACES.map((place) => valueAt(request, place)).find((name) => typeof name === "string");
  const game = procedure === undefined ? valueAt(request, ["game"]) : gameIn(procedure);
  return typeof game === "string" && isOwnName(game) ? game : undefined;
}

/** A game's code knows nothing of versions. */
function withPlainNames<Request>(request: Request): Request {
  return [...PLACES, ["game"]].reduce((plain, place) => {
    const name = valueAt(plain, place);
    return typeof name === "string" && name.includes("@")
      ? (withValueAt(plain, place, unpinned(name)) as Request)
      : plain;
  }, request);
}

/** A save goes on with the version that made it, where that is kept. */
function send<Request extends object, Reply>(
  request: Request,
  call: (to: Host, request: Request) => Promise<Reply>,
): Promise<Reply> {
  const game = ownGameOf(request);
  if (game === undefined) return call(builtInHost, request);
  const save = valueAt(request, ["save"]);
  return findCode(game, isRecord(save) ? save.gameVersion : undefined).then(async (code) =>
    code ? call(await sandboxOf(code), withPlainNames(request)) : call(builtInHost, request),
  );
}

/** The sandbox of each open session, and its id there. The id here is ours, so that no game can claim another's. */
const sessions = new Map<string, { readonly sandbox: Host; readonly session: string }>();
let opened = 0;

function inSession<Reply>(id: string, call: (to: Host, session: string) => Promise<Reply>): Promise<Reply> {
  const { sandbox = builtInHost, session = id } = sessions.get(id) ?? {};
  return call(sandbox, session);
}

export const host: Host = {
  describe: (id) =>
    id === undefined ? builtInHost.describe() : send({ game: id }, (to, { game }) => to.describe(game)),
  run: (job, options) =>
    job.kind === "checkSaveFormat" ? builtInHost.run(job) : send(job, (to, plain) => to.run(plain, options)),
  open: (opening) =>
    send(opening, async (to, plain) => {
      const reply = await to.open(plain);
      if (to === builtInHost) return reply;
      const session = `sandbox ${++opened}`;
      sessions.set(session, { sandbox: to, session: reply.session });
      return { ...reply, session };
    }),
  submit: (submission) => inSession(submission.session, (to, session) => to.submit({ ...submission, session })),
  read: (request) => inSession(request.session, (to, session) => to.read({ ...request, session })),
  close: (id) => inSession(id, (to, session) => to.close(session)).finally(() => sessions.delete(id)),
};

/** The save of a game that is started or imported, once the host has seen that it opens. */
export async function saveOf(opening: Opening): Promise<ReadReply<"save">["save"]> {
  const { session } = await host.open({ ...opening, waitsForThoughts: true });
  const { save } = await host.read({ session, seat: REFEREE, kind: "save" });
  await host.close(session);
  return save;
}
