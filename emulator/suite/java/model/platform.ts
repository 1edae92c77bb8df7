import { packOf } from "../../../api/packs/index.ts";
import { packageOf } from "../../../jvm/classfile/descriptors.ts";
import { type ApiClass, apiClasses } from "../../../jvm/declarations/ApiClass.ts";
import type { DeclaredField, DeclaredMethod, Modifier } from "../../../jvm/declarations/parse.ts";
import {
  addMethod,
  arrayOf,
  ClassType,
  CONSTRUCTOR,
  type Field,
  FLAG,
  haveSameParameters,
  is,
  LONG,
  type Method,
  PRIMITIVES,
  type Supertypes,
  type Type,
  type Value,
} from "./types.ts";
import "../../../api/index.generated.ts";
import "../../../api/packs/all.generated.ts";

function flagsOf(modifiers: ReadonlySet<Modifier>): number {
  const flags = [...modifiers].reduce((all, modifier) => all | FLAG[modifier], 0);
  return flags & (FLAG.private | FLAG.protected) ? flags : flags | FLAG.public;
}

/** A class of the API, as its declaration has it. Most are never used, so each part is read when first asked for. */
class PlatformClass extends ClassType {
  readonly title: string;
  private knownSupertypes: Supertypes | undefined;
  private knownFields: Map<string, Field> | undefined;
  private knownMethods: Map<string, Method[]> | undefined;

  constructor(private readonly declared: ApiClass) {
    const { modifiers, isInterface } = declared.heading;
    const flags = flagsOf(modifiers) | (isInterface ? FLAG.interface | FLAG.abstract : 0);
    super(declared.name, flags, undefined, declared.api ?? packApiOf(declared.name));
    this.title = declared.simpleName;
  }

  get supertypes(): Supertypes {
    const { superclass, interfaces } = this.declared;
    this.knownSupertypes ??= {
      superclass: superclass && platformClass(superclass.name),
      interfaces: interfaces.map(({ name }) => platformClass(name)),
    };
    return this.knownSupertypes;
  }

  get fields(): ReadonlyMap<string, Field> {
    this.knownFields ??= new Map(this.declared.fields.map((field) => [field.name, this.readField(field)]));
    return this.knownFields;
  }

  get methods(): ReadonlyMap<string, readonly Method[]> {
    if (this.knownMethods) return this.knownMethods;
    const methods = new Map<string, Method[]>();
    for (const method of this.declared.methods) addMethod(methods, this.readMethod(method));
    if (!is(this, "abstract")) this.implementAbstractMethods(methods);
    this.knownMethods = methods;
    return methods;
  }

  /** A declaration has no line for a method that only implements an abstract one. */
  private implementAbstractMethods(methods: Map<string, Method[]>): void {
    const seen = [...methods.values()].flat();
    for (const method of [...this.ancestors].slice(1).flatMap((type) => [...type.methods.values()].flat())) {
      if (seen.some((other) => other.name === method.name && haveSameParameters(other, method))) continue;
      seen.push(method);
      if (is(method, "abstract")) addMethod(methods, { ...method, owner: this, flags: method.flags & ~FLAG.abstract });
    }
  }

  private readField({ name, type: typeName, modifiers, marks }: DeclaredField): Field {
    const type = this.typeNamed(typeName);
    const isConstant = modifiers.has("static") && (type.kind === "primitive" || type === STRING);
    const value: Value | undefined = isConstant ? (this.declared.host?.[name] ?? undefined) : undefined;
    const constant = () => (type === LONG && value !== undefined ? BigInt(value) : value);
    return { owner: this, name, type, flags: flagsOf(modifiers), api: marks.get("api"), constant };
  }

  private readMethod({ name, type, parameters, throws, modifiers, marks }: DeclaredMethod): Method {
    return {
      owner: this,
      name: name === "new" ? CONSTRUCTOR : name,
      flags: flagsOf(modifiers) | (is(this, "interface") ? FLAG.abstract : 0),
      api: marks.get("api"),
      parameters: parameters.map((parameter) => this.typeNamed(parameter)),
      result: this.typeNamed(type),
      throws: throws.map((exception) => this.typeNamed(exception) as ClassType),
    };
  }

  private typeNamed(name: string): Type {
    if (name.endsWith("[]")) return arrayOf(this.typeNamed(name.slice(0, -2)));
    return PRIMITIVES.get(name) ?? platformClass(this.declared.descriptorOf(name).slice(1, -1));
  }
}

function packApiOf(className: string): string | undefined {
  const pack = packOf(className);
  return pack?.overlapsMidp ? undefined : pack?.api;
}

const everyClass = new Map(apiClasses().map((declared) => [declared.name, new PlatformClass(declared)]));

/** For a class that is sure to be declared. */
export const platformClass = (name: string) => everyClass.get(name) as ClassType;

/** Those that a program can name, by their names in a class file. */
export const PLATFORM_CLASSES: ReadonlyMap<string, ClassType> = new Map(
  [...everyClass].filter(([, type]) => !is(type, "private")),
);

export const PLATFORM_PACKAGES: ReadonlySet<string> = new Set([...PLATFORM_CLASSES.keys()].map(packageOf));

export const OBJECT = platformClass("java/lang/Object");
export const STRING = platformClass("java/lang/String");
export const CLASS = platformClass("java/lang/Class");
export const THROWABLE = platformClass("java/lang/Throwable");
export const EXCEPTION = platformClass("java/lang/Exception");

const UNCHECKED = ["java/lang/RuntimeException", "java/lang/Error"].map(platformClass);

export const isChecked = (exception: ClassType): boolean => !UNCHECKED.some((type) => exception.descendsFrom(type));

/** Whether a `throws` clause allows for an exception. */
export const covers = (throws: readonly ClassType[], exception: ClassType): boolean =>
  !isChecked(exception) || throws.some((type) => exception.descendsFrom(type));
