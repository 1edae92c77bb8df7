import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { ArrayIndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { cpu } from "../../../jvm/runtime/cpu.ts";
import { type Long, ladd } from "../../../jvm/runtime/longs.ts";
import { oneOf, saveAs } from "../../../kernel/forms.ts";
import { internal } from "../../../kernel/internal.ts";
import { once } from "../../../kernel/journal.ts";
import { System } from "../lang/System.ts";
import { Calendar } from "./Calendar.ts";
import { Date as JavaDate } from "./Date.ts";
import { TimeZone } from "./TimeZone.ts";

const FIELD_COUNT = 15;
const FIELDS = [
  ...[Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_WEEK, Calendar.AM_PM, Calendar.HOUR],
  ...[Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND],
];

/** Java's `Calendar`, which leaves it to a subclass to turn a time into fields and back. */
abstract class AbstractCalendar {
  fields = new Int32Array(FIELD_COUNT);
  isSet = new Uint8Array(FIELD_COUNT);
  time: Long;
  /** The fields set since `time` was right, in order: where two disagree, the later wins. */
  protected changed: number[] = [];
  private areFieldsRight = false;

  constructor(protected zone = TimeZone.getDefault()) {
    cpu.settle();
    this.time = System.currentTimeMillis();
  }

  protected abstract computeFields(): void;
  protected abstract computeTime(): void;

  getTimeInMillis(): Long {
    once(() => {
      if (this.changed.length === 0) return;
      this.computeTime();
      this.setTimeInMillis(this.time);
    });
    return this.time;
  }

  setTimeInMillis(time: Long): void {
    this.time = time;
    this.changed = [];
    this.areFieldsRight = false;
  }

  getTime(): JavaDate {
    return new JavaDate(this.getTimeInMillis());
  }

  setTime(date: JavaDate): void {
    this.setTimeInMillis(notNull(date, "the date")[internal]);
  }

  getTimeZone(): TimeZone {
    return this.zone;
  }

  setTimeZone(zone: TimeZone): void {
    notNull(zone, "the time zone");
    // Once a field has been set, the fields stand and the time gives way, until it is next read.
    if (this.changed.length > 0) this.time = ladd(this.time, this.zone.getRawOffset() - zone.getRawOffset());
    else this.areFieldsRight = false;
    this.zone = zone;
  }

  get(field: number): number {
    checkField(field);
    this.getTimeInMillis();
    this.refreshFields();
    return this.fields[field];
  }

  set(field: number, value: number): void {
    checkField(field);
    this.refreshFields();
    this.fields[field] = value;
    this.isSet[field] = 1;
    this.changed = [...this.changed.filter((other) => other !== field), field];
  }

  equals(other: unknown): boolean {
    if (!(other instanceof AbstractCalendar)) return false;
    return this.getTimeInMillis() === other.getTimeInMillis() && this.zone.getID() === other.zone.getID();
  }

  before(when: unknown): boolean {
    return when instanceof AbstractCalendar && this.getTimeInMillis() < when.getTimeInMillis();
  }

  after(when: unknown): boolean {
    return when instanceof AbstractCalendar && this.getTimeInMillis() > when.getTimeInMillis();
  }

  private refreshFields(): void {
    if (once(() => this.areFieldsRight)) return;
    this.areFieldsRight = true;
    once(() => this.computeFields());
  }
}

// The names of the fields, months and days.
Object.assign(AbstractCalendar, Calendar);

export class GregorianCalendar extends AbstractCalendar {
  protected computeFields(): void {
    const calendar = this.atTime();
    for (const field of FIELDS) this.fields[field] = calendar.get(field);
  }

  protected computeTime(): void {
    const calendar = this.atTime();
    for (const field of this.changed) calendar.set(field, this.fields[field]);
    this.time = calendar.getTime()[internal];
  }

  private atTime(): Calendar {
    const calendar = Calendar.getInstance(this.zone);
    calendar.setTime(new JavaDate(this.time));
    return calendar;
  }
}

function checkField(field: number): void {
  if (!FIELDS.includes(field)) throw new ArrayIndexOutOfBoundsException(`${field} is not a field of Calendar`);
}

declare({
  host: AbstractCalendar,
  java: `abstract class java.util.Calendar
    protected int[] fields
    protected boolean[] isSet
    protected long time
    protected new()
    final Date getTime() @waits
    final void setTime(Date)
    protected long getTimeInMillis() @waits
    protected void setTimeInMillis(long)
    TimeZone getTimeZone()
    void setTimeZone(TimeZone) @waits
    final int get(int) @waits
    final void set(int, int) @waits
    boolean equals(Object) @waits
    boolean before(Object) @waits
    boolean after(Object) @waits
    protected abstract void computeFields() @overridable
    protected abstract void computeTime() @overridable`,
  natives: {
    "static Calendar getInstance()": () => new GregorianCalendar(),
    "static Calendar getInstance(TimeZone)": (zone: TimeZone) => new GregorianCalendar(notNull(zone, "the time zone")),
  },
  saved: {
    version: 1,
    fields: {
      zone: "TimeZone",
      fields: "Int32Array",
      isSet: "Uint8Array",
      time: "long",
      changed: `List<${oneOf(FIELDS)}>`,
      areFieldsRight: "boolean",
    },
    check: ({ fields, isSet }) => Math.min(fields.length, isSet.length) >= FIELD_COUNT,
  },
});

saveAs("GregorianCalendar", GregorianCalendar, { version: 1 });
