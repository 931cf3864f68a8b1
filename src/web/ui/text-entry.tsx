import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { withTabStorage } from "./tab-storage.js";

interface TextEntryProps {
  readonly label: string;
  /** The words on the button. */
  readonly action: string;
  readonly initial?: string;
  readonly inputMode?: "numeric" | "text";
  /** Whether a phone must leave capitals and spelling alone. */
  readonly isVerbatim?: boolean;
  /** Whether the keyboard should begin here. */
  readonly isFirst?: boolean;
  /** What it is being typed for, such as a question's words. With it, the text outlasts a reload until it is sent. */
  readonly purpose?: string;
  /** Whether it is emptied for the next line. If `onEnter` then rejects, the text comes back. */
  readonly isRepeated?: boolean;
  onEnter(text: string): unknown;
}

/** One line of text, and a button that sends it. */
export function TextEntry(props: TextEntryProps): JSX.Element {
  const { label, action, initial = "", inputMode, isFirst, isVerbatim, isRepeated, purpose, onEnter } = props;
  const key = purpose && `sandtable-typed ${location.hash} ${purpose}`;
  const [text, show] = useState(() => (key ? withTabStorage((storage) => storage.getItem(key)) : null) ?? initial);
  const input = useRef<HTMLInputElement>(null);
  function setText(next: string): void {
    show(next);
    if (key) withTabStorage((storage) => storage.setItem(key, next));
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (key) withTabStorage((storage) => storage.removeItem(key));
    const sent = onEnter(text.trim());
    if (!isRepeated) return;
    show("");
    input.current?.focus();
    Promise.resolve(sent).catch(() => setText(`${text} ${input.current?.value ?? ""}`.trim()));
  }
  return (
    <form class="entry-line" onSubmit={submit}>
      <input
        ref={input}
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        inputMode={inputMode}
        {...(isVerbatim && { autocapitalize: "off", spellcheck: false })}
        data-first={isFirst || undefined}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button class="button" disabled={text.trim() === ""}>
        {action}
      </button>
    </form>
  );
}
