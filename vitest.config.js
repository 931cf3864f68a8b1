import { availableParallelism } from "node:os";
import { join, relative, sep } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { SHORT_RUN_FLAGS } from "./tests/support/node-flags.js";

/** Tests of the whole product take longest. Begun last, one of them would leave the other cores idle. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const isUnit = ({ moduleId }) => Number(moduleId.startsWith(`${this.ctx.config.root}/src/`));
    return (await super.sort(files)).toSorted((a, b) => isUnit(a) - isUnit(b));
  }
}

/** `npm test` builds first, so its tests import the build of a module, which needs no transforming and runs faster. */
const importsTheBuild = {
  name: "imports-the-build",
  enforce: "pre",
  resolveId(id, importer) {
    if (!importer || !id.startsWith(".")) return null;
    const [top, ...rest] = relative(import.meta.dirname, join(importer, "..", id)).split(sep);
    return top === "src" && rest[0] !== "web" ? join(import.meta.dirname, "dist", ...rest) : null;
  },
};

const APP_PARTS = "src/web/**/*.test.ts";
const PROJECTS = [
  // Loading the games afresh for each file would take longer than most files' tests.
  { name: "product", include: ["src/**/*.test.ts", "tests/**/*.test.ts"], exclude: [APP_PARTS], isolate: false },
  // These replace modules and globals, which no other file must inherit.
  { name: "app parts", include: [APP_PARTS] },
];

export default defineConfig(({ mode }) => ({
  test: {
    projects: PROJECTS.map((test) => ({ extends: true, plugins: mode === "built" ? [importsTheBuild] : [], test })),
    reporters: ["default", "./tests/support/skipped-reporter.js"],
    sequence: { sequencer: SlowFirst },
    // Browser and queue tests often wait, so even two cores keep up with three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    execArgv: SHORT_RUN_FLAGS,
    // No test needs extra certificates, and reading them slows the start of every program that a test runs.
    env: { NODE_EXTRA_CA_CERTS: "" },
    server: { deps: { external: [/\/dist\//] } },
    // No test measures time; this only stops a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
}));
