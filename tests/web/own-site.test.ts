import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../src/node/static-server.js";
import { folderWith, sandtable } from "../support/command.js";
import { closedPort, startCommand } from "../support/processes.js";
import { useApp, visit } from "./support/app.js";
import { region } from "./support/campaigns.js";
import { playToEnd, setupRoute, startFight } from "./support/playing.js";
import { expectAccessible } from "./support/usability.js";

const app = useApp();
const GAME = `import { SIDES } from "./die.js";
export default ({ defineGame, defineFight, z }) => defineGame({ id: "climb", title: "Climb", procedures: {
  go: defineFight({
    input: z.object({}),
    sides: () => ["red", "blue"],
    start: () => ({ red: { height: 0, maxHeight: SIDES } }),
    step: (table, { red }) => (table.choose("red", "nextMove", ["up", "on"]), { red: { ...red, height: table.die(SIDES) } }),
    outcome: ({ red }) => (red.height > 0 ? { fell: red.height === 1 } : undefined),
  }) } });`;
const dieOf = (sides) => `export const SIDES: number = ${sides};`;
const chart = (page) => page.locator(".bars").textContent();

test("a site shows its game under any path, takes a new version when written again, and plays offline on the plain board", async () => {
  const file = folderWith({ "climb.js": GAME, "die.ts": dieOf(4) });
  const write = () => sandtable(`site --load ${file("climb.js")} --out ${file("site")}`);
  expect((await write()).stdout).toContain("#/odds/climb/go");
  const site = await serveFolder(file("site"), 0, "/club/games/");
  onTestFinished(() => site.close());
  const page = await app.openAfresh(`${site.url}#/odds/climb/go`, { device: "phone", serviceWorkers: "allow" });
  await expect.poll(() => chart(page)).toContain("25.0%");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  writeFileSync(file("die.ts"), dieOf(5));
  await write();
  await page.reload();
  await expect.poll(() => chart(page)).toContain("20.0%");

  await site.close();
  await page.reload();
  await page.locator("h1").waitFor();
  await visit(page, setupRoute("climb/go"));
  await startFight(page);
  const card = page.getByRole("group", { name: "Red", exact: true });
  expect(await card.textContent()).toMatch(/To play.*Height.*0 of 5/);
  expect(await page.locator(".prompt h2").textContent()).toBe("Next move");
  await playToEnd(page);
  const face = /\d$/.exec(await region(page, "The last dice").getByRole("img").getAttribute("aria-label"))[0];
  expect(await card.textContent()).toContain(`${face} of 5+${face}`);
  expect(await region(page, "Outcome").textContent()).toContain(`Fell${face === "1" ? "Yes" : "No"}`);
  await expectAccessible(page);
});

test("serve --load shows each saved change, and a fault beside the last good version", async () => {
  const [file, port] = [folderWith({ "climb.js": GAME, "die.ts": dieOf(4) }), await closedPort()];
  const server = startCommand(["serve", "--load", "climb.js", "--port", String(port)], { cwd: file() });
  await server.says(/Ctrl-C/);
  const page = await app.openAfresh(`http://127.0.0.1:${port}/#/odds/climb/go`);
  await expect.poll(() => chart(page)).toContain("25.0%");

  writeFileSync(file("die.ts"), `${readFileSync(file("die.ts"), "utf8")}\nconst = 1;`);
  await page.getByRole("alert").getByText("die.ts, line 2: SyntaxError").waitFor();
  await server.says(/die.ts, line 2/);
  expect(await chart(page)).toContain("25.0%");

  writeFileSync(file("die.ts~"), dieOf(5));
  renameSync(file("die.ts~"), file("die.ts"));
  await page.locator(".bars", { hasText: "20.0%" }).waitFor();
  expect(await page.getByText("SyntaxError").count()).toBe(0);
  expect((await server.kill("SIGINT")).code).toBe(0);
});
