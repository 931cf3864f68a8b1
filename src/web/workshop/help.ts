/** Finds what the library says of the code at a place, and what could be typed there. */
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { Entry, Reference } from "virtual:workshop-content";

type Node = ReturnType<ReturnType<typeof syntaxTree>["resolveInner"]>;

/** The first parameter of a rule is the table, whatever the game calls it. */
const TABLE_PARAMETER =
  /(?:\b(?:resolve|start|step)\s*(?::\s*(?:function\s*)?)?|\bdefineSubstep\(\s*(?:function\s*)?)\(?\s*([\w$]+)/g;

/** The braces in which a file asks for the library's functions. */
const ASKED_FOR = /export default (?:async )?\(\{[^}]*?(?=\s*,?\s*\})|import \{[^}]*?(?=\s*,?\s*\} from "sandtable")/;

function isTable(state: EditorState, name: string): boolean {
  return name === "table" || [...state.doc.toString().matchAll(TABLE_PARAMETER)].some(([, each]) => each === name);
}

const isProse = (state: EditorState, place: number): boolean =>
  /Comment|String/.test(syntaxTree(state).resolveInner(place, -1).name);

/** The name before the dot that comes just before a place. */
function ownerAt(state: EditorState, from: number): string | undefined {
  const [, owner, gap = ""] = /([\w$]*)\s*\.(\s*)$/.exec(state.sliceDoc(Math.max(0, from - 80), from)) ?? [];
  return isProse(state, from - gap.length) ? undefined : owner;
}

/** The name that some arguments are given to, as a place. */
function calleeOf(state: EditorState, args: Node): { from: number; to: number } | null {
  return args.prevSibling && state.wordAt(args.from);
}

/** The name of the call in whose argument a field that starts at this place would be. */
function callOfField(state: EditorState, from: number): string | undefined {
  const last = syntaxTree(state).resolveInner(from, 1);
  let object: Node | null =
    last.name === "PropertyDefinition" ? last.parent!.parent : syntaxTree(state).resolveInner(from);
  if (object?.name !== "ObjectExpression") return undefined;
  const before = state.sliceDoc(object.from, from).replace(/\/\/.*|\/\*.*?\*\//g, "");
  if (!/[{,]\s*$/.test(before)) return undefined;
  // A house option is a field of an object, and a secret pick is an entry of a list.
  const wrapping = object.parent?.name;
  if (wrapping === "Property") object = object.parent!.parent;
  if (wrapping === "ArrayExpression") object = object!.parent;
  const callee = object?.parent?.name === "ArgList" && calleeOf(state, object.parent);
  const name = callee ? state.sliceDoc(callee.from, callee.to) : "";
  const wanted = name === "defineHouse" ? "Property" : name === "together" ? "ArrayExpression" : "ArgList";
  return wrapping === wanted ? name : undefined;
}

interface Offer {
  readonly kind: "method" | "property" | "function";
  readonly entries: readonly Entry[];
}

/** What a word that starts at a place could be. */
function offerAt(state: EditorState, from: number, reference: Reference): Offer | undefined {
  if (isProse(state, from)) return undefined;
  const owner = ownerAt(state, from);
  if (owner !== undefined) return isTable(state, owner) ? { kind: "method", entries: reference.table } : undefined;
  const call = callOfField(state, from) ?? "";
  if (Object.hasOwn(reference.fields, call)) return { kind: "property", entries: reference.fields[call]! };
  return { kind: "function", entries: reference.library };
}

/** The word at a place, if the library explains it. */
export function entryAt(state: EditorState, place: number, reference: Reference): Entry | undefined {
  const word = state.wordAt(place);
  const name = word && state.sliceDoc(word.from, word.to);
  return word ? offerAt(state, word.from, reference)?.entries.find((entry) => entry.name === name) : undefined;
}

/** The word at a place or, failing that, the innermost call or field around it. */
export function entryAround(state: EditorState, place: number, reference: Reference): Entry | undefined {
  let entry = entryAt(state, place, reference);
  for (let node: Node | null = syntaxTree(state).resolveInner(place, -1); node && !entry; node = node.parent) {
    const start =
      node.name === "ArgList" ? calleeOf(state, node)?.from : node.name === "Property" ? node.from : undefined;
    if (start !== undefined) entry = entryAt(state, start, reference);
  }
  return entry;
}

/** Types a function's name, and asks the library for it at the top of the file, if that is not yet done. */
const applyFunction: Completion["apply"] = (view, { label }, from, to) => {
  const asked = ASKED_FOR.exec(view.state.doc.toString());
  const end = asked ? asked.index + asked[0].length : Infinity;
  const isMissing = end < from && !new RegExp(`\\b${label}\\b`).test(asked![0]);
  const request = isMissing ? { from: end, insert: asked![0].endsWith("{") ? ` ${label}` : `, ${label}` } : undefined;
  view.dispatch({
    changes: [...(request ? [request] : []), { from, to, insert: label }],
    selection: { anchor: from + label.length + (request?.insert.length ?? 0) },
    userEvent: "input.complete",
  });
};

export function completionsAt(
  context: CompletionContext,
  reference: Reference,
  explain: (entry: Entry) => HTMLElement,
): CompletionResult | null {
  const { from, text } = context.matchBefore(/[\w$]*/)!;
  const offer = offerAt(context.state, from, reference);
  if (!offer || (text === "" && offer.kind !== "method" && !context.explicit)) return null;
  const options = offer.entries.map((entry): Completion => {
    const detail = entry.forms[0]!.usage.slice(entry.name.length);
    const apply = offer.kind === "function" ? applyFunction : undefined;
    return { label: entry.name, type: offer.kind, detail, apply, info: () => explain(entry) };
  });
  return { from, options, validFor: /^[\w$]*$/ };
}
