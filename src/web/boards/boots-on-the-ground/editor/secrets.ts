/** What a set-up holds that someone who is about to play it must not see: the other side's hidden units and bore sights. */
import { useContext, useState } from "preact/hooks";
import { isRecord, valueAt } from "../../../../engine/json.js";
import { enemyOf, SIDES, type Side } from "../../../../games/boots-on-the-ground/data/levels.js";
import type { SetupEditorProps } from "../../board.js";
import { PlayersContext } from "../../players.js";
import { without } from "./edits.js";
import { listAt, type Path } from "./pieces.js";

export interface Secrets {
  /** Where the input has the secrets that are being kept, in its own order. */
  readonly kept: readonly Path[];
  /** The sides that they belong to. */
  readonly sides: readonly Side[];
  /** There are secrets, and the user has asked to see them, or has made them. */
  readonly areShown: boolean;
  show(isShown: boolean): void;
  /** For the editor's own changes, which stay on show if nothing was being kept. */
  onChange(input: unknown): void;
}

function secretsOf(input: unknown, side: Side): Path[] {
  return listAt(input, [side, "units"]).flatMap((_, place) => {
    const unit = [side, "units", String(place)];
    if (valueAt(input, [...unit, "hidden"])) return [unit];
    return valueAt(input, [...unit, "boreSight"]) === undefined ? [] : [[...unit, "boreSight"]];
  });
}

/** Whether a dotted path leads to a secret, or into one. */
export const isKept = ({ kept }: Secrets, path: string): boolean =>
  kept.some((secret) => `${path}.`.startsWith(`${secret.join(".")}.`));

export const withoutSecrets = (input: unknown, kept: readonly Path[]): unknown =>
  kept.reduceRight((rest, path) => without(rest, path), input);

/** Leave is given for one draft and what is made from it, so an example or a file that replaces it starts covered. */
export function useSecrets({ input, onChange }: SetupEditorProps): Secrets {
  const players = useContext(PlayersContext);
  const [shown, setShown] = useState(() => ({ drafts: new WeakSet<object>() }));
  const all = SIDES.filter((side) => players.includes(enemyOf(side))).flatMap((side) => secretsOf(input, side));
  const areShown = all.length > 0 && shown.drafts.has(input as object);
  const kept = areShown ? [] : all;
  return {
    kept,
    areShown,
    sides: SIDES.filter((side) => kept.some(([owner]) => owner === side)),
    show: (isShown) => setShown({ drafts: new WeakSet(isShown ? [input as object] : []) }),
    onChange(next) {
      if (kept.length === 0 && isRecord(next)) shown.drafts.add(next);
      onChange(next);
    },
  };
}
