/** Who a request is from. Only its `Authorization` header gives it any right: there are no cookies. */
import type { IncomingMessage } from "node:http";
import { SandtableError } from "../../engine/definition/errors.js";
import type { Access, Tables } from "../tables/index.js";
import { isLoopback } from "./addresses.js";
import { keyMatcher } from "./host-key.js";
import type { Rates } from "./rates.js";
import { HttpRefusal } from "./replies.js";

const unauthorized = (message: string): SandtableError => new SandtableError("forbidden", message, { path: "token" });

export const tokenOf = ({ headers }: IncomingMessage): string | undefined =>
  /^Bearer +(\S.*)$/i.exec(headers.authorization ?? "")?.[1];

/** Only a proxy on this computer is believed, and only for the address that it added itself. */
function addressOf({ socket, headers }: IncomingMessage): string {
  const peer = socket.remoteAddress ?? "";
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  return (isLoopback(peer) && forwarded.at(-1)!.trim().slice(0, 64)) || peer;
}

/** Refuses what a browser says that another site's page sent. Such a page has no token, so this is a second guard. */
export function checkSameOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): void {
  const { origin, host, "sec-fetch-site": site, "sec-fetch-mode": mode } = headers;
  if (site === "same-origin" || mode === "navigate") return;
  if (site === undefined || site === "none") {
    if (origin === undefined || origin.replace(/^https?:\/\//, "") === host || publicUrl?.startsWith(`${origin}/`))
      return;
  }
  const message =
    "A page of another site cannot use this host. If a proxy stands before the host, give its address to --url.";
  throw new HttpRefusal(403, { code: "forbidden", message, path: "origin" });
}

export interface Callers {
  /** Refuses any request that does not hold the host's key. */
  host(request: IncomingMessage): Promise<void>;
  /** Refuses any that does not hold a token of this table. */
  atTable(request: IncomingMessage, table: string): Promise<Access>;
  /** Takes either, and gives nothing for the key. */
  hostOrAtTable(request: IncomingMessage, table: string): Promise<Access | undefined>;
}

export function callersOf(tables: Tables, key: string, rates: Rates): Callers {
  const isKey = keyMatcher(key);

  /** A good token is never refused for another's guesses, since many players may share an address. */
  async function refuse(request: IncomingMessage, error: unknown): Promise<never> {
    await rates.wrongTokenRate.count(addressOf(request));
    throw error;
  }

  /** A key that a person chose may be guessed, so after too many tries from afar the right one is refused too. */
  async function holdsKey(request: IncomingMessage): Promise<boolean> {
    const [token, address] = [tokenOf(request), addressOf(request)];
    if (token === undefined) return false;
    if (isLoopback(address)) return isKey(token);
    await rates.wrongKeyRate.count(address);
    if (!isKey(token)) return false;
    rates.wrongKeyRate.reset(address);
    return true;
  }

  function authorize(request: IncomingMessage, table: string): { access: Access } | { error: unknown } {
    const token = tokenOf(request);
    if (token === undefined)
      return { error: unauthorized("This needs a token of the table. Send it as Authorization: Bearer TOKEN.") };
    try {
      return { access: tables.authorize(table, token) };
    } catch (error) {
      return { error };
    }
  }

  const counted = (access: Access): Promise<Access> => rates.requestRate.count(access.tokenHash).then(() => access);

  return {
    async host(request) {
      if (await holdsKey(request)) return;
      const message =
        tokenOf(request) === undefined
          ? "This needs the host's key. Send it as Authorization: Bearer KEY."
          : "That is not this host's key. Ask whoever runs the host for it.";
      return refuse(request, unauthorized(message));
    },
    atTable(request, table) {
      const found = authorize(request, table);
      return "access" in found ? counted(found.access) : refuse(request, found.error);
    },
    async hostOrAtTable(request, table) {
      const found = authorize(request, table);
      if ("access" in found) return counted(found.access);
      return (await holdsKey(request)) ? undefined : refuse(request, found.error);
    },
  };
}
