import { ACCESS, unlessMalformed } from "../../jvm/classfile/ClassFile.ts";
import type { Value } from "../../jvm/declarations/Declaration.ts";
import { hostClassNamed } from "../../jvm/host/HostClass.ts";
import { isString } from "../../jvm/lang/JavaString.ts";
import { ArrayClass, classOfTypedArray } from "../../jvm/runtime/arrays.ts";
import { CLASS, type JavaClass } from "../../jvm/runtime/JavaClass.ts";
import { fromBigInt } from "../../jvm/runtime/longs.ts";
import { classOf } from "../../jvm/runtime/objects.ts";
import type { ClassSource } from "../../jvm/runtime/Vm.ts";
import type { Hierarchy } from "../../jvm/verifier/Hierarchy.ts";
import { isObject, OBJECT } from "../../jvm/verifier/types.ts";
import { Service } from "../../kernel/Service.ts";
import { Shared } from "../../kernel/Shared.ts";

export const isInt = (value: unknown): value is number => typeof value === "number" && (value | 0) === value;

/** In the one form that each long has. */
export const isLong = (value: unknown): boolean =>
  typeof value === "bigint" ? fromBigInt(value) === value : Number.isSafeInteger(value);

/** Whether bytecode could hold this as a reference that is not null. */
export function isJavaObject(value: Value): boolean {
  if (typeof value !== "object" || value === null) return isString(value);
  if (Array.isArray(value)) return "type" in value;
  return value[CLASS] !== undefined || classOfTypedArray(value) !== undefined;
}

/** Holds values to Java's types. It loads no class, since the estimate of the heap would show that. */
export class JavaTypes extends Shared {
  private readonly verdicts = new Map<JavaClass, Map<string, boolean>>();

  constructor(private readonly source: ClassSource) {
    super();
  }

  readonly hierarchy: Hierarchy = (name) => {
    const host = this.source.isForeign(name) ? undefined : hostClassNamed(name);
    const file = unlessMalformed(() => this.source.read(name));
    // Where a suite brings its own copy of a maker's class, either may be the one in use.
    if (host) return file ? undefined : { superclass: host.superclass?.name ?? null, isInterface: host.isInterface };
    return file && { superclass: file.superclass, isInterface: (file.access & ACCESS.interface) !== 0 };
  };

  /** Whatever is no wider than an int may hold any int, as it may in bytecode. */
  fits(value: unknown, descriptor: string): boolean {
    if (isObject(descriptor)) return value === null || (isJavaObject(value) && this.isA(classOf(value), descriptor));
    if (descriptor === "J") return isLong(value);
    return descriptor === "F" || descriptor === "D" ? typeof value === "number" : isInt(value);
  }

  isA(type: JavaClass, descriptor: string): boolean {
    let verdicts = this.verdicts.get(type);
    if (!verdicts) {
      verdicts = new Map();
      this.verdicts.set(type, verdicts);
    }
    let verdict = verdicts.get(descriptor);
    if (verdict === undefined) {
      verdict = this.decide(type, descriptor);
      verdicts.set(descriptor, verdict);
    }
    return verdict;
  }

  private decide(type: JavaClass, descriptor: string): boolean {
    if (descriptor === OBJECT || descriptor === type.name) return true;
    if (descriptor[0] === "[") {
      const component = type instanceof ArrayClass ? type.component : undefined;
      return component !== undefined && isObject(descriptor.slice(1)) && this.isA(component, descriptor.slice(1));
    }
    // A game that was built against a desktop's library may keep a string as a `Comparable`, which no phone has.
    const name = descriptor.slice(1, -1);
    return [...type.supertypes].some((one) => one.name === name) || !this.hierarchy(name);
  }
}

/** Those of the phone that is being restored. */
export const JAVA_TYPES = new Service<JavaTypes>(undefined);
