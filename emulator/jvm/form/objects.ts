import { dotted, kindOf } from "../classfile/descriptors.ts";
import { HostClass } from "../host/HostClass.ts";
import { IncompatibleClassChangeError, NoSuchFieldError } from "../lang/errors.ts";
import { HOST_BYTES } from "../Machine.ts";
import { ArrayClass, arrayOf, PRIMITIVE_ARRAYS } from "../runtime/arrays.ts";
import type { Field, JavaClass } from "../runtime/JavaClass.ts";
import { isSuiteClass } from "../runtime/loaded.ts";
import { fromBigInt } from "../runtime/longs.ts";
import { JavaObject, Unborn } from "../runtime/objects.ts";
import { forKinds, type Translator, type Translators } from "./BlockWriter.ts";
import { checkNeed, classAt, linked, prepare } from "./linking.ts";
import { pushLong } from "./longs.ts";
import { ELEMENTS, type InstanceTest, OP, TYPE_CHECKS } from "./operations.ts";
import type { Unit } from "./Unit.ts";

/** By the operand of `newarray`, which starts at 4. */
const ELEMENT_TYPES = "ZCFDBSIJ";
const OUT_OF_BOUNDS = "java/lang/ArrayIndexOutOfBoundsException";

function fieldAt({ method: { owner: user } }: Unit, index: number, isStatic: boolean): Field {
  const known = user.linkedFields.get(index);
  if (known?.isStatic === isStatic) return known;
  const { owner, name, descriptor } = user.file.pool.member(index, "field");
  const field = user.vm.load(owner).findField(name, descriptor);
  if (!field) throw new NoSuchFieldError(`${dotted(owner)}.${name}`);
  if (field.isStatic !== isStatic) throw new IncompatibleClassChangeError(`${dotted(owner)}.${name}`);
  user.linkedFields.set(index, field);
  return field;
}

function fieldAccess(isStatic: boolean, isWrite: boolean): Translator {
  return linked(
    (unit, index) => fieldAt(unit, index, isStatic),
    (writer, field) => {
      const { unit } = writer;
      const { owner, access } = field;
      const kind = kindOf(field.descriptor);
      checkNeed(writer, field.need);
      if (isStatic) prepare(writer, owner);
      const value = isWrite ? writer.pop(kind) : undefined;
      const holder = isStatic ? unit.constant(isSuiteClass(owner) ? owner.statics : null) : writer.popObject();
      if (access && value !== undefined) writer.emit(OP.tell, unit.constant(access.set), holder, value);
      else if (access) writer.compute(kind, OP.ask, unit.constant(access.get), holder);
      else if (value !== undefined) writer.emit(OP.putField, holder, value).field = field;
      else writer.compute(kind, OP.getField, holder).field = field;
    },
  );
}

/** The quickest test for the class, and what it compares with. */
function instanceTest(type: JavaClass): [InstanceTest, unknown] {
  if (type.name === "java/lang/Object") return ["object", type];
  if (type.name === "java/lang/String") return ["string", type];
  if (type instanceof ArrayClass && type.typed) return ["prototype", type.typed];
  if (type instanceof HostClass && type.jsClass && type.isSealed && type.package === "java/lang/")
    return ["prototype", type.jsClass];
  return isSuiteClass(type) && !type.isInterface ? ["prototype", type.jsClass] : ["general", type];
}

export const OBJECTS: Translators = {
  ...forKinds("ilfdabcs", "aload", (kind, letter) => (writer) => {
    const index = writer.pop("I");
    writer.catchIfIgnored(writer.compute(kind, ELEMENTS[letter].load, writer.popObject(), index), OUT_OF_BOUNDS);
  }),
  ...forKinds("ilfdabcs", "astore", (kind, letter) => (writer) => {
    const value = writer.pop(kind);
    const index = writer.pop("I");
    const array = writer.popObject();
    if (kind === "A" && writer.unit.valueOf(value) !== null) writer.emit(OP.checkStore, array, index, value);
    writer.catchIfIgnored(writer.emit(ELEMENTS[letter].store, array, index, value), OUT_OF_BOUNDS);
  }),
  getstatic: fieldAccess(true, false),
  putstatic: fieldAccess(true, true),
  getfield: fieldAccess(false, false),
  putfield: fieldAccess(false, true),
  arraylength: (writer) => void writer.compute("I", OP.arrayLength, writer.popObject()),

  ldc: linked(
    ({ method: { owner } }, index) => {
      const constant = owner.file.pool.literal(index);
      return constant.tag === "class"
        ? { tag: constant.tag, value: owner.vm.mirrorOf(owner.vm.load(constant.value)) }
        : constant;
    },
    (writer, { tag, value }) => {
      if (typeof value === "bigint") pushLong(writer, fromBigInt(value));
      else writer.push(typeof value === "number" ? kindOf(tag) : "A", writer.unit.constant(value));
    },
  ),

  new: linked(classAt, (writer, type) => {
    prepare(writer, type);
    const bytes = HOST_BYTES.object + HOST_BYTES.slot * (isSuiteClass(type) ? type.instanceFields.length : 0);
    const isObject = type instanceof HostClass && type.jsClass === JavaObject;
    const jsClass = isSuiteClass(type) && type.isPlain ? type.jsClass : isObject ? JavaObject : Unborn;
    writer.computeNew(OP.newObject, ...[jsClass, bytes, type].map((value) => writer.unit.constant(value)));
  }),

  newarray(writer, { operand }) {
    const type = PRIMITIVE_ARRAYS.get(ELEMENT_TYPES[operand - 4]);
    if (!type) throw writer.unit.malformed(`${operand} is not a type of array`);
    writer.computeNew(OP.newArray, writer.unit.constant(type), writer.pop("I"));
  },

  anewarray: linked(classAt, (writer, type) => {
    writer.computeNew(OP.newArray, writer.unit.constant(arrayOf(type)), writer.pop("I"));
  }),

  multianewarray: linked(classAt, (writer, type, { extra: dimensions }) => {
    const { unit } = writer;
    if (!(type instanceof ArrayClass) || dimensions === 0) throw unit.malformed("that is not an array");
    const list = writer.freeRegister();
    const lengths = Array.from({ length: dimensions }, () => writer.pop("I"));
    for (const [at, length] of lengths.entries())
      writer.assign(list, OP.lengths, length, at ? list : unit.constant(null));
    writer.computeNew(OP.newArrays, unit.constant(type), list);
  }),

  checkcast: linked(
    classAt,
    (writer, type) => {
      const [test, standard] = instanceTest(type);
      const value = writer.pop("A");
      writer.emit(TYPE_CHECKS[test].cast, value, writer.unit.constant(standard), writer.unit.constant(type));
      writer.push("A", value);
    },
    (writer, failure) => {
      writer.emit(OP.checkUnlinked, writer.pop("A"), writer.unit.constant(failure));
      writer.push("A", writer.unit.constant(null));
    },
  ),

  instanceof: linked(
    classAt,
    (writer, type) => {
      const [test, standard] = instanceTest(type);
      writer.compute("I", TYPE_CHECKS[test].ask, writer.pop("A"), writer.unit.constant(standard));
    },
    // Nothing is an instance of a class that does not exist.
    (writer) => {
      writer.pop("A");
      writer.push("I", writer.unit.constant(0));
    },
  ),
};
