import { foldActions } from "../../../src/engine/step/actions.js";
import { button, downloadBy, press } from "./app.js";
import { untilAnswered } from "./pace.js";
import { expectWithinReach } from "./usability.js";

/** The route that sets a fight up from an example or an input, with a seed. */
export function setupRoute(procedure, { example = undefined, input = undefined, seed = "table" } = {}) {
  const query = { seed, ...(example && { example }), ...(input && { input: JSON.stringify(input) }) };
  return `setup/${procedure}?${new URLSearchParams(query)}`;
}

/** Starts the fight on a set-up page. `people` are the sides as the page words them; the default is the first. */
export async function startFight(page, { people = undefined, ownDice = false } = {}) {
  if (people || ownDice) {
    await press(page.getByText("Players and dice"));
    await page.getByLabel("My own").waitFor();
  }
  for (const seat of people ? await page.getByRole("radiogroup", { name: /^Who plays/ }).all() : []) {
    const side = (await seat.getAttribute("aria-label")).replace("Who plays ", "");
    await seat.getByLabel(people.includes(side) ? "Person" : "Computer").check();
  }
  if (ownDice) await page.getByLabel("My own").check();
  await press(button(page, "Start"));
  await page.locator(".play").waitFor();
}

/** `ended`, `curtain`, `dice`, or the id of the question that is asked. */
export async function waitingFor(page) {
  await untilAnswered(page);
  return page.evaluate(() => {
    if (document.querySelector(".ending")) return "ended";
    return document.querySelector(".curtain")
      ? "curtain"
      : (document.querySelector(".prompt").dataset.question ?? "dice");
  });
}

/** Takes the usual option by its plain button, lifts the curtain, or has the app roll. */
export async function playUsual(page, asked = undefined) {
  asked ??= await waitingFor(page);
  if (asked === "curtain") return press(page.locator(".curtain button"));
  if (asked === "dice") return press(button(page, "Roll for me"));
  const usual = page.locator(".options [data-first]");
  const allOptions = page.locator('.prompt-foot [aria-expanded="false"]');
  if ((await allOptions.count()) > 0) await press(allOptions);
  return press(usual);
}

/**
 * Plays a fight out, and checks the layout the first time that each question comes. It gives what was asked, in order.
 * `answer(question)` may answer by a board's own controls, and then returns true.
 */
export async function playToEnd(page, answer = async (_question) => false) {
  const history = [];
  for (;;) {
    const asked = await waitingFor(page);
    if (!history.includes(asked)) await expectWithinReach(page);
    if (asked === "ended") return history;
    history.push(asked);
    if (!(await answer(asked))) await playUsual(page, asked);
  }
}

/** The text of each line of the log that is drawn. An action's details are not, until it is opened. */
export async function logOnScreen(page) {
  await untilAnswered(page);
  return page.locator(".side-log .log-text").allTextContents();
}

/** What `logOnScreen` gives for a log. */
export const linesOf = (log) => foldActions(log).map(({ line }) => line.text);

/** What a screen reader was last told. */
export async function announced(page) {
  return (await page.locator("[aria-live].unseen").allTextContents()).at(-1);
}

/** The game on the screen, as its menu exports it. */
export async function exportedSave(page) {
  await press(button(page, "More"));
  const { text } = await downloadBy(button(page.locator("dialog"), "Export the save"));
  await press(button(page, "Close"));
  return JSON.parse(text);
}
