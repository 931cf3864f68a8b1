const KEPT_MINUTES = 10;
const MOST_KEPT = 10_000;

/** Does some work once for a name. A repeat gets the same result, unless the first try failed. */
export type Once<Result> = (name: string, work: () => Promise<Result>) => Promise<Result>;

/** For a double tap, or a request that is sent again because its reply was lost. It is kept in memory alone. */
export function rememberRepeats<Result>(): Once<Result> {
  const kept = new Map<string, { readonly until: number; readonly result: Promise<Result> }>();
  return (name, work) => {
    const now = Date.now();
    // The oldest come first.
    for (const [old, { until }] of kept) {
      if (until > now && kept.size < MOST_KEPT) break;
      kept.delete(old);
    }
    if (!kept.has(name)) {
      const result = work();
      kept.set(name, { until: now + KEPT_MINUTES * 60_000, result });
      result.catch(() => kept.delete(name));
    }
    return kept.get(name)!.result;
  };
}
