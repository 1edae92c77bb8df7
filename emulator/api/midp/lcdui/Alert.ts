import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import type { AlertType } from "./AlertType.ts";
import type { Command } from "./Command.ts";
import type { Gauge } from "./Gauge.ts";
import type { Image } from "./Image.ts";
import { Screen } from "./Screen.ts";
import { AlertView, DEFAULT_TIMEOUT, DISMISS, FOREVER } from "./screens/AlertView.ts";
import type { GaugeView } from "./screens/GaugeView.ts";

export class Alert extends Screen {
  static readonly FOREVER = FOREVER;
  static readonly DISMISS_COMMAND = DISMISS;

  /** @internal */
  readonly [internal]: AlertView = new AlertView(this);

  constructor(title: string | null);
  constructor(title: string | null, text: string | null, image: Image | null, type: AlertType | null);
  constructor(
    title: string | null,
    text: string | null = null,
    image: Image | null = null,
    type: AlertType | null = null,
  ) {
    super();
    const view = this[internal];
    view.title = title;
    view.message.text = text;
    view.picture.setImage(image);
    view.alertType = type;
    view.arrange();
  }

  getDefaultTimeout(): number {
    return DEFAULT_TIMEOUT;
  }

  /** `FOREVER` also for an alert that has to scroll, or has a choice of Commands. */
  getTimeout(): number {
    return this[internal].isModal ? FOREVER : this[internal].timeout;
  }

  setTimeout(time: number): void {
    const timeout = asInt(time, "Alert.setTimeout");
    if (timeout <= 0 && timeout !== FOREVER) throw new IllegalArgumentException(`${timeout} is not a timeout`);
    this[internal].timeout = timeout;
  }

  getType(): AlertType | null {
    return this[internal].alertType as AlertType | null;
  }

  setType(type: AlertType | null): void {
    this[internal].alertType = type;
    this[internal].arrange();
  }

  getString(): string | null {
    return this[internal].message.text;
  }

  setString(str: string | null): void {
    this[internal].message.text = str;
    this[internal].arrange();
  }

  getImage(): Image | null {
    return this[internal].picture.image;
  }

  setImage(img: Image | null): void {
    this[internal].picture.setImage(img);
    this[internal].arrange();
  }

  getIndicator(): Gauge | null {
    return (this[internal].indicator?.item ?? null) as Gauge | null;
  }

  setIndicator(indicator: Gauge | null): void {
    const gauge = indicator?.[internal];
    if (gauge === this[internal].indicator) return;
    const fault = gauge && unfitness(gauge);
    if (fault) throw new IllegalArgumentException(`a Gauge that ${fault} cannot be an indicator`);
    this[internal].indicator = gauge;
    this[internal].arrange();
  }

  addCommand(command: Command): void {
    if (command !== DISMISS) super.addCommand(command);
  }
}

function unfitness(gauge: GaugeView): string | undefined {
  if (gauge.isInteractive) return "is interactive";
  if (gauge.owner) return "is in a Form or an Alert already";
  if (gauge.commands.length > 0 || gauge.listener) return "has Commands or their listener";
  if (gauge.label !== null) return "has a label";
  return gauge.layout !== 0 || gauge.lockedWidth >= 0 || gauge.lockedHeight >= 0 ? "has a layout or a size" : undefined;
}

declare({
  host: Alert,
  java: `class javax.microedition.lcdui.Alert extends Screen
    static final Command DISMISS_COMMAND
    new(String)
    new(String, String, Image, AlertType)
    int getDefaultTimeout()
    int getTimeout()
    void setTimeout(int)
    AlertType getType()
    void setType(AlertType)
    String getString() @kept
    void setString(String)
    Image getImage()
    void setImage(Image)
    void setIndicator(Gauge) @api(MIDP 2.0)
    Gauge getIndicator() @api(MIDP 2.0)
    void addCommand(Command) @api(MIDP 2.0)
    void setCommandListener(CommandListener) @api(MIDP 2.0)`,
  saved: { version: 1, fields: { [internal]: "AlertView" } },
});
