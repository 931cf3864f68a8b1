// Points dist/cli/main.js and the threads' scripts at a bundle of the same code. Node spends about a millisecond on
// each module that it loads, and each needs some 250, so this is most of their start-up. The library stays as tsc
// wrote it.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const CLI = inProject("dist/cli");
const CHUNKS = join(CLI, "bundle");
/** Most commands need these. Any other package is loaded from node_modules, when it is needed. */
const INLINED = [
  ...["zod", "fastest-levenshtein", "pure-rand", "picocolors", "@exodus/bytes"],
  ...["fast-string-width", "fast-string-truncated-width", "jsep", "yalps", "heap"],
];

/** These and all that they import go in one file. Games and the other commands stay apart, to load when asked for. */
const CORE = /dist[\\/](engine[\\/]index|cli[\\/](dispatch|commands[\\/](odds|roll)))\.js$/;

const THREAD = inProject("dist/node/thread.js");
const TABLES_THREAD = inProject("dist/server/tables/thread-entry.js");
const LIBRARY = inProject("dist/index.js");
const WHOLE_ZOD = "./zod.js";
const MINIFY = { compress: false, mangle: { keepNames: true } };

const isExternal = (id) =>
  id === WHOLE_ZOD ||
  (!id.startsWith(".") && !isAbsolute(id) && !INLINED.some((name) => `${id}/`.startsWith(`${name}/`)));

/** Code that finds files beside itself, such as a thread's script, must still look where tsc put it. */
const keepOwnUrls = {
  name: "keep-own-urls",
  transform(code, id) {
    if (!code.includes("import.meta.url")) return null;
    const original = JSON.stringify(relative(CHUNKS, id).replaceAll("\\", "/"));
    return { code: code.replaceAll("import.meta.url", `new URL(${original}, import.meta.url).href`), map: null };
  },
};

/** A user's game is handed all of zod. Giving it a copy of its own lets ours be cut down to what the games use. */
const wholeZodApart = {
  name: "whole-zod-apart",
  transform: (code, id) =>
    id === LIBRARY ? { code: code.replace('from "zod"', `from "${WHOLE_ZOD}"`), map: null } : null,
};

function licenceOf(name) {
  const file = ["LICENSE", "LICENSE.md", "license"]
    .map((each) => inProject(`node_modules/${name}/${each}`))
    .find(existsSync);
  return `${name}\n\n${readFileSync(file, "utf8")}`;
}

rmSync(CHUNKS, { recursive: true, force: true });
await build({ input: { zod: "zod" }, cwd: CLI, platform: "node", output: { dir: CHUNKS, minify: MINIFY } });
await build({
  input: { dispatch: join(CLI, "dispatch.js"), thread: THREAD, "tables-thread": TABLES_THREAD },
  platform: "node",
  external: isExternal,
  makeAbsoluteExternalsRelative: false,
  plugins: [keepOwnUrls, wholeZodApart],
  output: { dir: CHUNKS, minify: MINIFY, codeSplitting: { groups: [{ name: "core", test: CORE }] } },
});
writeFileSync(join(CHUNKS, "LICENSES.txt"), INLINED.map(licenceOf).join("\n\n"));
const main = join(CLI, "main.js");
writeFileSync(main, readFileSync(main, "utf8").replace('"./dispatch.js"', '"./bundle/dispatch.js"'));
writeFileSync(THREAD, 'export { default } from "../cli/bundle/thread.js";\n');
writeFileSync(TABLES_THREAD, 'import "../../cli/bundle/tables-thread.js";\n');
