import { signal } from "@preact/signals";

/** What follows the `#`. Keeping it there lets any host serve the app, under any path. */
export interface Route {
  /** The first part of the path; "" is the home page. */
  readonly page: string;
  readonly parts: readonly string[];
  readonly query: URLSearchParams;
}

export interface PageProps {
  readonly route: Route;
}

export type LinkQuery = Readonly<Record<string, string | undefined>>;

/** A browser escapes the letters of a name such as `dé`. */
function decoded(part: string): string {
  try {
    return decodeURI(part);
  } catch {
    return part;
  }
}

export function parseRoute(hash: string): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [page = "", ...parts] = path
    .split("/")
    .filter((part) => part !== "")
    .map(decoded);
  return { page, parts, query: new URLSearchParams(query) };
}

/** `linkTo("rules/top-secret")` is `#/rules/top-secret`. What is `undefined` is left out of the query. */
export function linkTo(path: string, query: LinkQuery = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `#/${path}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ""}`;
}

export const linkToGame = (id: string): string => linkTo(id === "dice" ? id : `games/${id}`);

let visits = 0;
/** `visit` counts navigations, so that each opens its page afresh. */
export const current = signal({ route: parseRoute(location.hash), visit: visits });

addEventListener("hashchange", () => (current.value = { route: parseRoute(location.hash), visit: ++visits }));

export function goTo(link: string): void {
  location.hash = link;
}

/** Opens the page that the address names afresh. */
export const reopen = (): void => void dispatchEvent(new HashChangeEvent("hashchange"));

/** Leaves a page that is done with. If `link` is where the user came from, Back must not show it a second time. */
export function returnTo(link: string): void {
  // Older browsers do not tell where the user came from.
  const { navigation } = window as Partial<Window>;
  const last = navigation?.currentEntry && navigation.entries()[navigation.currentEntry.index - 1];
  if (last?.url === new URL(link, location.href).href) history.back();
  else location.replace(link);
}

/** Changes the address to match the page, without opening it again. */
export function showAddress(link: string): void {
  history.replaceState(null, "", link);
}

/** The same for some parts of the query. The rest stay as they are. */
export function showInAddress(changes: LinkQuery): void {
  const { page, parts, query } = parseRoute(location.hash);
  showAddress(linkTo([page, ...parts].join("/"), { ...Object.fromEntries(query), ...changes }));
}
