import type { Local } from "../model/code.ts";
import { fitsInt, widens } from "../model/conversions.ts";
import { OBJECT } from "../model/platform.ts";
import type { SourceClass } from "../model/SourceClass.ts";
import {
  BYTE,
  CHAR,
  type ClassType,
  DOUBLE,
  FLOAT,
  is,
  LONG,
  type Method,
  SHORT,
  type Type,
  type Value,
} from "../model/types.ts";
import type { Span } from "../SourceFile.ts";
import { Assembler } from "./Assembler.ts";
import { u2 } from "./bytes.ts";
import { copyFieldOf, descriptorOf, ENCLOSING_FIELD, parametersOf } from "./nesting.ts";
import { OP, slotsOf, variantOf } from "./opcodes.ts";
import type { PoolWriter } from "./PoolWriter.ts";
import { Slots } from "./Slots.ts";

/** An assembler that knows types, and picks the instruction for each. */
export class Instructions extends Assembler {
  readonly slots: Slots = new Slots(this);
  /** In a constructor, the parameter that holds the enclosing object. Its field is not set at first. */
  enclosingSlot: number | undefined;

  constructor(
    readonly owner: SourceClass,
    private readonly pool: PoolWriter,
    at: Span,
    farJumps: Set<number>,
  ) {
    super(at, farJumps);
  }

  push(value: Value, type: Type, at: Span): void {
    const number = typeof value === "string" ? Number.NaN : Number(value);
    const isSmall = (limit: number) =>
      Number.isInteger(number) && number >= 0 && number <= limit && !Object.is(number, -0);
    if (variantOf(type) === 0 && number >= -0x8000 && number < 0x8000) {
      if (number >= -1 && number <= 5) this.op(OP.iconst_0 + number);
      else if (number >= -0x80 && number < 0x80) this.op(OP.bipush, number);
      else this.op(OP.sipush, ...u2(number));
    } else if (type === LONG && isSmall(1)) this.op(OP.lconst_0 + number);
    else if (type === FLOAT && isSmall(2)) this.op(OP.fconst_0 + number);
    else if (type === DOUBLE && isSmall(1)) this.op(OP.dconst_0 + number);
    else if (this.isAlive) {
      const index = this.pool.addValue(value, type, at);
      if (slotsOf(type) === 1 && index < 256) this.op(OP.ldc, index);
      else this.op(slotsOf(type) === 2 ? OP.ldc2_w : OP.ldc_w, ...u2(index));
    }
  }

  pop(type: Type): void {
    if (slotsOf(type) > 0) this.op(slotsOf(type) === 2 ? OP.pop2 : OP.pop);
  }

  /** Copies the top value to below the `depth` slots that are under it. */
  duplicate(type: Type, depth = 0): void {
    this.op((slotsOf(type) === 2 ? OP.dup2 : OP.dup) + depth);
  }

  convert(from: Type, to: Type): void {
    if (to.kind !== "primitive") {
      if (!widens(from, to)) this.withType(OP.checkcast, to);
      return;
    }
    const [source, target] = [variantOf(from), variantOf(to)];
    if (source !== target) this.op(OP.i2l + 3 * source + (target > source ? target - 1 : target));
    if (!fitsInt(to) || widens(from, to)) return;
    if (to === BYTE || to === CHAR || to === SHORT) this.op(to === BYTE ? OP.i2b : to === CHAR ? OP.i2c : OP.i2s);
  }

  withType(opcode: number, type: Type, ...more: number[]): void {
    if (this.isAlive) this.op(opcode, ...u2(this.pool.addType(type)), ...more);
  }

  withField(opcode: number, owner: ClassType, name: string, { descriptor }: Type): void {
    if (this.isAlive) this.op(opcode, ...u2(this.pool.addMember("field", { owner: owner.name, name, descriptor })));
  }

  /** For a method that the compiler itself calls. */
  withMethod(opcode: number, owner: string, name: string, descriptor: string): void {
    if (this.isAlive) this.op(opcode, ...u2(this.pool.addMember("method", { owner, name, descriptor })));
  }

  /** A call names the class that the method was looked for in, since phones differ in which class declares it. */
  invoke(method: Method, qualifier = method.owner, isDirect = false): void {
    const owner = method.owner === OBJECT && !isDirect ? OBJECT : qualifier;
    const [{ name }, descriptor] = [method, descriptorOf(method)];
    if (!is(owner, "interface")) {
      const opcode = is(method, "static")
        ? OP.invokestatic
        : isDirect || is(method, "private")
          ? OP.invokespecial
          : OP.invokevirtual;
      this.withMethod(opcode, owner.name, name, descriptor);
    } else if (this.isAlive) {
      const index = this.pool.addMember("interfaceMethod", { owner: owner.name, name, descriptor });
      this.op(OP.invokeinterface, ...u2(index), argumentSlotsOf(method), 0);
    }
  }

  /** Throws unless the top of the stack is an object, and takes it off. */
  checkNotNull(): void {
    this.withMethod(OP.invokevirtual, OBJECT.name, "getClass", "()Ljava/lang/Class;");
    this.op(OP.pop);
  }

  /** The current object, or the one of that class that encloses it. */
  loadThis(of: ClassType = this.owner): void {
    const shortcut = of === this.owner ? undefined : this.enclosingSlot;
    this.slots.load(shortcut ?? 0, OBJECT);
    let type = (shortcut ? this.owner.enclosingInstance : this.owner) as ClassType;
    for (; type !== of; type = type.enclosingInstance as ClassType) {
      this.withField(OP.getfield, type, ENCLOSING_FIELD, type.enclosingInstance as ClassType);
    }
  }

  /** A local of this method's, or this object's copy of an enclosing method's. */
  loadLocal(local: Local): void {
    const slot = this.slots.slotOf(local);
    if (slot !== undefined) this.slots.load(slot, local.type);
    else {
      this.loadThis();
      this.withField(OP.getfield, this.owner, copyFieldOf(this.owner, local), local.type);
    }
  }
}

/** With that of the receiver. */
export const argumentSlotsOf = (method: Method): number =>
  parametersOf(method).reduce((sum, type) => sum + slotsOf(type), is(method, "static") ? 0 : 1);
