import { dotted } from "../../../jvm/classfile/descriptors.ts";
import { didYouMean } from "../../../kernel/didYouMean.ts";
import { refuse } from "../Diagnostic.ts";
import { laterJava } from "../laterJava.ts";
import { isFloating } from "../model/conversions.ts";
import { classesNamed, isInherited } from "../model/members.ts";
import { PLATFORM_CLASSES, PLATFORM_PACKAGES } from "../model/platform.ts";
import { arrayOf, ClassType, is, PRIMITIVES, type Type, VOID } from "../model/types.ts";
import type { Span } from "../SourceFile.ts";
import type { Import, Name, TypeName } from "../syntax/ast.ts";
import { isAccessible, refuseAccess } from "./access.ts";
import { membersIn, type Program, type Scope, searchOutwards } from "./Scope.ts";

const MAX_DIMENSIONS = 255;

/** What beginners reach for, and what phones had in its place. */
const STAND_INS = new Map([
  ...["ArrayList", "LinkedList", "Collection", "Set", "HashSet"].map((name) => [name, "Vector"] as const),
  ...["HashMap", "Map", "TreeMap"].map((name) => [name, "Hashtable"] as const),
  ["Iterator", "Enumeration"],
]);

/** A dotted name that has not yet led to a class. */
export interface PackageName {
  readonly kind: "package";
  readonly names: readonly Name[];
}

export const pathOf = (names: readonly Name[]): string => names.map(({ text }) => `${text}/`).join("");

const spanOf = (names: readonly Name[]): Span => ({ ...names[0], to: names[names.length - 1].to });

/** The program's own class hides the platform's. */
function topLevelClass({ classes }: Program, name: string): ClassType | undefined {
  const own = classes.get(name);
  return own && !own.outer ? own : PLATFORM_CLASSES.get(name);
}

const hasPackage = ({ packages }: Program, path: string) => packages.has(path) || PLATFORM_PACKAGES.has(path);

/** `void` is refused unless `mayBeVoid`. */
export function resolveType({ at, names, dimensions }: TypeName, scope: Scope, mayBeVoid = false): Type {
  let type: Type = PRIMITIVES.get(names[0].text) ?? resolveClass(names, scope);
  if (type === VOID && (!mayBeVoid || dimensions > 0)) refuse(at, "'void' is not allowed here");
  if (dimensions > MAX_DIMENSIONS) refuse(at, `an array cannot have more than ${MAX_DIMENSIONS} dimensions`);
  checkFloatingPoint(type, at, scope);
  for (let count = 0; count < dimensions; count++) type = arrayOf(type);
  return type;
}

export function checkFloatingPoint(type: Type, at: Span, { program }: Scope): void {
  if (isFloating(type)) program.allowance.require("CLDC 1.1", `the type ${type.title}`, at);
}

export function resolveClassType(syntax: TypeName, scope: Scope): ClassType {
  const type = resolveType(syntax, scope);
  return type.kind === "class" ? type : refuse(syntax.at, `a class is needed here, not ${type.title}`);
}

function resolveClass(names: readonly Name[], scope: Scope): ClassType {
  const found = names.reduce<ClassType | PackageName | undefined>((left, name) => {
    if (left?.kind !== "class") return classOrPackage(left, name, scope);
    return memberClass(left, name, scope) ?? refuse(name, `cannot find symbol: class ${name.text} in ${left.title}`);
  }, undefined) as ClassType | PackageName;
  return found.kind === "class" ? found : refuseUnknownClass(found.names, scope);
}

/** What a name means by itself, or after the name of a package. */
export function classOrPackage(left: PackageName | undefined, name: Name, scope: Scope): ClassType | PackageName {
  const type = left ? topLevelClass(scope.program, pathOf(left.names) + name.text) : classInScope(name, scope);
  if (!type) return { kind: "package", names: [...(left?.names ?? []), name] };
  if (!type.outer && !is(type, "public") && type.packageName !== scope.unit.packageName) {
    refuse(name, `${dotted(type.name)} is not public, and cannot be used from outside its package`);
  }
  scope.program.allowance.require(type.api, type.title, name);
  return type;
}

export function memberClass(owner: ClassType, name: Name, scope: Scope): ClassType | undefined {
  const type = theOnly(classesNamed(owner, name.text), name);
  const member = type && asMember(type);
  return member && !isAccessible(member, scope) ? refuseAccess(member, name.text, name) : type;
}

const asMember = ({ outer, flags }: ClassType) => ({ owner: outer as ClassType, flags });

