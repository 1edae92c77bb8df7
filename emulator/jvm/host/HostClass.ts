import { internal } from "../../api/cldc/internal.ts";
import { requireApi } from "../../api/cldc/requireApi.ts";
import { dotted } from "../classfile/descriptors.ts";
import { CLASS, type Constructor, type Field, JavaClass, selectorOf, type Value } from "../runtime/JavaClass.ts";
import { toHost, toJava } from "./conversions.ts";
import { HostMethod } from "./HostMethod.ts";
import { CONSTANT_NAME, type HostTable } from "./HostTable.ts";
import { hostClasses, hostClassNamed, lookUp, register } from "./registry.ts";

const PRIMITIVES: Readonly<Record<string, string>> = {
  ...{ void: "V", boolean: "Z", byte: "B", char: "C", short: "S" },
  ...{ int: "I", long: "J", float: "F", double: "D" },
};
const METHOD = /^(static )?(?:(\S+) )?(\w+)\((.*)\)$/;
const FIELD = /^(static )?(\S+) (\w+)$/;

/** A class of the platform's, as bytecode sees it. */
export class HostClass extends JavaClass {
  readonly isInterface: boolean;
  private parent: HostClass | undefined;
  private sealed: boolean | undefined;
  private parsedMethods: Map<string, HostMethod> | undefined;

  constructor(readonly table: HostTable) {
    super(table.name);
    this.isInterface = table.isInterface ?? false;
  }

  get superclass(): HostClass | undefined {
    if (this.name !== "java/lang/Object") this.parent ??= lookUp(this.table.extends ?? "java/lang/Object", this);
    return this.parent;
  }

  get interfaces(): HostClass[] {
    return (this.table.implements ?? []).map((name) => lookUp(name, this));
  }

  /** The class that instances belong to, if there is one. */
  get jsClass(): Constructor | undefined {
    const { host } = this.table;
    return typeof host === "function" && !this.isInterface ? (host as Constructor) : undefined;
  }

  /** Final or with no constructor, it has no Java subclass, so none of its methods is ever overridden by one. */
  get isSealed(): boolean {
    this.sealed ??=
      this.table.isFinal ??
      (!this.isInterface && ![...this.methods.values()].some((method) => method.name === "<init>") && isLeaf(this));
    return this.sealed;
  }

  get methods(): ReadonlyMap<string, HostMethod> {
    if (this.parsedMethods) return this.parsedMethods;
    const { members = [], blocking = [], callbacks = [], overridable = [], natives = {} } = this.table;
    const declarations = new Set([...members, ...blocking, ...callbacks, ...overridable, ...Object.keys(natives)]);
    const methods = [...declarations].map((declaration) => {
      const [, isStatic, result = "void", name, list] = METHOD.exec(declaration) ?? this.refuse(declaration);
      const parameters = list === "" ? [] : list.split(",").map((type) => this.descriptorOf(type.trim()));
      const descriptor = `(${parameters.join("")})${this.descriptorOf(result)}`;
      return new HostMethod(this, name === "new" ? "<init>" : name, descriptor, Boolean(isStatic), declaration);
    });
    this.parsedMethods = new Map(methods.map((method) => [method.key, method]));
    return this.parsedMethods;
  }

  /** Reports a class that this phone lacks, and in strict mode fails as the phone would. */
  checkAvailable(): void {
    if (this.table.api) requireApi(this.table.api, dotted(this.name));
  }

  ownMethod(key: string): HostMethod | undefined {
    return this.methods.get(key);
  }

  ownField(name: string, descriptor: string): Field | undefined {
    const statics: Value = this.table.host ?? {};
    const declared = (this.table.fields ?? [])
      .map((declaration) => FIELD.exec(declaration) ?? this.refuse(declaration))
      .find(([, , type, ownName]) => ownName === name && this.descriptorOf(type) === descriptor);
    if (!declared && !(CONSTANT_NAME.test(name) && Object.hasOwn(statics, name))) return undefined;

    const isStatic = !declared || Boolean(declared[1]);
    const holder = (self: Value) => (isStatic ? statics : (self[internal] ?? self));
    const [fromHost, forHost] = [toJava(descriptor), toHost(descriptor)];
    const access = {
      get: (self: Value) => fromHost(holder(self)[name]),
      // The statics are final, and every phone shares them.
      set: (self: Value, value: Value) => void (isStatic || Reflect.set(holder(self), name, forHost(value))),
    };
    return { owner: this, name, descriptor, isStatic, access };
  }

  private descriptorOf(type: string): string {
    if (type.endsWith("[]")) return `[${this.descriptorOf(type.slice(0, -2))}`;
    return Object.hasOwn(PRIMITIVES, type) ? PRIMITIVES[type] : `L${lookUp(type, this).name};`;
  }

  private refuse(declaration: string): never {
    throw new Error(`The table of ${this.name} cannot declare "${declaration}"`);
  }
}

const isLeaf = (type: HostClass) => ![...hostClasses()].some((other) => other.superclass === type && !other.isSealed);

export function defineHostClasses(tables: readonly HostTable[]): void {
  for (const table of tables) {
    if (hostClassNamed(table.name)) throw new Error(`${table.name} has two tables`);
    const type = new HostClass(table);
    register(type);
    if (type.jsClass) define(type.jsClass.prototype, CLASS, type);
  }
}

const boundKeys = new Set<string>();

/** Gives the platform's objects a virtual method, the first time that any bytecode calls one by this key. */
export function bindVirtual(key: string): void {
  if (boundKeys.has(key)) return;
  boundKeys.add(key);
  for (const type of hostClasses()) {
    const method = type.jsClass && type.findMethod(key);
    const isInherited =
      type.superclass?.jsClass && type.superclass.superclass && type.superclass.findMethod(key) === method;
    if (type.jsClass && method instanceof HostMethod && !method.isStatic && !isInherited) {
      define(type.jsClass.prototype, selectorOf(key), method.virtual);
    }
  }
}

function define(prototype: object, key: PropertyKey, value: unknown): void {
  Object.defineProperty(prototype, key, { value, writable: true, configurable: true });
}
