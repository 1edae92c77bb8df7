import { Diagnostics, refuse } from "../Diagnostic.ts";
import { STRING } from "../model/platform.ts";
import type { SourceField } from "../model/SourceClass.ts";
import {
  addMethod,
  CONSTRUCTOR,
  FLAG,
  haveSameParameters,
  is,
  type Method,
  type Type,
  titleOf,
  type Value,
  VOID,
} from "../model/types.ts";
import type { Expression, MethodDeclaration, Variable } from "../syntax/ast.ts";
import { checkValueOf } from "./expressions.ts";
import { isInner } from "./headings.ts";
import { ACCESS_MODIFIERS, type Modifier, readModifiers } from "./modifiers.ts";
import { bodyScope, type ClassScope, type CodeScope } from "./Scope.ts";
import { throwable } from "./statements.ts";
import { resolveType } from "./typeNames.ts";

const FIELD_MODIFIERS: Modifier[] = [...ACCESS_MODIFIERS, "static", "final", "transient", "volatile"];
const METHOD_MODIFIERS: Modifier[] = [
  ...ACCESS_MODIFIERS,
  "static",
  "final",
  "abstract",
  "synchronized",
  "native",
  "strictfp",
];

/** A class whose fields and methods are known, and whose code has yet to be checked. */
export interface DeclaredClass {
  readonly scope: ClassScope;
  readonly methods: ReadonlyMap<Method, MethodDeclaration>;
}

export function declareMembers(scope: ClassScope): DeclaredClass {
  const { type, program } = scope;
  const methods = new Map<Method, MethodDeclaration>();
  const declare = (syntax: MethodDeclaration) =>
    program.diagnostics.attempt(syntax.name, () => methods.set(declareMethod(syntax, scope), syntax));
  const { members, name, modifiers } = type.declaration;
  for (const member of members) {
    if (member.kind === "method") declare(member);
    else if (member.kind === "field")
      program.diagnostics.attempt(member.variable.name, () => declareField(member.variable, scope));
  }
  if (!type.methods.has(CONSTRUCTOR) && !is(type, "interface") && !type.isAnonymous) {
    const access = is(type, "public")
      ? [{ ...name, text: "public" }]
      : modifiers.filter(({ text }) => /^pr/.test(text));
    declare({
      kind: "method",
      modifiers: access,
      name,
      parameters: [],
      throws: [],
      body: { kind: "block", at: name, body: [] },
    });
  }
  return { scope, methods };
}

function declareField(syntax: Variable, scope: ClassScope): void {
  const { type: owner } = scope;
  const { name, modifiers, initializer } = syntax;
  const isInInterface = is(owner, "interface");
  const written = readModifiers(modifiers, isInInterface ? ["public", "static", "final"] : FIELD_MODIFIERS);
  const flags = isInInterface ? FLAG.public | FLAG.static | FLAG.final : written;
  if (isInInterface && !initializer) refuse(name, `the constant ${name.text} needs a value`);
  if (owner.fields.has(name.text)) refuse(name, `variable ${name.text} is already defined in ${owner.title}`);
  const type = resolveType(syntax.type, scope);
  let pending = flags & FLAG.final && (type.kind === "primitive" || type === STRING) ? initializer : undefined;
  let value: Value | undefined;
  const field: SourceField = {
    ...{ owner, name: name.text, flags, type, at: name, isBlank: !initializer },
    constant() {
      const expression = pending;
      // A field that needs its own value is no constant.
      pending = undefined;
      if (expression) value = constantValue(expression, type, initializerScope(field, scope));
      return value;
    },
  };
  owner.fields.set(name.text, field);
}

export const initializerScope = (field: SourceField, scope: ClassScope): CodeScope =>
  bodyScope(scope, { isStatic: is(field, "static"), start: field.at.from });

/** A mistake in it is left for when the initializer is checked in its turn. */
function constantValue(syntax: Expression, type: Type, scope: CodeScope): Value | undefined {
  const value =
    couldBeConstant(syntax) && new Diagnostics().attempt(syntax.at, () => checkValueOf(type, syntax, scope));
  return value && value.kind === "constant" ? value.value : undefined;
}

/** Above all, it holds no class, which must not be checked twice. */
function couldBeConstant(syntax: Expression): boolean {
  switch (syntax.kind) {
    case "select":
      return couldBeConstant(syntax.target);
    case "parenthesized":
      return couldBeConstant(syntax.inner);
    case "cast":
    case "unary":
      return couldBeConstant(syntax.operand);
    case "binary":
      return couldBeConstant(syntax.left) && couldBeConstant(syntax.right);
    case "conditional":
      return [syntax.test, syntax.whenTrue, syntax.whenFalse].every(couldBeConstant);
    default:
      return syntax.kind === "literal" || syntax.kind === "name";
  }
}

function declareMethod(syntax: MethodDeclaration, scope: ClassScope): Method {
  const { type: owner } = scope;
  const { name, result, body } = syntax;
  const isInInterface = is(owner, "interface");
  if (!result && name.text !== owner.title)
    refuse(name, `invalid method declaration: ${name.text} needs a return type`);
  const allowed = !result ? ACCESS_MODIFIERS : isInInterface ? (["public", "abstract"] as const) : METHOD_MODIFIERS;
  const method: Method = {
    owner,
    name: result ? name.text : CONSTRUCTOR,
    flags: readModifiers(syntax.modifiers, allowed, true) | (isInInterface ? FLAG.public | FLAG.abstract : 0),
    result: result ? resolveType(result, scope, true) : VOID,
    parameters: syntax.parameters.map(({ type }) => resolveType(type, scope)),
    throws: syntax.throws.map((type) => throwable(resolveType(type, scope), type.at)),
  };
  const hasNoCode = is(method, "abstract") || is(method, "native");
  if (body && hasNoCode)
    refuse(
      name,
      `${isInInterface ? "an interface's" : is(method, "native") ? "a native" : "an abstract"} method cannot have a body`,
    );
  if (!body && !hasNoCode) refuse(name, "missing method body; write one, or declare the method abstract");
  if (is(method, "static") && isInner(owner))
    refuse(name, `the inner class ${owner.title} cannot have a static method`);
  if (owner.methods.get(method.name)?.some((other) => haveSameParameters(other, method))) {
    refuse(name, `${result ? "method" : "constructor"} ${titleOf(method)} is already defined in ${owner.title}`);
  }
  addMethod(owner.methods, method);
  return method;
}
