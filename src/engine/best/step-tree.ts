import type { Fork } from "../odds/path-table.js";
import { combinations, type DecisionPoint } from "./decision.js";
import { OURS, Roll, SECRET_PICKS, THEIRS, type GameGraph } from "./game-graph.js";

/** Whoever is walking the paths. */
interface Walker {
  readonly path: readonly Fork<number>[];
  readonly pathLength: number;
  readonly decisionPoints: readonly DecisionPoint[];
}

/** Hears of a decision as it is first met, and may ask to be told its node. */
export type Watcher = (point: DecisionPoint, isFirst: boolean) => ((node: number) => void) | undefined;

/** The start of the step, or a decision on the path, with where the dice after it lead. It is used again and again. */
class Level {
  depth = -1;
  point: DecisionPoint | undefined = undefined;
  /** The chance of the path up to the decision, and the ways of the dice since the one before. */
  weight = 1;
  ways = 1;
  readonly children: number[] = [];
  childCount = 0;
  onClose: ((node: number) => void) | undefined = undefined;
  readonly roll = new Roll();
}

/** Turns the paths of one step into nodes. All the dice between two decisions become one chance node. */
export class StepTree {
  private readonly levels = [new Level()];
  private open = 0;

  constructor(
    private readonly graph: GameGraph,
    private readonly explorer: Walker,
  ) {}

  /** Whether the last path added met a decision. */
  get hasDecided(): boolean {
    return this.open > 0;
  }

  addPath(target: number, weight: number, turnedAt: number, watch?: Watcher): void {
    const { levels, explorer } = this;
    while (levels[this.open]!.depth > turnedAt) this.closeDecision();
    let level = levels[this.open]!;
    let depth = turnedAt;
    if (level.depth === turnedAt) {
      level.children[level.childCount++] = this.closeRoll(level.roll, false);
      depth++;
    }
    const { path, pathLength } = explorer;
    for (; depth < pathLength; depth++) {
      const fork = path[depth]!;
      if (!fork.branches.isDecided) continue;
      level = levels[++this.open] ??= new Level();
      level.depth = depth;
      level.point = explorer.decisionPoints[depth]!;
      level.weight = fork.weight || 1;
      level.ways = depth === 0 ? 1 : path[depth - 1]!.ways;
      level.childCount = 0;
      level.onClose = watch?.(level.point, this.open === 1);
    }
    level.roll.add(target, weight / level.weight, pathLength === 0 ? 1 : path[pathLength - 1]!.ways);
  }

  /** The node of the whole step. */
  finish(): number {
    while (this.open > 0) this.closeDecision();
    return this.closeRoll(this.levels[0]!.roll, true);
  }

  private closeRoll(roll: Roll, mustBeNode: boolean): number {
    const only = roll.targets[0]!;
    const node = roll.size === 1 && (only >= 0 || !mustBeNode) ? only : this.graph.addRoll(roll);
    roll.clear();
    return node;
  }

  private closeDecision(): void {
    const { graph } = this;
    const level = this.levels[this.open--]!;
    const { children, weight, ways, onClose } = level;
    const { subgame, ours, columns } = level.point!;
    children[level.childCount++] = this.closeRoll(level.roll, false);
    let node: number;
    if (subgame) node = subgame.graftOnto(graph, children);
    else {
      for (let at = 0; at < level.childCount; at++) graph.addEdge(children[at]!);
      node =
        columns.length > 0
          ? graph.closeNode(SECRET_PICKS, combinations(columns))
          : graph.closeNode(ours ? OURS : THEIRS);
    }
    onClose?.(node);
    const outer = this.levels[this.open]!;
    outer.roll.add(node, weight / outer.weight, ways);
  }
}
