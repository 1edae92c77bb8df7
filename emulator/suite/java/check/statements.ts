import { refuse } from "../Diagnostic.ts";
import { laterJava } from "../laterJava.ts";
import type { Case, Catch, Exit, Expression, Statement } from "../model/code.ts";
import { fitsInt, isReference, widens } from "../model/conversions.ts";
import { STRING, THROWABLE } from "../model/platform.ts";
import { BOOLEAN, type ClassType, INT, NULL, type Type, VOID } from "../model/types.ts";
import type { Span } from "../SourceFile.ts";
import type * as Syntax from "../syntax/ast.ts";
import type { OfKind } from "../syntax/ast.ts";
import { assignable, constant } from "./coercion.ts";
import { checkExpression, checkValue, checkValueOf } from "./expressions.ts";
import { blockScope, type CodeScope } from "./Scope.ts";
import { resolveType } from "./typeNames.ts";
import { declareLocal } from "./variables.ts";

type Of<Kind> = OfKind<Syntax.Statement, Kind>;

/** A statement that is refused becomes an empty one, so that those after it are checked too. */
export function checkStatement(syntax: Syntax.Statement, scope: CodeScope): Statement {
  const { at } = syntax;
  return scope.program.diagnostics.attempt(at, () => checkByKind(syntax, scope)) ?? { kind: "block", at, body: [] };
}

const checkAll = (list: readonly Syntax.Statement[], scope: CodeScope) => list.map((one) => checkStatement(one, scope));

function checkTest(syntax: Syntax.Expression, scope: CodeScope): Expression {
  const test = scope.program.diagnostics.attempt(syntax.at, () => checkValueOf(BOOLEAN, syntax, scope));
  return test ?? constant(true, BOOLEAN, syntax.at);
}

function checkByKind(syntax: Syntax.Statement, scope: CodeScope): Statement {
  const { at } = syntax;
  switch (syntax.kind) {
    case "block":
      return { kind: "block", at, body: checkAll(syntax.body, blockScope(scope)) };
    case "variable":
      return checkVariable(syntax.variable, scope);
    case "class":
      return { kind: "class", at, uses: scope.program.checkLocalClass(syntax.declaration, scope).uses };
    case "expression":
    case "throw": {
      const isThrow = syntax.kind === "throw";
      const value = isThrow ? checkValueOf(THROWABLE, syntax.value, scope) : checkExpression(syntax.value, scope);
      return { kind: syntax.kind, at, value };
    }
    case "if": {
      const [test, whenTrue] = [checkTest(syntax.test, scope), checkStatement(syntax.whenTrue, scope)];
      return { kind: "if", at, test, whenTrue, whenFalse: syntax.whenFalse && checkStatement(syntax.whenFalse, scope) };
    }
    case "loop":
      return checkLoop(syntax, blockScope(scope, syntax));
    case "labelled": {
      const { label } = syntax;
      if (labelled(label.text, scope)) refuse(label, `label ${label.text} is already in use`);
      return { kind: "labelled", at, exit: syntax, body: checkStatement(syntax.body, blockScope(scope, syntax)) };
    }
    case "switch":
      return checkSwitch(syntax, blockScope(scope, syntax));
    case "break":
    case "continue":
      return { kind: syntax.kind, at, exit: exitOf(syntax, scope) };
    case "return":
      return { kind: "return", at, value: checkResult(syntax, scope) };
    case "synchronized": {
      const lock = checkValue(syntax.lock, scope);
      if (!isReference(lock.type) || lock.type === NULL)
        refuse(syntax.lock.at, `synchronized needs an object, not ${lock.type.title}`);
      return { kind: "synchronized", at, lock, body: checkStatement(syntax.body, scope) };
    }
    case "try": {
      const body = checkStatement(syntax.body, scope);
      const catches = syntax.catches.map((clause) => checkCatch(clause, blockScope(scope)));
      return { kind: "try", at, body, catches, finalizer: syntax.finalizer && checkStatement(syntax.finalizer, scope) };
    }
  }
}

