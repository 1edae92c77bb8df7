import { dotted } from "../../../jvm/classfile/descriptors.ts";
import type { Expression, Variable } from "../model/code.ts";
import { isFloating, isReference } from "../model/conversions.ts";
import { CLASS, OBJECT, platformClass, STRING } from "../model/platform.ts";
import { BOOLEAN, BYTE, DOUBLE, INT, is, LONG, SHORT, type Type } from "../model/types.ts";
import type { OfKind } from "../syntax/ast.ts";
import { Label } from "./Assembler.ts";
import type { Instructions } from "./Instructions.ts";
import { type Accessors, capturedBy } from "./nesting.ts";
import { ARITHMETIC, arrayCodeOf, COMPARISONS, elementVariantOf, OP, variantOf } from "./opcodes.ts";

type Of<Kind> = OfKind<Expression, Kind>;

const BUFFER = platformClass("java/lang/StringBuffer");

/** Whether it is what a new array is filled with. */
const isZero = (value: Expression) =>
  value.kind === "null" || (value.kind === "constant" && [0, 0n, false].some((zero) => Object.is(zero, value.value)));

/** Whether `branch` can find a test to be `outcome`, as far as its constants tell. */
export function canBe(outcome: boolean, test: Expression): boolean {
  return outcomesOf(test)[Number(outcome)];
}

/** Whether it can be false, and whether it can be true. */
function outcomesOf(test: Expression): boolean[] {
  if (test.kind === "constant") return [!test.value, Boolean(test.value)];
  if (test.kind === "not") return outcomesOf(test.operand).reverse();
  if (test.kind === "logical") {
    const [left, right] = [outcomesOf(test.left), outcomesOf(test.right)];
    const goesOn = Number(test.operator === "&&");
    return right.map((can, outcome) => (left[goesOn] && can) || (outcome !== goesOn && left[outcome]));
  }
  if (test.kind !== "conditional") return [true, true];
  const [choice, whenTrue, whenFalse] = [test.test, test.whenTrue, test.whenFalse].map(outcomesOf);
  return [0, 1].map((outcome) => (choice[1] && whenTrue[outcome]) || (choice[0] && whenFalse[outcome]));
}

export class ExpressionWriter {
  constructor(
    private readonly code: Instructions,
    private readonly accessors: Accessors,
  ) {}

  /** Evaluates it, and leaves nothing on the stack. */
  effect(expression: Expression): void {
    if (expression.kind === "assign") this.assign(expression, false);
    else if (expression.kind === "update") this.update(expression, false);
    else if (expression.kind === "construct") this.construct(expression, false);
    else if (expression.kind !== "this" && expression.kind !== "local") {
      this.value(expression);
      this.code.pop(expression.type);
    }
  }

  /** Evaluates it, and leaves its value on the stack. */
  value(expression: Expression): void {
    const { code } = this;
    const { type, at } = expression;
    if ("operand" in expression && expression.kind !== "not") this.value(expression.operand);
    switch (expression.kind) {
      case "constant":
        code.push(expression.value, type, at);
        break;
      case "null":
        code.op(OP.aconst_null);
        break;
      case "this":
        code.loadThis(expression.of);
        break;
      case "local":
      case "field":
      case "element":
        this.prepare(expression);
        this.load(expression);
        break;
      case "call":
        this.call(expression);
        break;
      case "construct":
        this.construct(expression, true);
        break;
      case "newArray":
        for (const length of expression.lengths) this.value(length);
        if (expression.lengths.length === 1) this.newArray(expression.type.element);
        else code.withType(OP.multianewarray, type, expression.lengths.length);
        break;
      case "arrayOf":
        this.arrayOf(expression);
        break;
      case "classLiteral": {
        // The exception that `forName` declares matters only to the language, and CLDC 1.0 has no error to turn it into.
        const { of } = expression;
        code.push(dotted(of.kind === "class" ? of.name : of.descriptor), STRING, at);
        code.withMethod(OP.invokestatic, CLASS.name, "forName", `(${STRING.descriptor})${CLASS.descriptor}`);
        break;
      }
      case "length":
        code.op(OP.arraylength);
        break;
      case "convert":
        code.convert(expression.operand.type, type);
        break;
      case "negate":
        code.op(OP.ineg + variantOf(type));
        break;
      case "notNull":
        code.duplicate(type);
        code.checkNotNull();
        break;
      case "instanceof":
        code.withType(OP.instanceof, expression.of);
        break;
      case "arithmetic":
        this.value(expression.left);
        this.value(expression.right);
        code.op(ARITHMETIC[expression.operator] + variantOf(type));
        break;
      case "not":
      case "compare":
      case "logical":
        this.either(expression, (outcome) => code.push(outcome, BOOLEAN, at));
        break;
      case "conditional":
        this.either(expression.test, (outcome) => this.value(outcome ? expression.whenTrue : expression.whenFalse));
        break;
      case "concat":
        this.concatenate(expression.parts);
        break;
      case "assign":
        this.assign(expression, true);
        break;
      case "update":
        this.update(expression, true);
        break;
    }
  }

