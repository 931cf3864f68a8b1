import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { gistOf } from "../../formats/summaries/summary.js";
import { announce } from "../ui/announce.js";
import type { Odds } from "./use-odds.js";

interface GlanceProps {
  readonly odds: Pick<Odds, "labels"> & { readonly job: Pick<Odds["job"], "status" | "result" | "latest"> };
  readonly goal?: string;
  /** Which of several it is. */
  readonly whose?: string;
  /** The page announces the odds itself. */
  readonly isSilent?: boolean;
}

/** One figure of the odds, which stays in sight while the form is filled in, and leads to the rest. */
export function Glance({ odds: { job, labels }, goal, whose, isSilent }: GlanceProps): JSX.Element {
  const found = job.result ?? (job.status === "working" ? job.latest : undefined);
  const waiting = { words: "The odds", figure: job.status === "working" ? "…" : "–" };
  const gist = useMemo(() => found && gistOf(found, labels, goal), [found, JSON.stringify(labels), goal]);
  const { words, figure } = gist ? { ...gist, ...(whose && { words: `Mean of ${whose}` }) } : waiting;
  useEffect(() => {
    // Odds that arrive late must not speak over a roll in front of them.
    if (!isSilent && job.status === "done" && !document.querySelector("dialog[open]")) announce(`${words}: ${figure}`);
  }, [job.status, job.result]);
  useEffect(() => () => announce(""), []);
  function show(): void {
    const card = document.getElementById("odds")!;
    card.scrollIntoView();
    card.focus();
  }
  return (
    <button class={`glance ${job.result ? "" : "is-stale"}`} onClick={show}>
      <span class="small">{words}</span> <strong>{figure}</strong>
    </button>
  );
}
