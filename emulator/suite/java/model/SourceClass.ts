import type { Span } from "../SourceFile.ts";
import type { ClassDeclaration } from "../syntax/ast.ts";
import type { Local, Routine, Statement } from "./code.ts";
import { ClassType, type Field, type Method, type Supertypes } from "./types.ts";

export interface SourceField extends Field {
  readonly at: Span;
  /** Whether it is declared with no value. */
  readonly isBlank: boolean;
}

/** A class of the program's, which is filled in as it is checked. */
export class SourceClass extends ClassType {
  readonly fields = new Map<string, SourceField>();
  readonly methods = new Map<string, Method[]>();
  /** Its methods and constructors that have code. */
  readonly routines: Routine[] = [];
  /** Its initializers, and those of its fields, in order. */
  readonly staticCode: Statement[] = [];
  readonly instanceCode: Statement[] = [];
  /** The locals of enclosing methods that each of its objects needs a copy of. */
  readonly captured = new Set<Local>();
  /** Where it, or a class within it, uses the locals of the method that it is written in. */
  readonly uses = new Map<Local, Span>();
  /** The classes whose constructors it calls, and so must pass what those capture. */
  readonly constructs = new Set<SourceClass>();
  /** If it is anonymous, the checked exceptions that making one may throw. */
  readonly thrownByInitializers: ClassType[] = [];
  /** A class may be named before its own heading has been read, so that is done when it is first needed. */
  findSupertypes: (() => Supertypes | undefined) | undefined;
  private found: Supertypes | undefined;

  constructor(
    name: string,
    flags: number,
    readonly declaration: ClassDeclaration,
    override readonly outer?: SourceClass,
  ) {
    super(name, flags, outer);
  }

  get supertypes(): Supertypes | undefined {
    const find = this.findSupertypes;
    this.findSupertypes = undefined;
    this.found ??= find?.();
    return this.found;
  }

  get isAnonymous(): boolean {
    return this.declaration.name.text === "";
  }

  get isMember(): boolean {
    return this.outer?.memberClasses.get(this.declaration.name.text) === this;
  }

  get title(): string {
    if (!this.isAnonymous) return this.declaration.name.text;
    return `<anonymous ${(this.supertypes?.interfaces[0] ?? this.superclass)?.title}>`;
  }
}

/** Gives each class what the classes that it constructs have captured, unless that is its own. */
export function shareCaptures(classes: readonly SourceClass[]): void {
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const type of classes) {
      const { size } = type.captured;
      for (const local of [...type.constructs].flatMap(({ captured }) => [...captured])) {
        if (local.owner !== type) type.captured.add(local);
      }
      if (type.captured.size > size) isSettled = false;
    }
  }
}