  /** Writes one thing for when the test holds, and another for when it does not. */
  either(test: Expression, write: (outcome: boolean) => void): void {
    const [otherwise, end] = [new Label(), new Label()];
    if (canBe(true, test)) {
      this.branch(test, false, otherwise);
      write(true);
      if (otherwise.isUsed) this.code.jump(OP.goto, end);
    } else this.branch(test, true, end);
    this.code.place(otherwise);
    if (canBe(false, test)) write(false);
    this.code.place(end);
  }

  /** Jumps if the test comes out as `outcome`, and otherwise goes on. */
  branch(test: Expression, outcome: boolean, target: Label): void {
    const { code } = this;
    if (test.kind === "constant") {
      if (test.value === outcome) code.jump(OP.goto, target);
    } else if (test.kind === "not") this.branch(test.operand, !outcome, target);
    else if (test.kind === "compare") this.compare(test, outcome, target);
    else if (test.kind === "conditional") {
      this.either(test.test, (choice) => this.branch(choice ? test.whenTrue : test.whenFalse, outcome, target));
    } else if (test.kind === "logical") {
      const decisive = test.operator === "||";
      const past = new Label();
      this.branch(test.left, decisive, decisive === outcome ? target : past);
      this.branch(test.right, outcome, target);
      code.place(past);
    } else {
      this.value(test);
      code.jump(OP.ifeq + Number(outcome), target);
    }
  }

  private compare({ operator, left, right }: Of<"compare">, outcome: boolean, target: Label): void {
    const { code } = this;
    const { type } = left;
    const condition = COMPARISONS.indexOf(operator) ^ Number(!outcome);
    const isWide = type === LONG || isFloating(type);
    this.value(left);
    if (!isWide && isZero(right)) {
      code.jump((isReference(type) ? OP.ifnull : OP.ifeq) + condition, target);
      return;
    }
    this.value(right);
    // Of the two instructions for each floating type, this takes the one by which a NaN fails the comparison.
    if (isWide)
      code.op(type === LONG ? OP.lcmp : (type === DOUBLE ? OP.dcmpl : OP.fcmpl) + Number(operator[0] === "<"));
    code.jump((isWide ? OP.ifeq : isReference(type) ? OP.if_acmpeq : OP.if_icmpeq) + condition, target);
  }

  /** Pushes what says which variable it is, and returns how many slots that takes. */
  private prepare(variable: Variable): number {
    if (variable.kind === "local") return 0;
    if (variable.kind === "field") return this.receiver(variable.receiver, is(variable.field, "static"));
    this.value(variable.array);
    this.value(variable.index);
    return 2;
  }

  private receiver(receiver: Expression | undefined, isStatic: boolean): number {
    if (receiver && isStatic) this.effect(receiver);
    else if (receiver) this.value(receiver);
    return isStatic ? 0 : 1;
  }

  private load(variable: Variable): void {
    const { code } = this;
    const { type, at } = variable;
    if (variable.kind === "local") code.loadLocal(variable.local);
    else if (variable.kind === "element") code.op(OP.iaload + elementVariantOf(type));
    else {
      const { field, qualifier, via } = variable;
      const constant = field.constant();
      if (constant !== undefined) {
        if (!is(field, "static")) code.checkNotNull();
        code.push(constant, type, at);
      } else if (via) code.invoke(this.accessors.methodFor(variable));
      else code.withField(is(field, "static") ? OP.getstatic : OP.getfield, qualifier, field.name, type);
    }
  }

