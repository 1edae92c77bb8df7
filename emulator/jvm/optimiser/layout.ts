import { type Exit, type Graph, isNode, type Node, type Target } from "./graph.ts";
import { hoistFields } from "./hoist.ts";
import { findLoops, type Item, isLoop, isQuiet, type Loop } from "./loops.ts";
import { type Line, outermostPc, type Printer, RETURN_FUEL, type Surroundings } from "./Printer.ts";

/** Each jump target is a level of nesting, and a JavaScript parser has only so much stack. */
const MAX_STRUCTURED_NODES = 800;

/** Finds a graph's loops and takes what it can out of them, unless the graph is too large for that. */
export function arrange(graph: Graph): Item[] | undefined {
  if (graph.nodes.length > MAX_STRUCTURED_NODES) return undefined;
  const items = findLoops(graph.nodes);
  hoistFields(graph, items);
  return items;
}

/** Joins a graph's nodes into statements. With `tracksPc`, the variable `pc` follows them, for the handlers. */
export function layOut(graph: Graph, items: Item[] | undefined, printer: Printer, tracksPc: boolean): Line[] {
  const print = (node: Node, at: Surroundings): Line[] => [
    ...(tracksPc && !node.exit.scope.caller ? [{ text: `pc = ${outermostPc(node.exit)};` }] : []),
    ...node.steps.map((step) => ({ text: printer.print(step, at), step })),
  ];
  return items ? new Structure(items, printer, print).lines(items) : flat(graph, printer, print);
}

type Print = (node: Node, at: Surroundings) => Line[];

/** One loop around one switch: slower, but of any size. */
function flat({ nodes }: Graph, printer: Printer, print: Print): Line[] {
  const jump = (target: Target) =>
    isNode(target) ? `node = ${target.id}; continue dispatch;` : printer.exit(target, false);
  const cases = nodes.flatMap((node) => [{ text: `case ${node.id}:` }, ...print(node, { holdsFuel: false, jump })]);
  return [{ text: "dispatch: for (let node = 0; ; ) switch (node) {" }, ...cases, { text: "}" }];
}

const labelOf = (item: Item) => (isLoop(item) ? `toLoop${item.head.id}` : `to${item.id}`);

/** Real loops, and forward jumps as `break`s out of labelled blocks that end just before their target. */
class Structure {
  private readonly parents = new Map<Item, Loop | undefined>();
  private readonly following = new Map<Item, Item | undefined>();
  private readonly labelled = new Set<Item>();
  /** For each node within a quiet loop, the outermost one. There the fuel is kept in a variable. */
  private readonly quietLoops = new Map<Node, Loop>();
  private readonly printed = new Map<Node, Line[]>();

  constructor(
    top: readonly Item[],
    private readonly printer: Printer,
    print: Print,
  ) {
    this.adopt(top, undefined);
    for (const node of this.parents.keys()) {
      if (isLoop(node)) continue;
      const jump = (target: Target, isLast: boolean) => this.jump(node, target, isLast);
      this.printed.set(node, print(node, { holdsFuel: this.quietLoops.has(node), jump }));
    }
  }

  lines(items: readonly Item[]): Line[] {
    const labels = items.filter((item) => this.labelled.has(item)).reverse();
    return [
      { text: labels.map((item) => `${labelOf(item)}: {`).join(" ") },
      ...items.flatMap((item) => [
        ...(this.labelled.has(item) ? [{ text: "}" }] : []),
        ...(isLoop(item) ? this.linesOfLoop(item) : (this.printed.get(item) ?? [])),
      ]),
    ];
  }

  private linesOfLoop(loop: Loop): Line[] {
    const takesFuel = this.quietLoops.get(loop.head) === loop;
    const jump = (exit: Target) => this.printer.exit(exit as Exit, true);
    const ahead = loop.hoisted.map((step) => this.printer.print(step, { holdsFuel: true, jump }));
    if (takesFuel) ahead.unshift("fuel = cpu.fuel | 0;");
    return [{ text: `${ahead.join(" ")} loop${loop.head.id}: for (;;) {` }, ...this.lines(loop.items), { text: "}" }];
  }

  private adopt(items: readonly Item[], parent: Loop | undefined): void {
    items.forEach((item, index) => {
      this.parents.set(item, parent);
      this.following.set(item, items[index + 1]);
      if (!isLoop(item)) return;
      if (!this.quietLoops.has(item.head) && isQuiet(item))
        for (const node of item.members) this.quietLoops.set(node, item);
      this.adopt(item.items, item);
    });
  }

  /** The item of `loop` that holds `node`, if the node is in that loop at all. */
  private itemWithin(loop: Loop | undefined, node: Node): Item | undefined {
    let item: Item | undefined = node;
    while (item && this.parents.get(item) !== loop) item = this.parents.get(item);
    return item;
  }

  private jump(from: Node, to: Target, isLast: boolean): string {
    const quiet = this.quietLoops.get(from);
    if (!isNode(to)) return this.printer.exit(to, quiet !== undefined);
    const settle = quiet && !quiet.members.has(to) ? RETURN_FUEL : "";
    for (let loop = this.parents.get(from); ; loop = loop && this.parents.get(loop)) {
      if (loop?.head === to) return `${settle}continue loop${to.id};`;
      const item = this.itemWithin(loop, to);
      if (!item) continue;
      // Only the interpreter can jump into the middle of a loop.
      if (isLoop(item) && item.head !== to) return this.printer.exit(to.exit, quiet !== undefined);
      if (isLast && this.following.get(from) === item) return settle;
      this.labelled.add(item);
      return `${settle}break ${labelOf(item)};`;
    }
  }
}
