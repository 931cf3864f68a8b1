import { render } from "preact";
import { siteGames } from "./sandbox/site-games.js";
import { App } from "./shell/app.js";
import { keepDraftsOverReload } from "./storage/drafts.js";
import { guardBusyButtons } from "./ui/busy-buttons.js";
import { guardTaps } from "./ui/tap-guard.js";
import "./styles/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/surfaces.css";

keepDraftsOverReload();
void siteGames();
guardTaps();
guardBusyButtons();
render(<App />, document.getElementById("app")!);
