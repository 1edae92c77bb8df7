import type { AnyNode, CallExpression, Program } from "acorn";
import { HOOKS } from "./ModuleHooks.ts";
import { type Insertion, isFunction, nameGivenBy, nameOf, walk, wrap } from "./syntaxTree.ts";

/** The API's methods that return a `BlockingCall`. */
const BLOCKING_METHODS = ["sleep", "yield", "join", "wait", "serviceRepaints", "flushGraphics"];

/** The names by which a module's generators can be called. */
export function generatorNames(tree: Program): Set<string> {
  const names = new Set<string | undefined>();
  walk(tree, (node, path) => {
    if (isFunction(node) && node.generator) names.add(node.id?.name).add(nameGivenBy(path.at(-1)));
  });
  walk(tree, (node) => {
    const isAlias = node.type === "AssignmentExpression" && node.right.type === "Identifier";
    if (isAlias && names.has(nameOf(node.right))) names.add(nameOf(node.left));
  });
  return new Set([...names].filter((name) => name !== undefined));
}

/**
 * Has the result of a call looked at if `yield*` may be missing before it. The name only chooses the calls to look at,
 * so that others cost nothing. What the call returns decides.
 */
export function guardTasks(tree: Program, generators: ReadonlySet<string>): Insertion[] {
  const insertions: Insertion[] = [];
  walk(tree, (node, path) => {
    const call = node.type === "ChainExpression" ? node.expression : node;
    if (call.type !== "CallExpression") return;
    const name = calledName(call) ?? "";
    const isBlocking = BLOCKING_METHODS.includes(name);
    if (!isBlocking && !generators.has(name)) return;

    const parent = path[path.length - 1];
    const isBareYield = parent.type === "YieldExpression" && !parent.delegate;
    const isStored = /^(Return|Arrow|Variable|Assignment|Array)/.test(parent.type);
    const hook = isDropped(node, path) ? "dropped" : isBareYield || (isBlocking && isStored) ? "kept" : undefined;
    const details = JSON.stringify([name, adviceForCaller(path) ?? ""]).slice(1, -1);
    if (hook) insertions.push(...wrap(node, ` ${HOOKS}.${hook}(`, `, ${details})`));
  });
  return insertions;
}

/** What must change in the function around a call before `yield*` can be written there. */
export function adviceForCaller(path: readonly AnyNode[]): string | undefined {
  const index = path.findLastIndex(isFunction);
  const [caller, owner] = [path[index], path[index - 1]];
  const kind = owner?.type === "MethodDefinition" || owner?.type === "Property" ? owner.kind : undefined;
  if (!caller || !isFunction(caller)) return "move it into a generator method, such as *startApp()";
  if (caller.generator) return undefined;
  if (caller.type === "ArrowFunctionExpression")
    return "move it out of the arrow function, which cannot be a generator";
  if (kind === "constructor") return "move it out of the constructor, into a generator method such as *startApp()";
  if (kind === "get" || kind === "set") return `move it out of the ${kind}ter, which cannot be a generator`;
  const name = caller.id?.name ?? nameGivenBy(owner) ?? "";
  return `make ${name || "the function"} a generator: ${kind ? `*${name}` : `function* ${name}`}(…)`;
}

/** An imported function is compiled to `module.name.call(void 0)` or `(0, module.name)()`. */
function calledName({ callee }: CallExpression): string | undefined {
  if (callee.type === "SequenceExpression") return nameOf(callee.expressions.at(-1));
  const name = nameOf(callee);
  return callee.type === "MemberExpression" && (name === "call" || name === "apply")
    ? (calledThrough(callee.object) ?? name)
    : name;
}

const calledThrough = (object: AnyNode) => (object.type === "ThisExpression" ? undefined : nameOf(object));

function isDropped(node: AnyNode, path: readonly AnyNode[]): boolean {
  const parent = path[path.length - 1];
  const passesOn =
    (parent.type === "LogicalExpression" && parent.right === node) ||
    (parent.type === "ConditionalExpression" && parent.test !== node) ||
    parent.type === "SequenceExpression";
  return passesOn ? isDropped(parent, path.slice(0, -1)) : parent.type === "ExpressionStatement";
}
