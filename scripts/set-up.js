// Runs before the scripts that a newcomer types: it installs and builds whatever is missing or out of date.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import "./check-node.js";

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined);
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command) {
  try {
    execSync(command, { stdio: "inherit" });
  } catch ({ status }) {
    // The command has already said why.
    process.exit(status ?? 1);
  }
}

const { packages } = readJson("package-lock.json");
const wanted = Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies });
const isInstalled = (name) =>
  readJson(`node_modules/${name}/package.json`)?.version === packages[`node_modules/${name}`].version;
if (!wanted.every(isInstalled)) run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");

const within = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((file) => join(folder, file))];
const sources = [...within("src"), ...within("scripts"), "package-lock.json", "tsconfig.json", "vite.config.js"];
// The service worker is the last file that a build writes.
const builtAt = changedAt("dist/web/sw.js");
if (sources.some((path) => changedAt(path) > builtAt)) run("npm run build");
