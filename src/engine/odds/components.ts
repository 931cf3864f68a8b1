/** Edges in compressed rows: those of node `n` are `targets[starts[n]]` up to `targets[starts[n + 1]]`. */
export interface Graph {
  readonly starts: ArrayLike<number>;
  readonly targets: ArrayLike<number>;
}

export interface Components {
  /** Every node reachable from the root, component by component, successors first. */
  readonly order: Int32Array;
  /** Where each component starts in `order`, and then where the last ends. */
  readonly bounds: readonly number[];
}

/**
 * Tarjan's strongly connected components, with its own stack, since fights run far deeper than the call stack.
 * Members come in the order that the search left them, so one sweep carries values along every path but the loops.
 * Nodes numbered below `from` are left out.
 */
export function findComponents({ starts, targets }: Graph, root: number, from = 0): Components {
  const nodes = starts.length - 1;
  const FINISHED = nodes + 1;
  /** The earliest visit that each node is known to lead back to; 0 until it is visited. */
  const lowest = new Int32Array(nodes).fill(FINISHED, 0, from);
  // Three numbers for each node on the path: itself, its visit and its next edge.
  const path: number[] = [];
  const waiting: number[] = [];
  const order = new Int32Array(nodes - from);
  const bounds = [0];
  let ordered = 0;
  let clock = 0;

  path.push(root, (lowest[root] = ++clock), starts[root]!);
  while (path.length > 0) {
    const top = path.length - 3;
    const node = path[top]!;
    const edge = path[top + 2]!;
    if (edge < starts[node + 1]!) {
      const target = targets[edge]!;
      if (lowest[target] === 0) path.push(target, (lowest[target] = ++clock), starts[target]!);
      else {
        if (lowest[target]! < lowest[node]!) lowest[node] = lowest[target]!;
        path[top + 2] = edge + 1;
      }
      continue;
    }
    path.pop();
    const visit = path.pop()!;
    waiting.push(path.pop()!);
    if (lowest[node] !== visit) continue;
    let first = waiting.length - 1;
    while (first > 0 && lowest[waiting[first - 1]!]! >= visit) first--;
    for (let member = first; member < waiting.length; member++) {
      lowest[waiting[member]!] = FINISHED;
      order[ordered++] = waiting[member]!;
    }
    waiting.length = first;
    bounds.push(ordered);
  }
  return { order: order.subarray(0, ordered), bounds };
}
