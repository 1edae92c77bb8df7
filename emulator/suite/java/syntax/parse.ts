import { refuse } from "../Diagnostic.ts";
import { laterJava } from "../laterJava.ts";
import type { SourceFile } from "../SourceFile.ts";
import type {
  Case,
  Catch,
  ClassDeclaration,
  CompilationUnit,
  ConstructorCall,
  Expression,
  Import,
  Member,
  MethodDeclaration,
  Name,
  Statement,
  Variable,
} from "./ast.ts";
import { ExpressionReader } from "./ExpressionReader.ts";
import { childOf, childrenOf, lastOf, type Node, parseTree } from "./parseTree.ts";
import { readNames, readType } from "./readTypes.ts";
import { OUTSIDE_A_CLASS } from "./syntaxErrors.ts";

const expressions = new ExpressionReader(readMembers);

const STANDS_ALONE = new Set<Expression["kind"]>(["assign", "increment", "call", "new"]);

/** Refuses the file at its first syntax error. */
export function parse(file: SourceFile): CompilationUnit {
  let packageName: Name[] = [];
  const imports: Import[] = [];
  const classes: ClassDeclaration[] = [];
  for (const [index, node] of parseTree(file).entries()) {
    if (node.rule === "PackageDeclaration") {
      if (index > 0) refuse(node, "the package must be named first in the file");
      packageName = readNames(node.children[1]);
    } else if (node.rule === "ImportDeclaration") {
      if (childOf(node, "static")) refuse(node, laterJava("staticImport"));
      if (classes.length > 0) refuse(node, "an import must come before the classes");
      imports.push({ names: readNames(node.children[1]), isOnDemand: Boolean(childOf(node, "Asterisk")) });
    } else if (node.rule === "ClassDeclaration" || node.rule === "InterfaceDeclaration") classes.push(readClass(node));
    else if (node.rule !== ";") refuse(node, OUTSIDE_A_CLASS);
  }
  return { packageName, imports, classes };
}

const modifiersOf = (node: Node) => childOf(node, "Modifiers")?.children ?? [];
const nameOf = (node: Node) => childOf(node, "Definition") as Node;
/** The first thing after the modifiers. */
const leadOf = ({ children }: Node) => children[children[0].rule === "Modifiers" ? 1 : 0];

function readClass(node: Node): ClassDeclaration {
  const superclass = childOf(node, "Superclass");
  const interfaces = childOf(node, "SuperInterfaces") ?? childOf(node, "ExtendsInterfaces");
  return {
    kind: "class",
    isInterface: node.rule === "InterfaceDeclaration",
    modifiers: modifiersOf(node),
    name: nameOf(node),
    superclass: superclass && readType(lastOf(superclass)),
    interfaces: interfaces ? lastOf(interfaces).children.map((type) => readType(type)) : [],
    members: readMembers(lastOf(node)),
  };
}

function readMembers(body: Node): Member[] {
  return body.children.flatMap((node): Member | Member[] => {
    switch (node.rule) {
      case "FieldDeclaration":
      case "ConstantDeclaration":
        return readVariables(node).map((variable) => ({ kind: "field", variable }));
      case "MethodDeclaration":
      case "ConstructorDeclaration":
        return readMethod(node);
      case "StaticInitializer":
        return { kind: "initializer", isStatic: true, body: readStatement(lastOf(node)) };
      case "Block":
        return { kind: "initializer", isStatic: false, body: readStatement(node) };
      default:
        return node.rule === ";" ? [] : readClass(node);
    }
  });
}

function readVariables(node: Node): Variable[] {
  return childrenOf(node, "VariableDeclarator").map((declarator) => ({
    modifiers: modifiersOf(node),
    type: readType(leadOf(node), declarator),
    name: nameOf(declarator),
    initializer: childOf(declarator, "AssignOp") && expressions.read(lastOf(declarator)),
  }));
}

function readParameter(node: Node, type = leadOf(node)): Variable {
  if (node.rule === "ReceiverParameter") refuse(lastOf(node), "a name expected");
  return { modifiers: modifiersOf(node), type: readType(type, node), name: nameOf(node) };
}

function readMethod(node: Node): MethodDeclaration {
  const body = lastOf(node);
  const [call, secondCall] = childrenOf(body, "ExplicitConstructorInvocation");
  if (call && (secondCall || call !== body.children[0])) {
    refuse(call, `a call to ${childOf(call, "this") ? "this" : "super"} must be the first statement in a constructor`);
  }
  const statements = body.children.slice(call ? 1 : 0);
  const thrown = childOf(node, "Throws")?.children.slice(1) ?? [];
  return {
    kind: "method",
    modifiers: modifiersOf(node),
    result: node.rule === "MethodDeclaration" ? readType(leadOf(node), node) : undefined,
    name: nameOf(node),
    parameters: (childOf(node, "FormalParameters") as Node).children.map((parameter) => readParameter(parameter)),
    throws: thrown.map((type) => readType(type)),
    constructorCall: call && readConstructorCall(call),
    body: body.rule === ";" ? undefined : { kind: "block", at: body, body: statements.flatMap(readBlockStatement) },
  };
}

