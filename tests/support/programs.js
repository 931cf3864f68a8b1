import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The programs that some tests need and npm cannot install, each with the names that it goes by. */
const PROGRAMS = {
  // The headless shell is the same browser without its own windows, which cost more to open than most tests to run.
  Chromium: {
    names: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    debian: "chromium",
  },
  Redis: { names: ["valkey-server", "redis-server"], debian: "redis-server" },
  Bash: { names: ["bash"], debian: "bash" },
};

/** Its path, or `undefined` if it is not installed. */
export function findProgram(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return PROGRAMS[program].names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function missingProgram(program) {
  const { names, debian } = PROGRAMS[program];
  return `${program} is missing. Put ${names.join(" or ")} on the PATH; on Debian, apt-get install ${debian}.`;
}

/** For `beforeEach`, or to call with a test's context: it skips the test without the program, but fails it in CI. */
export const needs =
  (program) =>
  ({ skip }) => {
    if (findProgram(program)) return;
    if (process.env.CI) throw new Error(`CI must run every test. ${missingProgram(program)}`);
    skip(missingProgram(program));
  };
