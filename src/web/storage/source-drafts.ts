/** What is typed in the Workshop. Every key is stored, and no tab writes over text that it has not seen. */
import { signal, type ReadonlySignal } from "@preact/signals";
import { versionOf } from "../../formats/game-version.js";
import { withTabStorage } from "../ui/tab-storage.js";
import { allOrNothing, freshId, newestFirst, reading, writing, type SourceDraft } from "./database.js";
import { tellOtherTabs, watchKey } from "./drafts.js";
import { findOwnGame, removeVersions } from "./own-games.js";
import { askToPersist } from "./persistence.js";

/** A draft as this tab has it. */
export interface OpenSourceDraft {
  readonly draft: ReadonlySignal<SourceDraft>;
  /** False for an example that has only been looked at, which is not stored. */
  readonly isStarted: ReadonlySignal<boolean>;
  /** What another tab did, since the last key here. After a `clash`, this is a copy, and `of` is the other's. */
  readonly news: ReadonlySignal<
    { readonly kind: "followed" } | { readonly kind: "clash"; readonly of: string } | undefined
  >;
  type(source: string): void;
  change(changes: Partial<Omit<SourceDraft, "id" | "source">>): void;
  /** Stores it from now on, though nothing has been typed. */
  start(): void;
  dismissNews(): void;
  /** Whether the user has deleted it. Nothing more of it is then stored. */
  isRemoved(): boolean;
  /** Whether the database has taken every change. */
  isStored(): boolean;
}

/** A change on its way to the database. A reload aborts that write, so the tab's own storage holds it meanwhile. */
interface Unstored {
  readonly draft: SourceDraft;
  /** Only these are written, so that what another tab has done to the rest stays. */
  readonly fields?: readonly (keyof SourceDraft)[];
  /** Where the text has changed: the versions of it that this tab has seen or written, and so may replace. */
  readonly builtOn?: readonly string[];
}

const UNSTORED = "sandtable-unstored-source ";
const keyOf = (id: string): string => `source/${id}`;

/** One for each draft, for as long as the page lasts, so that a tab cannot clash with itself. */
const opened = new Map<string, OpenSourceDraft>();

function listUnstored(): Unstored[] {
  const held = (storage: Storage): Unstored[] =>
    Object.keys(storage).flatMap((key) => (key.startsWith(UNSTORED) ? JSON.parse(storage.getItem(key)!) : []));
  return withTabStorage(held) ?? [];
}

/** Gives what is now stored. It is `undefined` if storage refuses. */
function write({ draft, fields = [], builtOn }: Unstored): Promise<SourceDraft | "clash" | undefined> {
  return writing((database) => {
    const transaction = database.transaction("sourceDrafts", "readwrite");
    return allOrNothing(transaction, async () => {
      const stored = (await transaction.store.get(draft.id)) ?? draft;
      if (builtOn && stored.source !== draft.source && !builtOn.includes(versionOf(stored.source))) return "clash";
      const written = builtOn ? ([...fields, "source", "updated"] as const) : fields;
      const next = { ...stored, ...Object.fromEntries(written.map((field) => [field, draft[field]])) };
      await transaction.store.put(next);
      return next;
    });
  });
}

