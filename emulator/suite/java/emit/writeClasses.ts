import type { Hierarchy } from "../../../jvm/verifier/Hierarchy.ts";
import { type Diagnostics, refuse } from "../Diagnostic.ts";
import type { Routine } from "../model/code.ts";
import { unimplementedMethods } from "../model/members.ts";
import { platformClass } from "../model/platform.ts";
import type { SourceClass } from "../model/SourceClass.ts";
import { type ClassType, FLAG, is, type Method, type Type, VOID } from "../model/types.ts";
import { type Bytes, counted, flatten, u2, u4 } from "./bytes.ts";
import { argumentSlotsOf } from "./Instructions.ts";
import { Accessors, copyFieldOf, descriptorOf, ENCLOSING_FIELD } from "./nesting.ts";
import { PoolWriter } from "./PoolWriter.ts";
import { type ClassContext, writeCode } from "./writeCode.ts";

/** The magic number, and version 45.3. */
const HEADER = [u4(0xcafebabe), u2(3), u2(45)];
/** Asks for the meaning that `invokespecial` has had since Java 1.1. */
const SUPER_FLAG = 0x20;
const MAX_ARGUMENT_SLOTS = 255;

/** The class files of a program that has been checked, by their paths in a JAR. */
export function writeClasses(classes: readonly SourceClass[], diagnostics: Diagnostics): Map<string, Uint8Array> {
  const accessors = new Accessors();
  const byName = new Map<string, ClassType>(classes.map((type) => [type.name, type]));
  const hierarchy: Hierarchy = (name) => {
    const type = byName.get(name) ?? platformClass(name);
    return { superclass: type.superclass?.name ?? null, isInterface: is(type, "interface") };
  };
  const contexts = classes.map((type) => ({ type, pool: new PoolWriter(type.declaration.name), accessors, hierarchy }));
  const codes = new Map<Routine, Bytes | undefined>();
  for (const { type } of contexts) addStaticInitializer(type);
  // The first round may add accessors to any class.
  for (const context of [...contexts, ...contexts]) {
    for (const routine of context.type.routines.filter((one) => !codes.has(one))) {
      codes.set(
        routine,
        diagnostics.attempt(routine.at, () => writeCode(routine, context)),
      );
    }
  }
  const files = new Map<string, Uint8Array>();
  for (const context of contexts) {
    const { name, declaration } = context.type;
    diagnostics.attempt(declaration.name, () => files.set(`${name}.class`, writeClass(context, codes)));
  }
  return files;
}

function addStaticInitializer(type: SourceClass): void {
  const [first, last] = [type.staticCode.at(0), type.staticCode.at(-1)];
  if (!first || !last) return;
  const method = { owner: type, name: "<clinit>", flags: FLAG.static, parameters: [], result: VOID, throws: [] };
  type.routines.push({
    method,
    at: first.at,
    parameters: [],
    body: { kind: "block", at: last.at, body: type.staticCode },
  });
}

function writeClass(context: ClassContext, codes: ReadonlyMap<Routine, Bytes | undefined>): Uint8Array {
  const { type, pool } = context;
  const bodiless = [...type.methods.values()].flat().filter((method) => is(method, "abstract") || is(method, "native"));
  // Early VMs do not look in an abstract class's interfaces for a method that is called on the class.
  const promised = is(type, "abstract") && !is(type, "interface") ? unimplementedMethods(type) : [];
  const methods = [
    ...type.routines.map((routine) => writeMethod(routine.method, context, codes.get(routine))),
    ...[...bodiless, ...promised.filter(({ owner }) => is(owner, "interface"))].map((method) =>
      writeMethod(method, context),
    ),
  ];
  const flags =
    (type.flags & (FLAG.final | FLAG.interface | FLAG.abstract)) |
    (is(type, "public") || is(type, "protected") ? FLAG.public : 0) |
    (is(type, "interface") ? 0 : SUPER_FLAG);
  const body = [
    [u2(flags), u2(pool.addType(type)), u2(pool.addType(type.superclass as ClassType))],
    counted((type.supertypes?.interfaces ?? []).map((one) => u2(pool.addType(one)))),
    counted(writeFields(context)),
    counted(methods),
    counted([pool.attribute("SourceFile", u2(pool.addText(type.declaration.name.file.name)))]),
  ];
  return flatten([HEADER, pool.toBytes(), body]);
}

function writeFields({ type, pool }: ClassContext): Bytes[] {
  const write = (flags: number, name: string, { descriptor }: Type, attributes: Bytes[] = []) => [
    [u2(flags), u2(pool.addText(name)), u2(pool.addText(descriptor))],
    counted(attributes),
  ];
  const declared = [...type.fields.values()].map((field) => {
    const value = is(field, "static") ? field.constant() : undefined;
    const attributes =
      value === undefined ? [] : [pool.attribute("ConstantValue", u2(pool.addValue(value, field.type, field.at)))];
    return write(field.flags, field.name, field.type, attributes);
  });
  return [
    ...declared,
    ...(type.enclosingInstance ? [write(FLAG.final, ENCLOSING_FIELD, type.enclosingInstance)] : []),
    ...[...type.captured].map((local) => write(FLAG.private | FLAG.final, copyFieldOf(type, local), local.type)),
  ];
}

function writeMethod(method: Method, { type, pool, accessors }: ClassContext, code?: Bytes): Bytes {
  if (argumentSlotsOf(method) > MAX_ARGUMENT_SLOTS)
    refuse(type.declaration.name, `${method.name} has too many parameters`);
  const flags = method.flags & ~FLAG.strictfp & ~(accessors.openedConstructors.has(method) ? FLAG.private : 0);
  const thrown = method.throws.map((exception) => u2(pool.addType(exception)));
  return [
    [u2(flags), u2(pool.addText(method.name)), u2(pool.addText(descriptorOf(method)))],
    counted([...(code ? [code] : []), ...(thrown.length > 0 ? [pool.attribute("Exceptions", counted(thrown))] : [])]),
  ];
}
