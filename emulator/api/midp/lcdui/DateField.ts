import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { Date as JavaDate } from "../../cldc/util/Date.ts";
import { TimeZone } from "../../cldc/util/TimeZone.ts";
import { Item } from "./Item.ts";
import { DATE, DATE_TIME, TIME } from "./screens/DateEditor.ts";
import { DateView } from "./screens/DateView.ts";

const FIRST_DAY = [0, Date.UTC(1970, 0, 2)];
/** The years that the field has digits for. */
const ALL_DAYS = [Date.parse("0001-01-01T00:00Z"), Date.UTC(10000, 0)];

export class DateField extends Item {
  static readonly DATE = DATE;
  static readonly TIME = TIME;
  static readonly DATE_TIME = DATE_TIME;

  /** @internal */
  readonly [internal]: DateView;

  constructor(label: string | null, mode: number, timeZone: TimeZone | null = null) {
    super();
    this[internal] = new DateView(this, label, (timeZone ?? TimeZone.getDefault()).getRawOffset());
    this[internal].mode = checkMode(mode);
  }

  /** Null until a value is set. */
  getDate(): JavaDate | null {
    const view = this[internal];
    const time = view.phone.hasQuirk("date-field-ignores-edits") ? view.givenTime : view.localTime;
    return time === null ? null : new JavaDate(time - view.zoneOffset);
  }

  /** In TIME mode, a date that is not on 1 January 1970 leaves the field unset. */
  setDate(date: JavaDate | null): void {
    const view = this[internal];
    const time = date ? date.getTime() + view.zoneOffset : Number.NaN;
    const [start, end] = view.mode === TIME ? FIRST_DAY : ALL_DAYS;
    view.give(time >= start && time < end ? time : null);
  }

  getInputMode(): number {
    return this[internal].mode;
  }

  setInputMode(mode: number): void {
    const view = this[internal];
    view.mode = checkMode(mode);
    view.give(view.localTime);
  }
}

function checkMode(mode: number): number {
  const value = asInt(mode, "DateField");
  if (value < DATE || value > DATE_TIME) throw new IllegalArgumentException(`${value} is not a DateField's mode`);
  return value;
}

declare({
  host: DateField,
  java: `class javax.microedition.lcdui.DateField extends Item
    new(String, int)
    new(String, int, TimeZone)
    Date getDate()
    void setDate(Date)
    int getInputMode()
    void setInputMode(int)`,
  saved: { version: 1, fields: { [internal]: "DateView" } },
});
