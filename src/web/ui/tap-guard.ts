/**
 * A tap counts only if its maker could have seen what it lands on. This drops the second half of a double tap, and a
 * tap on a control that has only just come under the finger. It watches the whole page, so no control needs a guard
 * of its own. Keys are never dropped. What is meant to be tapped again and again is marked `data-repeats`.
 */

/** Longer than a double tap, and than it takes to stop a finger that is on its way down. */
export const REACTION_MILLISECONDS = 400;
const SAME_PLACE_PIXELS = 32;

const CONTROLS = "button, a, label, input, select, textarea, summary, [role=application]";
const REPEATING = "[data-repeats], label:not(.button), input, select, textarea, summary";

interface Look {
  readonly box: DOMRect;
  readonly words: string;
}

interface History {
  readonly look: Look;
  readonly earlier: readonly (Look & { readonly until: number })[];
}

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  readonly control: Element | null;
  /** What it is on, if that takes quick taps. */
  readonly repeating: Element | null;
}

const ABSENT: History = { look: { box: new DOMRect(), words: "" }, earlier: [] };
const histories = new WeakMap<Element, History>();

/** What says what a control does. A figure that arrives on it does not, and nor does what is drawn on a map. */
function wordsOf(control: HTMLElement): string {
  return control.role === "application" ? "" : (control.dataset.option ?? control.textContent.replace(/\P{L}/gu, ""));
}

const lookOf = (control: HTMLElement): Look => ({ box: control.getBoundingClientRect(), words: wordsOf(control) });

const isSameLook = ({ box, words }: Look, other: Look): boolean =>
  words === other.words && (["x", "y", "width", "height"] as const).every((key) => box[key] === other.box[key]);

/** A move that the user made, by scrolling or turning the device, is no surprise to them. */
function recordControls(isUsersDoing: boolean): void {
  const now = performance.now();
  for (const control of document.querySelectorAll<HTMLElement>(CONTROLS)) {
    const [look, known] = [lookOf(control), histories.get(control) ?? ABSENT];
    if (isSameLook(look, known.look)) continue;
    const recent = known.earlier.filter(({ until }) => now - until < REACTION_MILLISECONDS);
    histories.set(control, { look, earlier: isUsersDoing ? recent : [...recent, { ...known.look, until: now }] });
  }
}

function tapOf({ clientX: x, clientY: y, timeStamp: time, target }: MouseEvent): Tap {
  const element = target as Element;
  const control = element.closest(CONTROLS);
  return { x, y, time, control, repeating: control ? element.closest(REPEATING) : element };
}

const isNear = (one: Tap, other: Tap): boolean => Math.hypot(one.x - other.x, one.y - other.y) < SAME_PLACE_PIXELS;

function isSecondHalf(tap: Tap, last: Tap | undefined): boolean {
  if (!last || (tap.repeating && tap.repeating === last.repeating)) return false;
  return tap.time - last.time < REACTION_MILLISECONDS && isNear(tap, last);
}

function isUnseen({ x, y, time, control }: Tap): boolean {
  const { look, earlier } = (control && histories.get(control)) ?? ABSENT;
  const wasHere = ({ box, words }: Look): boolean =>
    words === look.words && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return earlier.some((old) => time - old.until < REACTION_MILLISECONDS && !wasHere(old));
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardTaps(): void {
  let press: (Tap & { readonly isDropped: boolean }) | undefined;
  let last: Tap | undefined;
  const listen = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, hear, true);

  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["class", "open"] };
  new MutationObserver(() => recordControls(false)).observe(document.body, changes);
  listen("scroll", () => recordControls(true));
  listen("resize", () => recordControls(true));

  // A map acts before any click, so the verdict is given as the finger comes down.
  listen("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const tap = tapOf(event);
    press = { ...tap, isDropped: isSecondHalf(tap, last) || isUnseen(tap) };
    if (press.isDropped) drop(event);
  });
  listen("pointerup", (event) => {
    if (press && !press.isDropped && isNear(press, tapOf(event))) last = { ...press, time: event.timeStamp };
  });
  listen("pointercancel", () => (press = undefined));
  listen("mousedown", (event) => press?.isDropped && drop(event));
  listen("click", (event) => {
    const [pressed, tap] = [press, tapOf(event)];
    press = undefined;
    // A key's click has no count.
    if (!pressed || event.detail === 0) return;
    const isSwapped = tap.control !== pressed.control && isUnseen({ ...tap, time: pressed.time });
    if (pressed.isDropped || isSwapped) drop(event);
  });
}
