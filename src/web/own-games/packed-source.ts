/** A game's source as it stands in a link: deflated, and in the base 64 of addresses. */
import { deflateSync, Inflate, strToU8 } from "fflate";
import { SandtableError } from "../../engine/definition/errors.js";
import { versionOf } from "../../formats/game-version.js";
import { MOST_SOURCE_BYTES } from "../sandbox/names.js";

export const MOST_LINK_CHARACTERS = 64_000;
/** Deflate can pack a thousand bytes in one, so a step unpacks at most some 500 kB. */
const BYTES_A_STEP = 500;

/** `undefined` if it is too large for a link. */
export function packSource(source: string): string | undefined {
  const bytes = deflateSync(strToU8(source), { level: 9 });
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const packed = text.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
  return packed.length > MOST_LINK_CHARACTERS ? undefined : packed;
}

export const badLink = (reason: string): SandtableError =>
  new SandtableError("bad-input", `${reason} Nothing in it was run.`);

export const cutShort = (): SandtableError =>
  badLink(
    "This link has been cut short or changed, as some chat apps do to long links. Ask for it again, or for the game's file.",
  );

function inflated(code: string): string {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let [source, size] = ["", 0];
  const inflate = new Inflate((part, isLast) => {
    if ((size += part.length) > MOST_SOURCE_BYTES)
      throw badLink(`This link unpacks to more than ${MOST_SOURCE_BYTES / 1000} kB, which is too large for a game.`);
    source += decoder.decode(part, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length; at += BYTES_A_STEP)
    inflate.push(bytes.subarray(at, at + BYTES_A_STEP), at + BYTES_A_STEP >= bytes.length);
  return source;
}

/** The source, if it is whole and is that of the version. */
export function unpackSource(packed: string, version: string): string {
  if (packed.length > MOST_LINK_CHARACTERS) {
    const most = MOST_LINK_CHARACTERS.toLocaleString("en");
    throw badLink(
      `This link is too large: its game takes more than ${most} characters. Ask for the game's file instead.`,
    );
  }
  try {
    const source = inflated(packed);
    if (packed !== "" && versionOf(source) === version) return source;
  } catch (error) {
    if (error instanceof SandtableError) throw error;
  }
  throw cutShort();
}
