import type { Activity, Outcome } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import { Phone, withPhone } from "../../Phone.ts";
import type { Command } from "../Command.ts";
import type { Ticker } from "../Ticker.ts";

export const KEY_PHASES = ["keyPressed", "keyRepeated", "keyReleased"] as const;
export const POINTER_PHASES = ["pointerPressed", "pointerDragged", "pointerReleased"] as const;

export type KeyPhase = (typeof KEY_PHASES)[number];
export type PointerPhase = (typeof POINTER_PHASES)[number];

/** What a view needs of its `Displayable`. */
export interface Resizable {
  sizeChanged(width: number, height: number): Outcome;
}

/**
 * The phone's side of a Displayable. The methods that return an activity run on the event thread, which then runs that
 * activity: it is how a view calls into the MIDlet.
 */
export abstract class View {
  readonly phone: Phone = Phone.current();
  title: string | null = null;
  ticker: Ticker | null = null;
  commands: Command[] = [];
  fullScreen = false;
  listener: { commandAction(command: Command, displayable: Resizable): Outcome } | null = null;
  /** The `extent` that `sizeChanged` last announced. */
  announcedExtent: string | undefined;

  constructor(readonly displayable: Resizable) {}

  /** The part of the LCD that this view paints. */
  abstract get area(): Area;

  /** The size that the MIDlet is told. */
  get size(): { readonly width: number; readonly height: number } {
    return this.area;
  }

  /** Changes whenever the area or the size does. */
  get extent(): string {
    return [this.area.width, this.area.height, this.size.height].join();
  }

  /** Where a touch screen shows its keys under this view. */
  get keypad(): Area | null {
    return this.phone.device.screen.keypad;
  }

  /** What the phone's bars leave of the LCD, with the keypad's room if this view does without it. */
  get frame(): Area {
    const { canvas, keypad } = this.phone.device.screen;
    return keypad && !this.keypad ? { ...canvas, height: canvas.height + keypad.height } : canvas;
  }

  /** The strip that the ticker takes from the top of a normal Canvas, if one shows. */
  abstract get tickerArea(): Area | undefined;

  /** The Commands that the player is offered. */
  abstract get offeredCommands(): readonly Command[];

  abstract get isShown(): boolean;

  /** When the view next has something to do by itself, while it is shown. */
  abstract get wakeAt(): number;

  /** What the status bar shows instead of the time. */
  abstract get caption(): string | null;

  /** Tells the phone that the title, the Commands or the area are different. */
  abstract changed(): void;
  abstract repaint(x: number, y: number, width: number, height: number): void;
  abstract wake(): Activity | undefined;
  abstract show(): Activity | undefined;
  abstract hide(): Activity | undefined;
  abstract paint(): Activity | undefined;
  abstract key(phase: KeyPhase, key: Key): Activity | undefined;
  abstract pointer(phase: PointerPhase, x: number, y: number): Activity | undefined;

  /** The Commands of the view and of whatever has the focus in it. */
  protected get ownCommands(): readonly Command[] {
    return this.commands;
  }

  /** What happens when the player chooses one of the `ownCommands`. */
  commandCall(command: Command): Activity | undefined {
    return this.listener ? new MethodCall(this.listener, "commandAction", command, this.displayable) : undefined;
  }

  /** Whether a field that can be edited has the focus. */
  get takesText(): boolean {
    return false;
  }
}

saveAs("View", View, {
  version: 1,
  isAbstract: true,
  fields: {
    displayable: "Displayable",
    title: "string|null",
    ticker: "Ticker|null",
    commands: "List<Command>",
    fullScreen: "boolean",
    listener: "CommandListener|null",
    announcedExtent: "string?",
  },
  derived: withPhone,
});
