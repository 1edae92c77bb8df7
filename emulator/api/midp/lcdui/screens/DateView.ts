import { saveAs } from "../../../../kernel/forms.ts";
import type { Key } from "../../device/keys.ts";
import type { Graphics } from "../Graphics.ts";
import type { Item } from "../Item.ts";
import type { KeyPhase } from "../system/View.ts";
import { DATE, DateEditor, formatDate, TIME } from "./DateEditor.ts";
import { ItemView } from "./ItemView.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** A DateField: one line, which opens into wheels. */
export class DateView extends ItemView {
  mode: number = DATE;
  /** On the clock of the field's zone, or null if it is not set. */
  localTime: number | null = null;
  /** What the MIDlet last set, which is all that some phones ever give back. */
  givenTime: number | null = null;
  private editor: DateEditor | undefined;

  constructor(
    item: Item,
    label: string | null,
    readonly zoneOffset: number,
  ) {
    super(item, label);
  }

  /** Takes a value from the MIDlet. */
  give(localTime: number | null): void {
    this.givenTime = this.localTime = localTime === null ? null : this.trim(localTime);
    this.setEditor(undefined);
  }

  contentHeight(): number {
    const { rowHeight, padding } = this.look;
    return this.editor ? Math.max(2 * rowHeight + 4 * padding, rowHeight + 14) : rowHeight + 2;
  }

  get isFocusable(): boolean {
    return true;
  }

  leave(): void {
    if (this.editor) this.setEditor(undefined);
  }

  select(): void {
    const start = this.localTime ?? this.trim(this.phone.date + this.zoneOffset);
    this.setEditor(this.editor ? undefined : new DateEditor(start, this.mode));
    this.takeFromEditor();
  }

  key(phase: KeyPhase, key: Key): boolean {
    if (!this.editor || key === "fire") return false;
    if (phase !== "keyReleased") this.editor.key(key);
    this.takeFromEditor();
    return true;
  }

  tap(x: number, y: number): void {
    if (this.editor?.tap(this.look, this.boxOf(this.width), x, y)) this.takeFromEditor();
    else this.select();
  }

  paint(g: Graphics, width: number): void {
    const { look, editor, localTime, isFocused } = this;
    const box = this.boxOf(width);
    if (editor || !isFocused) look.panel(g, box);
    if (editor) editor.draw(g, look, { ...box, x: 2, width: width - 4 });
    else look.row(g, localTime === null ? "Not set" : formatDate(localTime, this.mode), box, isFocused, 1);
  }

  private boxOf(width: number) {
    return { x: 0, y: 0, width, height: this.contentHeight() };
  }

  private setEditor(editor: DateEditor | undefined): void {
    this.editor = editor;
    this.invalidate();
  }

  /** Every turn of a wheel counts at once, so a Command chosen in mid-edit sees what the player sees. */
  private takeFromEditor(): void {
    if (!this.editor || this.editor.localTime === this.localTime) return;
    this.localTime = this.editor.localTime;
    this.notifyStateChanged();
  }

  /** Drops what the mode does not show. */
  private trim(time: number): number {
    const unit = this.mode === DATE ? DAY_MS : MINUTE_MS;
    const whole = Math.floor(time / unit) * unit;
    return this.mode === TIME ? whole - Math.floor(whole / DAY_MS) * DAY_MS : whole;
  }
}

saveAs("DateView", DateView, {
  version: 1,
  fields: { zoneOffset: "int", mode: "1..3", localTime: "whole|null", givenTime: "whole|null", editor: "DateEditor?" },
  check: ({ localTime }) => !Number.isNaN(new Date(localTime ?? 0).getTime()),
});
