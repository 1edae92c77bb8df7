// How each class is kept in a save state. This file only collects the forms: handset/state/ reads and writes by them.

/**
 * The type of each saved field, in the order in which they are stored. No name is stored. A plain object that is never
 * shared may be nested. A type is one of these, or several joined by `|`:
 *
 *     int  long  number  finite     Java's int and long; any double; one that is neither NaN nor infinite
 *     whole  count  time            a safe integer; one that is not negative; an integer or either infinity
 *     0..7  4  'new'  boolean  string  null
 *     Int32Array  List<T>  Set<T>  Map<K, V>
 *     Stage  Image  Runnable        the id of a form, or the name of an API class or interface
 *     Object  [Ljava/lang/Object;   any Java object; a Java array
 *     T?  absent  any               `T` or undefined; a property that may not exist; whatever a state can hold
 */
export interface Fields {
  readonly [key: string | symbol]: string | Fields;
}

/**
 * What a class adds to the saved state of its superclass. An object is loaded without its constructor, so each of its
 * properties is either among the `fields` or `derived`.
 */
export interface Form<Self = object> {
  /** Goes up with any change to the types or the order of the fields, or to what they mean. */
  readonly version: number;
  /** One that the superclass has too keeps its place, and takes the narrower type. */
  readonly fields?: Fields;
  /** For fields that are not properties. They are set once all the others are. */
  readonly accessors?: Readonly<Record<string, { get(self: Self): unknown; set(self: Self, value: never): void }>>;
  /** Works out the properties that are not saved. Every field is in place by then, and the phone is the current one. */
  derived?(self: Self): object;
  /** Whether the fields agree with each other. It runs when the whole phone is in place, and to throw is to say no. */
  check?(self: Self): boolean;
  /** Makes the object from its fields, if it cannot exist without its constructor. They must not lead back to it. */
  create?(fields: Self): object | undefined;
  /** Brings the stored values of an earlier version up to date, in place. Those of subclasses follow its own. */
  upgrade?(values: unknown[], version: number): void;
  /** A state may not ask for an instance of this very class. */
  readonly isAbstract?: boolean;
}

export interface RegisteredForm extends Form {
  /** Stored in states, so it outlives any name of the class. */
  readonly id: string;
  /** Undefined for a plain object. */
  readonly prototype: object | undefined;
}

const byId = new Map<string, RegisteredForm>();
const byPrototype = new Map<object | undefined, RegisteredForm>();

export const forms: ReadonlyMap<string, RegisteredForm> = byId;

export const formOf = (prototype: object): RegisteredForm | undefined => byPrototype.get(prototype);

/** For machinery. An API class gives its form as the `saved` part of its declaration. */
export function saveAs<Self extends object, Seen = Self>(
  id: string,
  Class: { prototype: Self },
  form: Form<Seen>,
): void {
  byPrototype.set(Class.prototype, register(id, Class.prototype, form as Form));
}

/** For plain objects that may be shared, or stand in a collection. A field's type says that it holds one. */
export function saveRecordAs<Self>(id: string, form: Form<Self>): void {
  register(id, undefined, form as Form);
}

function register(id: string, prototype: object | undefined, form: Form): RegisteredForm {
  if (byId.has(id)) throw new Error(`Two forms have the id ${id}`);
  const registered = { ...form, id, prototype };
  byId.set(id, registered);
  return registered;
}

/** The type that allows only these values. */
export const oneOf = (values: readonly (string | number)[]): string =>
  values.map((value) => (typeof value === "string" ? `'${value}'` : value)).join("|");
