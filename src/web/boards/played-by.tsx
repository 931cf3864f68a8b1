import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

/** Where people share a side, the one who plays a person or unit of it. */
export type PlayerOf = (who: string, side?: string) => { readonly name: string; readonly isYou: boolean } | undefined;

export const Players = createContext<PlayerOf>(() => undefined);

/** A tag for a card. It is nothing on a device that everyone shares. */
export function PlayedBy({ who, side }: { readonly who: string; readonly side?: string }): JSX.Element | null {
  const player = useContext(Players)(who, side);
  if (!player) return null;
  return (
    <span class={`played-by ${player.isYou ? "is-you" : ""}`}>
      <span class="unseen">, played by </span>
      {player.isYou ? "you" : player.name}
    </span>
  );
}
