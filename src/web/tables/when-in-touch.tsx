import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasUnsent } from "../storage/unsent.js";
import { Heading } from "../ui/heading.js";
import { useLoaded } from "../ui/loaded.js";
import { Problem, ProblemPage } from "../ui/problem.js";
import { OutOfTouch } from "./client.js";

const MILLISECONDS_BETWEEN_TRIES = 3_000;

interface WhenInTouchProps {
  /** The table's. */
  readonly id: string;
  open(): Promise<ComponentChildren>;
}

/** Opens a table's page, and tries again for as long as its host is out of touch. */
export function WhenInTouch({ id, open }: WhenInTouchProps): JSX.Element {
  const [tries, setTries] = useState(0);
  const found = useLoaded(open, [tries]);
  const error = found && "error" in found ? found.error : undefined;
  useEffect(() => {
    if (!(error instanceof OutOfTouch)) return undefined;
    const timer = setTimeout(() => setTries(tries + 1), MILLISECONDS_BETWEEN_TRIES);
    return () => clearTimeout(timer);
  }, [error]);
  if (!found) return <div class="page" aria-busy="true" />;
  if ("value" in found) return <>{found.value}</>;
  if (!(error instanceof OutOfTouch)) return <ProblemPage error={error} />;
  return (
    <div class="page narrow stack">
      <Heading title="Out of touch" />
      <Problem error={error} />
      <p>The table will open here as soon as the host answers.</p>
      {hasUnsent(id) && <p>What you last played or said here is kept, and will be sent then.</p>}
    </div>
  );
}
