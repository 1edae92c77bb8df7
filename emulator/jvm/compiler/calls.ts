import { dotted, kindOf, parseSignature } from "../classfile/descriptors.ts";
import type { Value } from "../declarations/Declaration.ts";
import { bindVirtual, HostClass } from "../host/HostClass.ts";
import { HostMethod } from "../host/HostMethod.ts";
import { objectMethod } from "../host/objectMethods.ts";
import { AbstractMethodError, IncompatibleClassChangeError, NoSuchMethodError } from "../lang/errors.ts";
import type { JavaClass, Method } from "../runtime/JavaClass.ts";
import { classOf, isInstance } from "../runtime/objects.ts";
import type { BlockWriter, Translator, Translators } from "./BlockWriter.ts";
import { checkNeed, linked, prepare } from "./linking.ts";
import type { Unit } from "./Unit.ts";

type Sort = "static" | "special" | "virtual";

/** How to reach a method: the expression to call, given the receiver. */
interface Route {
  readonly callee: (receiver: string) => string;
  readonly mayBlock: boolean;
}

function methodAt({ method: { owner: user } }: Unit, index: number, sort: Sort): Method {
  const { owner, name, descriptor } = user.file.pool.member(index, "method");
  const named = user.vm.load(owner);
  const key = name + descriptor;
  // A `super` call looks from the superclass as it is now, whichever ancestor the compiler named.
  const start: JavaClass = sort === "special" && named !== user && user.isSubtypeOf(named) ? user.superclass : named;
  const method = name === "<init>" ? named.ownMethod(key) : start.findMethod(key);
  if (!method) throw new NoSuchMethodError(`${dotted(owner)}.${key}`);
  if (method.isStatic !== (sort === "static")) throw new IncompatibleClassChangeError(`${dotted(owner)}.${key}`);
  return method;
}

function routeTo(unit: Unit, method: Method, sort: Sort): Route {
  const direct = (target: unknown, mayBlock = method.mayBlock) => ({ callee: () => unit.link(target), mayBlock });
  if (method.owner instanceof HostClass && method instanceof HostMethod) {
    const { name, isSealed } = method.owner;
    if (sort !== "virtual" || name === "java/lang/String") return direct(method.code);
    if (name === "java/lang/Object")
      return method.override ? direct(objectMethod(method.key), true) : direct(method.code);
    if (isSealed) return direct(method.virtual);
  }
  unit.callsJava = true;
  // Its code is read at each call, since it changes when the method is compiled.
  if (sort !== "virtual" || !method.isVirtual) return { callee: () => `${unit.link(method)}.code`, mayBlock: true };
  bindVirtual(method.key);
  if (!method.owner.isInterface) return { callee: (receiver) => `${receiver}.${method.selector}`, mayBlock: true };
  // Even verified code may pass any object for an interface.
  const otherwise = unit.link((self: Value) => failInterfaceCall(self, method));
  return { callee: (receiver) => `(${receiver}.${method.selector} ?? ${otherwise})`, mayBlock: true };
}

function failInterfaceCall(self: Value, { owner, key }: Method): never {
  const name = dotted(classOf(self).name);
  if (isInstance(self, owner)) throw new AbstractMethodError(`${name}.${key}`);
  throw new IncompatibleClassChangeError(`${name} does not implement ${dotted(owner.name)}`);
}

function invoke(sort: Sort): Translator {
  return linked(
    (unit, index) => methodAt(unit, index, sort),
    (writer, method, instruction) => {
      const { parameters, result } = method.signature;
      checkNeed(writer, method.need);
      if (sort === "static") prepare(writer, method.owner, instruction);
      const args = parameters
        .toReversed()
        .map((type) => writer.pop(kindOf(type)))
        .reverse();
      if (sort !== "static") args.unshift(writer.popObject());
      if (method.name === "<init>" && method.owner.name === "java/lang/Object") return;

      const { callee, mayBlock } = routeTo(writer.unit, method, sort);
      // A call that has once met the stand-in has had two targets, and an engine would never inline it.
      if (method.isCold) writer.emit(`if (${writer.unit.link(method)}.isCold) ${writer.unit.link(method)}.warm();`);
      const call = `${callee(args[0])}(${args})`;
      const value = result === "V" ? void writer.emit(`${call};`) : writer.compute(kindOf(result), call);
      if (mayBlock) {
        writer.emit(
          `if (${writer.unit.use("cpu")}.unwinding) ${writer.suspension(instruction.next, value !== undefined)}`,
        );
      }
      if (value) writer.push(value.kind, value.code);
      if (method.name === "<init>" && !method.owner.isPlain) replaceUnborn(writer);
    },
    (writer, failure, { operand }) => {
      // A control that the phone lacks is null, and games catch the NullPointerException that using it brings.
      if (sort === "virtual") {
        const { descriptor } = writer.unit.method.owner.file.pool.member(operand, "method");
        for (const type of parseSignature(descriptor).parameters.toReversed()) writer.pop(kindOf(type));
        writer.popObject();
      }
      writer.end(failure);
    },
  );
}

/** The constructor has made the real object, which takes the place of every copy of its stand-in. */
function replaceUnborn(writer: BlockWriter): void {
  const { unit } = writer;
  writer.stack = writer.stack.map((operand, depth) => {
    const isTop = depth === writer.stack.length - 1;
    return isTop && operand.kind === "A" ? writer.compute("A", writer.call("born", operand.code)) : operand;
  });
  const slots = [...(unit.method.name === "<init>" ? [0] : []), ...unit.slotsOfNewObjects];
  for (const slot of slots) writer.emit(`${unit.local(slot, "A")} = ${writer.call("born", `l${slot}`)};`);
}

export const CALLS: Translators = {
  invokestatic: invoke("static"),
  invokespecial: invoke("special"),
  invokevirtual: invoke("virtual"),
  invokeinterface: invoke("virtual"),
};
