import { declare } from "../../jvm/declarations/ApiClass.ts";
import { Service } from "../../kernel/Service.ts";
import { System } from "../cldc/lang/System.ts";
import { HEAP } from "./Heap.ts";
import { type Phone, withPhone } from "./Phone.ts";

/** Games ask in every frame, and measuring walks the heap. */
const MEASURE_EVERY_MS = 1000;

export class Runtime {
  private measuredAt = -Infinity;
  private used = 0;

  private constructor(private readonly phone: Phone) {}

  /** @internal */
  static on(phone: Phone): Runtime {
    return new Runtime(phone);
  }

  static getRuntime(): Runtime {
    return RUNTIME.current();
  }

  totalMemory(): number {
    return this.phone.device.limits.heap;
  }

  /** From the estimate of the heap. Some is always left, since the estimate may be wrong and the game runs on. */
  freeMemory(): number {
    const { clock } = this.phone;
    const heap = HEAP.of(this.phone);
    if (clock.now >= this.measuredAt + MEASURE_EVERY_MS) {
      this.used = Math.ceil(heap.measure());
      this.measuredAt = clock.now;
    }
    return Math.max(this.totalMemory() - this.used, this.totalMemory() >> 3);
  }

  gc(): void {}

  exit(status: number): never {
    return System.exit(status);
  }
}

const RUNTIME = new Service(Runtime.on, { id: "runtime", type: "Runtime" });

declare({
  host: Runtime,
  java: `class java.lang.Runtime
    static Runtime getRuntime()
    long totalMemory()
    long freeMemory()
    void gc()
    void exit(int)`,
  saved: {
    version: 1,
    fields: { measuredAt: "time", used: "count" },
    derived: withPhone,
  },
});
