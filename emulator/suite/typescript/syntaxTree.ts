import type { AnyNode, Function as FunctionNode, Node } from "acorn";

export type AnyFunction = Extract<AnyNode, FunctionNode>;

/** Text to put into the code. It holds no line break, so no line moves. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
  /** For the halves of a wrapping: the length of what is wrapped, positive if this opens it and negative if not. */
  readonly span?: number;
  /** How many characters it takes the place of. */
  readonly replaces?: number;
}

/** Visits every node, parents first. `path` holds the node's ancestors, innermost last. */
export function walk(node: AnyNode, visit: (node: AnyNode, path: readonly AnyNode[]) => void, path: AnyNode[] = []) {
  visit(node, path);
  path.push(node);
  for (const child of Object.values(node).flat()) if (typeof child?.type === "string") walk(child, visit, path);
  path.pop();
}

export const isFunction = (node: AnyNode): node is AnyFunction => "params" in node;

export const lineAt = (node: Node) => node.loc?.start.line ?? 1;

/** The last name in `a`, `a.b` or `a.#b`. */
export function nameOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "PrivateIdentifier") return `#${node.name}`;
  return node?.type === "MemberExpression" && !node.computed ? nameOf(node.property) : undefined;
}

/** The name under which a declaration, member or assignment puts its value. */
export function nameGivenBy(parent: AnyNode | undefined): string | undefined {
  if (parent?.type === "VariableDeclarator") return nameOf(parent.id);
  if (parent?.type === "AssignmentExpression") return nameOf(parent.left);
  return parent && "key" in parent && "computed" in parent && !parent.computed ? nameOf(parent.key) : undefined;
}

export function wrap(
  node: Node,
  before: string,
  after: string,
  { start, end }: Pick<Node, "start" | "end"> = node,
): Insertion[] {
  return [
    { at: node.start, text: before, span: end - start },
    { at: node.end, text: after, span: start - end },
  ];
}

export function insertAll(code: string, insertions: readonly Insertion[]): string {
  // Where wrappings meet, those that end close from the inside out, and then those that start open from the outside in.
  const opens = ({ span = 0 }: Insertion) => Math.sign(span);
  const sorted = insertions.toSorted((a, b) => a.at - b.at || opens(a) - opens(b) || (b.span ?? 0) - (a.span ?? 0));
  const endOf = (insertion?: Insertion) => (insertion?.at ?? 0) + (insertion?.replaces ?? 0);
  const pieces = sorted.map(({ at, text }, index) => code.slice(endOf(sorted[index - 1]), at) + text);
  return pieces.join("") + code.slice(endOf(sorted.at(-1)));
}
