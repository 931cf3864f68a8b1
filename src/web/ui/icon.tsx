import type { JSX } from "preact";

const PATHS = {
  about: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 8v6m0-9.5v.1",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  die: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  down: "m6 9 6 6 6-6",
  export: "M12 4v11m-4-4 4 4 4-4M5 19h14",
  forward: "m5 6 6 6-6 6m8-12 6 6-6 6",
  hint: "M9 18h6m-5 3h4M12 3a6 6 0 0 0-3.5 10.9V15h7v-1.1A6 6 0 0 0 12 3z",
  import: "M12 15V4M8 8l4-4 4 4M5 19h14",
  keep: "M7 4h10v16l-5-4-5 4z",
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1",
  log: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  play: "M8 5v14l11-7z",
  plus: "M6 12h12M12 6v12",
  remove: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  repeat: "M4 11V10a3 3 0 0 1 3-3h12m-3-3 3 3-3 3M20 13v1a3 3 0 0 1-3 3H5m3 3-3-3 3-3",
  talk: "M4 5h16v11H10l-4 4v-4H4z",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zm0 0v16m0-13 4-1.5M12 11l7-2.5M12 15l8-3m-8 7 7-3",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  up: "m6 15 6-6 6 6",
  wait: "M6 3h12M6 21h12M8 3v4l8 10v4M16 3v4L8 17v4",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
} as const;

/** Decoration: the control that holds it gives the name. */
export function Icon({ name }: { readonly name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
