import { Shared } from "../../kernel/Shared.ts";
import type { Source } from "../../kernel/Source.ts";
import { packageOf, parseSignature, type Signature } from "../classfile/descriptors.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";

export type Constructor = abstract new (...args: Value[]) => object;

/** The key under which a prototype names its Java class. A symbol would be slower to read. */
export const CLASS = "$class";

const selectors = new Map<string, string>();

/** The property that holds a virtual method. It is a number, so no name from a class file ever becomes code. */
export function selectorOf(key: string): string {
  let selector = selectors.get(key);
  if (!selector) {
    // A matrix of the API has fields such as `m10`.
    selector = `m_${selectors.size}`;
    selectors.set(key, selector);
  }
  return selector;
}

/** An API that not every phone has, and what to call the class or member that belongs to it. */
export interface Need {
  readonly api: string;
  readonly title: string;
}

export abstract class Method extends Shared {
  /** Name and descriptor together, since either alone can be shared. */
  readonly key: string;
  abstract readonly isStatic: boolean;
  abstract readonly isVirtual: boolean;
  /** Whether a call can come back unwinding. */
  abstract readonly mayBlock: boolean;
  /** This very method, whatever overrides it. */
  abstract readonly code: Executable;
  /** What a phone must have for it to exist there, besides its class. */
  readonly need: Need | undefined;
  private parsed: Signature | undefined;

  constructor(
    readonly owner: JavaClass,
    readonly name: string,
    readonly descriptor: string,
  ) {
    super();
    this.key = name + descriptor;
  }

  get signature(): Signature {
    this.parsed ??= parseSignature(this.descriptor);
    return this.parsed;
  }

  /** Where its code begins, if it is a suite's. */
  get start(): Source | undefined {
    return undefined;
  }

  get selector(): string {
    return selectorOf(this.key);
  }
}

export interface Field {
  readonly owner: JavaClass;
  readonly name: string;
  readonly descriptor: string;
  readonly isStatic: boolean;
  readonly need?: Need;
  /** Where a suite's own field lives: in the object, or in its class's `statics`. */
  readonly property?: string;
  /** How a field of the platform's is reached. */
  readonly access?: { get(self: Value): Value; set(self: Value, value: Value): void };
}

export abstract class JavaClass extends Shared {
  abstract readonly superclass: JavaClass | undefined;
  abstract readonly interfaces: readonly JavaClass[];
  abstract readonly isInterface: boolean;
  /** Whether its nearest superclass from the platform is `Object`, so that it can be allocated before it is constructed. */
  readonly isPlain: boolean = false;
  readonly isFromSuite: boolean = false;
  /** What a phone must have for it to exist there. */
  readonly need: Need | undefined;
  private ancestry: ReadonlySet<JavaClass> | undefined;

  /** As in a class file: `java/lang/String`, or `[I`. */
  constructor(readonly name: string) {
    super();
  }

  get package(): string {
    return packageOf(this.name);
  }

  /** Itself, its superclasses from the nearest, and then its interfaces: the order in which members are looked up. */
  get supertypes(): ReadonlySet<JavaClass> {
    if (!this.ancestry) {
      const all = [
        this,
        ...(this.superclass?.supertypes ?? []),
        ...this.interfaces.flatMap((one) => [...one.supertypes]),
      ];
      this.ancestry = new Set([this, ...all.filter((type) => !type.isInterface), ...all]);
    }
    return this.ancestry;
  }

  isSubtypeOf(other: JavaClass): boolean {
    return this === other || this.supertypes.has(other);
  }

  ownMethod(_key: string): Method | undefined {
    return undefined;
  }

  ownField(_name: string, _descriptor: string): Field | undefined {
    return undefined;
  }

  findMethod(key: string): Method | undefined {
    for (const type of this.supertypes) {
      const method = type.ownMethod(key);
      if (method) return method;
    }
    return undefined;
  }

  /** Unlike a method, a field is looked for in a class's interfaces before its superclass. */
  findField(name: string, descriptor: string): Field | undefined {
    let field = this.ownField(name, descriptor);
    for (const type of [...this.interfaces, this.superclass]) field ??= type?.findField(name, descriptor);
    return field;
  }
}

/** The platform's classes, which every phone shares. host/HostClass.ts adds each one that is declared. */
export const platformClasses = new Map<string, JavaClass>();

/** One that the VM cannot do without. */
export const langClass = (simpleName: string) => platformClasses.get(`java/lang/${simpleName}`) as JavaClass;
