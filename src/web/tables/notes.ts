/** What a device remembers of a table: the commitment that it first saw, the talk that was read, and its last move. */
import { signal } from "@preact/signals";
import { findDraft, saveDraft } from "../storage/drafts.js";

export interface Notes {
  /** Whatever reads one is drawn again when they change. */
  get(name: string): string | undefined;
  set(name: string, value: string): void;
}

export async function openNotes(id: string): Promise<Notes> {
  const key = `settings/table/${id}`;
  const notes = signal(((await findDraft(key)) ?? {}) as Readonly<Record<string, string>>);
  return {
    get: (name) => notes.value[name],
    set(name, value) {
      notes.value = { ...notes.peek(), [name]: value };
      void saveDraft(key, notes.peek());
    },
  };
}
