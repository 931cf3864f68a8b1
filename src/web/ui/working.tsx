import type { JSX } from "preact";

/** As `useJob` gives it. */
interface JobState {
  readonly status: "idle" | "working" | "done" | "failed" | "cancelled";
  readonly progress?: { readonly share?: number; readonly doing?: string };
  readonly result?: unknown;
  readonly error?: unknown;
  cancel(): void;
  retry(): void;
}

interface WorkingProps {
  readonly label: string;
  /** From 0 to 1, if it is known. */
  readonly share?: number;
  onCancel(): void;
}

/** Progress, with a way to stop. */
export function Working({ label, share, onCancel }: WorkingProps): JSX.Element {
  return (
    <div class="row working">
      <span class="small soft">{label}</span>
      {share === undefined ? <progress aria-label={label} /> : <progress aria-label={label} value={share} />}
      <button class="button quiet" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

interface JobStatusProps {
  readonly job: JobState;
  /** Whether an earlier answer is on show, in which case a brief wait needs no bar. */
  readonly hasAnswer: boolean;
  readonly stopped: string;
}

/** How far a job has got, or else the means to start it again. */
export function JobStatus({ job, hasAnswer, stopped }: JobStatusProps): JSX.Element | null {
  const { status, progress } = job;
  if (status === "working" && (progress || !hasAnswer)) {
    return <Working label={progress?.doing ?? "Working"} share={progress?.share} onCancel={job.cancel} />;
  }
  if (status !== "cancelled") return null;
  return (
    <div class="row spread">
      <span class="soft">{stopped}</span>
      <button class="button" onClick={job.retry}>
        Start again
      </button>
    </div>
  );
}
