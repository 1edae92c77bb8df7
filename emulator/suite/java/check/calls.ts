import { didYouMean } from "../../../kernel/didYouMean.ts";
import { refuse } from "../Diagnostic.ts";
import { laterJava } from "../laterJava.ts";
import type { Expression } from "../model/code.ts";
import { widens } from "../model/conversions.ts";
import { isInherited, methodsNamed, withoutOverridden } from "../model/members.ts";
import { SourceClass } from "../model/SourceClass.ts";
import { type ClassType, CONSTRUCTOR, is, listTypes, type Method, type Type, titleOf } from "../model/types.ts";
import type { Span } from "../SourceFile.ts";
import type { Name, OfKind } from "../syntax/ast.ts";
import { goBetween, isAccessible, refuseAccess } from "./access.ts";
import { adviceOnBoxing, assignable, convert } from "./coercion.ts";
import { type CodeScope, membersIn, searchOutwards } from "./Scope.ts";
import { instanceWhere, type Selection } from "./variables.ts";

// Sections 15.9 and 15.12 of the language's specification.

export type Construction = OfKind<Expression, "construct">;

const typesOf = (args: readonly Expression[]) => args.map(({ type }) => type);

const takes = ({ parameters }: Method, types: readonly Type[]) =>
  parameters.length === types.length && types.every((type, index) => widens(type, parameters[index]));

const passing = (args: readonly Expression[], { parameters }: Method) =>
  args.map((arg, index) => convert(arg, parameters[index]));

/** The most specific of the `candidates` that takes these arguments and `isInReach`. There is at least one candidate. */
function choose(
  candidates: readonly Method[],
  args: readonly Expression[],
  isInReach: (method: Method) => boolean,
  { program: { allowance } }: CodeScope,
  at: Span,
): Method {
  const types = typesOf(args);
  const applicable = candidates.filter((method) => takes(method, types));
  if (applicable.length === 0) refuseArguments(withoutOverridden(candidates), types, at);
  const usable = withoutOverridden(applicable.filter((method) => isInReach(method) && allowance.has(method.api)));
  if (usable.length === 0) {
    const method = applicable.find(isInReach) ?? refuseAccess(applicable[0], titleOf(applicable[0]), at);
    allowance.require(
      method.api,
      `${method.name === CONSTRUCTOR ? "new " : `${method.owner.title}.`}${titleOf(method)}`,
      at,
    );
  }
  const best = usable.filter((method) => !usable.some((other) => other !== method && takes(method, other.parameters)));
  if (best.length > 1) refuse(at, `the call is ambiguous: both ${titleOf(best[0])} and ${titleOf(best[1])} match`);
  return best[0];
}

function refuseArguments(candidates: readonly Method[], types: readonly Type[], at: Span): never {
  const [first] = candidates;
  const kind = first.name === CONSTRUCTOR ? "constructor" : "method";
  const alike = candidates.filter(({ parameters }) => parameters.length === types.length);
  const advice =
    alike.length === 1
      ? types
          .map((type, index) =>
            widens(type, alike[0].parameters[index]) ? "" : adviceOnBoxing(type, alike[0].parameters[index]),
          )
          .find(Boolean)
      : "";
  const complaint =
    candidates.length === 1
      ? `${kind} ${titleOf(first)} in ${first.owner.title} cannot be applied to (${listTypes(types)})`
      : `no suitable ${kind} for ${titleOf({ ...first, parameters: types })}; there are ${candidates.slice(0, 4).map(titleOf).join(", ")}${candidates.length > 4 ? " and more" : ""}`;
  refuse(at, complaint + (advice ?? ""));
}

/** A call with nothing before the method's name. */
export function callUnqualified(name: Name, args: readonly Expression[], scope: CodeScope): Expression {
  const classWith = (test: (method: Method, type: ClassType) => boolean) =>
    searchOutwards(scope, (one) => {
      const type = membersIn(one);
      return type && methodsNamed(type, name.text).some((method) => test(method, type)) ? type : undefined;
    });
  const qualifier =
    classWith((method, type) => isInherited(method, type) && scope.program.allowance.has(method.api)) ??
    classWith(() => true) ??
    scope.type;
  const method = chooseMethod({ qualifier }, name, args, scope);
  const receiver = is(method, "static")
    ? undefined
    : instanceWhere((type) => type === qualifier, scope, `method ${titleOf(method)}`, name);
  return callOf(method, { qualifier, receiver }, name, args, scope);
}

