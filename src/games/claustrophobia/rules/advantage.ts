/** The first phase of a round. */
import { signed } from "../../../engine/index.js";
import { bySide, headCount, holderOf, sideAhead, SIDES } from "../data/teams.js";
import type { BySide, Side, SideOrNone, State } from "../data/teams.js";
import type { Reason, Table } from "./events.js";
import type { Scene } from "./roster.js";

/** CL-2. */
const SCORES = { highGround: 1, surprise: 3, loud: 1, defensive: 2 } as const;

/** What scores for a team in the coming round. Nothing does where the Doom Master has named the team. */
export function reasonsFor(side: Side, state: State, { advantage }: Scene): Reason[] {
  if (typeof advantage === "string") return [];
  const isGnomes = side === "gnomes";
  const factors = isGnomes ? advantage.gnomes : advantage.monsters;
  const rivals = headCount(isGnomes ? state.monsters : state.gnomes);
  const ratio = rivals > 0 ? Math.floor(headCount(isGnomes ? state.gnomes : state.monsters) / rivals) : 0;
  const reasons: Reason[] = [];
  if (factors?.highGround) reasons.push({ reason: "high ground", score: SCORES.highGround });
  if (factors?.surprise && state.firstRound) reasons.push({ reason: "surprise", score: SCORES.surprise });
  if (factors?.loud) reasons.push({ reason: "loud and noisy", score: SCORES.loud });
  if (factors?.defensive) reasons.push({ reason: "defensive position", score: SCORES.defensive });
  if (ratio >= 2) reasons.push({ reason: "outnumbering", score: ratio - 1 });
  if (factors?.extra) reasons.push({ reason: "extra", score: factors.extra });
  return reasons;
}

const totalOf = (reasons: readonly Reason[]): number => reasons.reduce((sum, { score }) => sum + score, 0);

const scoresOf = (state: State, scene: Scene): BySide<number> => ({
  gnomes: totalOf(reasonsFor("gnomes", state, scene)),
  monsters: totalOf(reasonsFor("monsters", state, scene)),
});

/** CL-2 and CL-3: who has the advantage unless the Doom Master overrules it. */
export const advantageIn = (state: State, scene: Scene): SideOrNone =>
  typeof scene.advantage === "string" ? scene.advantage : sideAhead(scoresOf(state, scene));

function tellScores(state: State, scene: Scene): string {
  const scores = scoresOf(state, scene);
  const told = SIDES.map((side) => {
    const reasons = reasonsFor(side, state, scene).map(({ reason, score }) => `${reason} ${signed(score)}`);
    return `${side} ${scores[side]}${reasons.length > 0 ? ` (${reasons.join(", ")})` : ""}`;
  });
  return told.join(", ");
}

export function settleAdvantage(table: Table, state: State, scene: Scene, overruled?: SideOrNone): SideOrNone {
  const holder = overruled ?? advantageIn(state, scene);
  const isRuled = overruled !== undefined || typeof scene.advantage === "string";
  if (!isRuled) table.cite("CL-3");
  table.note(
    "CL-2",
    () => {
      const why = isRuled ? "the Doom Master says so" : tellScores(state, scene);
      return `Advantage to ${holderOf(holder)}${holder === "none" ? "" : ", for +1 on one die"}: ${why}.`;
    },
    () => ({ kind: "advantage", holder, scores: isRuled ? null : bySide((side) => reasonsFor(side, state, scene)) }),
  );
  return holder;
}
