import { dotted } from "../../../jvm/classfile/descriptors.ts";
import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Value } from "../../../jvm/declarations/Declaration.ts";
import { javaHashCode } from "../../../jvm/host/objectMethods.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { currentVm } from "../../../jvm/runtime/loaded.ts";
import type { Long } from "../../../jvm/runtime/longs.ts";
import { checkOwner, ObjectWait } from "../../../jvm/runtime/monitors.ts";
import { classOf, JavaObject } from "../../../jvm/runtime/objects.ts";
import { BlockingCall } from "../../../kernel/BlockingCall.ts";
import { Kernel } from "../../../kernel/Kernel.ts";
import { Service } from "../../../kernel/Service.ts";
import { Shared } from "../../../kernel/Shared.ts";
import { Monitor } from "./Monitor.ts";
import { hashOfString } from "./text/stringHashes.ts";

const MAX_NANOS = 999_999;
/** Odd, so that no two counts give the same hash, and large, so that hashes look like addresses. */
const SCATTER = 0x9e3779b1;

const IDENTITY_HASHES = new Service(() => 0, { id: "identity hashes", type: "count" });

/** Objects are numbered as they are first asked, so a run gives the same hashes every time. */
export function identityHash(object: Value): number {
  if (typeof object === "string") return hashOfString(object);
  // What every phone shares must not remember which phone asked first.
  if (object instanceof Shared || !Object.isExtensible(object)) return hashOfString(classOf(object).name);
  if (object.identityHash === undefined) {
    const count = IDENTITY_HASHES.set(Kernel.current(), IDENTITY_HASHES.current() + 1);
    object.identityHash = Math.imul(count, SCATTER) & 0x7fffffff;
  }
  return object.identityHash;
}

function wait(self: Value, millis: Long = 0, nanos = 0): BlockingCall {
  if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
  if (nanos < 0 || nanos > MAX_NANOS) throw new IllegalArgumentException("nanosecond timeout value out of range");
  const timeout = Number(millis) + Math.sign(nanos);
  return new BlockingCall("wait", new ObjectWait(Kernel.current(), checkOwner(self), timeout));
}

declare({
  host: JavaObject,
  java: `class java.lang.Object
    new()`,
  natives: {
    "final Class getClass()": (self) => currentVm().mirrorOf(classOf(self)),
    "boolean equals(Object) @overridable": (self, other) => self === other,
    "int hashCode() @overridable": identityHash,
    "String toString() @overridable @waits": (self) =>
      `${dotted(classOf(self).name)}@${(javaHashCode(self) >>> 0).toString(16)}`,
    "final void notify()": (self) => Monitor.notify(checkOwner(self)),
    "final void notifyAll()": (self) => Monitor.notifyAll(checkOwner(self)),
    "final void wait() throws InterruptedException @blocks": wait,
    "final void wait(long) throws InterruptedException @blocks": wait,
    "final void wait(long, int) throws InterruptedException @blocks": wait,
  },
});
