import { notNull } from "../../../api/cldc/arguments.ts";
import { ByteArrayInputStream } from "../../../api/cldc/io/ByteArrayInputStream.ts";
import { NoClassDefFoundError } from "../../../api/cldc/lang/exceptions.ts";
import { Phone } from "../../../api/midp/Phone.ts";
import { findResource } from "../../../api/midp/resources.ts";
import type { Failure } from "../../../kernel/Activity.ts";
import { ACCESS } from "../../classfile/ClassFile.ts";
import { dotted, slashed } from "../../classfile/descriptors.ts";
import { ClassNotFoundException, InstantiationException } from "../../errors.ts";
import { HostClass } from "../../host/HostClass.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { ArrayClass } from "../../runtime/arrays.ts";
import { cpu, type Frame } from "../../runtime/cpu.ts";
import { isSuiteClass, NeedClassFrame, needsInitialising } from "../../runtime/initialise.ts";
import type { JavaClass, Value } from "../../runtime/JavaClass.ts";
import { CallFrame } from "../../runtime/JavaTask.ts";
import { born, ClassObject, isInstance, Unborn } from "../../runtime/objects.ts";
import { Vm } from "../../runtime/Vm.ts";

const CLASS_NAME = /^(?:[^/[;]+|\[+(?:[ZBCSIJFD]|L[^/[;]+;))$/;
/** The platform's other classes only stand behind its interfaces, and would give the emulator away. */
const PUBLIC_PACKAGES = /^(?:java|javax|com)\//;

function isPublished(vm: Vm, type: JavaClass): boolean {
  if (type instanceof ArrayClass) return !type.component || isPublished(vm, type.component);
  return isSuiteClass(type) || (vm.isVisible(type) && PUBLIC_PACKAGES.test(type.name));
}

function find(vm: Vm, name: string): JavaClass | undefined {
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
  const vm = Vm.current();
  const type = find(vm, notNull(name, "the class name"));
  if (!type || !isPublished(vm, type)) throw new ClassNotFoundException(name);
  return runFrames([...initialising(type), new ResultFrame(vm.mirrorOf(type))]);
}

const isAbstract = (type: JavaClass) =>
  type.isInterface ||
  (type instanceof HostClass ? type.table.isAbstract : isSuiteClass(type) && type.file.access & ACCESS.abstract);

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
  const phone = Phone.current();
  const isAbsolute = notNull(name, "the resource name").startsWith("/");
  const inPackage = isAbsolute ? undefined : findResource(phone, resolve(type.package + name));
  const bytes = inPackage ?? findResource(phone, resolve(name));
  return bytes ? new ByteArrayInputStream(bytes) : null;
}

export const CLASS: HostTable = {
  name: "java/lang/Class",
  host: ClassObject,
  blocking: ["static Class forName(String)", "Object newInstance()"],
  later: ["boolean desiredAssertionStatus()"],
  natives: {
    "static Class forName(String)": forName,
    "Object newInstance()": newInstance,
    "InputStream getResourceAsStream(String)": getResourceAsStream,
    "String getName()": ({ type }: ClassObject) => dotted(type.name),
    "boolean isArray()": ({ type }: ClassObject) => type instanceof ArrayClass,
    "boolean isInterface()": ({ type }: ClassObject) => type.isInterface,
    "boolean isInstance(Object)": ({ type }: ClassObject, value) => isInstance(value, type),
    "boolean isAssignableFrom(Class)": ({ type }: ClassObject, other: ClassObject) =>
      notNull(other, "the class").type.isSubtypeOf(type),
    "String toString()": ({ type }: ClassObject) => `${type.isInterface ? "interface" : "class"} ${dotted(type.name)}`,
    // Later compilers call this for `assert`.
    "boolean desiredAssertionStatus()": () => false,
  },
};
