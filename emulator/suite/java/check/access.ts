import { refuse } from "../Diagnostic.ts";
import type { SourceClass } from "../model/SourceClass.ts";
import { type ClassType, is, type Member } from "../model/types.ts";
import type { Span } from "../SourceFile.ts";
import type { Scope } from "./Scope.ts";

// Section 6.6 of the language's specification.

type Guarded = Pick<Member, "owner" | "flags">;

/** `through` is the class of the object whose member it is, unless that is `super` or does not matter. */
export function isAccessible(member: Guarded, scope: Scope, through?: ClassType): boolean {
  if (is(member, "public")) return true;
  if (is(member, "private")) return member.owner.outermost === scope.type?.outermost;
  return member.owner.packageName === scope.unit.packageName || heirOf(member, scope, through) !== undefined;
}

/** The enclosing class that may use a protected member of another package. */
function heirOf(member: Guarded, scope: Scope, through?: ClassType): SourceClass | undefined {
  for (let type = scope.type; type && is(member, "protected"); type = type.outer) {
    if (type.descendsFrom(member.owner) && (is(member, "static") || !through || through.descendsFrom(type)))
      return type;
  }
  return undefined;
}

export function refuseAccess(member: Guarded, title: string, at: Span): never {
  const { owner } = member;
  if (is(member, "private")) refuse(at, `${title} has private access in ${owner.title}`);
  if (is(member, "protected")) refuse(at, `${title} has protected access in ${owner.title}`);
  refuse(at, `${title} is not public in ${owner.title}, and cannot be used from outside its package`);
}

/** The VM knows nothing of nesting, so what the language allows only because of it must be done by another class. */
export function goBetween(member: Member, scope: Scope, through?: ClassType): SourceClass | undefined {
  const isOpen = is(member, "public") || member.owner.packageName === scope.unit.packageName;
  const host = is(member, "private")
    ? (member.owner as SourceClass)
    : isOpen
      ? undefined
      : heirOf(member, scope, through);
  return host === scope.type ? undefined : host;
}
