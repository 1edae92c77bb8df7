import { type Signal, signal } from "@preact/signals";
import { type Control, inputsOf, nameOf } from "./Control.ts";
import { capOfKey } from "./keyCaps.ts";
import { type Device, isReservedKey, type Mapping } from "./Mapping.ts";
import type { MappingStore } from "./MappingStore.ts";
import { capOfPadInput } from "./padInputs.ts";

/** One visit to the controls dialog: what is being changed, and what came of the last change. */
export class Remapping {
  readonly device: Signal<Device>;
  /** The game whose own controls are on show, or `undefined` for those of all games. */
  readonly scope: Signal<string | undefined>;
  /** The control that the next press is for. */
  readonly awaited = signal<Control | undefined>(undefined);
  readonly outcome = signal<{ text: string; isWarning?: boolean } | undefined>(undefined);

  constructor(
    readonly store: MappingStore,
    device: Device,
    private readonly runningGame: string | undefined,
  ) {
    this.device = signal(device);
    this.scope = signal(runningGame);
  }

  get mapping(): Mapping {
    return this.store.mappingFor(this.scope.value);
  }

  get noun(): string {
    return this.device.value === "keyboard" ? "key" : "button";
  }

  /** Esc is the red key's default, so there it does not cancel. */
  get takesEscape(): boolean {
    return this.device.value === "keyboard" && this.awaited.value === "end";
  }

  capOf(input: string): string {
    return this.device.value === "keyboard" ? capOfKey(input) : capOfPadInput(input);
  }

  inputsOf(control: Control): string[] {
    return inputsOf(this.mapping[this.device.value], control);
  }

  show(device: Device, scope: string | undefined): void {
    this.device.value = device;
    this.scope.value = scope;
    this.await(undefined);
  }

  await(control: Control | undefined): void {
    this.awaited.value = control;
    this.outcome.value = undefined;
  }

  /** Gives the input to the awaited control, and takes it from any other. */
  press(device: Device, input: string): void {
    const control = this.awaited.value;
    if (!control || device !== this.device.value) return;
    const cap = this.capOf(input);
    if (isReservedKey(input)) {
      this.outcome.value = { text: `${cap || "That key"} cannot be changed. Press another key.`, isWarning: true };
      return;
    }
    const loser = this.mapping[device].get(input);
    this.store.bind(this.scope.value, device, input, control);
    const warnings = [];
    if (loser && loser !== control) {
      const left = this.inputsOf(loser).map((other) => this.capOf(other));
      const remains = left.length > 0 ? `${left.join(" and ")} left` : `no ${this.noun} now`;
      warnings.push(`It was taken from “${nameOf(loser)}”, which has ${remains}.`);
    }
    if (this.store.mappingFor(this.runningGame)[device].get(input) !== control)
      warnings.push("This game has its own setting for it, which comes first.");
    this.#finish([`${cap} is now “${nameOf(control)}”.`, ...warnings].join(" "), warnings.length > 0);
  }

  remove(input: string): void {
    this.store.bind(this.scope.value, this.device.value, input, null);
    this.#finish(`${this.capOf(input)} does nothing now.`);
  }

  reset(): void {
    this.store.reset(this.scope.value, this.device.value);
    this.#finish(
      this.scope.value ? `This game has the ${this.noun}s of all games again.` : `The default ${this.noun}s are back.`,
    );
  }

  #finish(text: string, isWarning = false): void {
    this.awaited.value = undefined;
    this.outcome.value = { text, isWarning };
  }
}
