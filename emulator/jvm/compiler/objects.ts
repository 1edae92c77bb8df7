import { dotted, type Kind, kindOf } from "../classfile/descriptors.ts";
import { HostClass } from "../host/HostClass.ts";
import { IncompatibleClassChangeError, NoSuchFieldError } from "../lang/errors.ts";
import { HOST_BYTES } from "../Machine.ts";
import { ArrayClass, arrayOf, PRIMITIVE_ARRAYS } from "../runtime/arrays.ts";
import type { Field, JavaClass } from "../runtime/JavaClass.ts";
import { isSuiteClass } from "../runtime/loaded.ts";
import { fromBigInt } from "../runtime/longs.ts";
import { JavaObject } from "../runtime/objects.ts";
import { type BlockWriter, literal, type Translator, type Translators } from "./BlockWriter.ts";
import { checkNeed, classAt, linked, prepare } from "./linking.ts";
import type { Unit } from "./Unit.ts";

/** By the operand of `newarray`, which starts at 4. */
const ELEMENT_TYPES = "ZCFDBSIJ";
const ELEMENT_KINDS: Record<string, Kind> = { i: "I", l: "J", f: "F", d: "D", a: "A", b: "I", c: "I", s: "I" };

function fieldAt({ method: { owner: user } }: Unit, index: number, isStatic: boolean): Field {
  const { owner, name, descriptor } = user.file.pool.member(index, "field");
  const field = user.vm.load(owner).findField(name, descriptor);
  if (!field) throw new NoSuchFieldError(`${dotted(owner)}.${name}`);
  if (field.isStatic !== isStatic) throw new IncompatibleClassChangeError(`${dotted(owner)}.${name}`);
  return field;
}

function fieldAccess(isStatic: boolean, isWrite: boolean): Translator {
  return linked(
    (unit, index) => fieldAt(unit, index, isStatic),
    (writer, { owner, descriptor, property, access, need }, instruction) => {
      const { unit } = writer;
      const kind = kindOf(descriptor);
      checkNeed(writer, need);
      if (isStatic) prepare(writer, owner, instruction);
      const value = isWrite ? writer.pop(kind) : "";
      const holder = !isStatic ? writer.popObject() : isSuiteClass(owner) ? unit.link(owner.statics) : "null";
      if (!isWrite) writer.pushComputed(kind, access ? `${unit.link(access.get)}(${holder})` : `${holder}.${property}`);
      else writer.emit(access ? `${unit.link(access.set)}(${holder}, ${value});` : `${holder}.${property} = ${value};`);
    },
  );
}

/** Pops an array and an index. The `| 0` keeps forged code from naming a property. */
function element(writer: BlockWriter) {
  const index = writer.popAtom("I");
  const array = writer.popObject();
  const slot = `${array}[${/^\d/.test(index) ? index : `${index} | 0`}]`;
  return { array, index, slot, failure: writer.failure("outOfBounds", array, index) };
}

const ELEMENTS = Object.entries(ELEMENT_KINDS).flatMap(([letter, kind]): [string, Translator][] => [
  [
    `${letter}aload`,
    (writer) => {
      // The engine checks the bounds anyway, and no element is undefined.
      const { slot, failure } = element(writer);
      const { code } = writer.compute(kind, slot);
      writer.emit(`if (${code} === undefined) ${failure}`);
      writer.push(kind, code);
    },
  ],
  [
    `${letter}astore`,
    (writer) => {
      const value = kind === "A" ? writer.popAtom(kind) : writer.pop(kind);
      const { array, index, slot, failure } = element(writer);
      writer.emit(`if (${index} >>> 0 >= ${array}.length) ${failure}`);
      if (kind === "A") writer.emit(`${writer.call("checkStore", array, value)};`);
      writer.emit(`${slot} = ${value};`);
    },
  ],
]);

function instanceTest(writer: BlockWriter, value: string, type: JavaClass): string {
  if (type.name === "java/lang/Object") return `${value} !== null`;
  if (type.name === "java/lang/String") return writer.call("isString", value);
  if (type instanceof ArrayClass && type.typed) return `${value} instanceof ${writer.unit.link(type.typed)}`;
  if (isSuiteClass(type) && !type.isInterface) return `${value} instanceof ${writer.unit.link(type.jsClass)}`;
  return writer.call("isInstance", value, writer.unit.link(type));
}

export const OBJECTS: Translators = {
  ...Object.fromEntries(ELEMENTS),
  getstatic: fieldAccess(true, false),
  putstatic: fieldAccess(true, true),
  getfield: fieldAccess(false, false),
  putfield: fieldAccess(false, true),
  arraylength: (writer) => writer.pushComputed("I", `${writer.popObject()}.length`),

  ldc: linked(
    ({ method: { owner } }, index) => {
      const constant = owner.file.pool.literal(index);
      return constant.tag === "class"
        ? { tag: constant.tag, value: owner.vm.mirrorOf(owner.vm.load(constant.value)) }
        : constant;
    },
    (writer, { tag, value }) => {
      if (typeof value === "bigint") writer.push("J", literal(fromBigInt(value)));
      else if (typeof value === "number") writer.push(kindOf(tag), literal(value));
      else writer.push("A", writer.unit.link(value));
    },
  ),

  new: linked(classAt, (writer, type, instruction) => {
    const { unit } = writer;
    prepare(writer, type, instruction);
    const slots = isSuiteClass(type) ? type.instanceFields.length : 0;
    writer.emit(`${writer.call("allocating", HOST_BYTES.object + HOST_BYTES.slot * slots)};`);
    if (isSuiteClass(type) && type.isPlain) writer.pushNew(`new ${unit.link(type.jsClass)}()`);
    else if (type instanceof HostClass && type.jsClass === JavaObject)
      writer.pushNew(`new ${writer.call("JavaObject")}`);
    else writer.pushNew(`new ${writer.call("Unborn", unit.link(type))}`);
  }),

  newarray(writer, { operand }) {
    const type = PRIMITIVE_ARRAYS.get(ELEMENT_TYPES[operand - 4]);
    if (!type) throw writer.unit.malformed(`${operand} is not a type of array`);
    writer.pushNew(writer.call("newArray", writer.unit.link(type), writer.pop("I")));
  },

  anewarray: linked(classAt, (writer, type) => {
    writer.pushNew(writer.call("newArray", writer.unit.link(arrayOf(type)), writer.pop("I")));
  }),

  multianewarray: linked(classAt, (writer, type, { extra: dimensions }) => {
    if (!(type instanceof ArrayClass) || dimensions === 0) throw writer.unit.malformed("that is not an array");
    const lengths = Array.from({ length: dimensions }, () => writer.pop("I")).reverse();
    writer.pushNew(writer.call("newArrays", writer.unit.link(type), `[${lengths}]`));
  }),

  checkcast: linked(
    classAt,
    (writer, type) => {
      const value = writer.popAtom("A");
      const failure = writer.call("failCast", value, writer.unit.link(type));
      writer.emit(`if (!(${instanceTest(writer, value, type)}) && ${value} !== null) ${failure};`);
      writer.push("A", value);
    },
    (writer, failure) => {
      writer.emit(`if (${writer.pop("A")} !== null) ${failure}`);
      writer.push("A", "null");
    },
  ),

  instanceof: linked(
    classAt,
    (writer, type) => writer.push("I", `(${instanceTest(writer, writer.pop("A"), type)} ? 1 : 0)`),
    // Nothing is an instance of a class that does not exist.
    (writer) => {
      writer.pop("A");
      writer.push("I", "0");
    },
  ),
};
