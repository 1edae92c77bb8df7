import { refuse } from "../Diagnostic.ts";
import type { Name, TypeName } from "./ast.ts";
import { childrenOf, lastOf, type Node } from "./parseTree.ts";

/** The parts of a name with dots, whichever of the grammar's rules it fell under. */
export function readNames(node: Node): Name[] {
  const isQualified = /^(ScopedTypeName|ScopedIdentifier|FieldAccess)$/.test(node.rule) && node.children.length === 2;
  if (isQualified) return [...readNames(node.children[0]), ...readNames(lastOf(node))];
  return node.rule === "TypeName" || node.rule === "Identifier" ? [node] : refuse(node, "a name expected");
}

/** `declarator` may have more brackets, as in `int cells[]`. */
export function readType(node: Node, declarator?: Node): TypeName {
  let dimensions = childrenOf(declarator, "Dimension").length;
  let element = node;
  for (; element.rule === "ArrayType"; element = element.children[0]) dimensions += element.children.length - 1;
  const isPrimitive = element.rule === "PrimitiveType" || element.rule === "void";
  return { at: node, names: isPrimitive ? [element] : readNames(element), dimensions };
}
