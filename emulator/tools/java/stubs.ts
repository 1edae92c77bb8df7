import { ACCESS } from "../../jvm/classfile/ClassFile.ts";
import type { HostClass } from "../../jvm/host/HostClass.ts";
import { CONSTANT_NAME } from "../../jvm/host/HostTable.ts";
import { hostClasses, lookUp } from "../../jvm/host/registry.ts";
import "../../jvm/library/index.ts";
import { ClassBuilder, PUBLIC, STATIC } from "./ClassBuilder.ts";

const FINAL = 0x10;
const PRIMITIVES: Record<string, string> = {
  ...{ boolean: "Z", byte: "B", char: "C", short: "S" },
  ...{ int: "I", long: "J", float: "F", double: "D" },
};

/** The platform's classes as a Java compiler needs them, by path. */
export function buildStubs(): Record<string, Uint8Array> {
  return Object.fromEntries([...hostClasses()].map((type) => [`${type.name}.class`, stubOf(type)]));
}

function stubOf(type: HostClass): Uint8Array {
  const interfaces = type.interfaces.map(({ name }) => name);
  const isAbstract = type.isInterface || type.table.isAbstract;
  const access = PUBLIC | (type.isInterface ? ACCESS.interface : 0) | (isAbstract ? ACCESS.abstract : 0);
  const stub = new ClassBuilder(type.name, superclassOf(type), interfaces, access);
  // The tables say nothing of access, but outside these packages what a MIDlet overrides is protected.
  const hidesOverrides = !type.isInterface && !/^java\/|\/game\//.test(type.name);
  for (const { name, descriptor, isStatic, override } of type.methods.values()) {
    const visibility = override && hidesOverrides ? ACCESS.protected : PUBLIC;
    stub.method(visibility | (isStatic ? STATIC : type.isInterface ? ACCESS.abstract : 0), name, descriptor);
  }
  addFields(stub, type);
  return stub.build();
}

/** The tables do not say what a method throws, so no exception can be a checked one. */
function superclassOf({ name, superclass }: HostClass): string | null {
  const unchecked = "java/lang/RuntimeException";
  return superclass?.name === "java/lang/Exception" && name !== unchecked ? unchecked : (superclass?.name ?? null);
}

function addFields(stub: ClassBuilder, type: HostClass): void {
  const host = type.table.host ?? {};
  const declarations = new Map<string, string[]>();
  for (const name of Object.getOwnPropertyNames(host).filter((key) => CONSTANT_NAME.test(key))) {
    const typeName = typeOfConstant(Reflect.get(host, name));
    if (typeName) declarations.set(name, ["static", typeName]);
  }
  for (const words of (type.table.fields ?? []).map((field) => field.split(" "))) {
    declarations.set(words[words.length - 1], words.slice(0, -1));
  }
  for (const [name, words] of declarations) {
    const descriptor = descriptorOf(words[words.length - 1], type);
    if (words[0] !== "static") {
      stub.field(PUBLIC, name, descriptor);
      continue;
    }
    const value = Reflect.get(host, name);
    const constant = typeof value === "string" ? stub.string(value) : !descriptor[1] && stub.number(descriptor, value);
    const attributes = constant ? [stub.attribute("ConstantValue", constant)] : [];
    stub.field(PUBLIC | STATIC | FINAL, name, descriptor, ...attributes);
  }
}

function typeOfConstant(value: unknown): string | undefined {
  if (typeof value === "number") return Object.is(value, value | 0) ? "int" : "double";
  return typeof value === "string" ? "String" : undefined;
}

function descriptorOf(typeName: string, from: HostClass): string {
  if (typeName.endsWith("[]")) return `[${descriptorOf(typeName.slice(0, -2), from)}`;
  return PRIMITIVES[typeName] ?? `L${lookUp(typeName, from).name};`;
}
