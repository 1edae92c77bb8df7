import { didYouMean } from "../../../kernel/didYouMean.ts";
import { Refusal, refuse } from "../Diagnostic.ts";
import type { Expression, Local, Variable } from "../model/code.ts";
import { fieldsNamed, isInherited } from "../model/members.ts";
import type { SourceClass, SourceField } from "../model/SourceClass.ts";
import { type ClassType, CONSTRUCTOR, type Field, is, type Type } from "../model/types.ts";
import type { Span } from "../SourceFile.ts";
import type { Name, Variable as VariableSyntax } from "../syntax/ast.ts";
import { goBetween, isAccessible, refuseAccess } from "./access.ts";
import { constant } from "./coercion.ts";
import { readModifiers } from "./modifiers.ts";
import { type CodeScope, membersIn, searchOutwards } from "./Scope.ts";
import { adviceOnClass, classesInScope } from "./typeNames.ts";

/** What stands before the dot of a field or a method, or is implied there. */
export interface Selection {
  readonly qualifier: ClassType;
  /** Absent if it is a class's name. */
  readonly receiver?: Expression;
  readonly isSuper?: boolean;
}

/** `type` is found after the name is taken, so that a mistake in it is not followed by one for each use. */
export function declareLocal(syntax: VariableSyntax, scope: CodeScope, isBlank: boolean, type: () => Type): Local {
  const { name, modifiers } = syntax;
  if (searchOutwards(scope, (one) => (one.body === scope.body && one.variables?.has(name.text)) || undefined)) {
    scope.program.diagnostics.add(name, `variable ${name.text} is already defined`);
  }
  scope.variables.set(name.text, null);
  const isFinal = readModifiers(modifiers, ["final"]) !== 0;
  const local = { name: name.text, type: type(), owner: scope.type, isFinal, isBlank };
  scope.variables.set(name.text, local);
  return local;
}

/** The innermost object at hand whose class `fits`. `what` needs it, and is named if there is none. */
export function instanceWhere(
  fits: (type: ClassType) => boolean,
  scope: CodeScope,
  what: string,
  at: Span,
): Expression {
  if (scope.body.isStatic) refuse(at, `non-static ${what} cannot be referenced from a static context`);
  const nearest = scope.isPrologue ? scope.type.enclosingInstance : scope.type;
  for (let type = nearest; type; type = type.enclosingInstance) {
    if (fits(type)) return { kind: "this", type, at, of: type };
  }
  if (fits(scope.type)) refuse(at, `cannot reference ${what} before the superclass's constructor has been called`);
  refuse(at, `non-static ${what} cannot be referenced from a static context`);
}

/** The local or the field that a simple name means. One that `isAssigned` is the left side of a plain `=`. */
export function findVariable(name: Name, scope: CodeScope, isAssigned = false): Variable | undefined {
  return searchOutwards(scope, (one): Variable | undefined => {
    const local = one.variables?.get(name.text);
    if (local === null) throw new Refusal();
    if (local) return useLocal(local, name, scope);
    const type = membersIn(one);
    const isThere = (field: Field) => isInherited(field, type as ClassType) && scope.program.allowance.has(field.api);
    const field = type && theOnly(fieldsNamed(type, name.text).filter(isThere), name);
    if (!field) return undefined;
    if (!isAssigned && isForwardReference(field, scope)) refuse(name, `illegal forward reference to ${name.text}`);
    const receiver = is(field, "static")
      ? undefined
      : instanceWhere((it) => it === type, scope, `variable ${name.text}`, name);
    const via = goBetween(field, scope, type);
    return { kind: "field", type: field.type, at: name, field, receiver, qualifier: type, via, isOwn: true };
  });
}

function useLocal(local: Local, at: Span, scope: CodeScope): Variable {
  if (local.owner !== scope.type && local.constant === undefined) {
    if (!local.isFinal)
      refuse(at, `local variable ${local.name} is used from an inner class, so it must be declared final`);
    scope.type.captured.add(local);
    let user = scope.type;
    while (user.outer !== local.owner) user = user.outer as SourceClass;
    if (!user.uses.has(local)) user.uses.set(local, at);
  }
  return { kind: "local", type: local.type, at, local };
}

