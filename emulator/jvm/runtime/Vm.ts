import type { Kernel } from "../../kernel/Kernel.ts";
import { Shared } from "../../kernel/Shared.ts";
import type { ClassFile } from "../classfile/ClassFile.ts";
import { dotted } from "../classfile/descriptors.ts";
import { bindLoadedClasses, HostClass } from "../host/HostClass.ts";
import { ClassFormatError } from "../lang/errors.ts";
import { JavaError, NoClassDefFoundError } from "../lang/exceptions.ts";
import type { Machine } from "../Machine.ts";
import { arrayOf, PRIMITIVE_ARRAYS } from "./arrays.ts";
import { type JavaClass, platformClasses } from "./JavaClass.ts";
import { LOADER, type LoadedMethod, type Loader } from "./loaded.ts";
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
  /** Whether the class is in a pack that the suite does not name, and which a host may therefore not have loaded. */
  isForeign(name: string): boolean;
  /** Whether any descendant of the class has a method with this name and descriptor. */
  isRedeclared(className: string, key: string): boolean;
}

/** The classes that one phone has loaded. They load when first needed, so a missing one fails only where it is used. */
export class Vm extends Shared implements Loader {
  readonly classes = new Map<string, SuiteClass>();
  readonly mirrors = new Map<JavaClass, ClassObject>();
  private readonly loading = new Set<string>();

  constructor(
    kernel: Kernel,
    readonly machine: Machine,
    private readonly source: ClassSource,
  ) {
    super();
    LOADER.set(kernel, this);
    bindLoadedClasses();
  }

  isVisible({ need }: JavaClass): boolean {
    return !need || this.machine.has(need.api);
  }

  load(name: string): JavaClass {
    if (name[0] === "[") return this.loadArray(name);
    const known = this.classes.get(name);
    if (known) return known;
    // A suite may bring its own copy of a maker's class, for the phones that lack it.
    const host = this.source.isForeign(name) ? undefined : platformClasses.get(name);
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

  isNeverOverridden({ owner, key }: LoadedMethod): boolean {
    return !owner.isInterface && !this.source.isRedeclared(owner.name, key);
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
      this.machine.addStatics(type.statics);
      return type;
    } finally {
      this.loading.delete(name);
    }
  }
}