function checkVariable(syntax: Syntax.Variable, scope: CodeScope): Statement {
  const { initializer, name } = syntax;
  const local = declareLocal(syntax, scope, !initializer, () => resolveType(syntax.type, scope));
  const value = initializer && checkValueOf(local.type, initializer, scope);
  if (local.isFinal && value?.kind === "constant" && value.type === local.type) local.constant = value.value;
  return { kind: "variable", at: name, local, value };
}

function checkLoop(syntax: Of<"loop">, scope: CodeScope): Statement {
  const { at, testsFirst } = syntax;
  const init = checkAll(syntax.init, scope);
  const test = syntax.test ? checkTest(syntax.test, scope) : constant(true, BOOLEAN, at);
  const [update, body] = [checkAll(syntax.update, scope), checkStatement(syntax.body, scope)];
  const loop: Statement = { kind: "loop", at, exit: syntax, test, update, body, testsFirst };
  return init.length > 0 ? { kind: "block", at, body: [...init, loop] } : loop;
}

function checkSwitch(syntax: Of<"switch">, scope: CodeScope): Statement {
  const selector = checkValue(syntax.selector, scope);
  if (selector.type === STRING) refuse(syntax.selector.at, laterJava("stringSwitch"));
  if (!fitsInt(selector.type)) assignable(selector, INT);
  const seen = new Set<number | undefined>();
  const checkLabel = ({ at, value: label }: Syntax.Case) => {
    const checked = label && checkValueOf(selector.type, label, scope);
    if (checked && checked.kind !== "constant") refuse(checked.at, "constant expression required");
    const value = checked && Number(checked.value);
    if (seen.has(value)) refuse(at, `duplicate ${label ? "case" : "default"} label`);
    seen.add(value);
    return value;
  };
  const cases = syntax.cases.map(
    (one): Case => ({
      value: scope.program.diagnostics.attempt(one.at, () => checkLabel(one)),
      body: checkAll(one.body, scope),
    }),
  );
  return { kind: "switch", at: syntax.at, exit: syntax, selector, cases };
}

const labelled = (name: string, { exits }: CodeScope) =>
  exits.find((exit) => exit.kind === "labelled" && exit.label.text === name);

function exitOf({ kind, label, at }: Of<"break">, scope: CodeScope): Exit {
  if (!label) {
    const exit = scope.exits.find((one) => one.kind === "loop" || (one.kind === "switch" && kind === "break"));
    return exit ?? refuse(at, kind === "break" ? "break outside a switch or a loop" : "continue outside a loop");
  }
  let exit = labelled(label.text, scope) ?? refuse(label, `undefined label: ${label.text}`);
  if (kind === "break") return exit;
  while (exit.kind === "labelled") exit = exit.body;
  return exit.kind === "loop" ? exit : refuse(label, `${label.text} is not the label of a loop`);
}

function checkResult({ value, at }: Of<"return">, scope: CodeScope): Expression | undefined {
  const { result } = scope.body.method ?? refuse(at, "return outside a method");
  if (result === VOID) return value && refuse(value.at, "incompatible types: unexpected return value");
  return checkValueOf(result, value ?? refuse(at, `missing return value: the method gives ${result.title}`), scope);
}

function checkCatch({ parameter, body }: Syntax.Catch, scope: CodeScope): Catch {
  const { at } = parameter.type;
  const local = declareLocal(parameter, scope, false, () => resolveType(parameter.type, scope));
  return { at, local, type: throwable(local.type, at), body: checkStatement(body, scope) };
}

export function throwable(type: Type, at: Span): ClassType {
  if (type.kind === "class" && widens(type, THROWABLE)) return type;
  refuse(at, `incompatible types: ${type.title} cannot be converted to Throwable`);
}
