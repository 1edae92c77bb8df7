import type { Program } from "acorn";
import { HOOKS } from "../ModuleHooks.ts";
import { type Insertion, lineAt, nameOf, walk, wrap } from "./syntaxTree.ts";

/** Makes each loop count its turns, and each `catch` pass on what is not the MIDlet's to catch. */
export function guardLoops(tree: Program, file: string): Insertion[] {
  const insertions: Insertion[] = [];
  walk(tree, (node, path) => {
    switch (node.type) {
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement": {
        const place = JSON.stringify(`${encodeURI(file)}:${lineAt(node)}:${(node.loc?.start.column ?? 0) + 1}`);
        // A label must stay next to its loop, for `continue`.
        const labelled = path[path.findLastIndex(({ type }) => type !== "LabeledStatement") + 1] ?? node;
        insertions.push(...wrap(labelled, `{${HOOKS}.enter(${place});`, "}"));
        insertions.push(...wrap(node.body, `{${HOOKS}.turn(${place});`, "}"));
        break;
      }
      case "CatchClause": {
        const caught = node.param ? nameOf(node.param) : `${HOOKS}Error`;
        if (!node.param) insertions.push({ at: node.body.start, text: `(${caught})` });
        insertions.push({ at: node.body.start + 1, text: `${HOOKS}.caught(${caught ?? ""});` });
      }
    }
  });
  return insertions;
}
