import type { LabQuestion } from "./question.js";

export type ReadyMade = Pick<LabQuestion, "procedure" | "input" | "mode" | "vary" | "of"> & Partial<LabQuestion>;

const SQUAD = [{ soldiers: [4, 2] }];

/** By title. The Lab opens on the first, and the first five are those of `docs/studies.md`. */
export const READY_MADE: Readonly<Record<string, ReadyMade>> = {
  "Should you close with a gunman?": {
    procedure: "top-secret/shot",
    input: { skill: 60 },
    mode: "sweep",
    vary: { skill: "20..100:10", closeCombat: [false, true] },
    of: ["hit"],
  },
  "Is Assault worth its Ammo?": {
    procedure: "danger-close/engagement",
    input: { threat: 2, posture: "bounding" },
    mode: "sweep",
    vary: { threat: "1..4", posture: ["bounding", "assault"] },
    of: ["losses", "ammo"],
    runs: 1_000,
    seed: "study",
  },
  "How many soldiers clear a position?": {
    procedure: "firefight-tactical/melee-fight",
    input: { attacker: SQUAD, defender: SQUAD },
    mode: "sweep",
    vary: { "attacker.0.soldiers.0": "3..8", "defender.0.inCover": [false, true] },
    of: ["winner"],
    estimate: false,
  },
  "Is gear better than another die?": {
    procedure: "claustrophobia/fight",
    input: { gnomes: [{ physical: 6 }], monsters: [{ physical: 6 }] },
    mode: "sweep",
    vary: { "gnomes.0.physical": "4..8", "gnomes.0.gear": "0..2" },
    of: ["winner"],
    estimate: false,
  },
  "What if fumbles kill?": {
    procedure: "boots-on-the-ground/suppression",
    input: {},
    mode: "compare",
    vary: { "house.fumbleKills": [false, true] },
    of: ["wound"],
  },
  "How much does careless play cost?": {
    procedure: "danger-close/engagement",
    input: { threat: 3, posture: "bounding" },
    mode: "compare",
    vary: { policy: ["default", "random"] },
    of: ["losses"],
    runs: 1_000,
  },
  "Which unclear rules matter under fire?": {
    procedure: "boots-on-the-ground/suppression",
    input: {},
    mode: "readings",
    vary: {},
    of: ["wound"],
  },
  "Playtest a gnome's fight": {
    procedure: "claustrophobia/fight",
    input: { gnomes: [{ physical: 4, mental: 3 }], monsters: [{ physical: 4, mental: 2 }] },
    mode: "playtest",
    games: 1_000,
    vary: {},
    of: ["winner"],
  },
};
