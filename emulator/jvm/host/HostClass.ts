import { internal } from "../../kernel/internal.ts";
import { type ApiClass, declaredClassOf, forEachDeclared } from "../declarations/ApiClass.ts";
import type { Value } from "../declarations/Declaration.ts";
import type { DeclaredField, DeclaredMethod } from "../declarations/parse.ts";
import {
  CLASS,
  type Constructor,
  type Field,
  JavaClass,
  type Method,
  type Need,
  platformClasses,
  selectorOf,
} from "../runtime/JavaClass.ts";
import { toHost, toJava } from "./conversions.ts";
import { HostMethod } from "./HostMethod.ts";

/** A class of the platform's, as bytecode sees it. */
export class HostClass extends JavaClass {
  readonly isInterface: boolean;
  readonly need: Need | undefined;
  /** The class that instances belong to, if there is one. */
  readonly jsClass: Constructor | undefined;
  /** How many of the `boundKeys` its objects have been given. */
  boundCount = 0;
  /** The interfaces that are `addedTo` it. A pack may bring one long after the class was first used. */
  readonly additions: HostClass[] = [];
  private parent: HostClass | undefined;
  private implemented: HostClass[] | undefined;
  private names: Set<string> | undefined;
  private knownOverridables: HostMethod[] | undefined;
  private linkedMethods: Map<string, HostMethod> | undefined;

  constructor(readonly declared: ApiClass) {
    super(declared.name);
    this.isInterface = declared.heading.isInterface;
    this.jsClass = typeof declared.host === "function" && !this.isInterface ? declared.host : undefined;
    this.need = declared.api === undefined ? undefined : { api: declared.api, title: declared.title };
  }

  get superclass(): HostClass | undefined {
    this.parent ??= hostClassNamed(this.declared.superclass?.name ?? "");
    return this.parent;
  }

  get interfaces(): HostClass[] {
    this.implemented ??= this.declared.interfaces.flatMap(({ name }) => hostClassNamed(name) ?? []);
    return this.implemented;
  }

  get isAbstract(): boolean {
    return this.isInterface || this.declared.heading.modifiers.has("abstract");
  }

  /** Final or with no constructor, it has no Java subclass, so none of its methods is ever overridden by one. */
  get isSealed(): boolean {
    const { heading, methods } = this.declared;
    return heading.modifiers.has("final") || !(this.isAbstract || methods.some(({ name }) => name === "new"));
  }

  /** Its own, and those that it is the first class to have the code for. */
  get methods(): ReadonlyMap<string, HostMethod> {
    if (this.linkedMethods) return this.linkedMethods;
    const { declared, superclass } = this;
    const methods = new Map<string, HostMethod>();
    const sources = this.jsClass && !this.isAbstract ? declared.supertypes : [declared];
    for (const source of sources.filter((one) => one === declared || !hostClassNamed(one.name)?.jsClass)) {
      for (const member of source.methods) {
        const method = new HostMethod(this, declared, member, source, needOf(source, member));
        const isInherited =
          source !== declared && superclass?.superclass && superclass.jsClass && superclass.findMethod(method.key);
        if (!methods.has(method.key) && !isInherited) methods.set(method.key, method);
      }
    }
    this.linkedMethods = methods;
    return methods;
  }

  /** Those whose Java override TypeScript calls. */
  get overridables(): readonly HostMethod[] {
    this.knownOverridables ??= [...this.methods.values()].filter(({ override }) => override);
    return this.knownOverridables;
  }

  /** False if it surely has no such method. This parses no declaration, as most of a game's classes never need. */
  mayHave(key: string): boolean {
    this.names ??= new Set([...this.supertypes].flatMap((type) => (type as HostClass).declared.methodNames));
    return this.names.has(key.slice(0, key.indexOf("("))) || this.additions.some((one) => one.mayHave(key));
  }

  isSubtypeOf(other: JavaClass): boolean {
    return super.isSubtypeOf(other) || this.additions.includes(other as HostClass);
  }

  findMethod(key: string): Method | undefined {
    return super.findMethod(key) ?? this.additions.find((one) => one.ownMethod(key))?.ownMethod(key);
  }

  ownMethod(key: string): HostMethod | undefined {
    return this.methods.get(key);
  }

  ownField(name: string, descriptor: string): Field | undefined {
    const { declared } = this;
    const field = declared.fields.find((one) => one.name === name);
    if (!field || declared.descriptorOf(field.type) !== descriptor) return undefined;
    const isStatic = field.modifiers.has("static");
    const holder = (self: Value) => (isStatic ? declared.host : (self[internal] ?? self));
    const [fromHost, forHost] = [toJava(descriptor), toHost(descriptor)];
    const access = {
      get: (self: Value) => fromHost(holder(self)[name]),
      // The statics are final, and every phone shares them.
      set: (self: Value, value: Value) => void (isStatic || Reflect.set(holder(self), name, forHost(value))),
    };
    return { owner: this, name, descriptor, isStatic, access, need: needOf(declared, field) };
  }
}

function needOf(declarer: ApiClass, member: DeclaredField | DeclaredMethod): Need | undefined {
  const api = member.marks.get("api");
  return api === undefined ? undefined : { api, title: declarer.titleOf(member) };
}

export const hostClassNamed = (name: string) => platformClasses.get(name) as HostClass | undefined;

export const hostClasses = () => [...platformClasses.values()] as HostClass[];

forEachDeclared((declared) => {
  const type = new HostClass(declared);
  platformClasses.set(type.name, type);
  if (type.jsClass) define(type.jsClass.prototype, CLASS, type);
  const { addedTo } = declared.declaration;
  if (addedTo) hostClassNamed(declaredClassOf(addedTo)?.name ?? "")?.additions.push(type);
});

const boundKeys = new Set<string>();

/** Gives the platform's objects a virtual method, the first time that any bytecode calls one by this key. */
export function bindVirtual(key: string): void {
  if (boundKeys.has(key)) return;
  boundKeys.add(key);
  bindLoadedClasses();
}

/** Lets the classes of a pack that has just been loaded catch up. */
export function bindLoadedClasses(): void {
  const keys = [...boundKeys];
  for (const type of hostClasses()) {
    while (type.boundCount < keys.length) bind(type, keys[type.boundCount++]);
  }
}

function bind(type: HostClass, key: string): void {
  const method = type.jsClass && type.mayHave(key) && type.findMethod(key);
  if (!type.jsClass || !(method instanceof HostMethod) || method.isStatic) return;
  const { superclass } = type;
  const isInherited = superclass?.jsClass && superclass.superclass && superclass.findMethod(key) === method;
  if (isInherited) return;
  // Making a bridge takes time, and most classes never have the method called. An accessor that replaced itself would
  // leave the prototype in a form that V8 cannot optimise.
  const { prototype } = type.jsClass;
  const selector = selectorOf(key);
  define(prototype, selector, (...args: Value[]) => {
    prototype[selector] = method.virtual;
    return method.virtual(...args);
  });
}

function define(prototype: object, key: PropertyKey, value: unknown): void {
  Object.defineProperty(prototype, key, { value, writable: true, configurable: true });
}
