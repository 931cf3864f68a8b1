/**
 * What a player has done at a table, and its host has yet to acknowledge. Local storage takes it at once, so that it
 * outlasts a page that is closed the next moment. Each request has its own key, so that no tab overwrites another's.
 */

const PREFIX = "sandtable-unsent ";

/** Where storage is blocked, a request lasts only as long as the page. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const keysFrom = (start: string): string[] =>
  withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(start))) ?? [];

const remove = (key: string): void => withStorage((storage) => storage.removeItem(key));

export interface Unsent<Request> {
  /** In the order in which they were made. */
  list(): Request[];
  /** It replaces any with the same id. */
  keep(request: Request): void;
  forget(request: Request): void;
}

export function unsentAt<Request extends { readonly id: string }>(
  table: string,
  viewer: string | number,
  route: string,
): Unsent<Request> {
  type Stored = { readonly place: number; readonly request: Request };
  const start = `${PREFIX}${table} ${viewer} ${route} `;
  const stored = (): Stored[] =>
    keysFrom(start)
      .flatMap((key) => withStorage((storage) => JSON.parse(storage.getItem(key)!) as Stored | null) ?? [])
      .sort((one, other) => one.place - other.place);
  return {
    list: () => stored().map(({ request }) => request),
    keep(request) {
      const all = stored();
      const place = all.find((each) => each.request.id === request.id)?.place ?? (all.at(-1)?.place ?? 0) + 1;
      withStorage((storage) => storage.setItem(start + request.id, JSON.stringify({ place, request })));
    },
    forget: ({ id }) => remove(start + id),
  };
}

export const hasUnsent = (table: string): boolean => keysFrom(`${PREFIX}${table} `).length > 0;

export const forgetUnsent = (table: string): void => keysFrom(`${PREFIX}${table} `).forEach(remove);
