/** A link for another device: as a code to scan, and as text to copy. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../ui/icon.js";
import { useLoaded } from "../ui/loaded.js";
import { linkTo } from "../ui/route.js";
import { askHost, siteForOthers, thisSite } from "./this-host.js";
import "./lobby.css";

/** The blank margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

function QrCode({ text, label }: { readonly text: string; readonly label: string }): JSX.Element {
  const code = useLoaded(async () => (await import("uqr")).encode(text, { border: QUIET_ZONE, ecc: "M" }), [text]);
  if (!code || "error" in code) return <div class="qr-code" />;
  const { size, data } = code.value;
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`${label}, as a QR code`}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** A page on plain HTTP has no clipboard, but may still copy what is selected. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

interface SharedLinkProps {
  readonly id: string;
  readonly token: string;
  /** Such as `The invitation`. */
  readonly label: string;
}

export function SharedLink({ id, token, label }: SharedLinkProps): JSX.Element {
  const info = useLoaded(() => askHost());
  const field = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ token: string; isCopied: boolean }>();
  if (!info) return <div class="qr-code" aria-busy="true" />;
  const site = siteForOthers(thisSite(), "value" in info ? info.value?.address : undefined);
  const url = (site ?? thisSite()) + linkTo(`table/${id}`, { token });
  return (
    <div class="stack shared-link">
      {site === undefined ? (
        <p class="notice small">
          This link works only on this computer. For phones, start the host again with <code>sandtable host --lan</code>{" "}
          and reload this page. The table is kept.
        </p>
      ) : (
        <QrCode text={url} label={label} />
      )}
      <div class="entry-line">
        <input ref={field} aria-label={label} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
        <button class="button" onClick={async () => setTried({ token, isCopied: await copy(field.current!) })}>
          <Icon name="copy" /> Copy
        </button>
        {"share" in navigator && (
          <button class="button" onClick={() => navigator.share({ url }).catch(() => undefined)}>
            Send
          </button>
        )}
      </div>
      <p class="small soft" role="status">
        {tried?.token === token &&
          (tried.isCopied ? "Copied." : "It is selected. Hold it, or press Ctrl+C, to copy it.")}
      </p>
    </div>
  );
}
