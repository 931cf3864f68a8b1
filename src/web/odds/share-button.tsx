import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LinkField } from "../own-games/link-field.js";
import { findCode } from "../sandbox/find-code.js";
import { isOwnName, unpinned } from "../sandbox/names.js";
import { Icon } from "../ui/icon.js";
import { parseRoute } from "../ui/route.js";
import { Sheet } from "../ui/sheet.js";
import { findGame } from "../worker/catalog.js";

interface Shared {
  readonly link: string;
  readonly holds: string;
}

const HOLDS = "the input and your house rules, and nothing is sent anywhere.";

/** A link to a page of a user's game holds that game too, so that it opens for someone who lacks it. */
async function sharedOf(link: string): Promise<Shared> {
  const [name = ""] = parseRoute(link).parts;
  const code = isOwnName(name) ? await findCode(name) : undefined;
  if (!code) return { link, holds: `It holds ${HOLDS}` };
  const [{ linkToCode }, { title }] = await Promise.all([import("../own-games/link.js"), findGame(name)]);
  const whole = linkToCode({ ...code, title }, unpinned(link));
  if (whole) return { link: whole, holds: `It holds the game's code, ${HOLDS}` };
  const without = "The game is too large for a link, so it opens only for someone who has imported the game's file.";
  return { link: unpinned(link), holds: `It holds ${HOLDS} ${without}` };
}

export function ShareButton({ link }: { readonly link: string }): JSX.Element {
  const [shared, setShared] = useState<Shared>();
  return (
    <>
      <button class="button" onClick={async () => setShared(await sharedOf(link))}>
        <Icon name="link" /> Link to this calculation
      </button>
      {shared && (
        <Sheet title="A link to this calculation" onClose={() => setShared(undefined)}>
          <LinkField link={shared.link}>{shared.holds}</LinkField>
        </Sheet>
      )}
    </>
  );
}
