import { IllegalArgumentException, SecurityException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { charge } from "../../../kernel/work.ts";
import { Platform } from "../Platform.ts";

/** What reading the clock costs, so that a loop which watches the clock sees it move. */
const CLOCK_READ_MICROS = 2;

/** `System.out` and `System.err`: both go to the trace. */
class Console {
  print(value: unknown): void {
    const text = String(value);
    charge("byte", 2 * text.length);
    Platform.current().trace.record({ type: "stdout", text });
  }

  println(value: unknown = ""): void {
    this.print(`${String(value)}\n`);
  }

  flush(): void {}
}

export class System {
  static readonly out = new Console();
  static readonly err = System.out;

  static currentTimeMillis(): number {
    const platform = Platform.current();
    platform.clock.spend(CLOCK_READ_MICROS);
    return platform.date;
  }

  static getProperty(key: string): string | null {
    if (notNull(key, "key") === "") throw new IllegalArgumentException("key is empty");
    const { properties, trace } = Platform.current();
    const value = Object.hasOwn(properties, key) ? properties[key] : null;
    if (trace.wantsActivity) trace.record({ type: "property", key, value });
    return value;
  }

  /** Collecting is the host's business, and games call this in every frame. */
  static gc(): void {}

  static exit(_status: number): never {
    throw new SecurityException("a MIDlet must end with notifyDestroyed(), not System.exit()");
  }
}
