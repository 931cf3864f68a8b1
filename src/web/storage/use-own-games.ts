import { useLoaded } from "../ui/loaded.js";
import type { OwnGame } from "./database.js";
import { listOwnGames, ownGameChanges } from "./own-games.js";

/** The user's games, kept up to date. It is empty until they have loaded. */
export function useOwnGames(): OwnGame[] {
  const loaded = useLoaded(listOwnGames, [ownGameChanges.value]);
  return loaded && "value" in loaded ? loaded.value : [];
}
