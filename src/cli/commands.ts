import type { Listing } from "./command.js";

export const COMMANDS: Readonly<Record<string, Listing>> = {
  list: { summary: "Show the procedures, with their inputs and examples", load: () => import("./commands/list.js") },
  rules: { summary: "Show a game's rules, with their standing", load: () => import("./commands/rules.js") },
  roll: { summary: "Resolve a procedure once, and explain it", load: () => import("./commands/roll.js") },
  odds: { summary: "Work out the exact odds", load: () => import("./commands/odds.js") },
  best: { summary: "Work out what each option is worth", load: () => import("./commands/best.js") },
  sim: { summary: "Estimate the odds from many runs", load: () => import("./commands/sim.js") },
  sweep: { summary: "Work out the odds over a grid of inputs", load: () => import("./commands/sweep.js") },
  compare: { summary: "Show what a change or a reading does to the odds", load: () => import("./commands/compare.js") },
  playtest: {
    summary: "Find who wins, and the options, rules and games that go wrong",
    load: () => import("./commands/playtest.js"),
  },
  worker: { summary: "Do the jobs on a queue", load: () => import("./commands/worker.js") },
  play: { summary: "Play a game in the terminal, or resume a save", load: () => import("./commands/play.js") },
  campaign: { summary: "Keep a force from fight to fight", load: () => import("./commands/campaign.js") },
  replay: {
    summary: "Check a save against the rules, or write its report",
    load: () => import("./commands/replay.js"),
  },
  review: {
    summary: "Show which of a game's decisions cost most, and how much was the dice",
    load: () => import("./commands/review.js"),
  },
  serve: { summary: "Serve the web app on this computer", load: () => import("./commands/serve.js") },
  host: { summary: "Host tables, where each player has their own phone", load: () => import("./commands/host.js") },
  new: { summary: "Start a game of your own, with a test", load: () => import("./commands/new.js") },
  site: { summary: "Write the app, with your game, for any static host", load: () => import("./commands/site.js") },
  input: { summary: "Write out an input, or one of its lists", load: () => import("./commands/input.js") },
  completion: { summary: "Write a script for tab completion", load: () => import("./commands/completion.js") },
};
