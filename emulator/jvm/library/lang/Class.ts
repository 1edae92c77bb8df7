import { notNull } from "../../../cldc/arguments.ts";
import { ByteArrayInputStream } from "../../../cldc/io/ByteArrayInputStream.ts";
import { NoClassDefFoundError } from "../../../cldc/lang/exceptions.ts";
import { Phone } from "../../../midp/Phone.ts";
import { findResource } from "../../../midp/resources.ts";
import { ACCESS } from "../../classfile/ClassFile.ts";
import { dotted } from "../../classfile/descriptors.ts";
import { ClassNotFoundException, InstantiationException } from "../../errors.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { ArrayClass } from "../../runtime/arrays.ts";
import { isSuiteClass, NeedClassFrame, needsInitialising } from "../../runtime/initialise.ts";
import type { JavaClass, Value } from "../../runtime/JavaClass.ts";
import { finishCall } from "../../runtime/JavaTask.ts";
import { born, ClassObject, isInstance, Unborn } from "../../runtime/objects.ts";
import { Vm } from "../../runtime/Vm.ts";

const CLASS_NAME = /^(?:[^/[;]+|\[+(?:[ZBCSIJFD]|L[^/[;]+;))$/;
/** The platform's other classes only stand behind its interfaces, and would give the emulator away. */
const PUBLIC_PACKAGES = /^(?:java|javax|com)\//;

function isPublished(vm: Vm, type: JavaClass): boolean {
  if (type instanceof ArrayClass) return !type.component || isPublished(vm, type.component);
  return isSuiteClass(type) || (vm.isVisible(type) && PUBLIC_PACKAGES.test(type.name) && !type.name.includes("$"));
}

function find(vm: Vm, name: string): JavaClass | undefined {
  try {
    return CLASS_NAME.test(name) ? vm.load(name.replaceAll(".", "/")) : undefined;
  } catch (error) {
    // Games probe for a maker's API by loading their own subclass of it, and mostly catch only Exception.
    if (error instanceof NoClassDefFoundError) return undefined;
    throw error;
  }
}

function initialiseNow(type: JavaClass): void {
  if (needsInitialising(type)) finishCall(new NeedClassFrame(type).resume(undefined, undefined));
}

function forName(name: string): ClassObject {
  const vm = Vm.current();
  const type = find(vm, notNull(name, "the class name"));
  if (!type || !isPublished(vm, type)) throw new ClassNotFoundException(name);
  initialiseNow(type);
  return vm.mirrorOf(type);
}

function newInstance({ type }: ClassObject): Value {
  const isAbstract = type.isInterface || (isSuiteClass(type) && type.file.access & ACCESS.abstract);
  const construct = type.ownMethod("<init>()V");
  if (isAbstract || !construct) throw new InstantiationException(dotted(type.name));
  initialiseNow(type);
  const object = isSuiteClass(type) ? type.allocate() : new Unborn(type);
  finishCall(construct.code(object));
  return born(object);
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
