import type { Activity } from "../../../kernel/Activity.ts";
import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import { Phone } from "../../Phone.ts";
import type { Command, CommandListener } from "../Command.ts";
import type { Displayable } from "../Displayable.ts";
import type { Graphics } from "../Graphics.ts";

export type KeyPhase = "keyPressed" | "keyRepeated" | "keyReleased";
export type PointerPhase = "pointerPressed" | "pointerDragged" | "pointerReleased";

/**
 * The phone's side of a Displayable. The methods that return an activity run on the event thread, which then runs that
 * activity: it is how a view calls into the MIDlet.
 */
export abstract class View {
  readonly phone: Phone = Phone.current();
  title: string | null = null;
  commands: Command[] = [];
  fullScreen = false;
  listener: CommandListener | null = null;
  /** The area that `sizeChanged` last announced. */
  announcedArea: Area | undefined;

  constructor(readonly displayable: Displayable) {}

  /** The part of the LCD that this view paints. */
  abstract get area(): Area;

  /** The size that the MIDlet is told. */
  get size(): { readonly width: number; readonly height: number } {
    return this.area;
  }

  /** What the status bar shows instead of the time. */
  abstract get caption(): string | null;

  abstract show(): Activity | undefined;
  abstract hide(): Activity | undefined;
  abstract paint(g: Graphics): Activity | undefined;
  abstract key(phase: KeyPhase, key: Key): Activity | undefined;
  abstract pointer(phase: PointerPhase, x: number, y: number): Activity | undefined;

  /** The Commands that the player is offered. */
  get offeredCommands(): readonly Command[] {
    const { systemExit } = this.phone.ui;
    return systemExit && this.commands.length > 0 ? [...this.commands, systemExit] : this.commands;
  }

  get isShown(): boolean {
    return this.phone.ui.stage.shown === this;
  }

  /** Tells the phone that the title, the Commands or the area are different. */
  changed(): void {
    const { stage } = this.phone.ui;
    if (stage.current === this) stage.invalidate();
  }

  repaint(x: number, y: number, width: number, height: number): void {
    if (this.isShown) this.phone.ui.painter.request(this.area, x, y, width, height);
  }
}
