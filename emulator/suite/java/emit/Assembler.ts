import type { Code } from "../../../jvm/classfile/ClassFile.ts";
import { refuse } from "../Diagnostic.ts";
import { lineOf, type Span } from "../SourceFile.ts";
import { u2, u4 } from "./bytes.ts";
import { OP, oppositeOf } from "./opcodes.ts";

const MAX_CODE_BYTES = 0xffff;

export const TOO_LARGE = "code too large: a method can have 65,535 bytes of it; split it, or move data to a resource";

export class Label {
  pc = -1;
  /** Whether anything that can run jumps to it. */
  isUsed = false;
}

/** An offset that is filled in once every label has its place. */
interface Fixup {
  readonly label: Label;
  readonly from: number;
  readonly at: number;
  /** The number of its jump, if it has two bytes and not four. */
  readonly nearJump?: number;
}

/** Collects one method's instructions. It drops those that cannot run, since a phone's verifier refuses them. */
export class Assembler {
  isAlive = true;
  readonly handlers: Code["handlers"][number][] = [];
  readonly lines: { pc: number; line: number }[] = [];
  private readonly bytes: number[] = [];
  private readonly fixups: Fixup[] = [];
  private jumpCount = 0;
  private line = 0;

  /** `farJumps` are the jumps, by number, that an earlier try found to need more than two bytes. */
  constructor(
    private readonly at: Span,
    private readonly farJumps: Set<number>,
  ) {}

  get pc(): number {
    return this.bytes.length;
  }

  /** The positions that can be reached other than from the instruction before. */
  get targets(): Set<number> {
    return new Set([...this.fixups.map(({ label }) => label.pc), ...this.handlers.map(({ target }) => target)]);
  }

  /** Says where the instructions that follow come from. */
  from(at: Span): void {
    this.line = lineOf(at);
  }

  op(...bytes: number[]): void {
    if (!this.isAlive) return;
    if (this.lines.at(-1)?.line !== this.line) this.lines.push({ pc: this.pc, line: this.line });
    this.bytes.push(...bytes);
    if (this.pc > MAX_CODE_BYTES) refuse(this.at, TOO_LARGE);
  }

  /** An instruction after which the next one does not run. */
  lastOp(opcode: number): void {
    this.op(opcode);
    this.isAlive = false;
  }

  jump(opcode: number, label: Label): void {
    if (!this.isAlive) return;
    const number = this.jumpCount++;
    const isFar = this.farJumps.has(number);
    const past = new Label();
    if (isFar && opcode !== OP.goto) this.jumpNear(oppositeOf(opcode), past, number);
    if (isFar) {
      this.op(OP.goto_w);
      this.offsetTo(label, this.pc - 1);
    } else this.jumpNear(opcode, label, number);
    this.isAlive = opcode !== OP.goto;
    this.place(past);
  }

  /** Takes whichever form of switch is smaller, but leans to the table, which is quicker. */
  switch(cases: ReadonlyMap<number, Label>, fallback: Label): void {
    const from = this.pc;
    const keys = [...cases.keys()].sort((a, b) => a - b);
    const [low, high] = [keys[0], keys[keys.length - 1]];
    const isTable = high - low < 2.5 * keys.length;
    this.op(isTable ? OP.tableswitch : OP.lookupswitch, ...Array(3 - (from & 3)).fill(0));
    this.offsetTo(fallback, from);
    if (isTable) {
      this.op(...u4(low), ...u4(high));
      for (let key = low; key <= high; key++) this.offsetTo(cases.get(key) ?? fallback, from);
    } else {
      this.op(...u4(keys.length));
      for (const key of keys) {
        this.op(...u4(key));
        this.offsetTo(cases.get(key) as Label, from);
      }
    }
    this.isAlive = false;
  }

  place(label: Label): void {
    label.pc = this.pc;
    this.isAlive ||= label.isUsed;
  }

  /** The bytecode, or undefined if more jumps turned out to be far, so that the method must be written again. */
  finish(): Uint8Array | undefined {
    const code = new Uint8Array(this.bytes);
    const { size } = this.farJumps;
    for (const { label, from, at, nearJump } of this.fixups) {
      const offset = label.pc - from;
      code.set(nearJump === undefined ? u4(offset) : u2(offset), at);
      if (nearJump !== undefined && offset !== (offset << 16) >> 16) this.farJumps.add(nearJump);
    }
    return this.farJumps.size === size ? code : undefined;
  }

  private jumpNear(opcode: number, label: Label, nearJump: number): void {
    label.isUsed = true;
    this.fixups.push({ label, from: this.pc, at: this.pc + 1, nearJump });
    this.op(opcode, 0, 0);
  }

  private offsetTo(label: Label, from: number): void {
    label.isUsed = true;
    this.fixups.push({ label, from, at: this.pc });
    this.op(0, 0, 0, 0);
  }
}
