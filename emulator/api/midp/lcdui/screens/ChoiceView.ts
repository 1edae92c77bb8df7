import { saveAs, saveRecordAs } from "../../../../kernel/forms.ts";
import type { Area } from "../../device/Device.ts";
import { Graphics } from "../Graphics.ts";
import type { Item } from "../Item.ts";
import { type ChoiceElement, type ChoiceModel, IMPLICIT, MULTIPLE, TEXT_WRAP_OFF } from "./ChoiceModel.ts";
import { type Direction, ItemView, type Span } from "./ItemView.ts";
import { wrapText } from "./wrapText.ts";

/** The elements of a choice, one under another: a ChoiceGroup, or the body of a List. */
export class ChoiceView extends ItemView {
  /** Where each row begins, and then where the last ends. Kept so that moving through a long list measures nothing. */
  measured: { width: number; tops: number[] } | undefined;
  private revealed = 0;

  constructor(
    item: Item | null,
    label: string | null,
    readonly choice: ChoiceModel,
  ) {
    super(item, label);
  }

  changed(): void {
    this.measured = undefined;
    this.invalidate();
    // A List follows its selection. A Form must not jump because the MIDlet set a value.
    if (!this.item && this.choice.highlighted !== this.revealed) this.owner?.viewport.reveal(this);
    this.revealed = this.choice.highlighted;
  }

  contentHeight(width: number): number {
    return this.topsAt(width)[this.choice.size];
  }

  get isFocusable(): boolean {
    return this.choice.size > 0 || super.isFocusable;
  }

  enter(direction: Direction | undefined): void {
    const { choice } = this;
    if (direction) choice.highlighted = direction === "up" || direction === "left" ? Math.max(0, choice.size - 1) : 0;
  }

  traverse(direction: Direction): boolean {
    const { choice } = this;
    const next = choice.highlighted + (direction === "up" ? -1 : 1);
    if (direction === "left" || direction === "right" || next < 0 || next >= choice.size) return false;
    choice.highlighted = next;
    return true;
  }

  sight(width: number): Span | undefined {
    const { highlighted, size } = this.choice;
    const tops = this.topsAt(width);
    this.revealed = highlighted;
    return size > 0 ? { y: tops[highlighted], height: tops[highlighted + 1] - tops[highlighted] } : undefined;
  }

  select(): void {
    if (this.choice.toggle()) this.notifyStateChanged();
  }

  tap(_x: number, y: number): void {
    const index = this.topsAt(this.width).findLastIndex((top) => top <= y);
    if (index < 0 || index >= this.choice.size) return;
    this.choice.highlighted = index;
    this.select();
  }

  paint(g: Graphics, width: number): void {
    const { choice } = this;
    const tops = this.topsAt(width);
    const [top, bottom] = [g.getClipY(), g.getClipY() + g.getClipHeight()];
    for (let index = 0; index < choice.size && tops[index] < bottom; index++) {
      if (tops[index + 1] <= top) continue;
      const box = { x: 0, y: tops[index], width, height: tops[index + 1] - tops[index] };
      const isHighlighted = this.isFocused && index === choice.highlighted;
      if (isHighlighted) this.look.highlight(g, box);
      g.setColor(this.look.colors[isHighlighted ? "highlightText" : "text"]);
      if (this.markRoom > 0) this.drawMark(g, box, choice.isSelected(index));
      const content = { ...box, x: this.markRoom, width: width - this.markRoom };
      this.drawElement(g, choice.elements[index], content, isHighlighted, this.linesOf(choice.elements[index], width));
    }
  }

  protected drawElement(g: Graphics, element: ChoiceElement, box: Area, isHighlighted: boolean, lines: string[]): void {
    const { look } = this;
    const { snapshot } = element;
    const font = element.font ?? look.font;
    const { x, width } = look.inset(box);
    const image = this.imageSize(element);
    if (snapshot) {
      const y = box.y + ((box.height - image.height) >> 1);
      g.drawRegion(snapshot, 0, 0, image.width, image.height, 0, x, y, Graphics.TOP | Graphics.LEFT);
    }
    const height = font.getHeight();
    const top = box.y + ((box.height - lines.length * height) >> 1);
    lines.forEach((text, line) => {
      const place = { x: x + image.room, y: top + line * height, width: width - image.room, height };
      look.label(g, text, font, isHighlighted ? "highlightText" : "text", place);
    });
  }

  protected rowHeight(element: ChoiceElement, lines: number): number {
    const { look } = this;
    const text = lines * (element.font ?? look.font).getHeight();
    // A finger needs more room than an eye does.
    const air = this.phone.device.screen.touch ? 2 * look.padding : look.padding;
    return Math.max(text + air, this.imageSize(element).height + look.padding);
  }

  /** An image is cut to leave the text half of the row, and so that a row fits on the screen. */
  private imageSize({ snapshot }: ChoiceElement) {
    const most = Math.min(this.look.pageWidth, this.phone.device.screen.canvas.height) >> 1;
    const width = Math.min(snapshot?.getWidth() ?? 0, most);
    return { width, height: Math.min(snapshot?.getHeight() ?? 0, most), room: width && width + this.look.padding };
  }

  private linesOf(element: ChoiceElement, width: number): string[] {
    const { text, font } = element;
    if (this.choice.fitPolicy === TEXT_WRAP_OFF) return [text];
    const room = width - this.markRoom - this.imageSize(element).room - 2 * this.look.padding;
    const lines = wrapText(text, font ?? this.look.font, Math.max(1, room));
    return lines.length > 0 ? lines.map(({ start, end }) => text.slice(start, end)) : [""];
  }

  private topsAt(width: number): number[] {
    if (this.measured?.width === width) return this.measured.tops;
    const tops = [0];
    for (const element of this.choice.elements) {
      tops.push(tops[tops.length - 1] + this.rowHeight(element, this.linesOf(element, width).length));
    }
    this.measured = { width, tops };
    return tops;
  }

  private get markSize(): number {
    return Math.max(7, Math.round(this.look.font.getHeight() * 0.65) | 1);
  }

  private get markRoom(): number {
    return this.choice.type === IMPLICIT ? 0 : this.markSize + this.look.padding + 1;
  }

  /** A check box, or a radio button. */
  private drawMark(g: Graphics, row: Area, isSelected: boolean): void {
    const size = this.markSize;
    const [x, y] = [this.look.padding, row.y + ((row.height - size) >> 1)];
    const gap = Math.max(2, size >> 2);
    if (this.choice.type !== MULTIPLE) {
      g.drawArc(x, y, size - 1, size - 1, 0, 360);
      if (isSelected) g.fillArc(x + gap, y + gap, size - 2 * gap, size - 2 * gap, 0, 360);
      return;
    }
    g.drawRect(x, y, size - 1, size - 1);
    const inner = size - 4;
    const [knee, weight] = [Math.floor(inner / 3), Math.max(2, size >> 2)];
    for (let column = 0; isSelected && column < inner; column++) {
      const rise = Math.min(Math.abs(column - knee), inner - weight);
      g.fillRect(x + 2 + column, y + 2 + inner - weight - rise, 1, weight);
    }
  }
}

saveAs("ChoiceView", ChoiceView, {
  version: 1,
  fields: { choice: "ChoiceModel", measured: "RowTops?", revealed: "count" },
  check: ({ choice, measured }) => !measured || measured.tops.length === choice.size + 1,
});

saveRecordAs("RowTops", { version: 1, fields: { width: "whole", tops: "List<count>" } });
