/**
 * `read-excel-file` gives an empty cell for a failed or uncalculated formula and for the rest of a merged cell, which we
 * would take for the field's default. It also unpacks and lays out a workbook of any size. So the parts are checked
 * here first, and each such cell is rewritten as a text that says what is wrong with it.
 */
import { gzipSync, strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { checkLimitAt, faultAt, type Source } from "./tree.js";

/** Starts the text of a rewritten cell. It is a character that no font or keyboard has. */
export const FAULT_MARK = "\u{10fffd}";

const FAILED = "holds a formula that failed. Mend it, or type its value.";
const UNCALCULATED =
  "holds a formula with no value saved. Open and save the workbook in a spreadsheet, or type the value.";
const MERGED = "is merged with the cell below. Unmerge them, and give each row its own value.";

/** For the limit on values: a cell within a sheet's bounds costs this share of one, even if it is empty. */
const CELLS_A_VALUE = 20;
const MOST_ROWS = 1_048_576;

/** A part's entry in a zip file's directory. */
const ZIP_ENTRY = { signature: 0x504b0102, checksumAt: 16 };

const CELL_START = /(?=<(?:\w+:)?c\s)/;
const CELL = /^<(?<prefix>(?:\w+:)?)c\s(?<attributes>[^<>]*)>/;
const ADDRESS = /\br=["'](?<letters>[A-Z]+)(?<digits>\d+)["']/;
const ROW_NUMBER = /<(?:\w+:)?row\s[^<>]*?\br=["']([^"'<>]*)["']/g;
const MERGE = /<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+(\d+)):[A-Z]+(\d+)["']/g;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);

function faultOf(attributes: string, content: string, isStale: boolean): string | undefined {
  if (/\bt=["']e["']/.test(attributes)) return FAILED;
  const hasValue = /\bt=["']str["']/.test(attributes) ? /<(\w+:)?v[\s/>]/ : /<(\w+:)?(v>[^<]|is>)/;
  // A program that cannot calculate saves 0 for each formula, and asks the spreadsheet to calculate them on opening.
  const isUnknown = !hasValue.test(content) || (isStale && /<(\w+:)?v>0</.test(content));
  return /<(\w+:)?f[\s/>]/.test(content) && isUnknown ? UNCALCULATED : undefined;
}

/** A sheet's XML with its faults marked, and the number of cells from A1 to the far corner of all that it holds. */
function markSheet(xml: string, isStale: boolean): { xml: string; area: number } {
  if ([...xml.matchAll(ROW_NUMBER)].some(([, row]) => !(Number(row) <= MOST_ROWS))) throw new RangeError("No such row");
  const merged = new Set([...xml.matchAll(MERGE)].flatMap(([, first, top, bottom]) => (top === bottom ? [] : first)));
  let [rows, columns] = [0, 0];
  const pieces = xml.split(CELL_START).map((piece) => {
    const { prefix = "", attributes = "/" } = CELL.exec(piece)?.groups ?? {};
    const end = attributes.endsWith("/") ? -1 : piece.indexOf(`</${prefix}c>`);
    if (end < 0) return piece;
    const { letters, digits } = ADDRESS.exec(attributes)?.groups ?? {};
    if (letters === undefined) throw new RangeError("No such cell");
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, columnNumber(letters))];
    const fault = merged.has(letters + digits) ? MERGED : faultOf(attributes, piece.slice(0, end), isStale);
    if (!fault) return piece;
    return `<${prefix}c r="${letters}${digits}" t="str"><${prefix}v>${FAULT_MARK}${fault}</${prefix}v>${piece.slice(end)}`;
  });
  return { xml: pieces.join(""), area: rows * columns };
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** `fflate` does not test a part against its checksum, so a damaged byte could pass for another number. */
function checkSums(archive: Uint8Array, parts: readonly Uint8Array[]): void {
  const [view, listed] = [viewOf(archive), new Set<number>()];
  for (let at = 0; at + ZIP_ENTRY.checksumAt + 4 <= archive.length; at++) {
    if (view.getUint32(at) === ZIP_ENTRY.signature) listed.add(view.getUint32(at + ZIP_ENTRY.checksumAt));
  }
  // A gzip file's last eight bytes start with the same checksum.
  const checksumOf = (part: Uint8Array): number => viewOf(gzipSync(part, { level: 0 }).subarray(-8)).getUint32(0);
  if (!parts.every((part) => listed.has(checksumOf(part)))) throw new RangeError("A checksum is wrong");
}

/** The same workbook, checked and marked. It is not compressed, since the library would start a worker to unpack it. */
export function checkedWorkbook(bytes: Uint8Array, source: Source): Uint8Array {
  let [size, area] = [0, 0];
  const parts = unzipSync(bytes, {
    filter({ name, originalSize, size: packedSize }) {
      if (!/^xl\/.*\.xml(\.rels)?$/.test(name)) return false;
      checkLimitAt(source, undefined, "fileSize", (size += Math.max(originalSize, packedSize)));
      return true;
    },
  });
  if (!parts["xl/workbook.xml"]) {
    const what = "This is an archive, or a workbook of another kind such as .ods. Save it as .xlsx or CSV.";
    throw faultAt(source, undefined, what);
  }
  checkSums(bytes, Object.values(parts));
  const isStale = /\bfullCalcOnLoad=["'](1|true)/.test(strFromU8(parts["xl/workbook.xml"]));
  for (const [name, part] of Object.entries(parts)) {
    const text = strFromU8(part);
    if (!/<(\w+:)?sheetData[\s>]/.test(text)) continue;
    const sheet = markSheet(text, isStale);
    checkLimitAt(source, undefined, "values", (area += sheet.area) / CELLS_A_VALUE);
    parts[name] = strToU8(sheet.xml);
  }
  return zipSync(parts, { level: 0 });
}
