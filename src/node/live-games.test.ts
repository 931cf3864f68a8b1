import { renameSync, rmSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../tests/support/command.js";
import { followGames } from "./live-games.js";

const GAME = `import { title } from "./title.js";
export default ({ defineGame }) => defineGame({ id: "mine", title, procedures: {} });`;
const titled = (title) => `export const title = "${title}";`;

test("games.json follows each file of a game however it is saved, and keeps the last good version through a fault", async () => {
  const file = folderWith({ "mine.js": GAME, "title.js": titled("One") });
  const changes = [];
  const live = followGames([file("mine.js")], (change) => changes.push(change.game?.title ?? "fault"));
  onTestFinished(live.close);
  const now = async () => {
    const { games, faults } = await (await live.routes.request("/games.json")).json();
    return [games[0].title, ...faults];
  };
  expect(await now()).toEqual(["One"]);

  for (const title of ["Two", "Six"]) {
    writeFileSync(file("title.js~"), titled(title));
    renameSync(file("title.js~"), file("title.js"));
    expect(await now()).toEqual([title]);
  }
  writeFileSync(file("mine.js"), `${GAME}\nconst = 1;`);
  expect(await now()).toEqual(["Six", expect.stringMatching(/mine.js, line 3: SyntaxError/)]);
  rmSync(file("mine.js"));
  expect(await now()).toEqual(["Six", expect.stringContaining("no such file")]);
  writeFileSync(file("mine.js"), GAME.replace("./title.js", "./later"));
  expect(await now()).toEqual(["Six", expect.stringContaining('"./later" cannot be imported')]);

  // Nobody asks this time.
  writeFileSync(file("later.ts"), titled("Ten"));
  await expect.poll(() => changes).toEqual(["Two", "Six", "fault", "fault", "fault", "Ten"]);
  expect(await now()).toEqual(["Ten"]);
});
