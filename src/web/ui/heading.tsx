import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Emblem } from "./emblem.js";
import { linkToGame } from "./route.js";

export function useTitle(title: string): void {
  useEffect(() => void (document.title = `${title} · Sandtable`), [title]);
}

interface HeadingProps {
  readonly title: string;
  /** The game that the page belongs to, which it links back to. */
  readonly game?: { readonly id: string; readonly title: string; readonly sourceVersion?: string };
  /** Another page that it belongs to, such as a campaign's. */
  readonly back?: { readonly link: string; readonly title: string };
  readonly emblem?: string;
  readonly children?: ComponentChildren;
}

/** The top of a page. It names the browser's tab too. */
export function Heading({ title, game, emblem = game?.id, children, ...props }: HeadingProps): JSX.Element {
  const back = props.back ?? (game && { link: linkToGame(game.id), title: game.title });
  useTitle(back ? `${title} · ${back.title}` : title);
  return (
    <div class="heading">
      {emblem && <Emblem of={emblem} />}
      <div class="stack">
        {back && (
          <a class="label" href={back.link}>
            ‹ {back.title} {game?.sourceVersion && <span class="tag">Own code</span>}
          </a>
        )}
        <h1>{title}</h1>
        {children && <p class="soft">{children}</p>}
      </div>
    </div>
  );
}
