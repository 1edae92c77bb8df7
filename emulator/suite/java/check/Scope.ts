import type { Diagnostics } from "../Diagnostic.ts";
import type { Local } from "../model/code.ts";
import type { SourceClass } from "../model/SourceClass.ts";
import type { ClassType, Method } from "../model/types.ts";
import type { ClassDeclaration, Statement } from "../syntax/ast.ts";
import type { Allowance } from "../Target.ts";

/** What an anonymous class is made from. */
export interface AnonymousBase {
  /** The class that it extends, or the interface that it implements. */
  readonly type: ClassType;
  /** The constructor that its own hands over to. */
  readonly method: Method;
}

/** All the sources that are compiled together. */
export interface Program {
  /** By their names in a class file. */
  readonly classes: Map<string, SourceClass>;
  readonly packages: Set<string>;
  readonly allowance: Allowance;
  readonly diagnostics: Diagnostics;
  /** Declares and checks a class that is written inside some code. */
  checkLocalClass(declaration: ClassDeclaration, scope: CodeScope, base?: AnonymousBase): SourceClass;
}

/** What one file's heading says. A package's name has slashes, and one at the end. */
export interface Unit {
  readonly packageName: string;
  readonly imported: Map<string, ClassType>;
  readonly importedOnDemand: (string | ClassType)[];
}

/** The method, constructor or initializer that some code is in. */
export interface Body {
  readonly isStatic: boolean;
  /** Absent from an initializer. */
  readonly method?: Method;
  /** Where an initializer begins. It may not read the fields that are declared from there on. */
  readonly start?: number;
}

/** A file, a class or a block, with the names that it declares. */
export interface Scope {
  readonly program: Program;
  readonly unit: Unit;
  readonly parent?: Scope;
  /** The innermost class. Its members are the names of a scope that has no `body`. */
  readonly type?: SourceClass;
  readonly body?: Body;
  /** Null marks a variable whose declaration was refused. */
  readonly variables?: Map<string, Local | null>;
  readonly classes?: Map<string, SourceClass>;
}

export interface ClassScope extends Scope {
  readonly type: SourceClass;
}

export interface CodeScope extends ClassScope {
  readonly body: Body;
  readonly variables: Map<string, Local | null>;
  readonly classes: Map<string, SourceClass>;
  /** Whether it is among the arguments of `super(...)` or `this(...)`, where the object does not yet exist. */
  readonly isPrologue: boolean;
  /** The statements round it that a `break` or a `continue` could leave, innermost first. */
  readonly exits: readonly Statement[];
}

export const classScope = (parent: Scope, type: SourceClass): ClassScope => ({
  program: parent.program,
  unit: parent.unit,
  parent,
  type,
});

export const bodyScope = (parent: ClassScope, body: Body): CodeScope => ({
  ...parent,
  parent,
  body,
  variables: new Map(),
  classes: new Map(),
  isPrologue: false,
  exits: [],
});

/** `exit` is the loop, switch or labelled statement that the block is the inside of. */
export const blockScope = (parent: CodeScope, exit?: Statement): CodeScope => ({
  ...parent,
  parent,
  variables: new Map(),
  classes: new Map(),
  exits: exit ? [exit, ...parent.exits] : parent.exits,
});

/** Looks in a scope and then in each one round it, until something is found. */
export function searchOutwards<Found>(from: Scope, look: (scope: Scope) => Found | undefined): Found | undefined {
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
    const found = look(scope);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The class whose members are the names of this very scope, if it is a class's. */
export const membersIn = ({ type, body }: Scope): SourceClass | undefined => (body ? undefined : type);
