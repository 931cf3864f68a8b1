import { checkLimitAt, faultAt, type Source } from "./tree.js";

const ZIP = "PK\x03\x04";
const AS_TEXT = "Save it as plain CSV, YAML or JSON.";

const NOT_TEXT: readonly (readonly [start: string, what: string, cure?: string])[] = [
  [ZIP, "a workbook or an archive"],
  [
    "\xd0\xcf\x11\xe0",
    "a workbook of the old .xls kind, or one with a password",
    "Save it as .xlsx with none, or as CSV.",
  ],
  ["\x1f\x8b", "compressed"],
  ["%PDF", "a PDF"],
  ["{\\rtf", "rich text"],
];

// Bytes 0x80 to 0x9f, which some releases of Node decode as Latin-1's control codes.
const WINDOWS_1252 = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

export const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, ZIP.length)) === ZIP;

function utf16Of([first, second, third, fourth]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && !fourth && third !== 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && !third)) return "utf-16be";
  return undefined;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const latin = new TextDecoder("windows-1252").decode(bytes);
    return latin.replace(/^ï»¿/, "").replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252[code.charCodeAt(0) - 0x80]!);
  }
}

/** Text from UTF-8, UTF-16 or Windows-1252, with no byte order mark and with `\n` ending each line. */
export function decodeText(content: Uint8Array | string, source: Source): string {
  checkLimitAt(source, undefined, "fileSize", content.length);
  const start = typeof content === "string" ? content.slice(0, 8) : String.fromCharCode(...content.subarray(0, 8));
  const [, what, cure = AS_TEXT] = NOT_TEXT.find(([mark]) => start.startsWith(mark)) ?? [];
  const text = what ? "" : typeof content === "string" ? content : decode(content);
  if (what || text.includes("\0")) {
    throw faultAt(source, undefined, `This is ${what ?? "not text"}. ${cure}`);
  }
  return text.replace(/^\ufeff+/, "").replace(/\r\r\n|\r\n?/g, "\n");
}
