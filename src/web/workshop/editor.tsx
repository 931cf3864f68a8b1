import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { localCompletionSource, typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, type EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars } from "@codemirror/view";
import { hoverTooltip, keymap, lineNumbers, tooltips } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { render, type JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { REFERENCE, type Entry } from "virtual:workshop-content";
import { announce } from "../ui/announce.js";
import { entryInWords, Explanation, Words } from "./explanation.js";
import { faultInWords, type Fault } from "./fault.js";
import { completionsAt, entryAround, entryAt } from "./help.js";
import "./editor.css";

interface EditorProps {
  readonly source: string;
  readonly fault: Fault | undefined;
  /** Whether the fault was found in the present text. An older one's mark moves with the text. */
  readonly isCurrent: boolean;
  /** What to say while there is no fault. */
  readonly status: string;
  /** `isOverwrite` says that most of the text went at once, as in a paste over it. */
  onChange(source: string, isOverwrite: boolean): void;
  onKeep(): void;
}

/** Marks a change that came from the page, such as another tab's typing. */
const fromPage = Annotation.define<true>();

function explanationOf(entry: Entry): HTMLElement {
  const element = document.createElement("div");
  render(<Explanation entry={entry} />, element);
  return element;
}

/** From the fault's column, or else the start of its line's code, to the end of that line. */
function rangeOf({ doc }: EditorState, { line = 1, column }: Fault): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.min(Math.max(1, line), doc.lines));
  const isWithin = column !== undefined && column > 0 && column <= text.length;
  return { from: from + (isWithin ? column - 1 : Math.max(0, text.search(/\S/))), to };
}

/** The least change from one text to another, which leaves the cursor where it was. */
function changeBetween(old: string, next: string): { from: number; to: number; insert: string } {
  let [from, tail] = [0, 0];
  const shorter = Math.min(old.length, next.length);
  while (from < shorter && old[from] === next[from]) from++;
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

function explainAloud({ state }: EditorView): boolean {
  const entry = entryAround(state, state.selection.main.head, REFERENCE);
  announce(entry ? entryInWords(entry) : "The library has nothing to say here.");
  return true;
}

/** Tab is not bound, so it leaves the editor as it leaves any other field. */
const EDITING: Extension = [
  ...[lineNumbers(), lintGutter(), highlightActiveLineGutter(), highlightSpecialChars(), EditorView.lineWrapping],
  ...[history(), indentOnInput(), bracketMatching(), search({ top: true })],
  ...[typescriptLanguage, syntaxHighlighting(classHighlighter)],
  tooltips({ tooltipSpace: () => new DOMRect(4, 4, document.documentElement.clientWidth - 8, innerHeight - 8) }),
  autocompletion({
    icons: false,
    override: [(context) => completionsAt(context, REFERENCE, explanationOf), localCompletionSource],
  }),
  hoverTooltip(({ state }, place) => {
    const [entry, word] = [entryAt(state, place, REFERENCE), state.wordAt(place)];
    return entry && word ? { pos: word.from, end: word.to, create: () => ({ dom: explanationOf(entry) }) } : null;
  }),
  keymap.of([{ key: "F1", run: explainAloud }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
];

/** The code, with its fault and a line on the call that the cursor is in. */
export function Editor(props: EditorProps): JSX.Element {
  const { source, fault, isCurrent, status } = props;
  const [frame, view, latest] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null), useRef(props)];
  latest.current = props;
  const [entry, setEntry] = useState<Entry>();
  const [keysId, statusId] = [useId(), useId()];

  useLayoutEffect(() => {
    const attributes = { "aria-label": "The game's code", "aria-describedby": `${statusId} ${keysId}`, tabindex: "0" };
    const onUpdate = EditorView.updateListener.of(({ changes, docChanged, selectionSet, state, transactions }) => {
      let removed = 0;
      changes.iterChangedRanges((from, to) => (removed += to - from));
      if (docChanged && !transactions.some((each) => each.annotation(fromPage)))
        latest.current.onChange(state.doc.toString(), removed > Math.max(1, changes.length / 2));
      if (docChanged || selectionSet) setEntry(entryAround(state, state.selection.main.head, REFERENCE));
    });
    const onKeep = keymap.of([{ key: "Mod-s", run: () => (latest.current.onKeep(), true) }]);
    const extensions = [EDITING, onUpdate, onKeep, EditorView.contentAttributes.of(attributes)];
    view.current = new EditorView({ doc: source, extensions, parent: frame.current! });
    return () => view.current!.destroy();
  }, []);

  useLayoutEffect(() => {
    const [shown, wanted] = [view.current!.state.doc.toString(), view.current!.state.toText(source).toString()];
    if (shown === wanted) return;
    const annotations = [fromPage.of(true), isolateHistory.of("full")];
    view.current!.dispatch({ changes: changeBetween(shown, wanted), annotations });
  }, [source]);

  useLayoutEffect(() => {
    if (fault && !isCurrent) return;
    const { state } = view.current!;
    const marks: Diagnostic[] =
      fault?.line === undefined ? [] : [{ ...rangeOf(state, fault), severity: "error", message: fault.reason }];
    view.current!.dispatch(setDiagnostics(state, marks));
  }, [fault?.line, fault?.column, fault?.reason, fault && isCurrent]);

  function goToFault(): void {
    view.current!.dispatch({ selection: { anchor: rangeOf(view.current!.state, fault!).from }, scrollIntoView: true });
    view.current!.focus();
  }

  const forms = entry?.forms.filter((form, at, all) => all.findIndex(({ usage }) => usage === form.usage) === at) ?? [];
  return (
    <section class="card code-editor" aria-label="The code">
      <div class="code" ref={frame} />
      <div class={`code-status small ${fault ? "has-fault" : ""}`}>
        <p id={statusId}>{fault ? faultInWords(fault) : status}</p>
        {fault?.line !== undefined && (
          <button class="button quiet" onClick={goToFault}>
            Go to it
          </button>
        )}
      </div>
      <p class="code-help small soft">
        {forms.map(({ usage, text }) => (
          <span class="code-form">
            <code class="usage">{usage}</code> <Words text={text} />
          </span>
        ))}
        <span id={keysId} class="code-keys" hidden={entry !== undefined}>
          Tab leaves the editor, and Ctrl+Space completes.{" "}
          <span class="more-keys">F1 explains, Ctrl+] indents and Ctrl+S keeps a version.</span>
        </span>
      </p>
    </section>
  );
}