function open(first: Unstored, status: "example" | "stored" | "unstored"): OpenSourceDraft {
  const [draft, isStarted] = [signal(first.draft), signal(false)];
  const news = signal<OpenSourceDraft["news"]["value"]>();
  let { builtOn, fields = [] } = first;
  let [isStored, isWriting] = [true, false];
  let stopWatching: (() => void) | undefined;

  const hold = (): void =>
    withTabStorage((storage) =>
      storage.setItem(UNSTORED + draft.peek().id, JSON.stringify({ draft: draft.peek(), fields, builtOn })),
    );
  const release = (): void => withTabStorage((storage) => storage.removeItem(UNSTORED + draft.peek().id));

  function takeUp(stored: SourceDraft): void {
    if (stored.source !== draft.peek().source) news.value = { kind: "followed" };
    fields = [];
    draft.value = stored;
  }

  function register(): void {
    const { id } = draft.peek();
    opened.set(id, self);
    isStarted.value = true;
    stopWatching?.();
    stopWatching = watchKey(keyOf(id), async () => {
      const stored = await reading((database) => database.get("sourceDrafts", id));
      if (stored && isStored && id === draft.peek().id) takeUp(stored);
    });
  }

  /** The other tab keeps the draft and its game, and this one goes on in a copy. */
  function becomeCopy(): void {
    const { id, updated, source, title, trial } = draft.peek();
    release();
    opened.delete(id);
    draft.value = { id: freshId(), updated, source, title, trial };
    news.value = { kind: "clash", of: id };
    builtOn = [];
    register();
  }

  async function writeUntilStored(): Promise<void> {
    while (!isStored) {
      const unstored = { draft: draft.peek(), fields, builtOn };
      const version = versionOf(unstored.draft.source);
      builtOn &&= [...builtOn, version];
      hold();
      const stored = await write(unstored);
      if (stored === undefined) {
        // The next change tries again.
        builtOn = unstored.builtOn ?? builtOn;
        break;
      }
      if (stored === "clash") {
        becomeCopy();
        continue;
      }
      tellOtherTabs(keyOf(stored.id));
      builtOn = draft.peek().source === unstored.draft.source ? undefined : [version];
      isStored = draft.peek() === unstored.draft;
      if (isStored) takeUp(stored);
    }
    if (isStored) release();
    isWriting = false;
  }

  function save(): void {
    if (self.isRemoved()) return;
    if (!isStarted.peek()) register();
    isStored = false;
    if (isWriting) return hold();
    isWriting = true;
    void writeUntilStored();
  }

  const self: OpenSourceDraft = {
    ...{ draft, isStarted, news },
    type(source) {
      if (source === draft.peek().source) return;
      if (!isStarted.peek()) void askToPersist();
      builtOn ??= [versionOf(draft.peek().source)];
      draft.value = { ...draft.peek(), source, updated: Date.now() };
      if (news.peek()?.kind === "followed") news.value = undefined;
      save();
    },
    change(changes) {
      fields = [...new Set([...fields, ...(Object.keys(changes) as (keyof SourceDraft)[])])];
      draft.value = { ...draft.peek(), ...changes };
      if (isStarted.peek()) save();
    },
    start: save,
    isStored: () => isStored,
    isRemoved: () => isStarted.peek() && opened.get(draft.peek().id) !== self,
    dismissNews: () => (news.value = undefined),
  };
  if (status === "stored") register();
  if (status === "unstored") save();
  return self;
}

/** A draft that is not stored until it is typed in. */
export const newSourceDraft = (draft: Omit<SourceDraft, "id" | "updated">, id = freshId()): OpenSourceDraft =>
  open({ draft: { ...draft, id, updated: Date.now() } }, "example");

export async function openSourceDraft(id: string): Promise<OpenSourceDraft | undefined> {
  const stored = await reading((database) => database.get("sourceDrafts", id));
  const here = opened.get(id);
  if (here) return stored || !here.isStored() ? here : undefined;
  const unstored = listUnstored().find(({ draft }) => draft.id === id);
  return unstored ? open(unstored, "unstored") : stored && open({ draft: stored }, "stored");
}

/** The one that was last typed in comes first. */
export async function listSourceDrafts(): Promise<SourceDraft[]> {
  const stored = (await reading((database) => database.getAll("sourceDrafts"))) ?? [];
  // One that was stored and is now missing was deleted by another tab.
  const here = [...opened].filter(([id, each]) => !each.isStored() || stored.some((draft) => draft.id === id));
  const held = [...listUnstored().map(({ draft }) => draft), ...here.map(([, { draft }]) => draft.peek())];
  return newestFirst([...new Map([...stored, ...held].map((draft) => [draft.id, draft])).values()]);
}

/** With the versions from before its game's id was changed, unless that id is still a game's. */
export async function removeSourceDraft({ id, formerIds = [] }: Pick<SourceDraft, "id" | "formerIds">): Promise<void> {
  for (const former of formerIds) if (!(await findOwnGame(former))) await removeVersions(former);
  opened.delete(id);
  withTabStorage((storage) => storage.removeItem(UNSTORED + id));
  await reading((database) => database.delete("sourceDrafts", id));
}
