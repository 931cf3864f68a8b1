import { makeCatalog } from "../../games/catalog.js";
import { describe } from "../../host/describe.js";
import { fightsIn } from "../../host/description.js";

/** The build replaces this file with its value, so that the first screen needs no worker; see `vite.config.js`. */
export const GAME_TITLES = (await describe(makeCatalog())).map(({ id, title, summary, procedures }) => ({
  id,
  title,
  summary,
  fights: fightsIn(procedures),
}));
