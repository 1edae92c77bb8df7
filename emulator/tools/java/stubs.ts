import { ACCESS } from "../../jvm/classfile/ClassFile.ts";
import type { Modifier } from "../../jvm/declarations/parse.ts";
import { type HostClass, hostClasses } from "../../jvm/host/HostClass.ts";
import { ClassBuilder, PUBLIC, STATIC, u2 } from "./ClassBuilder.ts";
import { OP } from "./opcodes.ts";
import "../../api/index.generated.ts";
import "../../api/packs/all.generated.ts";

const FINAL = 0x10;

/** The platform's classes as ecj and ProGuard need them, by path. */
export function buildStubs(): Record<string, Uint8Array> {
  const published = hostClasses().filter(({ declared }) => !declared.heading.modifiers.has("private"));
  return Object.fromEntries(published.map((type) => [`${type.name}.class`, stubOf(type)]));
}

const accessOf = (modifiers: ReadonlySet<Modifier>) =>
  (modifiers.has("protected") ? ACCESS.protected : PUBLIC) |
  (modifiers.has("static") ? STATIC : 0) |
  (modifiers.has("final") ? FINAL : 0) |
  (modifiers.has("abstract") ? ACCESS.abstract : 0);

function stubOf(type: HostClass): Uint8Array {
  const { declared, isInterface } = type;
  const access = accessOf(declared.heading.modifiers) | (isInterface ? ACCESS.interface | ACCESS.abstract : 0);
  const interfaces = type.interfaces.map(({ name }) => name);
  const stub = new ClassBuilder(type.name, type.superclass?.name ?? null, interfaces, access);
  for (const { name, descriptor, member, source } of type.methods.values()) {
    if (source !== declared && member.modifiers.has("final")) continue;
    const thrown = member.throws.map((exception) => stub.classRef(source.descriptorOf(exception).slice(1, -1)));
    const exceptions = stub.attribute("Exceptions", [u2(thrown.length), thrown]);
    const access = accessOf(member.modifiers) | (isInterface ? ACCESS.abstract : 0);
    // OpenJDK loads the stubs to verify what uses them, and wants some code.
    const code = access & ACCESS.abstract ? [] : [stub.code([OP.aconst_null, OP.athrow])];
    stub.method(access, name, descriptor, exceptions, ...code);
  }
  for (const field of declared.fields) {
    const descriptor = declared.descriptorOf(field.type);
    const value = field.modifiers.has("static") ? declared.host[field.name] : undefined;
    const isNumber = typeof value === "number" || typeof value === "bigint";
    const constant = typeof value === "string" ? stub.string(value) : isNumber && stub.number(descriptor, value);
    const attributes = constant ? [stub.attribute("ConstantValue", constant)] : [];
    stub.field(accessOf(field.modifiers), field.name, descriptor, ...attributes);
  }
  return stub.build();
}
