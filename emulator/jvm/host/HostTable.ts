import type { Constructor, Executable, Value } from "../runtime/JavaClass.ts";

/** The `api` of what no phone has, but a game that was built against a desktop's library may use. */
export const JAVA_SE = "Java SE";

/**
 * Describes one class of the platform to bytecode. Both bridges derive from it: Java calling TypeScript, and TypeScript
 * calling a Java override.
 *
 * Members are written as in Java, without parameter names: `static Font getFont(int, int, int)`. A constructor is
 * `new(String)`. A class goes by its simple name, or by its full one (`com/siemens/mp/game/Sprite`) where that is in doubt.
 *
 * TypeScript sees a boolean as a boolean, a char as its code, a long as a `Long`, and arrays as runtime/arrays.ts keeps
 * them. What it returns is converted by the declared type, so a plain array or `undefined` will do.
 */
export interface HostTable {
  /** As in a class file: `java/util/Vector`. */
  readonly name: string;
  /** The TypeScript class. An interface needs one only to hold its constants. */
  readonly host?: Constructor | object;
  readonly isInterface?: boolean;
  readonly isAbstract?: boolean;
  /** As in Java. Its methods are then called directly. */
  readonly isFinal?: boolean;
  /** `Object`, unless given. */
  readonly extends?: string;
  readonly implements?: readonly string[];
  /** What a phone must have for this class to exist there, such as `nokia-ui`. */
  readonly api?: string;
  /** The members, as they are declared below, that only `JAVA_SE` has. */
  readonly later?: readonly string[];
  /** The fuel that each call uses, in bytecodes. */
  readonly cost?: number;
  /** Members that are the TypeScript member of the same name, with the same arguments. */
  readonly members?: readonly string[];
  /** As `members`, for those that return a `BlockingCall`. One that has a result must unwind by itself. */
  readonly blocking?: readonly string[];
  /** Members that the phone calls through a `Callback`, and Java may override with code that blocks. */
  readonly callbacks?: readonly string[];
  /** Members that TypeScript calls directly, and Java may override. The caller gets the answer at once. */
  readonly overridable?: readonly string[];
  /**
   * Members written out here. Each takes the receiver first, unless static; a constructor takes the class to construct,
   * which may be a Java subclass. One that is also in a list above is overridable, or blocks, as that list says.
   */
  readonly natives?: Readonly<Record<string, Executable>>;
  /** Changes the arguments with which TypeScript calls an override, where they are not yet what Java expects. */
  readonly adapters?: Readonly<Record<string, (...args: Value[]) => Value[]>>;
  /**
   * Such as `static PrintStream out`, a static of the TypeScript class, or `int count`, which is kept under `internal`
   * or else on the object. A constant in capitals needs no entry if it is an int, a double or a string.
   */
  readonly fields?: readonly string[];
}

export const CONSTANT_NAME = /^[A-Z][A-Z\d_]*$/;

/** The `fields` of a class whose own constants are all of one type. */
export const constantsOf = (type: string, host: object): string[] =>
  Object.keys(host).flatMap((name) => (CONSTANT_NAME.test(name) ? [`static ${type} ${name}`] : []));

/** The part of a table for natives, of which `later` are those that only `JAVA_SE` has. */
export const withLater = (natives: Record<string, Executable>, later: Record<string, Executable>) => ({
  natives: { ...natives, ...later },
  later: Object.keys(later),
});
