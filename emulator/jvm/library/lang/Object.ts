import { IllegalArgumentException } from "../../../api/cldc/lang/exceptions.ts";
import { Monitor } from "../../../api/cldc/lang/Monitor.ts";
import { Phone } from "../../../api/midp/Phone.ts";
import { BlockingCall } from "../../../kernel/BlockingCall.ts";
import { Shared } from "../../../kernel/Shared.ts";
import { dotted } from "../../classfile/descriptors.ts";
import type { HostTable } from "../../host/HostTable.ts";
import type { Value } from "../../runtime/JavaClass.ts";
import type { Long } from "../../runtime/longs.ts";
import { checkOwner, ObjectWait } from "../../runtime/monitors.ts";
import { javaHashCode } from "../../runtime/objectMethods.ts";
import { classOf, JavaObject } from "../../runtime/objects.ts";
import { Vm } from "../../runtime/Vm.ts";
import { hashOfString } from "./stringHashes.ts";

const MAX_NANOS = 999_999;
/** Odd, so that no two counts give the same hash, and large, so that hashes look like addresses. */
const SCATTER = 0x9e3779b1;

/** Objects are numbered as they are first asked, so a run gives the same hashes every time. */
export function identityHash(object: Value): number {
  if (typeof object === "string") return hashOfString(object);
  // What every phone shares must not remember which phone asked first.
  if (object instanceof Shared || !Object.isExtensible(object)) return hashOfString(classOf(object).name);
  if (object.identityHash === undefined) {
    const { state } = Vm.current();
    state.identityHashes = (state.identityHashes ?? 0) + 1;
    object.identityHash = Math.imul(state.identityHashes, SCATTER) & 0x7fffffff;
  }
  return object.identityHash;
}

function wait(self: Value, millis: Long = 0, nanos = 0): BlockingCall {
  if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
  if (nanos < 0 || nanos > MAX_NANOS) throw new IllegalArgumentException("nanosecond timeout value out of range");
  const timeout = Number(millis) + Math.sign(nanos);
  return new BlockingCall("wait", new ObjectWait(Phone.current(), checkOwner(self), timeout));
}

export const OBJECT: HostTable = {
  name: "java/lang/Object",
  host: JavaObject,
  members: ["new()"],
  blocking: ["void wait()", "void wait(long)", "void wait(long, int)"],
  overridable: ["boolean equals(Object)", "int hashCode()", "String toString()"],
  natives: {
    "Class getClass()": (self) => Vm.current().mirrorOf(classOf(self)),
    "boolean equals(Object)": (self, other) => self === other,
    "int hashCode()": identityHash,
    "String toString()": (self) => `${dotted(classOf(self).name)}@${(javaHashCode(self) >>> 0).toString(16)}`,
    "void notify()": (self) => Monitor.notify(checkOwner(self)),
    "void notifyAll()": (self) => Monitor.notifyAll(checkOwner(self)),
    "void wait()": wait,
    "void wait(long)": wait,
    "void wait(long, int)": wait,
  },
};
