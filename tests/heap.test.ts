import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { inProject } from "./support/processes.js";

function inSmallHeap(...args) {
  const command = ["--max-old-space-size=512", inProject("dist/cli/main.js"), ...args];
  return spawnSync(process.execPath, command, { encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] });
}

test("a result with as many outcomes as the limit allows fits a 512 MB heap", () => {
  expect(inSmallHeap("odds", "d300000", "--exact", "--json")).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ["outcomes", "odds", "d1000*1000+d1000"],
  ["outcomes", "sim", "d1000000", "--runs", "3000000"],
  ["memory", "odds", "(1000d1000000>500000)*400+d290", "--exact"],
])("past the limit %s, %s %s is refused in that heap", (limit, ...args) => {
  expect(inSmallHeap(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(`--limit ${limit}=N`) });
});
