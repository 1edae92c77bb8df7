import { signal } from "@preact/signals";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";

type Effect = "vibrate" | "backlight";

/** Whether the phone is shaking, and whether its backlight is flashing. */
export class Effects {
  readonly vibrate = signal(false);
  readonly backlight = signal(false);
  readonly #timers: Partial<Record<Effect, ReturnType<typeof setTimeout>>> = {};

  follow(event: TraceEvent): void {
    if (event.type === "vibrate" || event.type === "backlight") this.#run(event.type, event.duration);
    else if (event.type === "state" && event.to !== "active") this.stop();
  }

  stop(): void {
    this.#run("vibrate", 0);
    this.#run("backlight", 0);
  }

  #run(effect: Effect, duration: number): void {
    clearTimeout(this.#timers[effect]);
    this[effect].value = duration > 0;
    if (duration > 0) this.#timers[effect] = setTimeout(() => this.#run(effect, 0), duration);
  }
}
