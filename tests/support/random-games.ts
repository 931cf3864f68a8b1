import fc from "fast-check";
import { defineSubstep } from "../../src/index.js";
import { fightOf } from "./toy-games.js";

const PLACES = 4;

/**
 * A small game as data: a tree for each of a few places. A leaf is a score, or a place to go on from, so games have
 * cycles, and some never end. Every secret pick has a chance of ending the game, so a best mix exists.
 */
export function gameTrees(lowest = -5) {
  const score = fc.integer({ min: lowest, max: 5 });
  const leaf = fc.oneof(score, fc.record({ to: fc.nat(PLACES - 1) }), fc.record({ to: fc.nat(PLACES - 1) }));
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof({ maxDepth: 3 }, leaf, tie("fork"), tie("fork"), tie("fork"), tie("picks")),
    fork: fc.record({
      by: fc.constantFrom("die", "fold", "us", "us", "them", "them"),
      isCalled: fc.boolean(),
      branches: fc.array(tie("tree"), { minLength: 2, maxLength: 3 }),
    }),
    picks: fc.record({
      by: fc.constantFrom(["us", "them"], ["them", "us"], ["us", "them", "us"]),
      isCalled: fc.boolean(),
      leak: score,
      branches: fc.array(leaf, { minLength: 8, maxLength: 8 }),
    }),
  }));
  return fc.array(tree, { minLength: PLACES, maxLength: PLACES });
}

function branchOf(table, { by, branches, leak }) {
  const sides = branches.length;
  if (by === "die") return branches[table.die(sides) - 1];
  if (by === "fold") {
    const next = (highest, face, [count]) => (count > 0 ? face : highest);
    return branches[table.fold({ sides, pools: [{ count: 2 }], from: "lowest", start: 0, next }) - 1];
  }
  if (!Array.isArray(by)) return branches[table.choose(by, "branch", [...branches.keys()])];
  const picks = table.together(by.map((side, at) => ({ side, id: `pick${at}`, options: [0, 1] })));
  return table.die(3) === 1 ? leak : branches[picks.reduce((index, pick) => 2 * index + pick)];
}

const part = defineSubstep((table, node) => descend(table, branchOf(table, node)));

function descend(table, node) {
  if (!node.branches) return node;
  return node.isCalled ? table.call(part, node) : descend(table, branchOf(table, node));
}

/** The fight that some trees describe. Its outcome has a `score`, and the `place` that it ended at. */
export const gameOfTrees = (trees) =>
  fightOf({
    sides: () => ["us", "them"],
    start: () => ({ place: 0 }),
    step(table, { place }) {
      const leaf = descend(table, trees[place]);
      return typeof leaf === "number" ? { place, score: leaf } : { place: leaf.to };
    },
    outcome: (state) => ("score" in state ? state : undefined),
  });
