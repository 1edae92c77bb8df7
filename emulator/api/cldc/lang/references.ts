import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Value } from "../../../jvm/declarations/Declaration.ts";

/** Only the game ever clears it: when the host collects is chance, and a run must be the same every time. */
abstract class Reference {
  constructor(public referent: Value) {}
}

class WeakReference extends Reference {}

declare({
  host: Reference,
  java: "abstract class java.lang.ref.Reference @api(CLDC 1.1)",
  natives: {
    "Object get()": (self: Reference) => self.referent,
    "void clear()": (self: Reference) => {
      self.referent = null;
    },
  },
  saved: { version: 1, fields: { referent: "Object|null" } },
});

declare({
  host: WeakReference,
  java: `class java.lang.ref.WeakReference extends Reference @api(CLDC 1.1)
    new(Object)`,
});
