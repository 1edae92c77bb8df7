import type { HostTable } from "../../host/HostTable.ts";
import type { Value } from "../../runtime/JavaClass.ts";

/** Only the game ever clears it: when the host collects is chance, and a run must be the same every time. */
abstract class Reference {
  constructor(public referent: Value) {}
}

class WeakReference extends Reference {}

export const REFERENCES: readonly HostTable[] = [
  {
    name: "java/lang/ref/Reference",
    isAbstract: true,
    host: Reference,
    api: "CLDC 1.1",
    natives: {
      "Object get()": (self: Reference) => self.referent,
      "void clear()": (self: Reference) => {
        self.referent = null;
      },
    },
  },
  {
    name: "java/lang/ref/WeakReference",
    host: WeakReference,
    extends: "Reference",
    api: "CLDC 1.1",
    members: ["new(Object)"],
  },
];
