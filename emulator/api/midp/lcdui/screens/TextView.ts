import { saveAs } from "../../../../kernel/forms.ts";
import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import { Graphics } from "../Graphics.ts";
import type { Item } from "../Item.ts";
import type { KeyPhase } from "../system/View.ts";
import { type Direction, ItemView } from "./ItemView.ts";
import { TextEditor } from "./TextEditor.ts";
import { TextLines } from "./TextLines.ts";
import type { TextModel } from "./TextModel.ts";

/** A framed text with a caret. It grows with its text as far as the screen allows, and then scrolls within itself. */
export class TextView extends ItemView {
  readonly editor: TextEditor;
  protected firstLine = 0;

  constructor(item: Item | null, label: string | null, model: TextModel) {
    super(item, label);
    this.editor = new TextEditor(model, this);
  }

  changed(): void {
    const { isPending, multiTap } = this.editor;
    this.wakeAt = isPending ? multiTap.pendingUntil : Infinity;
    this.invalidate();
  }

  edited(): void {
    this.notifyStateChanged();
  }

  wake(): void {
    this.invalidate();
  }

  contentHeight(width: number): number {
    const line = this.look.font.getHeight();
    const room = (this.owner?.body.height ?? 0) - this.labelHeight - 4;
    return line * Math.max(1, Math.min(this.linesAt(width).count, Math.floor(room / line))) + 4;
  }

  get needsKeys(): boolean {
    return true;
  }

  get isFocusable(): boolean {
    return true;
  }

  get takesText(): boolean {
    return this.editor.isEditable;
  }

  leave(): void {
    this.editor.change();
  }

  key(phase: KeyPhase, key: Key): boolean {
    return this.editor.key(phase, key);
  }

  type(text: string): void {
    this.editor.type(text);
  }

  traverse(direction: Direction): boolean {
    if (direction === "left" || direction === "right") return false;
    const lines = this.linesAt(this.width);
    const step = direction === "up" ? -1 : 1;
    if (this.editor.isEditable) return lines.step(step);
    // With no caret to follow, the arrows scroll.
    const first = this.firstLine + step;
    const shown = this.shownLines(this.textBox(this.width, this.contentHeight(this.width)));
    if (first < 0 || first + shown > lines.count) return false;
    this.firstLine = first;
    return true;
  }

  tap(x: number, y: number): void {
    const box = this.textBox(this.width, 0);
    const line = this.firstLine + Math.floor((y - box.y) / this.look.font.getHeight());
    this.linesAt(this.width).placeCaret(line, x - box.x);
  }

  paint(g: Graphics, width: number, height: number): void {
    const { look, editor, isFocused } = this;
    const inside = look.panel(g, { x: 0, y: 0, width, height });
    const box = this.textBox(width, height);
    this.drawText(g, box, width);
    if (!isFocused) return;
    g.setColor(look.colors.highlight);
    g.drawRect(0, 0, width - 1, height - 1);
    if (!look.isCramped) g.drawRect(1, 1, width - 3, height - 3);
    if (!editor.isEditable) return;
    if (editor.model.draft === "") look.label(g, "* deletes", look.barFont, "text", look.inset(box), Graphics.RIGHT);
    this.drawBadge(g, { ...inside, height: look.font.getHeight() });
  }

  /** Where the lines go. Room for the badge is always kept, so that they do not shift with the focus. */
  protected textBox(width: number, height: number): Area {
    const x = this.look.padding + 2;
    const badge = this.editor.isEditable ? this.badgeWidth("ABC") : 0;
    return { x, y: 2, width: width - x - badge - 4, height: height - 4 };
  }

  /** Returns how many lines there are, and how many show. */
  protected drawText(g: Graphics, box: Area, width: number): { count: number; shown: number } {
    const lines = this.linesAt(width);
    const { count, caretLine } = lines;
    const shown = this.shownLines(box);
    if (this.editor.isEditable) this.firstLine = Math.max(caretLine - shown + 1, Math.min(this.firstLine, caretLine));
    this.firstLine = Math.max(0, Math.min(this.firstLine, count - shown));
    lines.draw(g, box, this.firstLine, this.isFocused);
    return { count, shown };
  }

  /** The input mode, or what went wrong, at the right of `line`. Returns its width. */
  protected drawBadge(g: Graphics, line: Area): number {
    const { look, editor } = this;
    const text = editor.complaint ?? (editor.isEditable ? editor.multiTap.mode : "Read only");
    const width = Math.max(this.badgeWidth(text), this.badgeWidth("ABC"));
    const badge = { ...line, x: line.x + line.width - width, width };
    look.fill(g, "highlight", badge);
    look.label(g, text, look.barFont, "highlightText", badge, Graphics.HCENTER);
    return width;
  }

  private badgeWidth(text: string): number {
    return this.look.barFont.stringWidth(text) + 2 * this.look.padding + 1;
  }

  private shownLines(box: Area): number {
    return Math.max(1, Math.floor(box.height / this.look.font.getHeight()));
  }

  private linesAt(width: number): TextLines {
    return new TextLines(this.editor, this.look, this.textBox(width, 0).width);
  }
}

saveAs("TextView", TextView, { version: 1, fields: { editor: "TextEditor", firstLine: "count" } });
