import { createContext } from "preact";

/** The sides that people are about to play, so that a set-up editor can keep each one's secrets from the others. */
export const PlayersContext = createContext<readonly string[]>([]);
