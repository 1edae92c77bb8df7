import type { Local } from "../model/code.ts";
import type { Type } from "../model/types.ts";
import type { Assembler } from "./Assembler.ts";
import { u2 } from "./bytes.ts";
import { OP, slotsOf, variantOf } from "./opcodes.ts";

/** Where a local lives, and for which instructions: from its first value to the end of its block. */
export interface Tenancy {
  readonly local: Local;
  readonly slot: number;
  start?: number;
  end?: number;
}

/** The local variables of a method that is being written. */
export class Slots {
  count = 0;
  readonly tenancies: Tenancy[] = [];
  private readonly current = new Map<Local, Tenancy>();
  private next = 0;

  constructor(private readonly code: Assembler) {}

  /** A slot with no name, until the end of the block. */
  reserve(type: Type): number {
    const slot = this.next;
    this.next += slotsOf(type);
    this.count = Math.max(this.count, this.next);
    return slot;
  }

  declare(local: Local, isParameter = false): void {
    const tenancy = { local, slot: this.reserve(local.type), start: isParameter ? 0 : undefined };
    this.tenancies.push(tenancy);
    this.current.set(local, tenancy);
  }

  /** Frees the slots that `write` takes. */
  inBlock(write: () => void): void {
    const [next, first] = [this.next, this.tenancies.length];
    write();
    for (const tenancy of this.tenancies.slice(first)) tenancy.end ??= this.code.pc;
    this.next = next;
  }

  slotOf(local: Local): number | undefined {
    return this.current.get(local)?.slot;
  }

  load(slot: number, type: Type): void {
    this.access(OP.iload, OP.iload_0, slot, type);
  }

  store(slot: number, type: Type): void {
    this.access(OP.istore, OP.istore_0, slot, type);
  }

  assign(local: Local): void {
    const tenancy = this.current.get(local) as Tenancy;
    this.store(tenancy.slot, local.type);
    tenancy.start ??= this.code.pc;
  }

  increment(slot: number, amount: number): void {
    if (slot < 256 && amount >= -128 && amount < 128) this.code.op(OP.iinc, slot, amount);
    else this.code.op(OP.wide, OP.iinc, ...u2(slot), ...u2(amount));
  }

  private access(opcode: number, shortForm: number, slot: number, type: Type): void {
    const variant = variantOf(type);
    if (slot < 4) this.code.op(shortForm + 4 * variant + slot);
    else if (slot < 256) this.code.op(opcode + variant, slot);
    else this.code.op(OP.wide, opcode + variant, ...u2(slot));
  }
}
