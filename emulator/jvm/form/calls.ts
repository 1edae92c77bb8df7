import { dotted, kindOf, parseSignature } from "../classfile/descriptors.ts";
import { bindVirtual, HostClass } from "../host/HostClass.ts";
import { HostMethod } from "../host/HostMethod.ts";
import { IncompatibleClassChangeError, NoSuchMethodError } from "../lang/errors.ts";
import type { JavaClass, Method } from "../runtime/JavaClass.ts";
import type { BlockWriter, Translator, Translators } from "./BlockWriter.ts";
import { CallSite, type Dispatch } from "./CallSite.ts";
import { checkNeed, linked, prepare } from "./linking.ts";
import { OP } from "./operations.ts";
import type { Register } from "./Program.ts";
import type { Unit } from "./Unit.ts";

type Sort = "static" | "special" | "virtual";

function methodAt({ method: { owner: user } }: Unit, index: number, sort: Sort): Method {
  const known = sort === "special" ? undefined : user.linkedMethods.get(index);
  if (known?.isStatic === (sort === "static")) return known;
  const { owner, name, descriptor } = user.file.pool.member(index, "method");
  const named = user.vm.load(owner);
  const key = name + descriptor;
  // A `super` call looks from the superclass as it is now, whichever ancestor the compiler named.
  const start: JavaClass = sort === "special" && named !== user && user.isSubtypeOf(named) ? user.superclass : named;
  const method = name === "<init>" ? named.ownMethod(key) : start.findMethod(key);
  if (!method) throw new NoSuchMethodError(`${dotted(owner)}.${key}`);
  if (method.isStatic !== (sort === "static")) throw new IncompatibleClassChangeError(`${dotted(owner)}.${key}`);
  if (sort !== "special") user.linkedMethods.set(index, method);
  return method;
}

function dispatchOf(method: Method, sort: Sort): Dispatch {
  if (sort !== "virtual" || !method.isVirtual) return "exact";
  if (!(method.owner instanceof HostClass && method instanceof HostMethod)) return "virtual";
  const { name, isSealed } = method.owner;
  if (name === "java/lang/Object") return method.override ? "object" : "exact";
  return name === "java/lang/String" ? "exact" : isSealed ? "sealed" : "virtual";
}

function siteOf(unit: Unit, method: Method, sort: Sort): CallSite {
  const dispatch = dispatchOf(method, sort);
  const { isFromSuite, isInterface } = method.owner;
  if (isFromSuite || dispatch === "virtual") unit.callsJava = true;
  if (dispatch === "virtual" && (!isFromSuite || isInterface)) bindVirtual(method.key);
  return new CallSite(method, dispatch);
}

/** The last comes first. */
function popArguments(writer: BlockWriter, parameters: readonly string[]): Register[] {
  const lastFirst: Register[] = [];
  for (let index = parameters.length - 1; index >= 0; index--) lastFirst.push(writer.pop(kindOf(parameters[index])));
  return lastFirst;
}

function invoke(sort: Sort): Translator {
  return linked(
    (unit, index) => methodAt(unit, index, sort),
    (writer, method, { next }) => {
      const { parameters, result } = method.signature;
      checkNeed(writer, method.need);
      if (sort === "static") prepare(writer, method.owner);
      const args = popArguments(writer, parameters);
      if (sort !== "static") args.push(writer.popObject());
      args.reverse();
      writer.unit.program.isAtomic = false;
      if (method.name === "<init>" && method.owner.name === "java/lang/Object") return;

      const site = siteOf(writer.unit, method, sort);
      const mayBlock = method.mayBlock || site.dispatch === "virtual" || site.dispatch === "object";
      const op = result === "V" ? writer.emit(OP.call, ...args) : writer.compute(kindOf(result), OP.call, ...args);
      op.site = site;
      if (mayBlock) writer.pause(next, result !== "V");
      if (method.name === "<init>" && !method.owner.isPlain) replaceUnborn(writer);
      if (mayBlock) writer.allowResuming(next);
    },
    (writer, failure, { operand }) => {
      // A control that the phone lacks is null, and games catch the NullPointerException that using it brings.
      if (sort === "virtual") {
        const { descriptor } = writer.unit.method.owner.file.pool.member(operand, "method");
        popArguments(writer, parseSignature(descriptor).parameters);
        writer.popObject();
      }
      writer.fail(failure);
    },
  );
}

/** The constructor has made the real object, which takes the place of every copy of its stand-in. */
function replaceUnborn(writer: BlockWriter): void {
  const { unit } = writer;
  const top = writer.stack.at(-1);
  const slots = [...(unit.method.name === "<init>" ? [0] : []), ...unit.slotsOfNewObjects];
  const copies = slots.map((slot) => unit.local(slot, "A"));
  if (top?.kind === "A" && !unit.program.constants.has(top.register)) copies.push(top.register);
  for (const register of new Set(copies)) {
    writer.emit(OP.born, register).to = register;
    unit.program.assigned.add(register);
  }
}

export const CALLS: Translators = {
  invokestatic: invoke("static"),
  invokespecial: invoke("special"),
  invokevirtual: invoke("virtual"),
  invokeinterface: invoke("virtual"),
};
