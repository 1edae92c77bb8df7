import { didYouMean } from "../../../kernel/didYouMean.ts";
import { refuse } from "../Diagnostic.ts";
import type { Expression, Variable } from "../model/code.ts";
import { isCastable, isReference } from "../model/conversions.ts";
import { CLASS, OBJECT, STRING } from "../model/platform.ts";
import {
  type ArrayType,
  BOOLEAN,
  type ClassType,
  CONSTRUCTOR,
  INT,
  is,
  NULL,
  PRIMITIVES,
  type Type,
  VOID,
} from "../model/types.ts";
import type * as Syntax from "../syntax/ast.ts";
import type { Name, OfKind } from "../syntax/ast.ts";
import { callSelected, callUnqualified, construct } from "./calls.ts";
import { assignable, cast, constant, refuseConversion } from "./coercion.ts";
import { binary, compoundAssignment, conditional, increment, unary } from "./operators.ts";
import type { CodeScope } from "./Scope.ts";
import {
  beginsPackage,
  checkFloatingPoint,
  classOrPackage,
  memberClass,
  type PackageName,
  refuseUnknownClass,
  resolveClassType,
  resolveType,
} from "./typeNames.ts";
import {
  fieldNamesOf,
  findVariable,
  folded,
  instanceWhere,
  refuseUnknownVariable,
  type Selection,
  selectField,
  writable,
} from "./variables.ts";

type Of<Kind> = OfKind<Syntax.Expression, Kind>;

/** What a name with dots turns out to be. */
type Meaning = Expression | ClassType | PackageName;

/** How a variable is used. One that is only read may be a constant, and one that is only assigned may be declared later. */
type Use = "read" | "updated" | "assigned";

/** An expression that must have a value. */
export function checkValue(syntax: Syntax.Expression, scope: CodeScope): Expression {
  const value = checkExpression(syntax, scope);
  return value.type === VOID ? refuse(syntax.at, "this call gives no value, as the method is void") : value;
}

/** The value for a variable of this type, which may be written in braces if that is an array. */
export function checkValueOf(type: Type, syntax: Syntax.Expression, scope: CodeScope): Expression {
  if (syntax.kind !== "initializer") return assignable(checkValue(syntax, scope), type, syntax.at);
  if (type.kind !== "array") refuse(syntax.at, `illegal initializer for ${type.title}`);
  const elements = syntax.elements.map((element) => checkValueOf(type.element, element, scope));
  return { kind: "arrayOf", type, at: syntax.at, elements };
}

export const checkValues = (list: readonly Syntax.Expression[], scope: CodeScope): Expression[] =>
  list.map((syntax) => checkValue(syntax, scope));

export function checkExpression(syntax: Syntax.Expression, scope: CodeScope): Expression {
  const result = checkByKind(syntax, scope);
  // A constant may yet be folded into a whole number.
  const working =
    result.kind === "update" ? result.working : result.kind === "compare" ? result.left.type : result.type;
  if (result.kind !== "constant") checkFloatingPoint(working, syntax.at, scope);
  return result;
}