  private store(variable: Variable): void {
    const { code } = this;
    if (variable.kind === "local") code.slots.assign(variable.local);
    else if (variable.kind === "element") code.op(OP.iastore + elementVariantOf(variable.type));
    else if (variable.via) code.invoke(this.accessors.methodFor(variable, true));
    else {
      const { field, qualifier, type } = variable;
      code.withField(is(field, "static") ? OP.putstatic : OP.putfield, qualifier, field.name, type);
    }
  }

  private assign({ target, value, type }: Of<"assign">, isNeeded: boolean): void {
    const depth = this.prepare(target);
    this.value(value);
    if (isNeeded) this.code.duplicate(type, depth);
    this.store(target);
  }

  private update({ target, operator, value, working, type, givesOld }: Of<"update">, isNeeded: boolean): void {
    const { code } = this;
    const isStep = type === INT && working === INT && value.kind === "constant" && "+-".includes(operator);
    if (isStep && target.kind === "local" && Math.abs(Number(value.value)) < 0x8000) {
      if (isNeeded && givesOld) this.load(target);
      code.slots.increment(
        code.slots.slotOf(target.local) as number,
        Number(value.value) * (operator === "+" ? 1 : -1),
      );
      if (isNeeded && !givesOld) this.load(target);
      return;
    }
    const depth = this.prepare(target);
    if (depth > 0) code.op(depth === 2 ? OP.dup2 : OP.dup);
    this.load(target);
    if (isNeeded && givesOld) code.duplicate(type, depth);
    if (working === STRING) {
      this.newBuffer();
      code.op(OP.swap);
      this.append(STRING);
      this.finishText(value.kind === "concat" ? value.parts : [value]);
    } else {
      code.convert(type, working);
      this.value(value);
      code.op(ARITHMETIC[operator] + variantOf(working));
      code.convert(working, type);
    }
    if (isNeeded && !givesOld) code.duplicate(type, depth);
    this.store(target);
  }

  private call(call: Of<"call">): void {
    const { method, receiver, args, qualifier, isSuper, via, at } = call;
    this.receiver(receiver, is(method, "static"));
    for (const arg of args) this.value(arg);
    this.code.from(at);
    if (via) this.code.invoke(this.accessors.methodFor(call));
    else this.code.invoke(method, qualifier, isSuper);
  }

  private construct({ method, outer, args, isChained, type, at }: Of<"construct">, isNeeded: boolean): void {
    const { code } = this;
    if (isChained) code.loadThis();
    else code.withType(OP.new, type);
    if (isNeeded) code.duplicate(type);
    for (const arg of outer ? [outer, ...args] : args) this.value(arg);
    for (const local of capturedBy(method)) code.loadLocal(local);
    if (is(method, "private") && method.owner !== code.owner) this.accessors.openedConstructors.add(method);
    code.from(at);
    code.invoke(method, method.owner, true);
  }

  private newArray(element: Type): void {
    if (isReference(element)) this.code.withType(OP.anewarray, element);
    else this.code.op(OP.newarray, arrayCodeOf(element));
  }

  private arrayOf({ type, elements, at }: Of<"arrayOf">): void {
    const { code } = this;
    code.push(elements.length, INT, at);
    this.newArray(type.element);
    for (const [index, element] of elements.entries()) {
      if (isZero(element)) continue;
      code.duplicate(type);
      code.push(index, INT, at);
      this.value(element);
      code.op(OP.iastore + elementVariantOf(type.element));
    }
  }

  private concatenate(parts: readonly Expression[]): void {
    const [first] = parts;
    const isText = first.kind === "constant";
    this.newBuffer(isText && first.value !== "" ? first : undefined);
    this.finishText(parts.slice(isText ? 1 : 0));
  }

  private newBuffer(start?: Expression): void {
    this.code.withType(OP.new, BUFFER);
    this.code.duplicate(BUFFER);
    if (start) this.value(start);
    this.code.withMethod(OP.invokespecial, BUFFER.name, "<init>", `(${start ? STRING.descriptor : ""})V`);
  }

  private append(type: Type): void {
    const { descriptor } = type === BYTE || type === SHORT ? INT : isReference(type) && type !== STRING ? OBJECT : type;
    this.code.withMethod(OP.invokevirtual, BUFFER.name, "append", `(${descriptor})${BUFFER.descriptor}`);
  }

  private finishText(parts: readonly Expression[]): void {
    for (const part of parts) {
      this.value(part);
      this.append(part.type);
    }
    this.code.withMethod(OP.invokevirtual, BUFFER.name, "toString", `()${STRING.descriptor}`);
  }
}
