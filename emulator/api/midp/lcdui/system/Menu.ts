import type { Key } from "../../device/keys.ts";
import type { Command } from "../Command.ts";
import type { KeyPhase, PointerPhase } from "./View.ts";

export interface SoftLabels {
  soft1?: string;
  soft2?: string;
  /** Whether to mark the menu key, between the soft keys. */
  menuKey?: boolean;
}

/** The `OptionsMenu`, as the stage holds it and the LCD draws it. */
export interface Menu {
  readonly commands: readonly Command[];
  readonly selected: number;
  readonly labels: SoftLabels;
  key(phase: KeyPhase, key: Key): void;
  pointer(phase: PointerPhase, y: number): void;
}