function checkByKind(syntax: Syntax.Expression, scope: CodeScope): Expression {
  const { at } = syntax;
  switch (syntax.kind) {
    case "literal":
      return constant(syntax.literal.value, PRIMITIVES.get(syntax.literal.type) ?? STRING, at);
    case "null":
      return { kind: "null", type: NULL, at };
    case "name":
    case "select":
      return checkNamed(syntax, scope, "read");
    case "this":
    case "super":
      return checkThis(syntax, scope);
    case "parenthesized":
      return checkValue(syntax.inner, scope);
    case "index": {
      const array = checkValue(syntax.array, scope);
      if (array.type.kind !== "array") refuse(at, `array required, but ${array.type.title} found`);
      return { kind: "element", type: array.type.element, at, array, index: checkValueOf(INT, syntax.index, scope) };
    }
    case "call": {
      if (!syntax.target) return callUnqualified(syntax.name, checkValues(syntax.args, scope), scope);
      const target = meaningOf(syntax.target, scope);
      if (target.kind === "package") refuseUnknown(target.names, scope, true);
      return callSelected(selectionOf(target, syntax.target), syntax.name, checkValues(syntax.args, scope), scope);
    }
    case "new":
      return checkNew(syntax, scope);
    case "newArray": {
      const type = resolveType(syntax.type, scope) as ArrayType;
      if (syntax.initializer) return checkValueOf(type, syntax.initializer, scope);
      return { kind: "newArray", type, at, lengths: syntax.lengths.map((length) => checkValueOf(INT, length, scope)) };
    }
    case "initializer":
      return refuse(at, "illegal start of expression");
    case "classLiteral": {
      const of = resolveType(syntax.type, scope, true);
      if (!isReference(of)) refuse(at, `phones have no Class object for ${of.title}`);
      return { kind: "classLiteral", type: CLASS, at, of };
    }
    case "cast":
      return cast(checkValue(syntax.operand, scope), resolveType(syntax.type, scope), at);
    case "instanceof": {
      const [operand, of] = [checkValue(syntax.operand, scope), resolveType(syntax.type, scope)];
      const primitive = [operand.type, of].find((type) => !isReference(type));
      if (primitive) refuse(at, `instanceof is for objects, not for ${primitive.title}`);
      if (!isCastable(operand.type, of)) refuseConversion(operand.type, of, at);
      return { kind: "instanceof", type: BOOLEAN, at, operand, of };
    }
    case "unary":
      return unary(syntax.operator, checkValue(syntax.operand, scope), at);
    case "increment":
      return increment(syntax.operator, checkTarget(syntax.operand, scope, "updated"), syntax.isPostfix, at);
    case "binary":
      return binary(
        syntax.operator.text,
        checkValue(syntax.left, scope),
        checkValue(syntax.right, scope),
        syntax.operator,
      );
    case "assign": {
      const operator = syntax.operator.text.slice(0, -1);
      const target = checkTarget(syntax.left, scope, operator ? "updated" : "assigned");
      if (operator) return compoundAssignment(operator, target, checkValue(syntax.right, scope), at);
      return { kind: "assign", type: target.type, at, target, value: checkValueOf(target.type, syntax.right, scope) };
    }
    case "conditional": {
      const test = checkValueOf(BOOLEAN, syntax.test, scope);
      return conditional(test, checkValue(syntax.whenTrue, scope), checkValue(syntax.whenFalse, scope), at);
    }
  }
}

function checkTarget(syntax: Syntax.Expression, scope: CodeScope, use: Use): Variable {
  if (syntax.kind === "parenthesized") return checkTarget(syntax.inner, scope, use);
  const isNamed = syntax.kind === "name" || syntax.kind === "select";
  return writable(isNamed ? checkNamed(syntax, scope, use) : checkValue(syntax, scope), scope);
}

function checkThis({ qualifier, kind, at }: Of<"this">, scope: CodeScope): Expression {
  const named = qualifier ? resolveClassType(qualifier, scope) : scope.type;
  let enclosing: ClassType | undefined = scope.type;
  while (enclosing && enclosing !== named) enclosing = enclosing.outer;
  if (!enclosing) refuse(at, `${named.title} is not an enclosing class`);
  return instanceWhere((type) => type === named, scope, `variable ${kind}`, at);
}

function checkNamed(syntax: Of<"name" | "select">, scope: CodeScope, use: Use): Expression {
  const meaning = meaningOf(syntax, scope, use);
  if (meaning.kind === "class") refuse(syntax.at, `${meaning.title} is a class, where a value is needed`);
  return meaning.kind === "package" ? refuseUnknown(meaning.names, scope, false) : meaning;
}

function refuseUnknown(names: readonly Name[], scope: CodeScope, isBeforeDot: boolean): never {
  const [first] = names;
  if (names.length === 1 || !beginsPackage([first], scope))
    refuseUnknownVariable(first, scope, isBeforeDot || names.length > 1);
  const end = names.findIndex(({ text }) => /^[A-Z]/.test(text));
  refuseUnknownClass(end > 0 ? names.slice(0, end + 1) : names, scope);
}

