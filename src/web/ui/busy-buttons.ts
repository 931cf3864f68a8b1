import { options, type VNode } from "preact";

type Click = (event: Event) => unknown;

const busy = new WeakSet<EventTarget>();

const oneAtATime =
  (onClick: Click): Click =>
  (event) => {
    const button = event.currentTarget!;
    if (busy.has(button)) return;
    const work = onClick(event);
    if (!(work instanceof Promise)) return;
    busy.add(button);
    void work.finally(() => busy.delete(button));
  };

/** A button whose `onClick` gives a promise ignores taps and keys until it settles, however slow storage is. */
export function guardBusyButtons(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode) => {
    const { type, props } = vnode as VNode<{ onClick?: Click }>;
    if (type === "button" && props.onClick) props.onClick = oneAtATime(props.onClick);
    next?.(vnode);
  };
}