function isForwardReference(field: Field, { type, body }: CodeScope): boolean {
  const isAlike = field.owner === type && is(field, "static") === body.isStatic;
  return isAlike && body.start !== undefined && (field as SourceField).at.from >= body.start;
}

function theOnly([first, second]: readonly Field[], name: Name): Field | undefined {
  if (second) refuse(name, `${name.text} is ambiguous: both ${first.owner.title} and ${second.owner.title} have one`);
  return first;
}

export function selectField(
  { qualifier, receiver, isSuper }: Selection,
  name: Name,
  scope: CodeScope,
): Variable | undefined {
  const all = fieldsNamed(qualifier, name.text);
  const through = isSuper ? undefined : qualifier;
  const field = theOnly(
    all.filter((one) => isInherited(one, qualifier) && isAccessible(one, scope, through)),
    name,
  );
  if (!field) return all[0] && refuseAccess(all[0], name.text, name);
  scope.program.allowance.require(field.api, `${field.owner.title}.${name.text}`, name);
  if (!receiver && !is(field, "static")) {
    refuse(name, `non-static variable ${name.text} cannot be referenced from a static context`);
  }
  const isOwn = receiver?.kind === "this" && receiver.of === scope.type && !isSuper;
  const via = goBetween(field, scope, through);
  return { kind: "field", type: field.type, at: name, field, receiver, qualifier, via, isOwn };
}

/** A final variable with a constant for its value is that constant, unless it is reached through an object. */
export function folded(variable: Variable): Expression {
  const { type, at } = variable;
  const value =
    variable.kind === "local"
      ? variable.local.constant
      : variable.kind === "field"
        ? variable.field.constant()
        : undefined;
  return value === undefined ? variable : constant(value, type, at);
}

/** Refuses what cannot be assigned to. Whether a blank final has been assigned already is for the flow analysis. */
export function writable(target: Expression, scope: CodeScope): Variable {
  const { at } = target;
  if (target.kind === "length") refuse(at, "cannot assign a value to final variable length");
  if (target.kind === "local") {
    const { name, isFinal, isBlank, owner } = target.local;
    if (isFinal && (!isBlank || owner !== scope.type)) refuse(at, `cannot assign a value to final variable ${name}`);
  } else if (target.kind === "field") {
    const { field, isOwn } = target;
    const { isStatic, method } = scope.body;
    const isSettingUp = (!method || method.name === CONSTRUCTOR) && isStatic === is(field, "static");
    const mayBeSet = isOwn && isSettingUp && field.owner === scope.type && (field as SourceField).isBlank;
    if (is(field, "final") && !mayBeSet) refuse(at, `cannot assign a value to final variable ${field.name}`);
  } else if (target.kind !== "element") refuse(at, "only a variable can be assigned to");
  return target;
}

export const fieldNamesOf = (type: ClassType): string[] =>
  [...type.ancestors].flatMap(({ fields }) => [...fields.keys()]);

/** For a simple name that is no variable. One that `mayBeClass` stands before a dot. */
export function refuseUnknownVariable(name: Name, scope: CodeScope, mayBeClass: boolean): never {
  const known = new Set(mayBeClass ? classesInScope(scope) : []);
  searchOutwards(scope, (one) => {
    const type = membersIn(one);
    for (const other of type ? fieldNamesOf(type) : (one.variables?.keys() ?? [])) known.add(other);
    // If there is such a field, this says why it is out of reach.
    return type && selectField({ qualifier: type }, name, scope);
  });
  const advice = (mayBeClass && adviceOnClass(name.text, scope)) || didYouMean(name.text, [...known]);
  refuse(name, `cannot find symbol: ${mayBeClass ? "" : "variable "}${name.text}${advice}`);
}
