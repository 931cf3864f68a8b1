/** This browser's links to shared tables. The games themselves are on the host. */
import { signal } from "@preact/signals";
import { sameJson } from "../../engine/definition/json.js";
import { newestFirst, reading, writing, type StoredTable } from "./database.js";
import { removeDraft, tellOtherTabs, watchKey } from "./drafts.js";
import { forgetUnsent } from "./unsent.js";

const CHANGED = "tables";

/** Goes up whenever any tab changes a record. */
export const tableChanges = signal(0);
watchKey(CHANGED, () => tableChanges.value++);

function tellOfTables(): void {
  tableChanges.value++;
  tellOtherTabs(CHANGED);
}

/** Records that storage would not take, which last as long as the page. */
const unstored = new Map<string, StoredTable>();

export const isStored = (id: string): boolean => !unstored.has(id);

export async function listTables(): Promise<StoredTable[]> {
  const stored = (await reading((database) => database.getAll("tables"))) ?? [];
  return newestFirst([...unstored.values(), ...stored.filter(({ id }) => !unstored.has(id))]);
}

export async function findTable(id: string): Promise<StoredTable | undefined> {
  return unstored.get(id) ?? reading((database) => database.get("tables", id));
}

/**
 * Changes a record in one transaction, so that two tabs which each take a seat keep both tokens. `first` stands in
 * for a record that is not there; without it, a table that has been forgotten stays so.
 */
export async function changeTable(
  id: string,
  changesTo: (table: StoredTable) => Partial<StoredTable>,
  first?: StoredTable,
): Promise<void> {
  let [before, after] = [] as (StoredTable | undefined)[];
  function change(found: StoredTable | undefined): void {
    before = found;
    const table = unstored.get(id) ?? found ?? first;
    // A field that is set to `undefined` is dropped.
    after = table && (JSON.parse(JSON.stringify({ ...table, ...changesTo(table) })) as StoredTable);
  }
  const written = await writing(async (database) => {
    const { store, done } = database.transaction("tables", "readwrite");
    async function write(): Promise<void> {
      change(await store.get(id));
      if (after && !sameJson(before, after)) await store.put(after);
    }
    return Promise.all([write(), done]);
  });
  const held = unstored.get(id);
  if (written) unstored.delete(id);
  else {
    change(before);
    if (after) unstored.set(id, after);
  }
  if (!sameJson(held ?? before, after)) tellOfTables();
}

export async function forgetTable(id: string): Promise<void> {
  unstored.delete(id);
  await reading((database) => database.delete("tables", id));
  await removeDraft(`settings/table/${id}`);
  forgetUnsent(id);
  tellOfTables();
}
