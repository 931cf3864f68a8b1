import { leaves } from "../../engine/definition/json.js";
import type { Session } from "../../session/session.js";
import type { SeatView } from "./messages.js";

const MOST_NAMES = 2000;

/** What a fight itself says of how to show a position. */
export function pictureOf({ procedure, setup }: Session, position: unknown): SeatView["picture"] {
  if (procedure.kind !== "fight" || position === null) return undefined;
  const picture = { drawing: procedure.draw?.(position), panels: procedure.layout?.(position) };
  // Only without a `view` is the position the state that `nameInState` knows, with no secret in it.
  if (procedure.view || procedure.layout || !procedure.nameInState) return picture;
  const names = leaves(position)
    .slice(0, MOST_NAMES)
    .map(([path]) => [path, procedure.nameInState!(path.split("."), position, setup)])
    .filter(([, name]) => typeof name === "string");
  return { ...picture, names: Object.fromEntries(names) };
}
