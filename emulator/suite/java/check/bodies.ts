import { refuse } from "../Diagnostic.ts";
import type { Expression, Local, Routine, Statement } from "../model/code.ts";
import { OBJECT } from "../model/platform.ts";
import { SourceClass, type SourceField } from "../model/SourceClass.ts";
import { addMethod, CONSTRUCTOR, is, type Method, VOID } from "../model/types.ts";
import type * as Syntax from "../syntax/ast.ts";
import { type Construction, construct } from "./calls.ts";
import { checkValue, checkValueOf, checkValues } from "./expressions.ts";
import { isInner } from "./headings.ts";
import { bodyScope, type ClassScope, type CodeScope } from "./Scope.ts";
import { type DeclaredClass, initializerScope } from "./signatures.ts";
import { checkStatement } from "./statements.ts";
import { declareLocal } from "./variables.ts";

/** Checks the code of a class, and gives it to the class. */
export function checkBodies({ scope, methods }: DeclaredClass): void {
  const { type, program } = scope;
  for (const member of type.declaration.members) {
    if (member.kind === "field") {
      program.diagnostics.attempt(member.variable.name, () => checkField(member.variable, scope));
    } else if (member.kind === "initializer") {
      const { isStatic, body } = member;
      if (isStatic && isInner(type))
        program.diagnostics.add(body.at, `the inner class ${type.title} cannot have a static initializer`);
      const code = checkStatement(body, bodyScope(scope, { isStatic, start: body.at.from }));
      (isStatic ? type.staticCode : type.instanceCode).push(code);
    }
  }
  for (const [method, syntax] of methods)
    program.diagnostics.attempt(syntax.name, () => checkMethod(method, syntax, scope));
  const looping = type.routines.find((routine) => callsItself(routine, type.routines));
  if (looping?.chain) program.diagnostics.add(looping.chain.at, "recursive constructor invocation");
}

function checkField({ name: at, initializer }: Syntax.Variable, scope: ClassScope): void {
  const { type: owner } = scope;
  const field = owner.fields.get(at.text) as SourceField;
  const { type } = field;
  const isStatic = is(field, "static");
  const value = initializer && checkValueOf(type, initializer, initializerScope(field, scope));
  // The VM sets a static constant by itself.
  if (isStatic && field.constant() !== undefined) return;
  if (isStatic && isInner(owner))
    refuse(at, `the inner class ${owner.title} cannot have a static field, unless it is a constant`);
  if (!value) return;
  const receiver: Expression | undefined = isStatic ? undefined : { kind: "this", type: owner, at, of: owner };
  const target = { kind: "field", type, at, field, receiver, qualifier: owner, isOwn: true } as const;
  const statement: Statement = { kind: "expression", at, value: { kind: "assign", type, at, target, value } };
  (isStatic ? owner.staticCode : owner.instanceCode).push(statement);
}

function checkMethod(method: Method, syntax: Syntax.MethodDeclaration, parent: ClassScope): void {
  const scope = bodyScope(parent, { isStatic: is(method, "static"), method });
  const parameters = syntax.parameters.map((one, index) =>
    declareLocal(one, scope, false, () => method.parameters[index]),
  );
  if (!syntax.body) return;
  const call = syntax.constructorCall ?? { at: syntax.name, isSuper: true, args: [] };
  const chain = syntax.result ? undefined : scope.program.diagnostics.attempt(call.at, () => checkChain(call, scope));
  parent.type.routines.push({ method, at: syntax.name, parameters, chain, body: checkStatement(syntax.body, scope) });
}

function checkChain({ at, isSuper, outer, args }: Syntax.ConstructorCall, body: CodeScope): Construction {
  const scope = { ...body, isPrologue: true };
  const call = { at, outer: outer && checkValue(outer, scope), args: checkValues(args, scope), isChained: true };
  return construct(isSuper ? (scope.type.superclass ?? OBJECT) : scope.type, call, scope);
}

function callsItself(start: Routine, routines: readonly Routine[]): boolean {
  const reached = new Set<Method | undefined>([start.chain?.method]);
  for (const method of reached) if (method) reached.add(routines.find((one) => one.method === method)?.chain?.method);
  return reached.has(start.method);
}

/** Gives an anonymous class a constructor that hands its arguments on, after any object that encloses its superclass. */
export function addAnonymousConstructor(type: SourceClass, inherited: Method): void {
  const { name: at } = type.declaration;
  const { owner: superclass } = inherited;
  const enclosing = superclass.enclosingInstance;
  const types = enclosing ? [enclosing, ...inherited.parameters] : inherited.parameters;
  const method = {
    owner: type,
    name: CONSTRUCTOR,
    flags: 0,
    parameters: types,
    result: VOID,
    throws: inherited.throws,
  };
  const parameters = types.map(
    (one, index): Local => ({ name: `$${index}`, type: one, owner: type, isFinal: true, isBlank: false }),
  );
  const args = parameters.map((local): Expression => ({ kind: "local", type: local.type, at, local }));
  const outer = enclosing && args.shift();
  const chain: Construction = {
    kind: "construct",
    type: superclass,
    at,
    method: inherited,
    outer,
    args,
    isChained: true,
  };
  addMethod(type.methods, method);
  type.routines.push({ method, at, parameters, chain, body: { kind: "block", at, body: [] } });
  if (superclass instanceof SourceClass) type.constructs.add(superclass);
}
