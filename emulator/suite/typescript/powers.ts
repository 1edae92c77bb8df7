import type { AnyNode, Program } from "acorn";
import { CompileError } from "./CompileError.ts";
import { HOOKS } from "./ModuleHooks.ts";
import { type Insertion, lineAt, walk, wrap } from "./syntaxTree.ts";

/** What may stand between an operand and its operator. */
const FILLING = /^(?:[\s)]|\/\*[\s\S]*?\*\/|\/\/.*)*/;

/** Makes each `**` a call, since JavaScript engines differ in the last bits of its result. */
export function replacePowers(tree: Program, code: string, file: string): Insertion[] {
  const insertions: Insertion[] = [];
  walk(tree, (node) => {
    if (node.type !== "BinaryExpression" && node.type !== "AssignmentExpression") return;
    const { left, right, operator } = node;
    if (!operator.startsWith("**")) return;
    const at = left.end + (FILLING.exec(code.slice(left.end, right.start))?.[0].length ?? 0);
    if (operator === "**") {
      insertions.push(...wrap(node, ` ${HOOKS}.pow(`, ")"), { at, text: ",", replaces: operator.length });
      return;
    }
    const target = code.slice(left.start, left.end);
    if (!isPlain(left) || target.includes("\n"))
      throw new CompileError(file, lineAt(node), "the left of **= must be a plain variable, field or element");
    insertions.push(...wrap(node, "", ")"), { at, text: `= ${HOOKS}.pow(${target},`, replaces: operator.length });
  });
  return insertions;
}

/** Whether it can be evaluated twice. */
function isPlain(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return isPlain(node.object) && isPlain(node.property);
  return ["Identifier", "PrivateIdentifier", "ThisExpression", "Super", "Literal"].includes(node.type);
}
