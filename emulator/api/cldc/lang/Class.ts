import { ACCESS } from "../../../jvm/classfile/ClassFile.ts";
import { dotted, slashed } from "../../../jvm/classfile/descriptors.ts";
import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Value } from "../../../jvm/declarations/Declaration.ts";
import { HostClass } from "../../../jvm/host/HostClass.ts";
import { ClassNotFoundException, InstantiationException } from "../../../jvm/lang/errors.ts";
import { NoClassDefFoundError } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { ArrayClass } from "../../../jvm/runtime/arrays.ts";
import { cpu, type Frame } from "../../../jvm/runtime/cpu.ts";
import { NeedClassFrame, needsInitialising } from "../../../jvm/runtime/initialise.ts";
import type { JavaClass } from "../../../jvm/runtime/JavaClass.ts";
import { CallFrame } from "../../../jvm/runtime/JavaTask.ts";
import { currentVm, isSuiteClass, type Loader } from "../../../jvm/runtime/loaded.ts";
import { born, ClassObject, isInstance, Unborn } from "../../../jvm/runtime/objects.ts";
import type { Failure } from "../../../kernel/Activity.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { ByteArrayInputStream } from "../io/ByteArrayInputStream.ts";

const CLASS_NAME = /^(?:[^/[;]+|\[+(?:[ZBCSIJFD]|L[^/[;]+;))$/;

function isPublished(vm: Loader, type: JavaClass): boolean {
  if (type instanceof ArrayClass) return !type.component || isPublished(vm, type.component);
  // What only stands behind an interface would give the emulator away.
  return vm.isVisible(type) && !(type instanceof HostClass && type.declared.heading.modifiers.has("private"));
}

function find(vm: Loader, name: string): JavaClass | undefined {
  try {
    return CLASS_NAME.test(name) ? vm.load(slashed(name)) : undefined;
  } catch (error) {
    // Games probe for a maker's API by loading their own subclass of it, and mostly catch only Exception.
    if (error instanceof NoClassDefFoundError) return undefined;
    throw error;
  }
}

/** Hands the caller an object once the initialiser or the constructor above it has ended. */
export class ResultFrame implements Frame {
  constructor(readonly result: Value) {}

  resume(_result: Value, thrown: Failure | undefined): Value {
    if (thrown) throw thrown.error;
    return born(this.result);
  }
}

/** The game's code may block, even for ever. What is left to do is then saved as frames, like the code around it. */
function runFrames(frames: Frame[]): Value {
  let result: Value;
  for (const frame of frames) {
    if (cpu.unwinding) cpu.unwound.push(frame);
    else result = frame.resume(undefined, undefined);
  }
  return result;
}

const initialising = (type: JavaClass) => (needsInitialising(type) ? [new NeedClassFrame(type)] : []);

function forName(name: string): ClassObject {
  const vm = currentVm();
  const type = find(vm, notNull(name, "the class name"));
  if (!type || !isPublished(vm, type)) throw new ClassNotFoundException(name);
  return runFrames([...initialising(type), new ResultFrame(vm.mirrorOf(type))]);
}

const isAbstract = (type: JavaClass) =>
  type.isInterface ||
  (type instanceof HostClass ? type.isAbstract : isSuiteClass(type) && type.file.access & ACCESS.abstract);

function newInstance({ type }: ClassObject): Value {
  const construct = type.ownMethod("<init>()V");
  if (isAbstract(type) || !construct) throw new InstantiationException(dotted(type.name));
  const object = isSuiteClass(type) ? type.allocate() : new Unborn(type);
  return runFrames([...initialising(type), new CallFrame(construct, [object]), new ResultFrame(object)]);
}

/** Takes the `.` and `..` out of a path. */
function resolve(path: string): string {
  const kept: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") kept.pop();
    else if (part !== ".") kept.push(part);
  }
  return kept.join("/");
}

function getResourceAsStream({ type }: ClassObject, name: string): ByteArrayInputStream | null {
  const { findResource } = currentVm().machine;
  const isAbsolute = notNull(name, "the resource name").startsWith("/");
  const inPackage = isAbsolute ? undefined : findResource(resolve(type.package + name));
  const bytes = inPackage ?? findResource(resolve(name));
  return bytes ? new ByteArrayInputStream(bytes) : null;
}

declare({
  host: ClassObject,
  java: "final class java.lang.Class",
  natives: {
    "static Class forName(String) throws ClassNotFoundException @blocks": forName,
    "Object newInstance() throws InstantiationException, IllegalAccessException @blocks": newInstance,
    "InputStream getResourceAsStream(String)": getResourceAsStream,
    "String getName()": ({ type }: ClassObject) => dotted(type.name),
    "boolean isArray()": ({ type }: ClassObject) => type instanceof ArrayClass,
    "boolean isInterface()": ({ type }: ClassObject) => type.isInterface,
    "boolean isInstance(Object)": ({ type }: ClassObject, value) => isInstance(value, type),
    "boolean isAssignableFrom(Class)": ({ type }: ClassObject, other: ClassObject) =>
      notNull(other, "the class").type.isSubtypeOf(type),
    "String toString()": ({ type }: ClassObject) => `${type.isInterface ? "interface" : "class"} ${dotted(type.name)}`,
    // Later compilers call this for `assert`.
    "boolean desiredAssertionStatus() @api(Java SE)": () => false,
  },
  saved: { version: 1, fields: { type: "JavaClass" } },
});

saveAs("ResultFrame", ResultFrame, { version: 1, fields: { result: "any" } });
