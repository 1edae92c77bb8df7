import { refuse } from "../Diagnostic.ts";
import type { Expression, Member } from "./ast.ts";
import { readLiteral } from "./literals.ts";
import { childOf, childrenOf, lastOf, type Node } from "./parseTree.ts";
import { readType } from "./readTypes.ts";

/** Turns the parser's expressions into ours, and refuses what its grammar is too lenient about. */
export class ExpressionReader {
  constructor(private readonly readClassBody: (body: Node) => Member[]) {}

  read(at: Node): Expression {
    const [first, second, third] = at.children;
    switch (at.rule) {
      // The outline has every literal as a string.
      case "StringLiteral":
        return at.text === "null" ? { kind: "null", at } : { kind: "literal", at, literal: readLiteral(at) };
      case "Identifier":
        return { kind: "name", at, name: at };
      case "this":
        return { kind: "this", at };
      case "ParenthesizedExpression":
        return { kind: "parenthesized", at, inner: this.read(first) };
      case "FieldAccess":
        if (second.rule === "this") return { kind: "this", at, qualifier: readType(first) };
        if (third?.rule === "this") refuse(third, "a name expected");
        return { kind: "select", at, target: this.readTarget(at.children.slice(0, -1)), name: lastOf(at) };
      case "ArrayAccess":
        return { kind: "index", at, array: this.read(first), index: this.read(second) };
      case "MethodInvocation": {
        const path = at.children.slice(0, -2);
        const target = path.length > 0 ? this.readTarget(path) : undefined;
        return { kind: "call", at, target, name: at.children[path.length], args: this.readAll(lastOf(at)) };
      }
      case "ObjectCreationExpression":
        return this.readNew(at);
      case "ArrayCreationExpression":
        return this.readNewArray(at);
      case "ArrayInitializer":
        return { kind: "initializer", at, elements: this.readAll(at) };
      case "ClassLiteral":
        return { kind: "classLiteral", at, type: readType(first) };
      case "CastExpression":
        if (third) refuse(second, "')' expected");
        return { kind: "cast", at, type: readType(first), operand: this.read(second) };
      case "InstanceofExpression":
        return { kind: "instanceof", at, type: readType(third), operand: this.read(first) };
      case "UnaryExpression":
        return { kind: "unary", at, operator: first.text, operand: this.readOperand(first, second) };
      case "UpdateExpression": {
        const isPostfix = second.rule === "UpdateOp";
        const [operator, operand] = isPostfix ? [second, first] : [first, second];
        return { kind: "increment", at, operator: operator.text[0], operand: this.read(operand), isPostfix };
      }
      case "BinaryExpression":
        return { kind: "binary", at, operator: second, left: this.read(first), right: this.read(third) };
      case "AssignmentExpression":
        return { kind: "assign", at, operator: second, left: this.read(first), right: this.read(third) };
      case "TernaryExpression": {
        const [test, whenTrue, whenFalse] = [first, third, lastOf(at)].map((part) => this.read(part));
        return { kind: "conditional", at, test, whenTrue, whenFalse };
      }
      default:
        return refuse(at, "illegal start of expression");
    }
  }

  readAll(list: Node): Expression[] {
    return list.children.map((node) => this.read(node));
  }

  /** What stands before the last dot: an expression, `super`, or `Outer.super`. */
  private readTarget([first, second]: readonly Node[]): Expression {
    if (second) return { kind: "super", at: second, qualifier: readType(first) };
    return first.rule === "super" ? { kind: "super", at: first } : this.read(first);
  }

  private readOperand(operator: Node, at: Node): Expression {
    const isNegatedNumber = operator.text === "-" && at.rule === "StringLiteral" && /^\d/.test(at.text);
    return isNegatedNumber ? { kind: "literal", at, literal: readLiteral(at, true) } : this.read(at);
  }

  private readNew(at: Node): Expression {
    const start = at.children.findIndex(({ rule }) => rule === "new");
    const [type, args, body] = at.children.slice(start + 1);
    const outer = start > 0 ? this.read(at.children[0]) : undefined;
    const members = body && this.readClassBody(body);
    return { kind: "new", at, outer, type: readType(type), args: this.readAll(args), members };
  }

  private readNewArray(at: Node): Expression {
    const dimensions = childrenOf(at, "Dimension");
    const sized = dimensions.filter(({ children }) => children.length > 0);
    const initializer = childOf(at, "ArrayInitializer");
    const late = sized.find((dimension, index) => dimension !== dimensions[index]);
    if (late) refuse(late, "a length cannot follow an empty []");
    if (initializer && sized.length > 0) refuse(sized[0], "an array with an initializer cannot be given a length too");
    if (!initializer && sized.length === 0) refuse(dimensions[0], "array dimension missing");
    const lengths = sized.map(({ children }) => this.read(children[0]));
    const type = readType(at.children[1], at);
    return { kind: "newArray", at, type, lengths, initializer: initializer && this.read(initializer) };
  }
}
