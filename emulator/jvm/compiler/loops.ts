import type { Block } from "./Unit.ts";

/** Blocks that can all reach one another. Its first item is its head, which the jumps that repeat it go to. */
export interface Loop {
  readonly head: Block;
  readonly items: readonly Item[];
}

export type Item = Block | Loop;

/** Orders blocks so that every jump goes forwards, or to the head of a loop that it is in. */
export function findLoops(blocks: readonly Block[], head?: Block): Item[] {
  const byPc = new Map(blocks.map((block) => [block.pc, block]));
  const successorsOf = (block: Block) =>
    [...block.successors].sort((a, b) => b - a).flatMap((pc) => (pc === head?.pc ? [] : (byPc.get(pc) ?? [])));

  return components(blocks.toReversed(), successorsOf).map((members) => {
    // The block that the flow reached first is one by which the loop is entered.
    const [first] = members.sort((a, b) => a.id - b.id);
    if (members.length === 1 && !successorsOf(first).includes(first)) return first;
    return { head: first, items: findLoops(members, first) };
  });
}

/** Tarjan's strongly connected components, in topological order. */
function components(roots: readonly Block[], successorsOf: (block: Block) => Block[]): Block[][] {
  const found: Block[][] = [];
  const open: Block[] = [];
  const ranks = new Map<Block, number>();

  function visit(block: Block): number {
    const known = ranks.get(block);
    if (known !== undefined) return known;
    const rank = open.push(block) - 1;
    ranks.set(block, rank);
    const lowest = successorsOf(block).reduce((least, next) => Math.min(least, visit(next)), rank);
    if (lowest < rank) return lowest;
    const members = open.splice(rank);
    for (const member of members) ranks.set(member, Infinity);
    found.push(members);
    return Infinity;
  }

  roots.forEach(visit);
  return found.reverse();
}
