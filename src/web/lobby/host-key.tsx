/** Only someone with the host's key can make a table. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Heading } from "../ui/heading.js";
import { Loaded, useLoaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { linkTo, parseRoute, showAddress, type PageProps } from "../ui/route.js";
import { TextEntry } from "../ui/text-entry.js";
import { useAttempt } from "../ui/use-attempt.js";
import { askHost, canBeToken, hostKey, isUnauthorized, keepHostKey } from "./this-host.js";

const WRONG_KEY = "That is not this host's key. Copy the whole of it, or its link, from where the host is running.";
const OLD_KEY = "The key that this browser had is no longer this host's.";

/** Takes the key, or the link that holds it. One that is wrong replaces nothing. */
async function acceptKey(text: string): Promise<void> {
  const key = parseRoute(text.slice(text.indexOf("#/host?"))).query.get("key") ?? text;
  if (!canBeToken(key)) throw new Error(WRONG_KEY);
  const info = await askHost(key).catch((error: unknown) => {
    throw isUnauthorized(error) ? new Error(WRONG_KEY) : error;
  });
  if (!info) throw new Error("There is no host at this address. Start one with: sandtable host --lan");
  keepHostKey(key);
}

function KeyEntry({ fault, onAccept }: { readonly fault?: unknown; onAccept?(): void }): JSX.Element {
  const [attempt, refusal] = useAttempt();
  return (
    <section class="card stack" aria-label="The host's key">
      <p>
        Making a table needs <strong>the host's key</strong>. <code>sandtable host</code> prints a link that holds it,
        or says where it is kept. Open that link here, or paste it below. Joining a table needs no key.
      </p>
      <TextEntry
        label="The key, or its link"
        action="Use it"
        isVerbatim
        onEnter={(text) => void attempt(() => acceptKey(text).then(onAccept))}
      />
      <Problem error={refusal ?? fault} />
    </section>
  );
}

function NoHost(): JSX.Element {
  return (
    <section class="card stack" aria-label="How to host">
      <p>
        A table needs a host, and this address has none. On a computer in the room, run{" "}
        <code>sandtable host --lan</code>, and open the link that it prints.
      </p>
      <p class="small soft">
        To bring a game from here, export its save, and at the host press <b>Make a table</b>, then{" "}
        <b>Go on from a save file</b>. For a campaign, export its file, and import that at the host's address.
      </p>
    </section>
  );
}

interface WithKeyProps {
  children(key: string): ComponentChildren;
}

function TriedKey({ tried: key, children }: WithKeyProps & { readonly tried: string | undefined }): JSX.Element {
  const [tries, setTries] = useState(0);
  const found = useLoaded(() => askHost(key), [tries]);
  if (!found) return <div aria-busy="true" />;
  if ("value" in found) return !found.value ? <NoHost /> : key === undefined ? <KeyEntry /> : <>{children(key)}</>;
  if (isUnauthorized(found.error)) return <KeyEntry fault={OLD_KEY} />;
  return (
    <div class="stack">
      <Problem error={found.error} />
      <div class="row">
        <button class="button" onClick={() => setTries(tries + 1)}>
          Try again
        </button>
      </div>
    </div>
  );
}

/** Shows its children once there is a host and this browser has its key, and until then what is missing. */
export function WithHostKey({ children }: WithKeyProps): JSX.Element {
  return (
    <TriedKey key={hostKey.value} tried={hostKey.value}>
      {children}
    </TriedKey>
  );
}

const goOn = (): void => location.replace(linkTo("tables/new"));

/** `host?key=…`, the link that the command prints. */
export function HostKeyPage({ route }: PageProps): JSX.Element {
  async function open(): Promise<{ fault: unknown } | undefined> {
    const key = route.query.get("key");
    try {
      if (key !== null) await acceptKey(key);
    } catch (fault) {
      showAddress(linkTo("host"));
      return { fault };
    }
    return void goOn();
  }
  return (
    <Loaded load={open}>
      {(failed) =>
        failed && (
          <div class="page narrow stack">
            <Heading title="The host's key" />
            <KeyEntry fault={failed.fault} onAccept={goOn} />
          </div>
        )
      }
    </Loaded>
  );
}
