import { JavaError, NoClassDefFoundError } from "../../api/cldc/lang/exceptions.ts";
import { Phone } from "../../api/midp/Phone.ts";
import { Shared } from "../../kernel/Shared.ts";
import type { ClassFile } from "../classfile/ClassFile.ts";
import type { MemberRef } from "../classfile/ConstantPool.ts";
import { dotted } from "../classfile/descriptors.ts";
import { ClassFormatError } from "../errors.ts";
import { HostClass } from "../host/HostClass.ts";
import { hostClassNamed } from "../host/registry.ts";
import { arrayOf, PRIMITIVE_ARRAYS } from "./arrays.ts";
import type { JavaClass, Value } from "./JavaClass.ts";
import { ClassObject } from "./objects.ts";
import { SuiteClass } from "./SuiteClass.ts";

const MAX_DIMENSIONS = 255;
const MAX_ANCESTORS = 200;

/** Where a suite's classes come from. What it has parsed, every phone can share. */
export interface ClassSource {
  /** Undefined if there is no such class. Throws a `ClassFormatError` if it is damaged. */
  read(name: string): ClassFile | undefined;
  /** Says more of a class that is missing than its name, if it belongs to an API that is not implemented. */
  explainMissing(name: string): string;
  /** The level that added a member of the platform's to an older class, and what to call the member. */
  additionOf(member: MemberRef): { level: string; title: string } | undefined;
}

/** The classes that one phone has loaded. They load when first needed, so a missing one fails only where it is used. */
export class Vm extends Shared {
  readonly classes = new Map<string, SuiteClass>();
  readonly mirrors = new Map<JavaClass, ClassObject>();
  /** What the library keeps for each phone, such as the count of identity hashes. It must be plain data. */
  state: Record<string, Value> = {};
  private readonly loading = new Set<string>();

  constructor(
    private readonly phone: Phone,
    private readonly source: ClassSource,
  ) {
    super();
    phone.vm = this;
  }

  static current(): Vm {
    return Phone.current().vm as Vm;
  }

  /** Whether this phone has the class, as far as `Class.forName` can tell. */
  isVisible(type: JavaClass): boolean {
    return !(type instanceof HostClass && type.table.api) || this.phone.apis.has(type.table.api);
  }

  /** In strict mode, a member that came with a later level than the phone's cannot be linked. */
  checkLevel(member: MemberRef): void {
    const addition = this.phone.strict && this.source.additionOf(member);
    if (addition && !this.phone.apis.has(addition.level)) {
      throw new NoClassDefFoundError(`${addition.title} needs ${addition.level}, which this phone lacks.`);
    }
  }

  /** By its name in a class file. Throws an `Error` of Java's if that cannot be done. */
  load(name: string): JavaClass {
    if (name[0] === "[") return this.loadArray(name);
    const known = this.classes.get(name);
    if (known) return known;
    // A suite may bring its own copy of a maker's class, for the phones that lack it.
    const host = hostClassNamed(name);
    const type = host && this.isVisible(host) ? host : (this.define(name) ?? host);
    if (!type) throw new NoClassDefFoundError(this.source.explainMissing(name));
    return type;
  }

  tryToLoad(name: string): JavaClass | undefined {
    try {
      return this.load(name);
    } catch (error) {
      if (error instanceof JavaError) return undefined;
      throw error;
    }
  }

  mirrorOf(type: JavaClass): ClassObject {
    const mirror = this.mirrors.get(type) ?? new ClassObject(type);
    this.mirrors.set(type, mirror);
    return mirror;
  }

  private loadArray(name: string): JavaClass {
    const element = name.slice(1);
    if (name[MAX_DIMENSIONS] === "[") throw new NoClassDefFoundError("an array has too many dimensions");
    return PRIMITIVE_ARRAYS.get(element) ?? arrayOf(this.load(element[0] === "[" ? element : element.slice(1, -1)));
  }

  private define(name: string): SuiteClass | undefined {
    if (this.loading.has(name) || this.loading.size > MAX_ANCESTORS) {
      throw new NoClassDefFoundError(`${dotted(name)} is its own ancestor, or has too many`);
    }
    this.loading.add(name);
    try {
      const file = this.source.read(name);
      if (file?.name !== name) return undefined;
      const superclass = this.load(file.superclass);
      if (!(superclass instanceof HostClass || superclass instanceof SuiteClass)) {
        throw new ClassFormatError(`${dotted(name)} extends an array`);
      }
      const type = new SuiteClass(
        this,
        file,
        superclass,
        file.interfaces.map((one) => this.load(one)),
      );
      this.classes.set(name, type);
      this.phone.heap.statics.push(type.statics);
      return type;
    } finally {
      this.loading.delete(name);
    }
  }
}
