import type { Form } from "../../kernel/forms.ts";

/** Whatever bytecode handles. Its types are the class files' business, not TypeScript's. */
// biome-ignore lint/suspicious/noExplicitAny: this is the bytecode boundary
export type Value = any;

/** A method as JavaScript calls it. Unless it is static, the receiver is its first argument. */
export type Executable = (...args: Value[]) => Value;

/** The API of what no phone has, but a game that was built against a desktop's library may use. */
export const JAVA_SE = "Java SE";

/**
 * All that Candybar knows of one class of the platform. The bridges to and from bytecode, the API levels, the Java
 * compiler's view and the table in docs/api.md derive from it.
 *
 * TypeScript sees a boolean as a boolean, a char as its code, a long as a `Long`, a `String` as a string, and arrays as
 * runtime/arrays.ts keeps them. What it returns is converted by the declared type, so a plain array will do.
 */
export interface Declaration<Self = object> {
  /** The TypeScript class. An interface needs one only to hold its constants. */
  readonly host?: object;
  /**
   * The heading, and then a line for each member, as in Java but with no `public` and no names of parameters:
   *
   *     abstract class javax.microedition.lcdui.Canvas extends Displayable
   *     protected new()
   *     static final byte LOW, HIGH
   *     void setFullScreenMode(boolean) @api(MIDP 2.0)
   *
   * A member is the host's of the same name, and a field is kept under `internal` or else on the object. A constant in
   * capitals needs no line if it is an int, a double or a string, and nor does a method of an interface that the class
   * implements. A simple name means a class of the same package, or else the one in `java` or `javax`. A `private` class
   * only stands behind an interface. A `synchronized` method waits for its object's monitor.
   */
  readonly java: string;
  /**
   * Members that only Java has, each under its line. One takes the receiver first, unless it is static; a constructor
   * takes the class to construct, which may be a Java subclass.
   */
  readonly natives?: Readonly<Record<string, Executable>>;
  /** The host of a standard class, if this is an interface that a maker had it implement. The `natives` are its code. */
  readonly addedTo?: object;
  /** What its objects add to a save state. A class with no properties of its own needs none. */
  readonly saved?: Form<Self>;
  /** Picks out the objects that the phone itself works with, which may do what the phone's MIDlets may not. */
  readonly isPhonesOwn?: (self: Value) => boolean;
}

/** What may follow a heading or a member. One on the heading, apart from `api`, goes for all the class's methods. */
export const MARKS = {
  api: "What a phone must have for it to exist there, such as `MIDP 2.0` or `nokia-ui`",
  cost: "The bytecodes that a call costs, on top of the usual",
  clock: "It reads the clock, which must first catch up with the bytecode that has run",
  blocks: "It returns a `BlockingCall`, or unwinds by itself",
  waits: "It may call a Java override or `block`, and so be run again: see kernel/journal.ts",
  callsOwn: "As `waits`, where the only overrides that it calls are its own object's",
  pure: "It takes and gives only numbers, and neither throws nor changes anything",
  callback: "The phone calls it through a `Callback`, and Java may override it",
  overridable: "TypeScript calls it for its answer, and Java may override it",
  kept: "It gives back the very string that the object was given",
  interned: "A string that it gives is the same object as the literal",
} as const;

export type Mark = keyof typeof MARKS;
