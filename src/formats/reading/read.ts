import { itemOf } from "../schemas/fields.js";
import { conform, type Reading, type Target } from "./conform.js";
import { decodeText, isZip } from "./decode.js";
import { jsonTree } from "./json-tree.js";
import { checkLimitAt, faultAt, type Source, type Tree } from "./tree.js";

type Format = "json" | "yaml" | "csv";

const EXTENSIONS: Readonly<Record<string, Format>> = {
  json: "json",
  yaml: "yaml",
  yml: "yaml",
  csv: "csv",
  tsv: "csv",
};

function formatOf(text: string, target: Target, { name }: Source): Format {
  const extension = /\.(json|ya?ml|[ct]sv)$/i.exec(name)?.[1];
  if (extension) return EXTENSIONS[extension.toLowerCase()]!;
  if (/^\s*[[{]/.test(text)) return "json";
  return itemOf(target.field) && !/^ *- /m.test(text.slice(0, 10_000)) ? "csv" : "yaml";
}

const yamlTree = async (text: string, source: Source): Promise<Tree> =>
  (await import("./yaml-tree.js")).yamlTree(text, source);

async function csvTree(text: string, target: Target, source: Source): Promise<Tree> {
  const [{ csvRows }, { isColumnOf, sheetTree }] = await Promise.all([
    import("./csv-rows.js"),
    import("./sheet-tree.js"),
  ]);
  const rows = csvRows(text, (name) => isColumnOf(target, name), source);
  return sheetTree(rows, target, source);
}

async function readWorkbook(bytes: Uint8Array, target: Target, file: Source): Promise<Reading> {
  checkLimitAt(file, undefined, "fileSize", bytes.length);
  const [{ workbookSheet }, { sheetTree }] = await Promise.all([
    import("./workbook-sheet.js"),
    import("./sheet-tree.js"),
  ]);
  const { rows, source } = await workbookSheet(bytes, target, file);
  return conform(sheetTree(rows, target, source), target, source);
}

async function treeOf(text: string, target: Target, source: Source): Promise<Tree> {
  const format = formatOf(text, target, source);
  if (format === "csv") return csvTree(text, target, source);
  // With no double quote in it, `{threat: 3}` is YAML's way to write the same, and what some shells leave of JSON.
  const bare = !/\.json$/i.test(source.name) && !text.includes('"') && /[\p{L}+−]/u.test(text);
  return format === "yaml" || bare ? yamlTree(text, source) : jsonTree(text, source);
}

/** Text copied from a chat or a web page comes with a code fence round it, and with no-break spaces. */
function withoutPasteMarks(text: string): string {
  const spaced = text.replaceAll("\u00a0", " ");
  return spaced.trimStart().startsWith("```") ? spaced.replace(/^```\w* *$/gm, "") : spaced;
}

/**
 * Reads a file of JSON, YAML, CSV or .xlsx, however it was saved, as an input, a house file or a list.
 * The source's name tells the format, or failing that the content does. Each parser is loaded when first needed.
 */
export async function readDocument(content: Uint8Array | string, target: Target, source: Source): Promise<Reading> {
  if (typeof content !== "string" && isZip(content)) return readWorkbook(content, target, source);
  const text = withoutPasteMarks(decodeText(content, source));
  if (text.trim() === "") throw faultAt(source, undefined, "There is nothing in it.");
  return conform(await treeOf(text, target, source), target, source);
}

/** Reads what was typed for one field: a word, a number, `4,4,5` or JSON text. */
export async function readTyped(text: string, target: Target, source: Source): Promise<Reading> {
  if (/^\s*[[{]/.test(text) && target.field.kind !== "text") return readDocument(text, target, source);
  return conform({ kind: "scalar", line: 1, text }, target, source);
}
