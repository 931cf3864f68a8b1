/** What `host` prints as it starts. */
import { renderUnicodeCompact } from "uqr";
import { printable } from "../../formats/printable.js";
import type { Io } from "../command.js";
import { themeFor, wantsColour } from "./colours.js";

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;
/** From the 256 colours, which a terminal's theme leaves alone. */
const [WHITE_ON_BLACK, RESET] = ["\u001B[38;5;231;48;5;16m", "\u001B[0m"];

/** The blocks are the light modules. With colours it is right in any terminal; without them, in a dark one. */
function qrCode(text: string, hasColour: boolean): string[] {
  const lines = renderUnicodeCompact(text, { border: QUIET_ZONE }).split("\n");
  return hasColour ? lines.map((line) => WHITE_ON_BLACK + line + RESET) : lines;
}

export interface HostFacts {
  readonly localUrl: string;
  /** For other devices, the likeliest first. */
  readonly addresses: readonly string[];
  readonly isProxied: boolean;
  /** The key, unless it came from the environment. */
  readonly ownKey?: string;
  /** The file or variable that holds the key. */
  readonly keyPlace: string;
  readonly data: string;
}

function aboutAddresses({ localUrl, addresses, isProxied }: HostFacts): string[] {
  if (isProxied) return [`The proxy is to pass requests to ${localUrl}`];
  if (addresses.length === 0) return ["Only this computer can reach it. For phones, start it with --lan."];
  const others = addresses.slice(1);
  return others.length === 0
    ? []
    : [`If phones cannot reach it, try --listen with another address: ${others.join(", ")}`];
}

export function hostBanner(io: Io, facts: HostFacts): string {
  const { localUrl, addresses, isProxied, ownKey, keyPlace, data } = facts;
  const { strong } = themeFor(io);
  const address = addresses[0] ?? localUrl;
  // The local address is the one that `serve` has, so the browser's own games are there to move to a table.
  const ownUrl = isProxied || io.env.SSH_CONNECTION ? address : localUrl;
  // Anything but a terminal may be a log.
  const toMakeTable =
    ownKey !== undefined && io.stdout.isTTY
      ? [
          "To make a table, open this link, and keep it to yourself:",
          strong(`${ownUrl}#/host?key=${encodeURIComponent(ownKey)}`),
        ]
      : [
          `To make a table, open this link, and give it the key that is in ${printable(keyPlace)}:`,
          strong(`${ownUrl}#/tables/new`),
        ];
  return [
    `Sandtable is at ${address}`,
    ...aboutAddresses(facts),
    "",
    ...qrCode(address, wantsColour(io.env, io.stdout)),
    "",
    ...toMakeTable,
    "Each table then shows the code that its players scan.",
    "",
    `The tables are kept in ${printable(data)}`,
    "",
  ].join("\n");
}
