import { VerifyError } from "../lang/errors.ts";
import { type Hierarchy, isAssignable } from "./Hierarchy.ts";
import { describeType, isWide, type Type, type TypeFrame } from "./types.ts";

export const mismatch = (wanted: string, found: Type) =>
  new VerifyError(`needs ${wanted}, but finds ${describeType(found)}`);

/** A frame that one instruction is changing. Most leave the locals alone, so those are copied only on a write. */
export class WorkingFrame implements TypeFrame {
  locals: readonly Type[];
  stack: Type[];
  owesConstructorCall: boolean;

  constructor(
    before: TypeFrame,
    readonly hierarchy: Hierarchy,
  ) {
    this.locals = before.locals;
    this.stack = [...before.stack];
    this.owesConstructorCall = before.owesConstructorCall;
  }

  push(...types: Type[]): void {
    this.stack.push(...types);
  }

  popAny(): Type {
    const type = this.stack.pop();
    if (type === undefined) throw new VerifyError("finds the stack empty");
    return type;
  }

  pop(wanted: Type): Type {
    const type = this.popAny();
    if (type !== wanted && !isAssignable(type, wanted, this.hierarchy)) throw mismatch(describeType(wanted), type);
    return type;
  }

  popIf(isWanted: (type: Type) => boolean, description: string): Type {
    const type = this.popAny();
    if (!isWanted(type)) throw mismatch(description, type);
    return type;
  }

  /** The values that fill the top `count` slots, from the lowest. */
  popSlots(count: number): Type[] {
    const types: Type[] = [];
    for (let left = count; left !== 0; ) {
      types.unshift(this.popAny());
      left -= isWide(types[0]) ? 2 : 1;
      if (left < 0) throw new VerifyError(`splits a ${describeType(types[0])}`);
    }
    return types;
  }

  local(slot: number, isWanted: (type: Type) => boolean, description: string): Type {
    const type = this.locals[slot] ?? "top";
    if (!isWanted(type)) throw mismatch(`${description} in local ${slot}`, type);
    return type;
  }

  store(slot: number, type: Type): void {
    const locals = [...this.locals];
    while (locals.length < slot) locals.push("top");
    if (isWide(locals[slot - 1])) locals[slot - 1] = "top";
    locals[slot] = type;
    if (isWide(type)) locals[slot + 1] = "top";
    this.locals = locals;
  }

  /** Changes every copy of a value. */
  replace(old: Type, type: Type): void {
    const swap = (one: Type) => (one === old ? type : one);
    if (this.locals.includes(old)) this.locals = this.locals.map(swap);
    this.stack = this.stack.map(swap);
  }
}
