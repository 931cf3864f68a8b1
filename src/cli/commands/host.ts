import { isIP } from "node:net";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { quote, SandtableError, unknownName } from "../../engine/definition/errors.js";
import { tidyName } from "../../formats/names.js";
import { printable } from "../../formats/printable.js";
import { LOOPBACK } from "../../node/static-server.js";
import { checkWritable } from "../../node/write-file.js";
import { EVERY_IPV4_ADDRESS, isLoopback } from "../../server/http/addresses.js";
import { checkKey, keyFile } from "../../server/http/host-key.js";
import { HOST_LIMITS, type HostLimits } from "../../server/http/limits.js";
import { badFlag, flagsNamed, readCount, splitAssignment, uniquely, type Flags } from "../arguments/flags.js";
import type { Call, Command, Io } from "../command.js";
import { checkOwnFile } from "../files.js";
import { hostBanner } from "../output/host-banner.js";
import { warn } from "../output/output.js";
import { untilInterrupted } from "../run-lab.js";
import { builtApp, PORT_FLAG, readPort } from "../serving.js";

const KEY_VARIABLE = "SANDTABLE_HOST_KEY";
const SHORTEST_SAFE_KEY = 16;

/** Where the system keeps a user's data. */
function usualFolder({ XDG_DATA_HOME, LOCALAPPDATA }: Io["env"]): string {
  const onMac = process.platform === "darwin" && join(homedir(), "Library", "Application Support");
  const onWindows = process.platform === "win32" && LOCALAPPDATA;
  return join(XDG_DATA_HOME || onMac || onWindows || join(homedir(), ".local", "share"), "sandtable");
}

function readData({ flags, io }: Call): string {
  if (flags.text("data") === "") throw badFlag("data", "--data needs a folder's name.");
  return resolve(flags.text("data") ?? usualFolder(io.env));
}

export function readListen(flags: Flags): string {
  const address = flags.text("listen")?.replace(/^\[(.*)\]$/, "$1");
  if (address === undefined) return flags.has("lan") ? EVERY_IPV4_ADDRESS : LOOPBACK;
  if (flags.has("lan")) throw badFlag("listen", "Give --lan or --listen, not both.");
  if (address === "localhost") return LOOPBACK;
  if (isIP(address)) return address;
  throw badFlag(
    "listen",
    `--listen needs an IP address, such as 192.168.1.20, not ${quote(address)}. A port goes in --port.`,
  );
}

function readPublicUrl(flags: Flags): string | undefined {
  const text = flags.text("url");
  if (text === undefined) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/?$/, "/");
  throw badFlag("url", "--url needs a plain address, such as https://games.example.org, with no password, ? or #.");
}

function readLimits(flags: Flags): Partial<HostLimits> {
  const names = Object.keys(HOST_LIMITS);
  const given = flags.all("limit").map((text) => {
    const [typed, count] = splitAssignment("limit", text, "NAME=N");
    const name = tidyName(typed, names);
    if (!names.includes(name)) throw unknownName("limit of a host", typed, names, { path: "limit" });
    return [name, readCount("limit", count)] as const;
  });
  return uniquely("limit", given);
}

async function backUp(call: Call, file: string): Promise<void> {
  const unused = ["port", "lan", "listen", "url", "load", "limit"].find((flag) => call.flags.has(flag));
  if (unused) throw badFlag(unused, `--backup makes one copy and starts no host, so leave out --${unused}.`);
  checkOwnFile(call, "backup", file);
  checkWritable(file, call.flags.has("force"));
  const count = (await import("../../server/tables/index.js")).backUp(readData(call), file);
  call.io.stdout.write(`Copied ${count} ${count === 1 ? "table" : "tables"} to ${printable(file)}.\n`);
}

/** The app's `games.json`. A game that cannot run in a browser can still be played at a table that a program makes. */
async function gamesForApp({ flags, io }: Call): Promise<string | undefined> {
  if (!flags.has("load")) return undefined;
  const { siteGameOf, withoutNamesakes } = await import("../../node/site-games.js");
  const games = flags.all("load").flatMap((file) => {
    try {
      return siteGameOf(file);
    } catch (error) {
      if (!(error instanceof SandtableError)) throw error;
      warn(io, `${error.message} Until then the app cannot set it up, and only POST /api/tables makes a table of it.`);
      return [];
    }
  });
  return JSON.stringify({ games: withoutNamesakes(games) });
}

async function host(call: Call): Promise<void> {
  const { flags, io } = call;
  if (flags.has("force")) throw badFlag("force", "--force lets --backup replace a file, and has no other use here.");
  const [data, listen, publicUrl] = [readData(call), readListen(flags), readPublicUrl(flags)];
  const key = io.env[KEY_VARIABLE] ? checkKey(io.env[KEY_VARIABLE], KEY_VARIABLE) : undefined;
  const settings = { port: readPort(flags), limits: readLimits(flags), app: builtApp(), load: flags.all("load") };
  const onNotice = (message: string): void => warn(io, message);

  const { startHost } = await import("../../server/http/index.js");
  const running = await startHost({
    data,
    listen,
    publicUrl,
    key,
    games: await gamesForApp(call),
    onNotice,
    ...settings,
  });
  const interrupted = untilInterrupted();
  const keyPlace = key === undefined ? keyFile(data) : KEY_VARIABLE;
  const { localUrl } = running;
  const [addresses, ownKey] = [running.addresses(), key === undefined ? running.key : undefined];
  io.stdout.write(hostBanner(io, { localUrl, addresses, isProxied: publicUrl !== undefined, ownKey, keyPlace, data }));
  if (addresses.length === 0 && !isLoopback(listen))
    warn(io, "This computer is on no network. Join one, and start again.");
  if (addresses.length > 0 && running.key.length < SHORTEST_SAFE_KEY)
    warn(io, `The key in ${keyPlace} is short enough to guess. Give it ${SHORTEST_SAFE_KEY} characters or more.`);
  io.stderr.write("Ctrl-C stops it. Every move is kept.\n");
  await interrupted;
  await running.close();
}

export const command: Command = {
  usage: "[--lan]",
  description:
    "It serves the app and keeps the tables, until Ctrl-C. It listens on 127.0.0.1 alone unless told otherwise. " +
    `Making a table takes its key, which is ${KEY_VARIABLE}, or else is made once and kept with the data.`,
  examples: [
    "sandtable host --lan",
    "sandtable host --url https://games.example.org",
    "sandtable host --backup tables.sqlite",
  ],
  ownLimits: Object.keys(HOST_LIMITS),
  flags: {
    lan: { summary: "Let the phones on this network in" },
    listen: { value: "ADDRESS", summary: "Listen on this IP address" },
    port: PORT_FLAG,
    url: { value: "URL", summary: "The address that links are to give, behind a proxy" },
    data: { value: "DIR", summary: "The folder of the tables and the key; by default, among your user's data" },
    ...flagsNamed("load"),
    limit: { value: "NAME=N", repeats: true, summary: "Change one of the host's limits" },
    backup: { value: "FILE", summary: "Copy the tables to a file, and stop; a host may be running" },
    ...flagsNamed("force"),
  },
  run: (call) => (call.flags.has("backup") ? backUp(call, call.flags.text("backup")!) : host(call)),
};
