import type { Area } from "../../device/Device.ts";
import { Graphics } from "../Graphics.ts";
import type { Look } from "../system/Look.ts";
import { PASSWORD } from "./constraints.ts";
import type { TextEditor } from "./TextEditor.ts";

/** An editor's text broken into lines. Unlike plain wrapping it keeps every character, so the caret can be placed. */
export class TextLines {
  private readonly text: string;
  private readonly starts = [0];

  constructor(
    private readonly editor: TextEditor,
    private readonly look: Look,
    width: number,
  ) {
    const { draft, caret } = editor.model;
    const mask = (_: string, at: number) => (editor.isPending && at === caret - 1 ? draft[at] : "*");
    const text = editor.model.has(PASSWORD) ? draft.replace(/./gs, mask) : draft;
    const { typeface } = look.font;
    this.text = text;
    let [start, wordStart, used] = [0, 0, 0];
    for (let at = 0; at < text.length; at++) {
      used += typeface.advance(text.charCodeAt(at));
      if (text[at] === "\n" || (used > width && at > start)) {
        start = wordStart = /\s/.test(text[at]) ? at + 1 : wordStart > start ? wordStart : at;
        this.starts.push(start);
        [at, used] = [start - 1, 0];
      } else if (text[at] === " ") wordStart = at + 1;
    }
  }

  get count(): number {
    return this.starts.length;
  }

  get caretLine(): number {
    return this.starts.findLastIndex((start) => start <= this.editor.model.caret);
  }

  /** Moves the caret a line up or down. Returns whether there was such a line. */
  step(lines: number): boolean {
    const line = this.caretLine + lines;
    if (line < 0 || line >= this.count) return false;
    this.placeCaret(line, this.xOf(this.caretLine, this.editor.model.caret));
    return true;
  }

  placeCaret(wantedLine: number, x: number): void {
    const line = Math.max(0, Math.min(wantedLine, this.count - 1));
    const last = line + 1 < this.count ? this.starts[line + 1] - 1 : this.text.length;
    let caret = this.starts[line];
    while (caret < last && this.xOf(line, caret) + this.xOf(line, caret + 1) < 2 * x) caret++;
    this.editor.change().caret = caret;
  }

  /** Draws the lines from `first` on that fit in `box`. */
  draw(g: Graphics, box: Area, first: number, hasCaret: boolean): void {
    const { look, editor, text, starts, caretLine } = this;
    const height = look.font.getHeight();
    const end = Math.min(this.count, first + Math.floor(box.height / height));
    const write = (part: string, color: number, x: number, y: number) => {
      g.setColor(color);
      g.drawString(part, x, y, Graphics.TOP | Graphics.LEFT);
    };
    g.setFont(look.font);
    for (let line = first; line < end; line++) {
      const y = box.y + (line - first) * height;
      write(text.slice(starts[line], starts[line + 1]).trimEnd(), look.colors.text, box.x, y);
      if (!hasCaret || !editor.isEditable || line !== caretLine) continue;
      const { caret } = editor.model;
      const x = box.x + this.xOf(line, caret);
      if (editor.isPending && caret > starts[line]) {
        const left = box.x + this.xOf(line, caret - 1);
        look.fill(g, "highlight", { x: left, y, width: x - left, height });
        write(text[caret - 1], look.colors.highlightText, left, y);
      } else look.fill(g, "text", { x, y, width: Math.ceil(height / 20), height });
    }
  }

  private xOf(line: number, position: number): number {
    return this.look.font.typeface.measure(this.text.slice(this.starts[line], position));
  }
}
