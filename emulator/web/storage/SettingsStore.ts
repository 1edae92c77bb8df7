import { signal } from "@preact/signals";
import { causeOf } from "./failures.ts";
import { readVersioned } from "./readVersioned.ts";
import { SPACE } from "./space.ts";

const KEY = `${SPACE}candybar-settings`;
const VERSION = 1;

/** A new setting needs a default and a check here, and no new version. */
const DEFAULTS = { volume: 80, muted: false, vibration: true, handset: "" };
export type Settings = typeof DEFAULTS;
const CHECKS: Record<keyof Settings, (value: unknown) => boolean> = {
  volume: (value) => typeof value === "number" && value >= 0 && value <= 100,
  muted: (value) => typeof value === "boolean",
  vibration: (value) => typeof value === "boolean",
  handset: (value) => typeof value === "string",
};

/** The page's preferences. They are in `localStorage`, which answers before the first sound. */
export class SettingsStore {
  readonly #current = signal(DEFAULTS);

  constructor(private readonly onFailure: (message: string) => void) {
    try {
      const stored = readVersioned(KEY, KEY, VERSION);
      const valid = Object.entries(CHECKS).filter(([name, check]) => check(stored[name]));
      this.#current.value = { ...DEFAULTS, ...Object.fromEntries(valid.map(([name]) => [name, stored[name]])) };
    } catch {
      // The defaults serve, and the first change reports the cause.
    }
  }

  get current(): Settings {
    return this.#current.value;
  }

  /** Always takes effect. Of the stored text, it touches only what changes. */
  change(changes: Partial<Settings>): void {
    this.#current.value = { ...this.current, ...changes };
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...readVersioned(KEY, KEY, VERSION), ...changes }));
    } catch (error) {
      this.onFailure(`Your settings will last only until you leave: ${causeOf(error)}.`);
    }
  }
}
