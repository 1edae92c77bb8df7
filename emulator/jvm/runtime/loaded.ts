import type { KernelThread } from "../../kernel/KernelThread.ts";
import { Service } from "../../kernel/Service.ts";
import type { Source } from "../../kernel/Source.ts";
import type { ClassFile, Code } from "../classfile/ClassFile.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import type { Machine } from "../Machine.ts";
import type { Constructor, Field, JavaClass, Method } from "./JavaClass.ts";
import type { ClassObject } from "./objects.ts";

// What the typed form, the runtime and the library see of a suite's classes. `Vm`, `SuiteClass` and `SuiteMethod` supply
// it, and stand on all three.

export interface Loader {
  readonly machine: Machine;
  readonly classes: ReadonlyMap<string, LoadedClass>;
  /** By its name in a class file. Throws an `Error` of Java's if that cannot be done. */
  load(name: string): JavaClass;
  tryToLoad(name: string): JavaClass | undefined;
  /** Whether this phone has the class, as far as `Class.forName` can tell. */
  isVisible(type: JavaClass): boolean;
  /** Whether no class in the suite, loaded or not, overrides it. */
  isNeverOverridden(method: LoadedMethod): boolean;
  mirrorOf(type: JavaClass): ClassObject;
}

export interface LoadedClass extends JavaClass {
  readonly vm: Loader;
  readonly file: ClassFile;
  readonly superclass: JavaClass;
  /** A real subclass of the superclass's, even where that is the platform's. */
  readonly jsClass: Constructor;
  /** Those of its superclasses first. */
  readonly instanceFields: readonly Field[];
  readonly staticFields: readonly Field[];
  readonly statics: Record<string, Value>;
  /** What the entries of its constant pool have been found to name, by their index. */
  readonly linkedFields: Map<number, Field>;
  readonly linkedMethods: Map<number, Method>;
  isReady: boolean;
  hasFailed: boolean;
  /** The thread that is running its static initialiser, or `null` if that runs outside any thread. */
  initialiser: KernelThread | null | undefined;
  /** What `new` gives, before any constructor has run. */
  allocate(): Value;
  ownMethod(key: string): LoadedMethod | undefined;
}

export interface LoadedMethod extends Method {
  readonly owner: LoadedClass;
  readonly bytecode: Code;
  readonly hasRun: boolean;
  readonly isSynchronized: boolean;
  /** The method without the monitor that `synchronized` puts around it. */
  readonly body: Executable;
  /** Where to go on if the instruction at `pc` throws this. */
  handlerFor(pc: number, error: unknown): number | undefined;
  /** Called as the method unwinds. */
  save(pc: number, resumePc: number, takesResult: boolean, locals: Value[], stack: Value[]): void;
  sourceAt(pc: number): Source;
  describePlace(pc: number): string;
}

export const isSuiteClass = (type: JavaClass): type is LoadedClass => type.isFromSuite;

/** The VM of each phone that runs a JAR. */
export const LOADER = new Service<Loader>(undefined, { id: "vm", type: "Vm" });

export const currentVm = () => LOADER.current();
