import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { Service } from "../../../kernel/Service.ts";
import { asInt } from "../../cldc/arguments.ts";
import type { Runnable } from "../../cldc/lang/Runnable.ts";
import type { MIDlet } from "../midlet/MIDlet.ts";
import { type Phone, withPhone } from "../Phone.ts";
import type { Displayable } from "./Displayable.ts";
import { Graphics } from "./Graphics.ts";
import type { Item } from "./Item.ts";
import { AlertView } from "./screens/AlertView.ts";
import { FormView } from "./screens/FormView.ts";
import { EVENTS } from "./system/events.ts";
import { LOOK } from "./system/Look.ts";
import { STAGE } from "./system/Stage.ts";

/** By the value of each `COLOR_` constant. */
const COLOR_ROLES = ["background", "text", "highlight", "highlightText", "text", "highlightText"] as const;

/** An `Alert`, whose `AlertType` needs this class in its turn. */
type AlertLike = Displayable & { getTimeout(): number };

export class Display {
  static readonly LIST_ELEMENT = 1;
  static readonly CHOICE_GROUP_ELEMENT = 2;
  static readonly ALERT = 3;
  static readonly COLOR_BACKGROUND = 0;
  static readonly COLOR_FOREGROUND = 1;
  static readonly COLOR_HIGHLIGHTED_BACKGROUND = 2;
  static readonly COLOR_HIGHLIGHTED_FOREGROUND = 3;
  static readonly COLOR_BORDER = 4;
  static readonly COLOR_HIGHLIGHTED_BORDER = 5;

  private constructor(private readonly phone: Phone) {}

  /** @internal */
  static on(phone: Phone): Display {
    return new Display(phone);
  }

  static getDisplay(midlet: MIDlet): Display {
    return DISPLAY.of(notNull(midlet, "midlet")[internal]);
  }

  getCurrent(): Displayable | null {
    return (STAGE.of(this.phone).current?.displayable ?? null) as Displayable | null;
  }

  /** Returns at once; the switch comes later, on the event thread. Null asks for the background, and is ignored. */
  setCurrent(nextDisplayable: Displayable | null): void;
  setCurrent(alert: AlertLike, nextDisplayable: Displayable): void;
  setCurrent(first: Displayable | null, ...rest: [] | [Displayable]): void {
    const stage = STAGE.of(this.phone);
    const { wanted } = stage;
    const view = first?.[internal];
    if (rest.length === 1) {
      const next = notNull(rest[0], "the next Displayable")[internal];
      if (next instanceof AlertView) throw new IllegalArgumentException("an Alert cannot follow an Alert");
      (notNull(first, "the alert")[internal] as AlertView).present(next);
    } else if (view instanceof AlertView && view !== wanted) {
      const isAfterAlert = wanted instanceof AlertView;
      // Sun's own samples put one Alert over another that has nothing to return to.
      if (isAfterAlert && wanted === stage.current && wanted.next) {
        throw new IllegalArgumentException("an Alert cannot return to an Alert: use setCurrent(alert, next)");
      }
      view.present(isAfterAlert ? wanted.next : (wanted ?? null));
    } else if (view) stage.request(view);
  }

  setCurrentItem(item: Item): void {
    const view = notNull(item, "the item")[internal];
    if (!(view.owner instanceof FormView)) throw new IllegalStateException("the item is not in a Form");
    view.owner.viewport.reveal(view);
    STAGE.of(this.phone).request(view.owner);
  }

  getBestImageWidth(imageType: number): number {
    return this.bestImageSize(imageType, "Display.getBestImageWidth");
  }

  getBestImageHeight(imageType: number): number {
    return this.bestImageSize(imageType, "Display.getBestImageHeight");
  }

  /** The side of a square: one line of text for an element, and two for an alert. */
  private bestImageSize(imageType: number, member: string): number {
    const type = asInt(imageType, member);
    if (type < Display.LIST_ELEMENT || type > Display.ALERT) {
      throw new IllegalArgumentException(`${type} is not an image type`);
    }
    return LOOK.of(this.phone).font.getHeight() * (type === Display.ALERT ? 2 : 1);
  }

  callSerially(runnable: Runnable): void {
    EVENTS.of(this.phone).callSerially(notNull(runnable, "runnable"));
  }

  isColor(): boolean {
    return this.phone.device.screen.colors > 2;
  }

  numColors(): number {
    const { colors, reportedColors } = this.phone.device.screen;
    return reportedColors ?? colors;
  }

  numAlphaLevels(): number {
    return this.phone.device.screen.alphaLevels;
  }

  getColor(colorSpecifier: number): number {
    const role = COLOR_ROLES[asInt(colorSpecifier, "Display.getColor")];
    if (!role) throw new IllegalArgumentException(`${colorSpecifier} is not a colour specifier`);
    return LOOK.of(this.phone).colors[role];
  }

  getBorderStyle(highlighted: boolean): number {
    return highlighted || this.isColor() ? Graphics.SOLID : Graphics.DOTTED;
  }

  vibrate(duration: number): boolean {
    return this.startEffect("vibrate", duration, "Display.vibrate");
  }

  flashBacklight(duration: number): boolean {
    return this.startEffect("backlight", duration, "Display.flashBacklight");
  }

  private startEffect(type: "vibrate" | "backlight", ms: number, member: string): boolean {
    const duration = asInt(ms, member);
    if (duration < 0) throw new IllegalArgumentException(`${duration} is not a duration`);
    const { foreground } = STAGE.of(this.phone);
    if (foreground) this.phone.trace.record({ type, duration });
    return foreground;
  }
}

const DISPLAY = new Service(Display.on, { id: "display", type: "Display" });

declare({
  host: Display,
  java: `class javax.microedition.lcdui.Display
    static Display getDisplay(MIDlet)
    int getColor(int) @api(MIDP 2.0)
    int getBorderStyle(boolean) @api(MIDP 2.0)
    boolean isColor()
    int numColors()
    int numAlphaLevels() @api(MIDP 2.0)
    Displayable getCurrent()
    void setCurrent(Displayable)
    void setCurrent(Alert, Displayable)
    void setCurrentItem(Item) @api(MIDP 2.0)
    void callSerially(Runnable)
    boolean flashBacklight(int) @api(MIDP 2.0)
    boolean vibrate(int) @api(MIDP 2.0)
    int getBestImageWidth(int) @api(MIDP 2.0)
    int getBestImageHeight(int) @api(MIDP 2.0)`,
  saved: {
    version: 1,
    derived: withPhone,
  },
});
