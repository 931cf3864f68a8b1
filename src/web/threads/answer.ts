/** A worker's side of a call. */
import type { Host } from "../../host/host.js";
import type { Report } from "./pool.js";

const MILLISECONDS_BETWEEN_REPORTS = 100;

function throttled(report: Report): Report {
  let reportedAt = performance.now();
  return (progress) => {
    if (performance.now() - reportedAt < MILLISECONDS_BETWEEN_REPORTS) return;
    reportedAt = performance.now();
    report(progress);
  };
}

export function answer(host: Host, method: keyof Host, args: readonly unknown[], report?: Report): Promise<unknown> {
  const call = host[method] as (...args: unknown[]) => Promise<unknown>;
  return call(...args, report && { onProgress: throttled(report) });
}
