import { packageOf } from "../../../jvm/classfile/descriptors.ts";

export const FLAG = {
  public: 0x1,
  private: 0x2,
  protected: 0x4,
  static: 0x8,
  final: 0x10,
  synchronized: 0x20,
  volatile: 0x40,
  transient: 0x80,
  native: 0x100,
  interface: 0x200,
  abstract: 0x400,
  strictfp: 0x800,
} as const;

export const is = ({ flags }: { readonly flags: number }, flag: keyof typeof FLAG): boolean => (flags & FLAG[flag]) > 0;

/** Each type is one object, so `===` compares them. */
export type Type = Primitive | ClassType | ArrayType | typeof NULL;

export interface Primitive {
  readonly kind: "primitive";
  /** As a message writes it. */
  readonly title: string;
  readonly descriptor: string;
}

export interface ArrayType {
  readonly kind: "array";
  readonly title: string;
  readonly descriptor: string;
  readonly element: Type;
}

const primitive = (title: string, descriptor: string): Primitive => ({ kind: "primitive", title, descriptor });

export const VOID = primitive("void", "V");
export const BOOLEAN = primitive("boolean", "Z");
export const BYTE = primitive("byte", "B");
export const SHORT = primitive("short", "S");
export const CHAR = primitive("char", "C");
export const INT = primitive("int", "I");
export const LONG = primitive("long", "J");
export const FLOAT = primitive("float", "F");
export const DOUBLE = primitive("double", "D");
export const NULL = { kind: "null", title: "null", descriptor: "Ljava/lang/Object;" } as const;

export const PRIMITIVES: ReadonlyMap<string, Primitive> = new Map(
  [VOID, BOOLEAN, BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE].map((type) => [type.title, type]),
);

const arrays = new WeakMap<Type, ArrayType>();

export function arrayOf(element: Type): ArrayType {
  let type = arrays.get(element);
  if (!type) {
    type = { kind: "array", title: `${element.title}[]`, descriptor: `[${element.descriptor}`, element };
    arrays.set(element, type);
  }
  return type;
}

/** The value of a constant expression. A long is a bigint, and a char is its code. */
export type Value = number | bigint | boolean | string;

export interface Member {
  readonly owner: ClassType;
  readonly name: string;
  readonly flags: number;
  /** What a phone must have for it to exist there. */
  readonly api?: string;
}

export interface Field extends Member {
  readonly type: Type;
  /** Its value, if it is a constant. */
  constant(): Value | undefined;
}

export interface Method extends Member {
  readonly parameters: readonly Type[];
  readonly result: Type;
  readonly throws: readonly ClassType[];
}

export const CONSTRUCTOR = "<init>";

export interface Supertypes {
  /** That of an interface is `Object`, as in a class file. */
  readonly superclass: ClassType | undefined;
  readonly interfaces: readonly ClassType[];
}

/** A class or an interface, of the platform's or of the program's. */
export abstract class ClassType {
  readonly kind = "class";
  readonly descriptor: string;
  /** With slashes, and one at the end unless it is empty. */
  readonly packageName: string;
  readonly memberClasses = new Map<string, ClassType>();
  /** The class of the object that each of its own objects belongs to, if it is an inner class that has one. */
  enclosingInstance: ClassType | undefined;
  private knownAncestors: ReadonlySet<ClassType> | undefined;

  constructor(
    /** As in a class file. */
    readonly name: string,
    readonly flags: number,
    /** The class that it is written in. */
    readonly outer?: ClassType,
    readonly api?: string,
  ) {
    this.descriptor = `L${name};`;
    this.packageName = packageOf(name);
  }

  abstract readonly title: string;
  /** Undefined while they are being looked up, or if that failed. */
  abstract readonly supertypes: Supertypes | undefined;
  abstract readonly fields: ReadonlyMap<string, Field>;
  abstract readonly methods: ReadonlyMap<string, readonly Method[]>;

  get superclass(): ClassType | undefined {
    return this.supertypes?.superclass;
  }

  get outermost(): ClassType {
    return this.outer?.outermost ?? this;
  }

  /** Itself, its superclasses from the nearest, and then all their interfaces. */
  get ancestors(): ReadonlySet<ClassType> {
    if (this.knownAncestors) return this.knownAncestors;
    const all = new Set<ClassType>([this]);
    for (const type of all) if (type.superclass) all.add(type.superclass);
    for (const type of all) for (const parent of type.supertypes?.interfaces ?? []) all.add(parent);
    if ([...all].every(({ supertypes }) => supertypes)) this.knownAncestors = all;
    return all;
  }

  descendsFrom(other: ClassType): boolean {
    return this.ancestors.has(other);
  }
}

export const listTypes = (types: readonly Type[]): string => types.map(({ title }) => title).join(", ");

/** As in `drawLine(int, int, int, int)`. */
export const titleOf = ({ owner, name, parameters }: Method): string =>
  `${name === CONSTRUCTOR ? owner.title : name}(${listTypes(parameters)})`;

export const haveSameParameters = ({ parameters }: Method, other: Method): boolean =>
  parameters.length === other.parameters.length && parameters.every((type, at) => type === other.parameters[at]);

export function addMethod(methods: Map<string, Method[]>, method: Method): void {
  methods.set(method.name, [...(methods.get(method.name) ?? []), method]);
}
