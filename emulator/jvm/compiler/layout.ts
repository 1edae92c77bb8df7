import { findLoops, type Item, type Loop } from "./loops.ts";
import type { Block, Line, Unit } from "./Unit.ts";

/** Each jump target is a level of nesting, and a JavaScript parser has only so much stack. */
const MAX_STRUCTURED_BLOCKS = 500;
const JUMP = /@(-?\d+)@/g;

/**
 * Joins a method's blocks into statements. `entries` are the blocks, besides the first, at which they may be started, by
 * putting the block's id in the variable `entry`.
 */
export function layOut(unit: Unit, entries: readonly Block[]): Line[] {
  return unit.blocks.size > MAX_STRUCTURED_BLOCKS ? flat(unit) : new Structure(unit, entries).lines();
}

const plain = (text: string): Line => ({ pc: 0, text });

/** Resolves a block's jumps. The return address of a `jsr` that can never run has no block. */
function resolve(unit: Unit, block: Block, jumpTo: (target: Block, isLast: boolean) => string): Line[] {
  const lines = block.lines.map(({ pc, text }, index) => ({
    pc,
    text: text.replace(JUMP, (jump, to: string) => {
      const target = unit.blocks.get(Number(to));
      return target ? jumpTo(target, index === block.lines.length - 1 && text.endsWith(jump)) : "";
    }),
  }));
  return [plain("{"), ...lines, plain("}")];
}

/** One loop around one switch: slower, but of any size. */
function flat(unit: Unit): Line[] {
  const cases = [...unit.blocks.values()].flatMap((block) => [
    plain(`case ${block.id}:`),
    ...resolve(unit, block, ({ id }) => `entry = ${id}; continue dispatch;`),
  ]);
  return [plain("dispatch: for (;;) switch (entry) {"), ...cases, plain("}")];
}

const headOf = (item: Item) => ("head" in item ? item.head : item);
const labelOf = (item: Item) => `${"head" in item ? "toLoop" : "to"}${headOf(item).id}`;

/**
 * Real loops, and forward jumps as `break`s out of labelled blocks that end just before their target. To get into the
 * middle of a loop, a jump names its target in `entry`, and each level that it passes sends it on. That one mechanism
 * serves irreducible flow, exception handlers and resuming.
 */
class Structure {
  private readonly top: readonly Item[];
  private readonly parents = new Map<Item, Loop | undefined>();
  private readonly following = new Map<Item, Item | undefined>();
  private readonly labelled = new Set<Item>();
  /** The blocks that each loop, or the whole method, has to send a jump on to. */
  private readonly sentOn = new Map<Loop | undefined, Set<Block>>();
  private readonly resolved = new Map<Block, Line[]>();

  constructor(unit: Unit, entries: readonly Block[]) {
    const blocks = [...unit.blocks.values()];
    this.top = findLoops(blocks);
    this.adopt(this.top, undefined);
    if (entries.length > 0) for (const block of [blocks[0], ...entries]) this.sendOn(undefined, block);
    for (const block of blocks) {
      this.resolved.set(
        block,
        resolve(unit, block, (target, isLast) => this.jump(block, target, isLast)),
      );
    }
  }

  lines(items = this.top, loop?: Loop): Line[] {
    const labels = items.filter((item) => this.labelled.has(item)).reverse();
    const opening = labels.map((item) => `${labelOf(item)}: {`).join(" ");
    return [
      plain(opening + this.dispatch(loop)),
      ...items.flatMap((item) => [
        ...(this.labelled.has(item) ? [plain("}")] : []),
        ...("head" in item
          ? [plain(`loop${item.head.id}: for (;;) {`), ...this.lines(item.items, item), plain("}")]
          : (this.resolved.get(item) ?? [])),
      ]),
    ];
  }

  private adopt(items: readonly Item[], parent: Loop | undefined): void {
    items.forEach((item, index) => {
      this.parents.set(item, parent);
      this.following.set(item, items[index + 1]);
      if ("head" in item) this.adopt(item.items, item);
    });
  }

  /** The item of `loop` that holds `block`, if the block is in that loop at all. */
  private itemWithin(loop: Loop | undefined, block: Block): Item | undefined {
    let item: Item | undefined = block;
    while (item && this.parents.get(item) !== loop) item = this.parents.get(item);
    return item;
  }

  private jump(from: Block, to: Block, isLast: boolean): string {
    for (let loop = this.parents.get(from); ; loop = loop && this.parents.get(loop)) {
      if (loop?.head === to) return `continue loop${to.id};`;
      const item = this.itemWithin(loop, to);
      if (!item) continue;
      const isSideways = "head" in item && item.head !== to;
      if (isSideways) this.sendOn(item, to);
      const naming = isSideways ? `entry = ${to.id}; ` : "";
      if (isLast && this.following.get(from) === item) return naming;
      this.labelled.add(item);
      return `${naming}break ${labelOf(item)};`;
    }
  }

  private sendOn(loop: Loop | undefined, block: Block): void {
    const item = this.itemWithin(loop, block) as Item;
    this.sentOn.set(loop, (this.sentOn.get(loop) ?? new Set<Block>()).add(block));
    this.labelled.add(item);
    if ("head" in item && item.head !== block) this.sendOn(item, block);
  }

  private dispatch(loop: Loop | undefined): string {
    const cases = [...(this.sentOn.get(loop) ?? [])].map((block) => {
      const item = this.itemWithin(loop, block) as Item;
      return `case ${block.id}: ${headOf(item) === block ? "entry = 0; " : ""}break ${labelOf(item)};`;
    });
    // The first block is always a head, so inside a loop its id of 0 is free to mean that no jump is passing.
    return cases.length === 0 ? "" : `${loop ? " if (entry !== 0)" : ""} switch (entry) { ${cases.join(" ")} }`;
  }
}
