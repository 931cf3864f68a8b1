import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Some chat apps take no more than this in a message. */
const SAFE_CHARACTERS = 2_000;

interface LinkFieldProps {
  readonly link: string;
  /** What the link holds. */
  readonly children: ComponentChildren;
}

/** Copies a link to a route, and shows it too, since not every browser lets a page copy. */
export function LinkField({ link, children }: LinkFieldProps): JSX.Element {
  const address = new URL(link, location.href).href;
  const [copied, setCopied] = useState<string>();
  useLayoutEffect(() => {
    navigator.clipboard?.writeText(address).then(
      () => setCopied(address),
      () => undefined,
    );
  }, [address]);
  const holdsGame = link.startsWith("#/open/");
  const isLocal = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(location.hostname);
  return (
    <>
      <input aria-label="The link" readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
      <p class="small soft" role="status">
        {copied === address ? "Copied." : "Copy it from here."} {children}
        {holdsGame && address.length > SAFE_CHARACTERS && (
          <> It has {address.length.toLocaleString("en")} characters, which some chat apps cut short.</>
        )}
      </p>
      {holdsGame && isLocal && (
        <p class="notice small">
          This address opens only on this computer. For anyone else, share from a copy of the app that they can reach,
          or send the game's file.
        </p>
      )}
    </>
  );
}
