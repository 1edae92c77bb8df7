import { signal } from "@preact/signals";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";

type Effect = "vibrate" | "backlight";

/** Whether the phone is shaking, whether its backlight is flashing, and how its sides glow. */
export class Effects {
  /** Each holds the `performance.now()` at which it will end, or 0 while it is off. */
  readonly vibrate = signal(0);
  readonly backlight = signal(0);
  /** A CSS colour for each side that is lit. */
  readonly lights = signal<Record<string, string>>({});
  readonly #timers: Partial<Record<Effect, ReturnType<typeof setTimeout>>> = {};

  follow(event: TraceEvent): void {
    if (event.type === "vibrate" || event.type === "backlight") this.#run(event.type, event.duration);
    else if (event.type === "lights") {
      const color = event.color ? `#${event.color.toString(16).padStart(6, "0")}` : "#0000";
      this.lights.value = { ...this.lights.value, [event.side]: color };
    } else if (event.type === "state" && event.to !== "active") this.stop();
  }

  stop(): void {
    this.#run("vibrate", 0);
    this.#run("backlight", 0);
    this.lights.value = {};
  }

  #run(effect: Effect, duration: number): void {
    clearTimeout(this.#timers[effect]);
    this[effect].value = duration > 0 ? performance.now() + duration : 0;
    if (duration > 0) this.#timers[effect] = setTimeout(() => this.#run(effect, 0), duration);
  }
}
