import type { Node, Program } from "acorn";
import { CompileError } from "./CompileError.ts";
import { HOOKS } from "./ModuleHooks.ts";
import { type Insertion, lineAt, nameOf, walk, wrap } from "./syntaxTree.ts";

/** Makes each loop count its turns and each function its calls, and each `catch` pass on what is not the MIDlet's to catch. */
export function guardLoops(tree: Program, file: string): Insertion[] {
  const insertions: Insertion[] = [];
  const placeOf = (node: Node) =>
    JSON.stringify(`${encodeURI(file)}:${lineAt(node)}:${(node.loc?.start.column ?? 0) + 1}`);
  walk(tree, (node, path) => {
    switch (node.type) {
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement": {
        const place = placeOf(node);
        // A label must stay next to its loop, for `continue`.
        const labelled = path[path.findLastIndex(({ type }) => type !== "LabeledStatement") + 1] ?? node;
        insertions.push(...wrap(labelled, `{${HOOKS}.enter(${place});`, "}"));
        insertions.push(...wrap(node.body, `{${HOOKS}.turn(${place});`, "}"));
        break;
      }
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression": {
        const call = `${HOOKS}.call(${placeOf(node)})`;
        if (node.body.type === "BlockStatement") insertions.push({ at: node.body.start + 1, text: `${call};` });
        // Nearly as wide as the function, so that it encloses whatever else is wrapped around the body.
        else insertions.push(...wrap(node.body, `(${call}, `, ")", { start: node.start + 1, end: node.end }));
        break;
      }
      case "CallExpression":
      case "NewExpression":
        if (node.callee.type !== "Identifier" || !["eval", "Function"].includes(node.callee.name)) break;
        throw new CompileError(
          file,
          lineAt(node),
          `a MIDlet cannot make code as it runs, so it has no ${node.callee.name}`,
        );
      case "CatchClause": {
        const caught = node.param ? nameOf(node.param) : `${HOOKS}Error`;
        if (!node.param) insertions.push({ at: node.body.start, text: `(${caught})` });
        insertions.push({ at: node.body.start + 1, text: `${HOOKS}.caught(${caught ?? ""});` });
      }
    }
  });
  return insertions;
}
