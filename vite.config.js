import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { build, defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { FRAME_SCRIPT } from "./src/web/sandbox/frame-script.ts";
import { workshopContent } from "./scripts/workshop-content.js";

/** A module with all that it imports, as one text. */
async function bundled(entry, format) {
  const options = { write: false, minify: false, lib: { entry, formats: [format], name: "bundle" } };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { ...options, rolldownOptions: { output: { codeSplitting: false } } },
  });
  return output[0].code;
}

const evaluate = async (entry) =>
  import(`data:text/javascript;base64,${Buffer.from(await bundled(entry, "es")).toString("base64")}`);

/** Works out the list of games while building, so that the first screen loads none of them. */
const bakeGameTitles = {
  name: "bake-game-titles",
  load: {
    filter: { id: /\/web\/threads\/game-titles\.ts$/ },
    handler: async (id) => `export const GAME_TITLES = ${JSON.stringify((await evaluate(id)).GAME_TITLES)};`,
  },
};

const admitFrameScript = {
  name: "admit-frame-script",
  transformIndexHtml: (html) =>
    html.replace("FRAME_SCRIPT", createHash("sha256").update(FRAME_SCRIPT).digest("base64")),
};

/** A sandbox's worker can fetch nothing, so it is one plain script. */
function sandboxInOneScript() {
  let isSandbox;
  return {
    name: "sandbox-in-one-script",
    options: ({ input }) => void (isSandbox = String(input).includes("/sandbox/inside/")),
    outputOptions: (options) => (isSandbox ? { ...options, format: "iife", codeSplitting: false } : null),
  };
}

/** The same for `npx vite`, which otherwise serves a worker file by file. */
const serveSandbox = {
  name: "serve-sandbox",
  configureServer({ middlewares, config }) {
    const path = "/sandbox/inside/game.worker.ts";
    middlewares.use(path, (request, response, next) => {
      if (!request.url.includes("worker_file")) return next();
      bundled(config.root + path, "iife").then((code) => response.end(code), next);
    });
  },
};

const worksOffline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Sandtable",
    short_name: "Sandtable",
    description: "Rulings, exact odds and whole fights for tabletop firefight games.",
    theme_color: "#2f3622",
    background_color: "#ece3cf",
    icons: [192, 512].flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,png,woff2}"],
    // Routes follow the "#", so no other address is the app's to answer for.
    navigateFallback: null,
    clientsClaim: true,
    runtimeCaching: [
      // For a tab that stays on the last version. `shell/update.tsx` fills this cache.
      { urlPattern: /\/assets\//, handler: "CacheFirst", options: { cacheName: "sandtable-outgoing" } },
      // The site's own games change without the app. Offline, those that the browser has kept stand.
      { urlPattern: /\/games\.json$/, handler: async ({ request }) => fetch(request).catch(() => Response.json({})) },
    ],
  },
});

/** Left to itself the bundler makes some seventy files of one page, and each is a trip to the server. */
const inFewFiles = (...groups) => ({
  checks: { pluginTimings: false },
  output: { codeSplitting: { groups: [{ name: "entry", tags: ["$initial"] }, ...groups] } },
});
// Only a restore and a sandbox need zod on the main thread, so they stay out.
const PAGE_PARTS = {
  name: "page-parts",
  test: /\/src\/web\/(?!saved\/|sandbox\/(?!names|find-code|site-games)|own-games\/(?!version-notice|link-field)|boards\/[^/]+\/)/,
  minShareCount: 2,
};
const DRIVERS = {
  name: "drivers",
  test: /\/src\/(engine|notation|host\/jobs\/(index|setup|odds))|\/node_modules\/pure-rand\//,
};

export default defineConfig({
  root: fileURLToPath(new URL("src/web", import.meta.url)),
  base: "./",
  logLevel: "warn",
  plugins: [bakeGameTitles, admitFrameScript, serveSandbox, workshopContent, worksOffline],
  worker: { format: "es", plugins: () => [sandboxInOneScript()], rolldownOptions: inFewFiles(DRIVERS) },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The Workshop's editor is one file, fetched only there.
    chunkSizeWarningLimit: 600,
    rolldownOptions: inFewFiles(PAGE_PARTS),
  },
});
