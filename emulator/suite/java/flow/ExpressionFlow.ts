import { type Diagnostics, refuse } from "../Diagnostic.ts";
import type { Expression, Local, Variable } from "../model/code.ts";
import { isChecked } from "../model/platform.ts";
import { SourceClass } from "../model/SourceClass.ts";
import { BOOLEAN, type ClassType, type Field } from "../model/types.ts";
import type { Span } from "../SourceFile.ts";
import { join, type Knowledge, NOWHERE } from "./Knowledge.ts";

export interface Thrown {
  readonly type: ClassType;
  readonly at: Span;
}

/** Follows expressions for chapter 16 of the language's specification, and notes the exceptions that they may throw. */
export class ExpressionFlow {
  known: Knowledge = { assigned: 0n, unassigned: 0n };
  /** The checked exceptions that nothing has yet caught. */
  thrown: Thrown[] = [];
  /** The variables that have been assigned since the innermost `try` began. */
  touched = 0n;
  /** The final variables that are in scope. */
  finals = 0n;
  /** Whether a loop is being followed for a second time round. */
  isRepeating = false;
  private readonly bits = new Map<Local | Field, bigint>();

  constructor(private readonly diagnostics: Diagnostics) {}

  /** Begins to follow a variable that has no value yet. */
  declare(variable: Local | Field, isFinal: boolean): void {
    const bit = this.bits.get(variable) ?? 1n << BigInt(this.bits.size);
    this.bits.set(variable, bit);
    if (isFinal) this.finals |= bit;
    this.known = { assigned: this.known.assigned & ~bit, unassigned: this.known.unassigned | bit };
  }

  isAssigned(variable: Local | Field): boolean {
    const bit = this.bits.get(variable);
    return bit === undefined || (this.known.assigned & bit) !== 0n;
  }

  require(variable: Local | Field, at: Span): void {
    if (this.isAssigned(variable)) return;
    this.diagnostics.add(at, `variable ${variable.name} might not have been initialized`);
    // Once is enough to say so.
    this.known = { ...this.known, assigned: this.known.assigned | (this.bits.get(variable) ?? 0n) };
  }

  assign(variable: Local | Field, at: Span): void {
    const bit = this.bits.get(variable);
    if (bit === undefined) return;
    const { assigned, unassigned } = this.known;
    if (this.finals & bit & ~unassigned) {
      refuse(
        at,
        `final variable ${variable.name} might ${this.isRepeating ? "be assigned in a loop" : "already have been assigned"}`,
      );
    }
    this.touched |= bit;
    this.known = { assigned: assigned | bit, unassigned: unassigned & ~bit };
  }

  mayThrow(types: readonly ClassType[], at: Span): void {
    for (const type of types) if (isChecked(type)) this.thrown.push({ type, at });
  }

  /** A class takes copies of the locals that it uses, so they must have their values. */
  capture(uses: ReadonlyMap<Local, Span>): void {
    for (const [local, at] of uses) this.require(local, at);
  }

  /** What is known when a boolean turns out true, and when it turns out false. */
  branch(test: Expression): [Knowledge, Knowledge] {
    switch (test.kind) {
      case "constant":
        return test.value ? [this.known, NOWHERE] : [NOWHERE, this.known];
      case "not":
        return this.branch(test.operand).reverse() as [Knowledge, Knowledge];
      case "logical": {
        const [leftTrue, leftFalse] = this.branch(test.left);
        const isAnd = test.operator === "&&";
        this.known = isAnd ? leftTrue : leftFalse;
        const [whenTrue, whenFalse] = this.branch(test.right);
        return isAnd ? [whenTrue, join(leftFalse, whenFalse)] : [join(leftTrue, whenTrue), whenFalse];
      }
      case "conditional": {
        const [first, second] = this.branch(test.test).map((known, index) => {
          this.known = known;
          return this.branch(index === 0 ? test.whenTrue : test.whenFalse);
        });
        return [join(first[0], second[0]), join(first[1], second[1])];
      }
      default:
        this.follow(test);
        return [this.known, this.known];
    }
  }

  follow(expression: Expression): void {
    if (
      expression.kind === "logical" ||
      expression.kind === "not" ||
      (expression.kind === "conditional" && expression.type === BOOLEAN)
    ) {
      this.known = join(...this.branch(expression));
    } else if (expression.kind === "conditional") {
      const [whenTrue, whenFalse] = this.branch(expression.test);
      this.known = whenTrue;
      this.follow(expression.whenTrue);
      const afterTrue = this.known;
      this.known = whenFalse;
      this.follow(expression.whenFalse);
      this.known = join(afterTrue, this.known);
    } else {
      for (const operand of operandsOf(expression)) if (operand) this.follow(operand);
      this.finish(expression);
    }
  }

  /** What an expression does once its operands have been evaluated. */
  private finish(expression: Expression): void {
    const { at } = expression;
    if (expression.kind === "local" || expression.kind === "field") {
      const variable = variableOf(expression);
      if (variable) this.require(variable, at);
    } else if (expression.kind === "assign" || expression.kind === "update") {
      const variable = variableOf(expression.target);
      if (variable) this.assign(variable, at);
    } else if (expression.kind === "call") this.mayThrow(expression.method.throws, at);
    else if (expression.kind === "construct") {
      const { method, type } = expression;
      const isAnonymous = type instanceof SourceClass && type.isAnonymous;
      if (isAnonymous) this.capture(type.uses);
      this.mayThrow(isAnonymous ? type.thrownByInitializers : method.throws, at);
    }
  }
}

const variableOf = (target: Variable) =>
  target.kind === "local" ? target.local : target.kind === "field" && target.isOwn ? target.field : undefined;

/** In the order of evaluation, for an expression that evaluates them all. */
function operandsOf(expression: Expression): readonly (Expression | undefined)[] {
  switch (expression.kind) {
    case "field":
      return [expression.receiver];
    case "element":
      return [expression.array, expression.index];
    case "call":
      return [expression.receiver, ...expression.args];
    case "construct":
      return [expression.outer, ...expression.args];
    case "newArray":
      return expression.lengths;
    case "arrayOf":
      return expression.elements;
    case "concat":
      return expression.parts;
    case "arithmetic":
    case "compare":
      return [expression.left, expression.right];
    case "assign":
      return [...operandsOf(expression.target), expression.value];
    case "update":
      return [expression.target, expression.value];
    default:
      return "operand" in expression ? [expression.operand] : [];
  }
}
