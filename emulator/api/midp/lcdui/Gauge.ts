import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { requireApi } from "../../cldc/levels.ts";
import { Item } from "./Item.ts";
import { CONTINUOUS_RUNNING, GaugeView, INCREMENTAL_UPDATING, INDEFINITE } from "./screens/GaugeView.ts";

export class Gauge extends Item {
  static readonly INDEFINITE = INDEFINITE;
  static readonly CONTINUOUS_IDLE = 0;
  static readonly INCREMENTAL_IDLE = 1;
  static readonly CONTINUOUS_RUNNING = CONTINUOUS_RUNNING;
  static readonly INCREMENTAL_UPDATING = INCREMENTAL_UPDATING;

  /** @internal */
  readonly [internal]: GaugeView;

  constructor(label: string | null, interactive: boolean, maxValue: number, initialValue: number) {
    super();
    const view = new GaugeView(this, label);
    view.isInteractive = interactive;
    view.max = checkMax(view, maxValue);
    view.setValue(checkValue(view, initialValue));
    this[internal] = view;
  }

  isInteractive(): boolean {
    return this[internal].isInteractive;
  }

  getValue(): number {
    return this[internal].value;
  }

  setValue(value: number): void {
    this[internal].setValue(checkValue(this[internal], value));
  }

  getMaxValue(): number {
    return this[internal].max;
  }

  setMaxValue(maxValue: number): void {
    const view = this[internal];
    const before = view.max;
    view.max = checkMax(view, maxValue);
    if (view.max === before) return;
    view.setValue(before === INDEFINITE || view.max === INDEFINITE ? 0 : Math.min(view.value, view.max));
  }
}

function checkMax(view: GaugeView, maxValue: number): number {
  const max = asInt(maxValue, "Gauge");
  if (max === INDEFINITE && !view.isInteractive) requireApi("MIDP 2.0", "Gauge.INDEFINITE");
  else if (max <= 0) throw new IllegalArgumentException(`${max} cannot be this gauge's maximum`);
  return max;
}

function checkValue({ max }: GaugeView, wanted: number): number {
  const value = asInt(wanted, "Gauge");
  if (max !== INDEFINITE) return Math.max(0, Math.min(value, max));
  if (value >= 0 && value <= INCREMENTAL_UPDATING) return value;
  throw new IllegalArgumentException(`${value} is not a state of an indefinite gauge`);
}

declare({
  host: Gauge,
  java: `class javax.microedition.lcdui.Gauge extends Item
    new(String, boolean, int, int)
    void setValue(int)
    int getValue()
    void setMaxValue(int)
    int getMaxValue()
    boolean isInteractive()`,
  saved: { version: 1, fields: { [internal]: "GaugeView" } },
});