function classInScope(name: Name, scope: Scope): ClassType | undefined {
  const { unit, program } = scope;
  const inherited = (type: ClassType | undefined) =>
    type &&
    theOnly(
      classesNamed(type, name.text).filter((one) => isInherited(asMember(one), type)),
      name,
    );
  const near =
    searchOutwards(scope, (one) => one.classes?.get(name.text) ?? inherited(membersIn(one))) ??
    unit.imported.get(name.text) ??
    topLevelClass(program, unit.packageName + name.text);
  if (near) return near;
  const offered = unit.importedOnDemand
    .flatMap(
      (from) =>
        (from instanceof ClassType ? from.memberClasses.get(name.text) : topLevelClass(program, from + name.text)) ??
        [],
    )
    .filter((type) => !is(type, "private"));
  const usable = offered.filter(
    (type) => (is(type, "public") || type.packageName === unit.packageName) && program.allowance.has(type.api),
  );
  return theOnly([...new Set(usable)], name) ?? offered[0];
}

function theOnly([first, second]: readonly ClassType[], name: Name): ClassType | undefined {
  if (second) refuse(name, `${name.text} is ambiguous: both ${dotted(first.name)} and ${dotted(second.name)} match`);
  return first;
}

/** The names of the classes that could be meant here. */
export function classesInScope({ program, unit }: Scope): string[] {
  const packages = [unit.packageName, ...unit.importedOnDemand];
  const all = [...program.classes.values(), ...PLATFORM_CLASSES.values()];
  return [
    ...unit.imported.keys(),
    ...all.filter((type) => packages.includes(type.packageName)).map(({ title }) => title),
  ];
}

/** What to add to the message about a simple name that is not in scope, if a class by that name is known. */
export function adviceOnClass(name: string, { program }: Scope): string | undefined {
  const all = [...program.classes.values(), ...PLATFORM_CLASSES.values()];
  const known = all.find((type) => type.title === name && !type.outer && type.packageName !== "");
  if (known) return `; add "import ${dotted(known.name)};"`;
  return STAND_INS.has(name) ? `; phones have java.util.${STAND_INS.get(name)} in its place` : undefined;
}

export function refuseUnknownClass(names: readonly Name[], scope: Scope): never {
  const { program } = scope;
  const [{ text }, at] = [names[names.length - 1], spanOf(names)];
  if (names.length === 1) {
    if (text === "var") refuse(at, laterJava("var"));
    const advice =
      adviceOnClass(text, scope) ?? didYouMean(text, [...new Set(classesInScope(scope)), ...PRIMITIVES.keys()]);
    refuse(at, `cannot find symbol: class ${text}${advice}`);
  }
  const path = pathOf(names.slice(0, -1));
  const title = dotted(path) + text;
  program.allowance.refuseUnprovided(path + text, title, at);
  if (!hasPackage(program, path)) refuseUnknownPackage(names.slice(0, -1), scope);
  const advice =
    adviceOnClass(text, scope) ?? (path.startsWith("java/") ? "; phones have only a small part of Java SE" : "");
  refuse(at, `cannot find symbol: class ${title}${advice}`);
}

function refuseUnknownPackage(names: readonly Name[], { program }: Scope): never {
  const path = pathOf(names);
  const title = dotted(path.slice(0, -1));
  program.allowance.refuseUnprovided(path, title, spanOf(names));
  refuse(spanOf(names), `package ${title} does not exist${/^javax?\//.test(path) ? " on phones" : ""}`);
}

/** Whether some package's name begins with these names. */
export const beginsPackage = (names: readonly Name[], { program }: Scope): boolean =>
  [...program.packages, ...PLATFORM_PACKAGES].some((path) => path.startsWith(pathOf(names)));

/** `scope` is the file's. */
export function addImport({ names, isOnDemand }: Import, scope: Scope): void {
  const { unit, program } = scope;
  const type = importedClass(names, scope);
  if (isOnDemand) {
    if (!type && !hasPackage(program, pathOf(names))) refuseUnknownPackage(names, scope);
    unit.importedOnDemand.push(type ?? pathOf(names));
    return;
  }
  if (!type) refuseUnknownClass(names, scope);
  const name = names[names.length - 1];
  const own = program.classes.get(unit.packageName + name.text);
  const rival = unit.imported.get(name.text) ?? (own?.declaration.name.file === name.file ? own : type);
  if (rival !== type) refuse(name, `${name.text} already means ${dotted(rival.name)} in this file`);
  unit.imported.set(name.text, type);
}

/** An import names a class where it is declared, so nothing here waits for another file's imports. */
function importedClass(names: readonly Name[], scope: Scope): ClassType | undefined {
  let found: ClassType | PackageName = { kind: "package", names: [] };
  for (const name of names) {
    const left: ClassType | PackageName = found;
    if (left.kind === "package") found = classOrPackage(left, name, scope);
    else if (left.memberClasses.has(name.text)) found = memberClass(left, name, scope) as ClassType;
    else refuse(name, `cannot find symbol: class ${name.text} in ${left.title}`);
  }
  return found.kind === "class" ? found : undefined;
}