export function callSelected(
  selection: Selection,
  name: Name,
  args: readonly Expression[],
  scope: CodeScope,
): Expression {
  const method = chooseMethod(selection, name, args, scope);
  if (!selection.receiver && !is(method, "static")) {
    refuse(name, `non-static method ${titleOf(method)} cannot be referenced from a static context`);
  }
  if (selection.isSuper && is(method, "abstract")) {
    refuse(name, `abstract method ${titleOf(method)} in ${method.owner.title} cannot be called directly`);
  }
  return callOf(method, selection, name, args, scope);
}

function chooseMethod(
  { qualifier, isSuper }: Selection,
  name: Name,
  args: readonly Expression[],
  scope: CodeScope,
): Method {
  const candidates = methodsNamed(qualifier, name.text);
  if (candidates.length === 0) {
    if (name.text === "assert") refuse(name, laterJava("assert"));
    const known = new Set([...qualifier.ancestors].flatMap(({ methods }) => [...methods.keys()]));
    known.delete(CONSTRUCTOR);
    const call = `${name.text}(${listTypes(typesOf(args))})`;
    refuse(name, `cannot find symbol: method ${call} in ${qualifier.title}${didYouMean(name.text, [...known])}`);
  }
  const isInReach = (method: Method) =>
    isInherited(method, qualifier) && isAccessible(method, scope, isSuper ? undefined : qualifier);
  return choose(candidates, args, isInReach, scope, name);
}

function callOf(
  method: Method,
  selection: Selection,
  at: Span,
  args: readonly Expression[],
  scope: CodeScope,
): Expression {
  const { qualifier, receiver, isSuper = false } = selection;
  const isOuterSuper = isSuper && receiver?.type !== scope.type;
  const via = isOuterSuper
    ? (receiver?.type as SourceClass)
    : goBetween(method, scope, isSuper ? undefined : qualifier);
  return {
    kind: "call",
    type: method.result,
    at,
    method,
    receiver,
    qualifier,
    via,
    isSuper,
    args: passing(args, method),
  };
}

/** A call of one of a class's constructors. One that `isChained` is made for a subclass, or by another constructor. */
export function construct(
  type: ClassType,
  { outer, args, isChained, at }: Pick<Construction, "outer" | "args" | "isChained" | "at">,
  scope: CodeScope,
): Construction {
  const candidates =
    type.methods.get(CONSTRUCTOR) ?? refuse(at, `${type.title} has no constructor that a program can call`);
  const isInReach = (method: Method) =>
    is(method, "protected") ? isChained || type.packageName === scope.unit.packageName : isAccessible(method, scope);
  const method = choose(candidates, args, isInReach, scope, at);
  if (type instanceof SourceClass) scope.type.constructs.add(type);
  const instance = enclosingInstanceFor(type, outer, scope, at);
  return { kind: "construct", type, at, method, outer: instance, args: passing(args, method), isChained };
}

function enclosingInstanceFor(
  type: ClassType,
  given: Expression | undefined,
  scope: CodeScope,
  at: Span,
): Expression | undefined {
  const needed = type.enclosingInstance;
  const isMember = type instanceof SourceClass && type.isMember;
  if (given) {
    if (!needed || !isMember) refuse(given.at, `${type.title} is not an inner class, so it takes no enclosing object`);
    return { kind: "notNull", type: needed, at, operand: assignable(given, needed) };
  }
  const fits = (candidate: ClassType) =>
    candidate === needed || (isMember && candidate.descendsFrom(needed as ClassType));
  let lexical: ClassType | undefined = scope.type;
  while (needed && lexical && !fits(lexical)) lexical = lexical.outer;
  if (!lexical) refuse(at, `${type.title} is an inner class, and needs an enclosing object of ${needed?.title}`);
  return needed && instanceWhere(fits, scope, `class ${type.title}`, at);
}
