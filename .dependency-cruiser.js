import { readdirSync } from "node:fs";

const GAMES = ["boots-on-the-ground", "claustrophobia", "danger-close", "firefight-tactical", "top-secret"];
const GAME = ["data", "schemas", "rules", "players", "view", "procedures"];
/** Stands for the files that lie loose beside the folders. */
const LOOSE = ".";

/** In each folder, a part imports only those before it. Parts in one list do not import each other. */
const ORDER = {
  src: [
    "engine",
    "plain-dice",
    "games",
    "session",
    "review",
    "lab",
    "formats",
    "campaign",
    "host",
    LOOSE,
    "node",
    "server",
    ["cli", "web"],
  ],
  "src/engine": [
    "definition",
    "notation",
    "goals",
    "run",
    "step",
    "simulate",
    "odds",
    "best",
    "search",
    "drivers",
    LOOSE,
  ],
  "src/games": [GAMES, LOOSE],
  ...Object.fromEntries(GAMES.map((game) => [`src/games/${game}`, [...GAME, LOOSE]])),
  "src/games/boots-on-the-ground": [
    ...["data", "forces", "rules", "turn", "map", "tabletop", "battle"],
    ...["players", "picture", "previews", "scenarios", "procedures", LOOSE],
  ],
  "src/games/danger-close/rules": [LOOSE, ["mission", "downtime"]],
  "src/lab": ["playtest"],
  "src/formats": ["schemas", "wording", "reading", "summaries", "grids", "charts"],
  "src/host": ["jobs", "sessions", "shared"],
  "src/node": ["queue"],
  "src/server": ["tables", "http"],
  "src/cli": ["arguments", "output", "job", "play", "campaign", "commands"],
  "src/web": [
    ...["public", "styles", "ui", "storage", "threads", "sandbox", "worker", "own-games"],
    ...["form", "presets", "rules", "setup"],
    ...[
      "boards",
      "play",
      "tables",
      "lobby",
      "odds",
      "lab",
      "workshop",
      "dice",
      "home",
      "campaign",
      "saved",
      "shell",
      LOOSE,
    ],
  ],
  "src/web/sandbox": [LOOSE, "inside"],
  "src/web/boards": [LOOSE, [...GAMES, "plain"]],
  "src/web/boards/boots-on-the-ground": ["map", "status", "orders", "replay", "editor", LOOSE],
  "src/web/boards/firefight-tactical": ["editor"],
};

function checkAllListed(parent) {
  for (const entry of readdirSync(`${import.meta.dirname}/${parent}`, { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    if (!ORDER[parent]?.flat().includes(entry.name)) throw new Error(`Give ${parent}/${entry.name} a place in ORDER.`);
    checkAllListed(`${parent}/${entry.name}`);
  }
}
checkAllListed("src");

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

function orderRules([parent, order]) {
  const pathOf = (part) => (part === LOOSE ? `^${parent}/[^/]+$` : `^${parent}/${part}/`);
  return order.flatMap((parts, place) =>
    [parts].flat().flatMap((part) => {
      const others = order
        .slice(place)
        .flat()
        .filter((other) => other !== part);
      if (others.length === 0) return [];
      // Where loose files have no place, a folder must not reach a later one through them.
      const to = { path: others.map(pathOf), ...(!order.includes(LOOSE) && { reachable: true }) };
      return forbid(`${parent}/${part}-imports-only-earlier-parts`, { path: pathOf(part) }, to);
    }),
  );
}

export default {
  forbidden: [
    ...Object.entries(ORDER).flatMap(orderRules),
    forbid("no-cycles", {}, { circular: true }),
    forbid("web-never-imports-node", { path: "^src/web/" }, { path: "^src/(node|server)/" }),
    forbid(
      "only-node-server-and-cli-touch-node",
      { path: "^src/", pathNot: "^src/(node|server|cli)/" },
      { dependencyTypes: ["core"] },
    ),
    forbid(
      "games-use-the-engine-through-its-index",
      { path: "^src/games/[^/]+/" },
      // A game's client words things too, and must not bring in the drivers.
      {
        path: "^src/(engine|plain-dice)/",
        pathNot: ["^src/engine/(notation/)?index\\.ts$", "/definition/wording\\.ts$"],
      },
    ),
    forbid(
      "boards-import-their-game-through-its-client",
      { path: "^src/web/boards/([^/]+)/" },
      { path: "^src/games/", pathNot: "^src/games/$1/client\\.ts$" },
    ),
    forbid("root-export-imports-no-game", { path: "^src/index\\.ts$" }, { path: "^src/games/", reachable: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
