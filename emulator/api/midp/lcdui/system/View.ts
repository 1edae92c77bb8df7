import type { Activity } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import { internal } from "../../../../kernel/internal.ts";
import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import { Phone } from "../../Phone.ts";
import type { Command, CommandListener } from "../Command.ts";
import type { Displayable } from "../Displayable.ts";
import type { Graphics } from "../Graphics.ts";
import type { Ticker } from "../Ticker.ts";
import { TICKER_STEP_MS } from "./tickerTape.ts";

export type KeyPhase = "keyPressed" | "keyRepeated" | "keyReleased";
export type PointerPhase = "pointerPressed" | "pointerDragged" | "pointerReleased";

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
  listener: CommandListener | null = null;
  /** The `extent` that `sizeChanged` last announced. */
  announcedExtent: string | undefined;
  private tickerStepAt = 0;

  constructor(readonly displayable: Displayable) {}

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

  /** The strip that the ticker takes from the top of a normal Canvas, if one shows. */
  get tickerArea(): Area | undefined {
    if (!this.ticker || this.fullScreen) return undefined;
    const { barFont, padding } = this.phone.ui.look;
    return { ...this.phone.device.screen.canvas, height: barFont.getHeight() + padding + 1 };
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

  /** What the phone's bars and the ticker leave of the LCD. */
  protected get normalArea(): Area {
    const { frame } = this;
    const taken = this.tickerArea?.height;
    return taken ? { ...frame, y: frame.y + taken, height: frame.height - taken } : frame;
  }

  /** What the status bar shows instead of the time. */
  abstract get caption(): string | null;

  abstract show(): Activity | undefined;
  abstract hide(): Activity | undefined;
  abstract paint(g: Graphics): Activity | undefined;
  abstract key(phase: KeyPhase, key: Key): Activity | undefined;
  abstract pointer(phase: PointerPhase, x: number, y: number): Activity | undefined;

  /** When the view next has something to do by itself, while it is shown. */
  get wakeAt(): number {
    return this.ticker && !this.fullScreen ? this.tickerStepAt : Infinity;
  }

  wake(): Activity | undefined {
    const { clock, ui } = this.phone;
    if (!this.ticker || clock.now < this.tickerStepAt) return undefined;
    this.tickerStepAt = clock.now + TICKER_STEP_MS;
    this.ticker[internal].steps++;
    ui.lcd.invalidate();
    return undefined;
  }

  /** The Commands of the view and of whatever has the focus in it. */
  protected get ownCommands(): readonly Command[] {
    return this.commands;
  }

  /** What happens when the player chooses one of the `ownCommands`. */
  commandCall(command: Command): Activity | undefined {
    return this.listener ? new MethodCall(this.listener, "commandAction", command, this.displayable) : undefined;
  }

  /** The Commands that the player is offered. */
  get offeredCommands(): readonly Command[] {
    const { systemExit } = this.phone.ui;
    return systemExit && this.commands.length > 0 ? [...this.ownCommands, systemExit] : this.ownCommands;
  }

  /** Whether a field that can be edited has the focus. */
  get takesText(): boolean {
    return false;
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
