import type { JSX } from "preact";
import { forgetCrash, heldBack } from "../sandbox/crashes.js";
import { current } from "../ui/route.js";

current.subscribe(() => (heldBack.value = undefined));

export function CrashNotice(): JSX.Element | null {
  const version = heldBack.value;
  if (version === undefined) return null;
  function runAgain(): void {
    forgetCrash(version!);
    location.reload();
  }
  return (
    <div class="notice banner row spread small" role="status">
      A game was kept from running, in case it stops the app again.
      <button class="button" onClick={runAgain}>
        Run it anyway
      </button>
    </div>
  );
}
