import type { KernelThread } from "../../kernel/KernelThread.ts";
import { ACCESS, type ClassFile, type FieldInfo } from "../classfile/ClassFile.ts";
import { dotted, kindOf } from "../classfile/descriptors.ts";
import type { Value } from "../declarations/Declaration.ts";
import type { HostClass } from "../host/HostClass.ts";
import { bridgeOverrides } from "../host/overrides.ts";
import { NoClassDefFoundError } from "../lang/exceptions.ts";
import { generate } from "./generate.ts";
import { CLASS, type Constructor, type Field, JavaClass, type Method } from "./JavaClass.ts";
import type { LoadedClass, Loader } from "./loaded.ts";
import { fromBigInt } from "./longs.ts";
import { JavaObject, Unborn } from "./objects.ts";
import { SuiteMethod } from "./SuiteMethod.ts";

/** A class from a JAR, as one phone has loaded it. */
export class SuiteClass extends JavaClass implements LoadedClass {
  readonly isInterface: boolean;
  readonly jsClass: Constructor;
  readonly isPlain: boolean;
  readonly isFromSuite = true;
  readonly instanceFields: readonly Field[];
  readonly staticFields: readonly Field[];
  readonly statics: Record<string, Value>;
  readonly linkedFields = new Map<number, Field>();
  readonly linkedMethods = new Map<number, Method>();
  isReady = false;
  hasFailed = false;
  initialiser: KernelThread | null | undefined;
  private readonly methods = new Map<string, SuiteMethod>();

  constructor(
    readonly vm: Loader,
    readonly file: ClassFile,
    readonly superclass: HostClass | SuiteClass,
    readonly interfaces: readonly JavaClass[],
  ) {
    super(file.name);
    this.isInterface = (file.access & ACCESS.interface) !== 0;
    const parent = superclass instanceof SuiteClass ? superclass : undefined;
    this.isPlain = parent?.isPlain ?? superclass.jsClass === JavaObject;

    const isStatic = (field: FieldInfo) => (field.access & ACCESS.static) !== 0;
    const inherited = parent?.instanceFields ?? [];
    const ownFields = this.layOut(
      file.fields.filter((field) => !isStatic(field)),
      inherited.length,
      false,
    );
    this.instanceFields = [...inherited, ...ownFields];
    this.staticFields = this.layOut(file.fields.filter(isStatic), 0, true);
    [this.jsClass, this.statics] = this.makeJsClassAndStatics(ownFields);
    file.fields.filter(isStatic).forEach(({ constant }, index) => {
      if (constant) this.statics[`f${index}`] = constant.tag === "J" ? fromBigInt(constant.value) : constant.value;
    });

    for (const info of file.methods) this.methods.set(info.name + info.descriptor, new SuiteMethod(this, info));
    if (this.isInterface) return;
    for (const method of this.methods.values()) method.install();
    bridgeOverrides(this, this.jsClass.prototype, (key) => {
      const method = this.findMethod(key);
      return method instanceof SuiteMethod && method.isVirtual && !method.owner.isInterface ? method : undefined;
    });
  }

  ownMethod(key: string): SuiteMethod | undefined {
    return this.methods.get(key);
  }

  ownField(name: string, descriptor: string): Field | undefined {
    const isIt = (field: Field) => field.owner === this && field.name === name && field.descriptor === descriptor;
    return this.instanceFields.find(isIt) ?? this.staticFields.find(isIt);
  }

  allocate(): Value {
    return this.isPlain ? Reflect.construct(this.jsClass, []) : new Unborn(this);
  }

  private layOut(fields: readonly FieldInfo[], first: number, isStatic: boolean): Field[] {
    return fields.map(({ name, descriptor }, index) => {
      return { owner: this, name, descriptor, isStatic, property: `f${first + index}` };
    });
  }

  private makeJsClassAndStatics(ownFields: readonly Field[]): [Constructor, Record<string, Value>] {
    const Super = this.superclass.jsClass;
    if (!Super) throw new NoClassDefFoundError(`${dotted(this.name)} cannot extend ${dotted(this.superclass.name)}`);
    // A plain class sets all its fields itself, which is quicker than a chain of constructors.
    const source = this.isPlain
      ? `class { constructor() { ${clearing(this.instanceFields)} } }`
      : `class extends Super { constructor(...args) { super(...args); ${clearing(ownFields)} } }`;
    const [jsClass, statics] = generate(`return [${source}, new (function () { ${clearing(this.staticFields)} })()];`, {
      Super,
    });
    Object.setPrototypeOf(jsClass.prototype, Super.prototype);
    Object.defineProperty(jsClass.prototype, CLASS, { value: this });
    return [Object.assign(jsClass, { javaName: dotted(this.name) }), statics];
  }
}

const clearing = (fields: readonly Field[]) =>
  fields.map(({ property, descriptor }) => `this.${property} = ${kindOf(descriptor) === "A" ? null : 0};`).join(" ");
