import type { Activity } from "../../../../kernel/Activity.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import { internal } from "../../../../kernel/internal.ts";
import { Command } from "../Command.ts";
import { STAGE } from "../system/Stage.ts";
import type { View } from "../system/View.ts";
import { HORIZONTAL, MIDP_2, NEWLINE_AFTER } from "./directives.ts";
import type { GaugeView } from "./GaugeView.ts";
import { ImageView } from "./ImageView.ts";
import type { ItemView } from "./ItemView.ts";
import { ScreenView } from "./ScreenView.ts";
import { StringView } from "./StringView.ts";
import { type Signal, SignView, sound } from "./signals.ts";

export const FOREVER = -2;
export const DEFAULT_TIMEOUT = 2000;
// Both are frozen, since every phone shares them.
export const DISMISS: Command = Object.freeze(new Command("", Command.OK, 0));
/** What the player sees of `DISMISS`, which has no label. */
export const DONE: Command = Object.freeze(new Command("OK", Command.OK, 0));

const CENTRED = HORIZONTAL | NEWLINE_AFTER | MIDP_2;

/** A picture, a text and a gauge, one under another in the middle of the screen, until time runs out. */
export class AlertView extends ScreenView {
  readonly picture = new ImageView(null);
  readonly message = new StringView(null);
  indicator: GaugeView | undefined;
  alertType: { readonly [internal]: Signal | undefined } | null = null;
  timeout = DEFAULT_TIMEOUT;
  /** What comes after it. Null leaves the display empty, as it was before the first screen. */
  next: View | null = null;
  /** When the wait began. It is undefined once that has ended, until the alert is shown again. */
  private shownAt: number | undefined;
  private owesSound = false;

  /** Asks for the alert to be shown, afresh if it is up already. */
  present(next: View | null): void {
    this.next = next;
    this.owesSound = true;
    if (this.isShown) this.begin();
    STAGE.of(this.phone).request(this);
  }

  /** Fills the body again, after a change to any of its parts. */
  arrange(): void {
    const { picture, message, indicator, alertType } = this;
    const signal = alertType?.[internal];
    picture.layout = message.layout = CENTRED;
    this.remove(0, this.items.length);
    const parts: (ItemView | undefined)[] = [picture, message, indicator];
    for (const part of parts) if (part) this.insert(this.items.length, part);
    if (!signal || picture.image || this.look.isCramped) return;
    this.insert(0, Object.assign(new SignView(signal), { layout: CENTRED }));
    // An ornament is not worth having to scroll for.
    if (this.scrolls) this.remove(0);
  }

  get isModal(): boolean {
    return this.timeout === FOREVER || this.commands.length > 1 || this.scrolls;
  }

  private get scrolls(): boolean {
    return this.page.height > this.body.height;
  }

  protected get pageTop(): number {
    return this.scrolls ? super.pageTop : (this.body.height - this.page.height) >> 1;
  }

  protected get ownCommands(): readonly Command[] {
    return this.commands.length > 0 ? this.commands : [DONE];
  }

  commandCall(command: Command): Activity | undefined {
    this.shownAt = undefined;
    if (this.listener) return super.commandCall(command === DONE ? DISMISS : command);
    STAGE.of(this.phone).request(this.next);
    return undefined;
  }

  show(): Activity {
    this.begin();
    return super.show();
  }

  protected select(): void {
    if (this.ownCommands.length === 1) this.call(this.commandCall(this.ownCommands[0]));
  }

  get wakeAt(): number {
    return Math.min(super.wakeAt, this.endsAt);
  }

  wake(): Activity | undefined {
    return this.endsAt <= this.phone.clock.now ? this.commandCall(this.ownCommands[0]) : super.wake();
  }

  private get endsAt(): number {
    return this.shownAt === undefined || this.isModal ? Infinity : this.shownAt + this.timeout;
  }

  private begin(): void {
    const signal = this.alertType?.[internal];
    if (signal && this.owesSound) sound(this.phone, signal);
    this.owesSound = false;
    this.shownAt = this.phone.clock.now;
  }
}

saveAs("AlertView", AlertView, {
  version: 1,
  fields: {
    picture: "ImageView",
    message: "StringView",
    indicator: "GaugeView?",
    alertType: "AlertType|null",
    timeout: "int",
    next: "View|null",
    shownAt: "count?",
    owesSound: "boolean",
  },
});
