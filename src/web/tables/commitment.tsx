import type { JSX } from "preact";
import type { TableView } from "../../host/shared/protocol.js";
import { commitmentTo } from "../../session/commitment.js";
import { Fold } from "../ui/fold.js";

interface CommitmentProps {
  readonly table: TableView;
  /** The commitment as this device first saw it. A host that could change its word would be bound by none. */
  readonly first: string;
}

/** What the host has promised of its dice and, once the game is over, whether its seed bears that out. */
export function Commitment({ table: { commitment, seed, dice }, first }: CommitmentProps): JSX.Element {
  const isBroken = commitment !== first || (seed !== undefined && commitmentTo(seed) !== first);
  const verdict = seed === undefined ? "The dice are sealed" : "✓ The seed matches its commitment";
  return (
    <>
      {isBroken && (
        <p class="problem" role="alert">
          The host's seed is not the one that it committed to when this device first saw the table. Do not trust its
          dice.
        </p>
      )}
      <Fold class="nest commitment" summary={isBroken ? "The commitment" : verdict}>
        <p class="small">
          The host's dice come from a secret seed, which it shows when the game is over. It committed to that seed at
          the start, by this SHA-256 hash: <code>{first}</code>
        </p>
        {seed !== undefined && (
          <>
            <p class="small">
              The seed: <code>{seed}</code>
            </p>
            <p class="small">
              This device has checked the hash. To check every die too, export the save, and run this with its file as
              SAVE: <code>sandtable replay SAVE --commitment {first}</code>
            </p>
          </>
        )}
        {dice !== "server" && <p class="small soft">Real dice that people enter are taken on trust.</p>}
      </Fold>
    </>
  );
}
