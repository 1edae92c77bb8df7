import { saveAs } from "../../../../kernel/forms.ts";
import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import { Graphics } from "../Graphics.ts";
import type { Look } from "../system/Look.ts";

export const [DATE, TIME, DATE_TIME] = [1, 2, 3] as const;

const [DAY, MONTH, YEAR, HOUR, MINUTE] = [0, 1, 2, 3, 4];
const RANGES = [
  [1, 31],
  [1, 12],
  [1, 9999],
  [0, 23],
  [0, 59],
];
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

function partsOf(localTime: number): number[] {
  const date = new Date(localTime);
  return [date.getUTCDate(), date.getUTCMonth() + 1, date.getUTCFullYear(), date.getUTCHours(), date.getUTCMinutes()];
}

const textOf = (part: number, value: number) => (part === MONTH ? MONTHS[value - 1] : String(value).padStart(2, "0"));

/** As in `12 Oct 2006 14:05`. */
export function formatDate(localTime: number, mode: number): string {
  const [day, month, year, hour, minute] = partsOf(localTime).map((value, part) => textOf(part, value));
  return [mode & DATE ? `${day} ${month} ${year}` : "", mode & TIME ? `${hour}:${minute}` : ""].join(" ").trim();
}

/** A row of wheels, one for each part of a date, which the arrows turn and the digits set. */
export class DateEditor {
  readonly values: number[];
  readonly parts: number[];
  part: number;
  digits = "";

  constructor(localTime: number, mode: number) {
    this.values = partsOf(localTime);
    this.parts = [...(mode & DATE ? [DAY, MONTH, YEAR] : []), ...(mode & TIME ? [HOUR, MINUTE] : [])];
    [this.part] = this.parts;
  }

  /** A day past the month's end counts as its last, but is remembered in case the month changes again. */
  get localTime(): number {
    const [day, month, year, hour, minute] = this.values;
    const date = new Date(0);
    date.setUTCFullYear(year, month, 0);
    date.setUTCDate(Math.min(day, date.getUTCDate()));
    return date.setUTCHours(hour, minute);
  }

  key(key: Key): void {
    if (key === "up" || key === "down") this.turn(key === "up" ? 1 : -1);
    else if (key === "left" || key === "right") this.move(key === "left" ? -1 : 1);
    else if (/\d/.test(key)) this.enter(key);
  }

  /** A tap above or below a wheel turns it. Returns whether it did. */
  tap(look: Look, box: Area, x: number, y: number): boolean {
    const column = this.columns(look, box).findLastIndex((cell) => cell.x <= x);
    const third = Math.floor((3 * (y - box.y)) / box.height);
    this.part = this.parts[Math.max(0, column)];
    if (third === 0 || third === 2) this.turn(1 - third);
    return third === 0 || third === 2;
  }

  draw(g: Graphics, look: Look, box: Area): void {
    const values = partsOf(this.localTime);
    const font = this.fontFor(look, box);
    const size = Math.max(3, look.rowHeight >> 2);
    this.columns(look, box).forEach((cell, column) => {
      const part = this.parts[column];
      const isCurrent = part === this.part;
      const text = isCurrent && this.digits ? this.digits : textOf(part, values[part]);
      const face = { ...cell, y: cell.y + ((cell.height - look.rowHeight) >> 1), height: look.rowHeight };
      if (isCurrent) look.highlight(g, face);
      look.label(g, text, font, isCurrent ? "highlightText" : "text", face, Graphics.HCENTER);
      if (part === MINUTE) look.label(g, ":", font, "text", { ...face, x: face.x - 5, width: 10 }, Graphics.HCENTER);
      g.setColor(look.colors.text);
      for (let row = 0; row < size; row++) {
        const x = cell.x + (cell.width >> 1) - row;
        g.fillRect(x, face.y - look.padding - size + row, 2 * row + 1, 1);
        g.fillRect(x, face.y + face.height + look.padding + size - 1 - row, 2 * row + 1, 1);
      }
    });
  }

  private fontFor(look: Look, box: Area) {
    return this.parts.length > 3 && look.font.stringWidth("00 May 0000 00 : 00") > box.width ? look.barFont : look.font;
  }

  private columns(look: Look, box: Area): Area[] {
    const font = this.fontFor(look, box);
    const widths = this.parts.map((part) => font.stringWidth(part === MONTH ? "May" : part === YEAR ? "0000" : "00"));
    const spare = box.width - widths.reduce((sum, width) => sum + width);
    const gap = Math.min(look.rowHeight, Math.floor(spare / widths.length));
    let x = box.x + ((spare - gap * widths.length) >> 1);
    return widths.map((width) => {
      x += width + gap;
      return { ...box, x: x - width - gap, width: width + gap };
    });
  }

  private turn(step: number): void {
    const { part } = this;
    const [least, most] = RANGES[part];
    const wrap = (value: number) => (value > most ? least : value < least ? most : value);
    const before = partsOf(this.localTime)[part];
    this.values[part] = wrap(before + step);
    // Past the last day of a short month.
    if (partsOf(this.localTime)[part] === before) this.values[part] = least;
    this.digits = "";
  }

  private move(step: number): void {
    const { parts } = this;
    this.part = parts[(parts.indexOf(this.part) + step + parts.length) % parts.length];
    this.digits = "";
  }

  private enter(digit: string): void {
    const [least, most] = RANGES[this.part];
    this.digits += digit;
    const value = Number(this.digits);
    this.values[this.part] = Math.max(least, Math.min(value, most));
    if (this.digits.length === String(most).length || value * 10 > most) this.move(1);
  }
}

saveAs("DateEditor", DateEditor, {
  version: 1,
  fields: { values: "List<int>", parts: "List<0..4>", part: "0..4", digits: "string" },
  check: ({ values, parts, part, digits }) =>
    parts.includes(part) &&
    /^\d{0,4}$/.test(digits) &&
    values.length === RANGES.length &&
    RANGES.every(([least, most], at) => values[at] >= least && values[at] <= most),
});
