// A user's game in the sandbox, beside the very same game built into the app. For that, the app is built once more
// with the game among its own, and with its host within the page's reach.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { serveFolder } from "../../dist/node/static-server.js";
import { findProgram } from "../../tests/support/programs.js";
import { DEVICES, launchChromium } from "../../tests/web/support/chromium.js";
import { inProject, median, skipped, within } from "../measure.js";

const RUNS = 9;
/** As between two thoughts of a designer's. */
const PAUSE_MILLISECONDS = 1_000;

/** It ends in the number that is typed over. */
const sourceOf = (id) => `export default ({ defineGame, defineCheck, defineFight, z }) => {
  const attack = defineCheck({
    input: z.object({ dice: z.int().min(1).default(4), bonus: z.int().default(BONUS) }),
    resolve: (table, { dice, bonus }) => ({ hits: table.tally(dice, 6, [[5, 6]])[0] + bonus }),
  });
  const battle = defineFight({
    input: z.object({ a: z.int(), b: z.int() }),
    start: (table, armies) => armies,
    step(table, { a, b }) {
      const [ours, theirs] = [table.pool(Math.min(3, a), 6), table.pool(Math.min(2, b), 6)];
      const pairs = Math.min(ours.length, theirs.length);
      const won = ours.slice(0, pairs).filter((face, at) => face > theirs[at]).length;
      return { a: a - pairs + won, b: b - won };
    },
    outcome: ({ a, b }) => (a > 0 && b > 0 ? undefined : { left: a - b }),
  });
  return defineGame({ id: "${id}", procedures: { attack, battle } });
};
const BONUS = 10`;

function withGameBuiltIn(file) {
  const library = JSON.stringify(inProject("src/index.ts"));
  const edits = {
    "web/worker/host.worker.ts": (code) =>
      `import game from ${JSON.stringify(file)}; import * as library from ${library};
      ${code.replace("makeCatalog()", "makeCatalog([game(library)])")}`,
    "web/threads/game-titles.ts": (code) => `${code} GAME_TITLES.push({ id: "built-in", title: "Built in" });`,
    "web/main.tsx": (code) => `${code}
      window.reach = async () => ({ ...(await import("./worker/host.js")), ...(await import("./sandbox/compile.js")) });`,
  };
  const transform = (code, id) => Object.entries(edits).find(([end]) => id.endsWith(end))?.[1](code);
  return { name: "with-game-built-in", transform };
}

/** Runs in the page. Each host's first answer only warms it, and then they take turns. */
async function timeOdds([source, procedure, input, runs]) {
  const { host, compile } = await globalThis.reach();
  const games = [(await compile(source)).pinned, "built-in"];
  const [times, answers] = [[[], []], []];
  for (let run = 0; run <= runs; run++) {
    for (const [at, game] of games.entries()) {
      const job = { kind: "odds", procedure: `${game}/${procedure}`, input, house: {}, choose: {}, isPatient: true };
      const start = performance.now();
      answers[at] = JSON.stringify((await host.run(job)).outcomes);
      if (run > 0) times[at].push(performance.now() - start);
    }
  }
  if (answers[0] !== answers[1]) throw new Error("The sandbox gave other odds.");
  return times;
}

/** Runs in the page. It is settled once the chart's mean is that of the new bonus. */
function awaitChart(bonus) {
  const { document, MutationObserver } = globalThis;
  let keyAt;
  document.addEventListener("keydown", () => (keyAt = performance.now()), true);
  globalThis.charted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("#odds .chart")?.textContent.includes(`mean ${bonus + 1}.33`)) return;
      resolve(performance.now() - keyAt);
      observer.disconnect();
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** Types one digit after another over that before the caret. */
async function timeKeys(page) {
  const times = [];
  for (let bonus = 11; bonus <= 10 + RUNS; bonus++) {
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    await page.evaluate(awaitChart, bonus);
    await page.keyboard.press("Shift+ArrowLeft");
    await page.keyboard.press(String(bonus % 10));
    times.push(await page.evaluate(() => globalThis.charted));
  }
  return median(times);
}

async function* measured(page, url) {
  await page.goto(url);
  const battle = { a: 60, b: 60 };
  const [ours, theirs] = (await page.evaluate(timeOdds, [sourceOf("mine"), "battle", battle, RUNS])).map(median);
  yield within("Exact odds of a battle of 60 against 60, in the sandbox", "the app's own worker", ours, theirs, 1.2);

  await page.goto(`${url}#/odds/built-in/attack`);
  await page.locator("#odds .chart").waitFor();
  await page.getByLabel("Bonus", { exact: true }).press("End");
  const onOddsPage = await timeKeys(page);

  await page.goto(`${url}#/workshop`);
  await page.getByRole("textbox", { name: "The game's code" }).press("Control+a");
  await page.keyboard.insertText(sourceOf("mine"));
  await page.locator("#odds .chart", { hasText: "mean 11.33" }).waitFor();
  const work = "From the last key in the Workshop to a small check's new chart";
  yield within(work, "a key on its odds page, with the game built in", await timeKeys(page), onOddsPage, 3);
}

export default async function* rows() {
  if (!findProgram("Chromium")) return yield skipped("The sandbox", "", "it needs Chromium");
  const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  const [file, outDir] = [join(folder, "game.js"), join(folder, "web")];
  let site, browser;
  try {
    writeFileSync(file, sourceOf("built-in"));
    const plugins = () => [withGameBuiltIn(file)];
    const changes = {
      configFile: inProject("vite.config.js"),
      logLevel: "error",
      plugins: plugins(),
      worker: { plugins },
      build: { outDir },
    };
    await build(changes);
    [site, browser] = [await serveFolder(outDir, 0), await launchChromium()];
    const page = await browser.newPage({ ...DEVICES.laptop, serviceWorkers: "block" });
    yield* measured(page, site.url);
  } finally {
    await Promise.all([browser?.close(), site?.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
