import { dotted } from "../../../jvm/classfile/descriptors.ts";
import { refuse } from "../Diagnostic.ts";
import { OBJECT, PLATFORM_CLASSES } from "../model/platform.ts";
import { SourceClass } from "../model/SourceClass.ts";
import { type ClassType, FLAG, is, type Supertypes } from "../model/types.ts";
import type { ClassDeclaration, TypeName } from "../syntax/ast.ts";
import { ACCESS_MODIFIERS, type Modifier, readModifiers } from "./modifiers.ts";
import { type ClassScope, type CodeScope, classScope, type Scope } from "./Scope.ts";
import { resolveClassType } from "./typeNames.ts";

/** Whether it is nested and not static, so that it can have nothing static but constants. */
export const isInner = (type: ClassType): boolean => type.outer !== undefined && !is(type, "static");

/** Makes a class known by name. Returns its scope, and then those of all the classes that are members of it. */
export function enterClass(declaration: ClassDeclaration, scope: Scope): ClassScope[] {
  const { program, type: outer, body } = scope;
  const { name } = declaration;
  for (let enclosing = outer; enclosing && name.text; enclosing = enclosing.outer) {
    if (enclosing.title === name.text) refuse(name, `class ${name.text} has the name of a class that it is in`);
  }
  const type = new SourceClass(binaryName(declaration, scope), flagsOf(declaration, scope), declaration, outer);
  const standard = PLATFORM_CLASSES.get(type.name);
  if (standard && !standard.api) refuse(name, `${dotted(type.name)} is a class of the phone's own`);
  if (program.classes.has(type.name)) refuse(name, `duplicate class: ${dotted(type.name)}`);
  if (!outer && is(type, "public") && !isSameName(name.file.name, `${name.text}.java`)) {
    refuse(name, `class ${name.text} is public, so it should be in a file named ${name.text}.java`);
  }
  if (outer && isInner(outer) && is(type, "static")) {
    refuse(name, `the inner class ${outer.title} cannot have a static class or an interface`);
  }
  program.classes.set(type.name, type);
  if (body) enterLocalClass(type, scope as CodeScope);
  else if (outer) {
    outer.memberClasses.set(name.text, type);
    if (isInner(type)) type.enclosingInstance = outer;
  }
  type.findSupertypes = () => program.diagnostics.attempt(name, () => findSupertypes(type, scope));

  const inside = classScope(scope, type);
  const nested = declaration.members.flatMap((member) =>
    member.kind === "class" ? (program.diagnostics.attempt(member.name, () => enterClass(member, inside)) ?? []) : [],
  );
  return [inside, ...nested];
}

/** Windows kept no letter case, and macOS may store accents apart from their letters. */
const isSameName = (a: string, b: string) => a.normalize().toLowerCase() === b.normalize().toLowerCase();

function binaryName({ name }: ClassDeclaration, { program, unit, type: outer, body }: Scope): string {
  if (!outer) return unit.packageName + name.text;
  if (!body) return `${outer.name}$${name.text}`;
  let number = 1;
  while (program.classes.has(`${outer.name}$${number}${name.text}`)) number++;
  return `${outer.name}$${number}${name.text}`;
}

function flagsOf({ modifiers, isInterface }: ClassDeclaration, { type: outer, body }: Scope): number {
  const isInInterface = !body && outer !== undefined && is(outer, "interface");
  const byPlace: Modifier[] = body
    ? []
    : !outer
      ? ["public"]
      : isInInterface
        ? ["public", "static"]
        : [...ACCESS_MODIFIERS, "static"];
  const byKind: Modifier[] = isInterface ? ["abstract", "strictfp"] : ["abstract", "strictfp", "final"];
  return (
    readModifiers(modifiers, [...byPlace, ...byKind]) |
    (isInterface ? FLAG.interface | FLAG.abstract | (outer ? FLAG.static : 0) : 0) |
    (isInInterface ? FLAG.public | FLAG.static : 0)
  );
}

function enterLocalClass(type: SourceClass, scope: CodeScope): void {
  const { name } = type.declaration;
  if (!scope.body.isStatic) type.enclosingInstance = scope.isPrologue ? scope.type.enclosingInstance : scope.type;
  if (type.isAnonymous) return;
  for (let block: Scope | undefined = scope; block?.body === scope.body; block = block.parent) {
    if (block.classes?.has(name.text)) refuse(name, `class ${name.text} is already defined`);
  }
  scope.classes.set(name.text, type);
}

function findSupertypes(type: SourceClass, scope: Scope): Supertypes {
  const resolve = (syntax: TypeName, isInterface: boolean) => {
    const parent = resolveClassType(syntax, scope);
    if (dependsOn(parent, type)) refuse(syntax.at, `cyclic inheritance involving ${type.title}`);
    if (is(parent, "final") && !isInterface) refuse(syntax.at, `cannot inherit from final ${parent.title}`);
    if (is(parent, "interface") === isInterface) return parent;
    refuse(
      syntax.at,
      isInterface
        ? `${parent.title} is a class, where an interface is needed`
        : `${parent.title} is an interface; write "implements"`,
    );
  };
  const { superclass, interfaces } = type.declaration;
  const found = {
    superclass: superclass ? resolve(superclass, false) : OBJECT,
    interfaces: interfaces.map((one) => resolve(one, true)),
  };
  const repeat = found.interfaces.findIndex((one, index) => found.interfaces.indexOf(one) !== index);
  return repeat < 0 ? found : refuse(interfaces[repeat].at, `repeated interface ${found.interfaces[repeat].title}`);
}

/** Whether one class cannot be understood without the other: it is that class, inherits from it, or is its member. */
function dependsOn(start: ClassType, type: ClassType): boolean {
  const needed = new Set([start]);
  for (const one of needed) {
    const holder = one instanceof SourceClass && one.isMember ? one.outer : undefined;
    for (const next of [one.superclass, holder, ...(one.supertypes?.interfaces ?? [])]) if (next) needed.add(next);
  }
  return needed.has(type);
}
