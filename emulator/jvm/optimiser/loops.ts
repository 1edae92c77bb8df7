import { type Node, type Step, successorsOf } from "./graph.ts";

/** Nodes that can all reach one another. Its first item is its head, which the jumps that repeat it go to. */
export interface Loop {
  readonly head: Node;
  readonly items: readonly Item[];
  readonly members: ReadonlySet<Node>;
  /** What is done once, ahead of it. */
  readonly hoisted: Step[];
}

export type Item = Node | Loop;

export const isLoop = (item: Item): item is Loop => "head" in item;

/** Orders nodes so that every jump goes forwards, or to the head of a loop that it is in. The first is the way in. */
export function findLoops(nodes: readonly Node[], head?: Node): Item[] {
  const within = new Set(nodes);
  const successors = new Map(
    nodes.map((node) => [node, successorsOf(node).filter((next) => next !== head && within.has(next))]),
  );
  const follow = (node: Node) => successors.get(node) ?? [];

  return components(nodes[0], follow).map((members) => {
    const [first] = members;
    if (members.length === 1 && !follow(first).includes(first)) return first;
    return { head: first, items: findLoops(members, first), members: new Set(members), hoisted: [] };
  });
}

/** Tarjan's strongly connected components, in topological order. Each begins with a node by which it is entered. */
function components(root: Node, follow: (node: Node) => Node[]): Node[][] {
  const found: Node[][] = [];
  const open: Node[] = [];
  const ranks = new Map<Node, number>();

  function visit(node: Node): number {
    const known = ranks.get(node);
    if (known !== undefined) return known;
    const rank = open.push(node) - 1;
    ranks.set(node, rank);
    const lowest = follow(node).reduce((least, next) => Math.min(least, visit(next)), rank);
    if (lowest < rank) return lowest;
    const members = open.splice(rank);
    for (const member of members) ranks.set(member, Infinity);
    found.push(members);
    return Infinity;
  }

  visit(root);
  return found.reverse();
}

/** Whether it calls nothing, so that no other code can see the fuel or change a field while it runs. */
export const isQuiet = ({ members }: Loop): boolean =>
  [...members].every(({ steps }) => steps.every(({ operation }) => !operation.usesCpu));
