import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { folderWith } from "./support/command.js";
import { inProject } from "./support/processes.js";

/** Runs a file of browser tests, with no program on the PATH. */
const withoutPrograms = (env) =>
  spawnSync(process.execPath, [inProject("node_modules/vitest/vitest.mjs"), "run", "tests/web/offline.test.ts"], {
    env: { PATH: folderWith()(), NO_COLOR: "1", ...env },
    encoding: "utf8",
  });

test("a test whose program is missing is skipped by name, with the cure", () => {
  const { status, stdout } = withoutPrograms({});
  expect(stdout).toMatch(/^skipped: tests\/web\/offline\.test\.ts > \w+/m);
  expect(stdout).toMatch(/^\d+ skipped\. Chromium is missing\..*apt-get install chromium\.$/m);
  expect(status).toBe(0);
});

test("in CI the program is required", () => {
  const { status, stderr } = withoutPrograms({ CI: "true" });
  expect(stderr).toContain("CI must run every test. Chromium is missing.");
  expect(status).toBe(1);
});
