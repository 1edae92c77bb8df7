import type { AnyNode, Program } from "acorn";
import { HOOKS } from "./ModuleHooks.ts";
import { type Insertion, nameOf, walk } from "./syntaxTree.ts";

/**
 * Lets the heap estimate see what JavaScript hides. Each `#private` field gains a getter named `"#private"`, and the
 * module ends by handing over its top-level variables.
 */
export function revealState(tree: Program): { insertions: Insertion[]; lastLine: string } {
  const insertions: Insertion[] = [];
  walk(tree, (node) => {
    if (node.type !== "ClassBody") return;
    for (const member of node.body) {
      if (member.type !== "PropertyDefinition" || member.static || member.key.type !== "PrivateIdentifier") continue;
      const field = nameOf(member.key);
      insertions.push({
        at: node.start + 1,
        text: `get "${field}"() { return ${field} in this ? this.${field} : null; }`,
      });
    }
  });
  const getters = [...new Set(tree.body.flatMap(declaredBy))].map((name) => `get ${name}() { return ${name}; }`);
  return { insertions, lastLine: `;${HOOKS}.reveal({ ${getters.join(", ")} });` };
}

function declaredBy(node: AnyNode | null): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id, init }) => (isImport(init) ? [] : declaredBy(id)));
    case "ClassDeclaration":
      return declaredBy(node.id);
    case "ObjectPattern":
      return node.properties.flatMap(declaredBy);
    case "ArrayPattern":
      return node.elements.flatMap(declaredBy);
    case "Property":
      return declaredBy(node.value);
    case "AssignmentPattern":
      return declaredBy(node.left);
    case "RestElement":
      return declaredBy(node.argument);
    default:
      return [];
  }
}

const isImport = (value: AnyNode | null | undefined) =>
  value?.type === "CallExpression" && /^(require$|_interopRequire)/.test(nameOf(value.callee) ?? "");
