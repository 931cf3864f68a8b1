import { defineFight } from "../../../engine/index.js";
import { shotQuestions } from "../questions.js";
import { YES_OR_NO } from "../skill.js";
import { DONE } from "./declaring.js";
import { carry, outcome } from "./ending.js";
import { gunfightInput } from "./input.js";
import { layout } from "./layout.js";
import { scenarios } from "./scenarios.js";
import { prepare, SIDES, type Setup } from "./setup.js";
import { ACTIONS, gunfightState } from "./state.js";
import { start, step } from "./turn.js";
import { assume, view } from "./view.js";

const names = ({ profiles }: Setup): string[] => profiles.map(({ name }) => name);

export const gunfight = defineFight({
  summary: "Two sides shoot it out, count by count, until one is beaten or gets away.",
  input: gunfightInput,
  examples: scenarios,
  fields: {
    winner: "a, b or none.",
    result: "How it ended: a-wins, b-wins, escaped, both-lose or stalemate.",
    turns: "How many turns it took.",
    a: "Each agent of side a: name, status, wounds, whose gun they hold, rounds, reloads and luckPoints.",
    b: "The same for side b.",
  },
  headline: ["result"],
  enumerable: false,
  prepare,
  warnings: ({ profiles }: Setup) =>
    profiles.flatMap(({ name, dice }) => dice.warnings.map((each) => `${name}: ${each}`)),
  sides: () => SIDES,
  people: names,
  // Where there is an exit, getting away is as good as winning.
  goal: (side: string, { exit }: Setup) => (side === "a" && exit !== null ? "result=a-wins,escaped" : `winner=${side}`),
  questions: {
    action: { summary: "An agent's first action of the turn, declared in secret.", rule: "TS-17", options: ACTIONS },
    nextAction: {
      summary: "Each later action of the turn, or done.",
      rule: "TS-12",
      options: [...ACTIONS.filter((action) => action !== "draw"), DONE],
    },
    target: { summary: "Whom to fire at, strike or disarm.", rule: "TS-20", optionsFor: names },
    rushedShot: { summary: "Whether to fire at someone who rushes in.", rule: "TS-11", options: YES_OR_NO },
    ...shotQuestions(({ profiles }: Setup) => profiles.map(({ dice }) => dice)),
    luckSave: {
      summary: "Whether to spend a Luck Point to cancel a hit that would put an agent out.",
      rule: "TS-4",
      options: YES_OR_NO,
    },
  },
  state: gunfightState,
  start,
  step,
  outcome,
  view,
  assume,
  layout,
  carry,
});