/** Section 6.5.2 of the language's specification: a variable if there is one, or else a class, or else a package. */
function meaningOf(syntax: Syntax.Expression, scope: CodeScope, use: Use = "read"): Meaning {
  if (syntax.kind === "name") {
    const variable = findVariable(syntax.name, scope, use === "assigned");
    return variable ? (use === "read" ? folded(variable) : variable) : classOrPackage(undefined, syntax.name, scope);
  }
  if (syntax.kind !== "select") return checkValue(syntax, scope);
  const { name, at } = syntax;
  const left = meaningOf(syntax.target, scope);
  if (left.kind === "package") return classOrPackage(left, name, scope);
  if (left.kind !== "class" && left.type.kind === "array" && name.text === "length") {
    return { kind: "length", type: INT, at, operand: left };
  }
  const selection = selectionOf(left, syntax.target);
  const field = selectField(selection, name, scope);
  if (field) return use === "read" && left.kind === "class" ? folded(field) : field;
  const nested = left.kind === "class" && memberClass(left, name, scope);
  if (nested) return nested;
  const { qualifier } = selection;
  const owner = left.kind === "class" || syntax.target.kind === "super" ? qualifier : left.type;
  const isMethod = [...qualifier.ancestors].some(({ methods }) => methods.has(name.text));
  const known = owner.kind === "array" ? ["length"] : [...new Set(fieldNamesOf(qualifier))];
  const advice = isMethod ? ` (did you mean ${name.text}()?)` : didYouMean(name.text, known);
  refuse(name, `cannot find symbol: variable ${name.text} in ${owner.title}${advice}`);
}

function selectionOf(left: Expression | ClassType, { kind, at }: Syntax.Expression): Selection {
  if (left.kind === "class") return { qualifier: left };
  const { type } = left;
  if (type.kind === "array") return { qualifier: OBJECT, receiver: left };
  if (type.kind !== "class") refuse(at, `${type.title} is not an object, so it has no fields or methods`);
  const isSuper = kind === "super";
  return { qualifier: isSuper ? (type.superclass ?? OBJECT) : type, receiver: left, isSuper };
}

function checkNew(syntax: Of<"new">, scope: CodeScope): Expression {
  const { at, members } = syntax;
  const outer = syntax.outer && checkValue(syntax.outer, scope);
  const type = outer ? innerClassOf(outer, syntax.type, scope) : resolveClassType(syntax.type, scope);
  const args = checkValues(syntax.args, scope);
  if (!members) {
    if (is(type, "abstract")) refuse(at, `${type.title} is abstract, and cannot be instantiated`);
    return construct(type, { outer, args, isChained: false, at }, scope);
  }
  const isInterface = is(type, "interface");
  if (isInterface && args.length > 0) refuse(args[0].at, "an anonymous class of an interface takes no arguments");
  if (is(type, "final")) refuse(syntax.type.at, `cannot inherit from final ${type.title}`);
  const inherited = construct(isInterface ? OBJECT : type, { outer, args, isChained: true, at }, scope);
  const name = { ...syntax.type.at, text: "" };
  const declaration = { kind: "class", isInterface: false, modifiers: [], name, interfaces: [], members } as const;
  const made = scope.program.checkLocalClass(declaration, scope, { type, method: inherited.method });
  scope.type.constructs.add(made);
  const enclosing = made.enclosingInstance;
  return {
    kind: "construct",
    type: made,
    at,
    method: [...(made.methods.get(CONSTRUCTOR) ?? [])][0],
    outer: enclosing && { kind: "this", type: enclosing, at, of: enclosing },
    args: inherited.outer ? [inherited.outer, ...inherited.args] : inherited.args,
    isChained: false,
  };
}

/** The class in `outer.new Inner()`. */
function innerClassOf({ type, at }: Expression, { names: [name, more] }: Syntax.TypeName, scope: CodeScope): ClassType {
  if (more) refuse(more, "only the simple name of an inner class can follow .new");
  if (type.kind !== "class") refuse(at, `${type.title} has no inner classes`);
  return memberClass(type, name, scope) ?? refuse(name, `cannot find symbol: class ${name.text} in ${type.title}`);
}