function readConstructorCall(at: Node): ConstructorCall {
  const [keyword, args] = at.children.slice(-3);
  const outer = at.children.length > 3 ? expressions.read(at.children[0]) : undefined;
  return { at, isSuper: keyword.rule === "super", outer, args: expressions.readAll(args) };
}

/** Only a block can hold a declaration. */
function readBlockStatement(at: Node): Statement[] {
  if (at.rule === "ClassDeclaration") return [{ kind: "class", at, declaration: readClass(at) }];
  if (at.rule !== "LocalVariableDeclaration") return [readStatement(at)];
  return readVariables(at).map((variable) => ({ kind: "variable", at: variable.name, variable }));
}

/** The brackets round a condition belong to the statement. */
const readCondition = ({ children }: Node) => expressions.read(children[0]);

function readStatement(at: Node): Statement {
  const [first, second, third, fourth, fifth] = at.children;
  const loop = { kind: "loop", at, init: [], update: [] } satisfies Partial<Statement>;
  switch (at.rule) {
    case ";":
    case "Block":
      return { kind: "block", at, body: at.children.flatMap(readBlockStatement) };
    case "ExpressionStatement":
      return readEffect(first);
    case "IfStatement": {
      const [test, whenTrue] = [readCondition(second), readStatement(third)];
      return { kind: "if", at, test, whenTrue, whenFalse: fifth && readStatement(fifth) };
    }
    case "WhileStatement":
      return { ...loop, test: readCondition(second), body: readStatement(third), testsFirst: true };
    case "DoStatement":
      return { ...loop, body: readStatement(second), test: readCondition(fourth), testsFirst: false };
    case "ForStatement":
      return { ...loop, ...readForHeader(second), body: readStatement(third), testsFirst: true };
    case "LabeledStatement":
      return { kind: "labelled", at, label: first, body: readStatement(second) };
    case "SwitchStatement":
      return { kind: "switch", at, selector: readCondition(second), cases: readCases(third) };
    case "BreakStatement":
    case "ContinueStatement":
      return { kind: first.rule === "break" ? "break" : "continue", at, label: childOf(at, "Label") };
    case "ReturnStatement":
      return { kind: "return", at, value: third && expressions.read(second) };
    case "ThrowStatement":
      return { kind: "throw", at, value: expressions.read(second) };
    case "SynchronizedStatement":
      return { kind: "synchronized", at, lock: readCondition(second), body: readStatement(third) };
    case "TryStatement":
      return readTry(at);
    case "InterfaceDeclaration":
      return refuse(at, "an interface cannot be declared inside a method");
    case "LocalVariableDeclaration":
    case "ClassDeclaration":
      return refuse(at, "a declaration is not allowed here; put it in braces");
    default:
      return refuse(at, "illegal start of statement");
  }
}

function readEffect(at: Node): Statement {
  if (at.text === "assert" && !/^assert\s*[(.[=+-]/.test(textOf(at))) refuse(at, laterJava("assert"));
  // The parser reads `Vector<String> names` as two comparisons, with which no statement can begin.
  if (/^[\w.]+\s*<[\w\s.,<>[\]]*>/.test(textOf(at))) refuse(at, laterJava("generics"));
  const value = expressions.read(at);
  return STANDS_ALONE.has(value.kind) ? { kind: "expression", at, value } : refuse(at, "not a statement");
}

const textOf = ({ file, from, to }: Node) => file.text.slice(from, Math.min(to, from + 200));

function readForHeader({ children }: Node): { init: Statement[]; test?: Expression; update: Statement[] } {
  // A declaration holds its own semicolon.
  const declares = children[0].rule === "LocalVariableDeclaration";
  const parts: Node[][] = declares ? [[], []] : [[]];
  for (const node of children.slice(declares ? 1 : 0)) {
    if (node.rule === ";") parts.push([]);
    else parts[parts.length - 1].push(node);
  }
  const [init, [test], update] = parts;
  return {
    init: declares ? readBlockStatement(children[0]) : init.map(readEffect),
    test: test && expressions.read(test),
    update: update.map(readEffect),
  };
}

function readCases(block: Node): Case[] {
  const cases: Case[] = [];
  for (const at of block.children) {
    if (at.rule === "SwitchLabel") {
      const [keyword, value, another] = at.children;
      if (another) refuse(another, laterJava("switch"));
      cases.push({ at, value: keyword.rule === "case" ? expressions.read(value) : undefined, body: [] });
    } else (cases.at(-1) ?? refuse(at, "'case' or 'default' expected")).body.push(...readBlockStatement(at));
  }
  return cases;
}

function readTry(at: Node): Statement {
  const [keyword, block, firstClause] = at.children;
  if (!firstClause) refuse({ ...keyword, from: block.to - 1, to: block.to }, "'try' without 'catch' or 'finally'");
  const body = readStatement(block);
  const catches = childrenOf(at, "CatchClause").map(({ children: [, parameter, handler] }): Catch => {
    const [type, another] = leadOf(parameter).children;
    if (another) refuse(another, laterJava("multiCatch"));
    return { parameter: readParameter(parameter, type), body: readStatement(handler) };
  });
  const clause = childOf(at, "FinallyClause");
  return { kind: "try", at, body, catches, finalizer: clause && readStatement(lastOf(clause)) };
}
