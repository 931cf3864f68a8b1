import type { ComponentType } from "preact";
import { HomePage } from "../home/home-page.js";
import type { PageProps } from "../ui/route.js";

type Page = ComponentType<PageProps>;

/** By the first part of the route. Each is fetched when first opened. */
export const PAGES = new Map<string, () => Promise<Page>>([
  ["", async () => HomePage],
  ["games", async () => (await import("../home/game-page.js")).GamePage],
  ["setup", async () => (await import("../lobby/setup-page.js")).SetupOrTablePage],
  ["play", async () => (await import("../lobby/moved-game.js")).PlayOrMovedPage],
  ["table", async () => (await import("../lobby/table-page.js")).TablePage],
  ["tables", async () => (await import("../lobby/tables-page.js")).TablesPage],
  ["host", async () => (await import("../lobby/host-key.js")).HostKeyPage],
  ["campaigns", async () => (await import("../campaign/campaigns-page.js")).CampaignsPage],
  ["campaign", async () => (await import("../campaign/campaign-page.js")).CampaignPage],
  ["odds", async () => (await import("../odds/odds-page.js")).OddsPage],
  ["dice", async () => (await import("../dice/dice-page.js")).DicePage],
  ["kept", async () => (await import("../saved/saved-page.js")).SavedPage],
  ["open", async () => (await import("../own-games/open-page.js")).OpenGamePage],
  ["rules", async () => (await import("../rules/rules-page.js")).RulesPage],
  ["lab", async () => (await import("../lab/lab-page.js")).LabPage],
  ["workshop", async () => (await import("../workshop/workshop-page.js")).WorkshopPage],
]);

export const NAVIGATION = [
  { page: "", title: "Games" },
  { page: "dice", title: "Dice" },
  { page: "lab", title: "Lab" },
  { page: "workshop", title: "Workshop" },
  { page: "kept", title: "Kept" },
];
