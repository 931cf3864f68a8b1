/** How the present text stands, from what loading it and working out its odds have found. */
import { useEffect, useRef, useState } from "preact/hooks";
import { REFERENCE } from "virtual:workshop-content";
import type { Compiled } from "../sandbox/compile.js";
import { announce } from "../ui/announce.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import { withCure } from "./cures.js";
import { faultInWords, faultOf, type Fault } from "./fault.js";
import type { Finding } from "./results.js";
import type { Verdict } from "./use-compiled.js";

/** A fault stays this long after a key, so that it does not flicker while it is being mended. */
const LINGER_MILLISECONDS = 600;
const QUIET_MILLISECONDS = 1_000;

export interface Standing {
  /** Whether all else here is of the present text. */
  readonly isSettled: boolean;
  readonly fault: Fault | undefined;
  /** The chief figure of its odds. */
  readonly gist: string | undefined;
  /** The last text whose rules ran. */
  readonly working: Compiled | undefined;
  /** `undefined` while the odds are being worked out. */
  onFinding(finding: Finding | undefined): void;
}

/** Has a screen reader say how things stand once typing has stopped, and only if that has changed. */
function useQuietAnnouncement(words: string | undefined): void {
  const said = useRef("");
  useEffect(() => {
    if (words === undefined || words === said.current) return undefined;
    function say(): void {
      if (!document.querySelector("dialog[open]")) announce((said.current = words!));
    }
    const timer = setTimeout(say, QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [words]);
}

export function useStanding(source: string, verdict: Verdict, procedure: ProcedureInfo | undefined): Standing {
  const [found, onFinding] = useState<Finding>();
  const finding = found?.procedure === procedure?.name ? found : undefined;
  const isSettled = verdict.isCurrent && (verdict.fault !== undefined || finding !== undefined);
  const error = verdict.fault ?? finding?.fault;

  const last = useRef<{ fault?: Fault; working?: Compiled }>({}).current;
  const [, redraw] = useState<object>();
  if (isSettled) last.fault = error === undefined ? undefined : withCure(faultOf(error), source, REFERENCE);
  if (finding && finding.fault === undefined) last.working = verdict.good!.code;
  useEffect(() => {
    if (isSettled || !last.fault) return undefined;
    function forget(): void {
      last.fault = undefined;
      redraw({});
    }
    const timer = setTimeout(forget, LINGER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [source, isSettled]);

  const { fault, working } = last;
  const gist = isSettled && !fault ? finding?.gist : undefined;
  // A problem with the input is an alert of its own.
  useQuietAnnouncement(isSettled && fault ? faultInWords(fault) : gist);
  return { isSettled, fault, gist, working, onFinding };
}
