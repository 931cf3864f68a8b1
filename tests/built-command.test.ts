import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { folderWith } from "./support/command.js";
import { needs } from "./support/programs.js";

const { bin, version } = JSON.parse(readFileSync("package.json", "utf8"));
const DEFINITION = `sandtable() { '${process.execPath}' '${resolve(bin.sandtable)}' "$@"; }`;
const shell = (script, cwd) => spawnSync("bash", ["-c", `${DEFINITION}\n${script}`], { encoding: "utf8", cwd });

beforeEach(needs("Bash"));

test("it starts with a shebang, and knows its version", () => {
  expect(readFileSync(bin.sandtable, "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(shell("sandtable --version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test("a closed pipe ends it quietly", () => {
  const script = "set -o pipefail; sandtable odds d5000 --json | head -c 1";
  expect(shell(script)).toMatchObject({ status: 0, stdout: "{", stderr: "" });
});

test("a write that the disk refuses loses nothing", () => {
  const at = folderWith({ "game.json": "the old game" });
  const script = "ulimit -f 1; sandtable roll claustrophobia/fight --example --seed 1 --save game.json --force";
  const { status, stderr } = shell(script, at());
  expect([status, readFileSync(at("game.json"), "utf8"), readdirSync(at())]).toEqual([
    1,
    "the old game",
    ["game.json"],
  ]);
  expect(stderr).toMatch(/^error: Cannot write game.json: .* Nothing was changed.\n$/);
});

test("a user's game needs nothing beside it, and a fault in it is given with its line", () => {
  const game = `export default ({ defineGame, defineCheck, z }) => defineGame({ id: "mine", procedures: {
    go: defineCheck({ input: z.object({}),
      resolve: (table) => table.dye(6) }) } });`;
  const at = folderWith({ "my game.js": game, "package.json": '{"type": "commonjs"}' });
  expect(shell("sandtable roll mine/go --load 'my game.js'", at())).toMatchObject({
    status: 1,
    stderr: "error: my game.js, line 3: TypeError: table.dye is not a function\n",
  });
});

test("bash completes what follows an equals sign", () => {
  const script = `source <(sandtable completion bash)
    COMP_LINE="sandtable roll danger-close/contact --choose pourItOn=su"; COMP_POINT=\${#COMP_LINE}
    _sandtable; echo "\${COMPREPLY[@]}"`;
  expect(shell(script).stdout).toBe("surprise\n");
});
