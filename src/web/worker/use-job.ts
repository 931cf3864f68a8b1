import { useEffect, useMemo, useState } from "preact/hooks";
import type { JobOptions } from "../../host/host.js";
import type { Job, JobKind, JobResult } from "../../host/jobs/index.js";
import type { JobProgress } from "../../host/jobs/job.js";
import { host } from "./host.js";

interface JobStatus<Result> {
  readonly status: "idle" | "working" | "done" | "failed" | "cancelled";
  /** Always of the present request. While working or once cancelled, it is what had been found so far. */
  readonly result?: Result;
  readonly progress?: JobProgress<Result>;
  readonly error?: unknown;
}

export interface JobState<Result> extends JobStatus<Result> {
  /** The last result of any request, to show dimmed until the new one comes. */
  readonly latest?: Result;
  cancel(): void;
  retry(): void;
}

/**
 * Keeps a job's result up to date with its request, which is JSON; `undefined` asks for nothing.
 * A new request stops the old one, whose answer is then never seen. `delay` lets typing settle first.
 */
export function useJob<Kind extends JobKind>(request: Job<Kind> | undefined, delay = 0): JobState<JobResult<Kind>> {
  return useWork(request && JSON.stringify(request), (options) => host.run(request!, options), delay);
}

/** The same for any work, which is begun again whenever its key changes. */
export function useWork<Result>(
  key: string | undefined,
  run: (options: JobOptions<Result>) => Promise<Result>,
  delay = 0,
): JobState<Result> {
  const [attempt, setAttempt] = useState(0);
  const controller = useMemo(() => new AbortController(), [key, attempt]);
  const [known, setKnown] = useState<{ of?: AbortController; last?: JobStatus<Result>; latest?: Result }>({});
  const { signal } = controller;

  function learn(news: JobStatus<Result>): void {
    if (signal.aborted) return;
    setKnown(({ of, last, latest }) => {
      const result = news.result ?? (of === controller ? last?.result : undefined);
      return { of: controller, last: { ...news, result }, latest: result ?? latest };
    });
  }

  useEffect(() => {
    if (key === undefined) return undefined;
    const onProgress = (progress: JobProgress<Result>): void =>
      learn({ status: "working", progress, result: progress.partial });
    const timer = setTimeout(() => {
      run({ signal, onProgress }).then(
        (result) => learn({ status: "done", result }),
        (error: unknown) => learn({ status: "failed", error }),
      );
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [controller]);

  return {
    ...((known.of === controller && known.last) || { status: key === undefined ? "idle" : "working" }),
    latest: known.latest,
    cancel() {
      learn({ status: "cancelled" });
      controller.abort();
    },
    retry: () => setAttempt(attempt + 1),
  };
}
