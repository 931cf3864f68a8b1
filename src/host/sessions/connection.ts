/** The referee's end of a session. It holds no rules, so a page can use it. */
import { SandtableError } from "../../engine/definition/errors.js";
import { REFEREE } from "../../engine/definition/procedure.js";
import type { SessionLogEntry } from "../../session/snapshot.js";
import type { Frame, Opened, Opening, ReadDetails, ReadKind, ReadReply, SeatView } from "./messages.js";
import type { SessionHost, Submission, Update, UpdateOptions } from "./messages.js";

type Saved = ReadReply<"save">;

/** A seat's updates, put together. */
export interface Seen {
  readonly revision: number;
  readonly view: SeatView;
  readonly log: readonly SessionLogEntry[];
  readonly news: readonly SessionLogEntry[];
  readonly frames: readonly Frame[];
  /** The referee's, as of this revision. It is only to be stored, downloaded or handed back to a host. */
  readonly save: Saved["save"];
  /** It changes with every answer, and with nothing else. */
  readonly answers: string;
}

export interface Connection {
  readonly opened: Opened;
  see(seat: string, newsAfter: number): Promise<Seen>;
  submit(submission: Pick<Submission, "seat" | "revision" | "command" | "skip"> & { newsAfter: number }): Promise<Seen>;
  read<Kind extends ReadKind>(seat: string, kind: Kind, details: ReadDetails<Kind>): Promise<ReadReply<Kind>>;
  close(): Promise<void>;
}

const isRefusal = (error: unknown): boolean => error instanceof SandtableError && error.path !== "session";

/** Opens a session. It fetches the save of each revision, and opens that again if the host loses the session. */
export async function connect(
  host: SessionHost,
  opening: Opening,
  wants: Pick<UpdateOptions, "withFrames" | "withPicture"> = {},
): Promise<Connection> {
  const opened = await host.open(opening);
  const fetchSave = (session: string): Promise<Saved> => host.read({ session, seat: REFEREE, kind: "save" });
  const { waitsForThoughts } = opening;
  let { revision } = opened;
  let saved = await fetchSave(opened.session);
  let current = Promise.resolve(opened.session);
  const lastSeen = new Map<string, { readonly seen: Seen; readonly newsAfter: number }>();

  async function inSession<Result>(ask: (session: string) => Promise<Result>): Promise<Result> {
    const tried = current;
    try {
      return await ask(await tried);
    } catch (error) {
      if (isRefusal(error)) throw error;
      if (current === tried) {
        void tried.then((session) => host.close(session)).catch(() => undefined);
        current = host.open({ save: saved.save, revision, waitsForThoughts }).then(({ session }) => session);
      }
      return ask(await current);
    }
  }

  function follow(seat: string, newsAfter: number, ask: (address: Address) => Promise<Update>): Promise<Seen> {
    return inSession(async (session) => {
      const had = lastSeen.get(seat)?.seen;
      const update = await ask({ session, seat, known: had?.revision, newsAfter, ...wants });
      if (update.revision !== revision) [saved, revision] = [await fetchSave(session), update.revision];
      const log = [...(had?.log.slice(0, update.kept) ?? []), ...update.events];
      const seen = {
        ...saved,
        revision,
        view: update.view,
        log,
        news: log.slice(log.length - update.news),
        frames: update.frames,
      };
      lastSeen.set(seat, { seen, newsAfter });
      return seen;
    });
  }

  return {
    opened,
    async see(seat, newsAfter) {
      const last = lastSeen.get(seat);
      if (last?.seen.revision === revision && last.newsAfter === newsAfter) return last.seen;
      return follow(seat, newsAfter, (address) => host.read({ ...address, kind: "update" }));
    },
    submit: ({ newsAfter, ...submission }) =>
      follow(submission.seat, newsAfter, (address) => host.submit({ ...address, ...submission })),
    read: (seat, kind, details) => inSession((session) => host.read(Object.assign({ session, seat, kind }, details))),
    close: async () => host.close(await current),
  };
}

type Address = UpdateOptions & { readonly session: string; readonly seat: string };
