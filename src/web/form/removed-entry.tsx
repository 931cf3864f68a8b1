import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface RemovedEntryProps {
  readonly title: string;
  /** How far down the screen the entry ended when it was removed. */
  readonly bottom: number;
  readonly canReturn: boolean;
  putBack(): void;
}

/** Stands in a list where an entry was. It ends where the entry did, so nothing below comes under the finger. */
export function RemovedEntry({ title, bottom, canReturn, putBack }: RemovedEntryProps): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = row.current!;
    const shortfall = (): number => bottom - element.getBoundingClientRect().bottom;
    scrollBy({ top: -shortfall(), behavior: "instant" });
    // Near the top of the page there is not enough to scroll.
    if (shortfall() >= 1) element.style.minHeight = `${element.offsetHeight + shortfall()}px`;
    element.querySelector("button")!.focus({ preventScroll: true });
  }, []);
  return (
    <div class="removed-entry" ref={row}>
      <p class="small soft">{title} is removed.</p>
      <button type="button" class="button" aria-label={`Put back ${title}`} disabled={!canReturn} onClick={putBack}>
        Put back
      </button>
    </div>
  );
}
