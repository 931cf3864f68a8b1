/** What a Squad may play for. The game sets no price on a Trooper, so the weights are ours. */
import type { NamedGoals } from "../../../engine/index.js";

/** What a victory is worth, and what each Trooper who dies takes from it. */
export const WORTH = { victory: 10, trooper: 3 };

/** For an engagement or a mission, given what counts as winning it. */
export const squadGoals = (victory: string): NamedGoals => ({
  careful: {
    title: "Win, and bring everyone home",
    goal: `max:${WORTH.victory}*(${victory})-${WORTH.trooper}*losses`,
  },
  win: { title: "Win at any cost", goal: victory },
  flawless: { title: "Win without a death", goal: `${victory} and losses=0` },
  survive: { title: "Lose nobody", goal: "losses=0" },
});

const READINESS = "10*squad.length+3*bonds.length";

export const DOWNTIME_GOALS: NamedGoals = {
  ready: { title: "Go out at full strength, bonded and well equipped", goal: `max:${READINESS}+spent-stores.length` },
  thrifty: { title: "Go out at full strength, and save Requisition", goal: `max:${READINESS}+requisition` },
};
