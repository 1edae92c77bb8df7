import { saveAs } from "../../../../kernel/forms.ts";
import type { Graphics } from "../Graphics.ts";
import { ChoiceView } from "./ChoiceView.ts";
import type { Direction, Span } from "./ItemView.ts";

/** A choice that shows only its selected element, until it is unfolded in place. */
export class PopupView extends ChoiceView {
  private isOpen = false;

  contentHeight(width: number): number {
    if (this.isOpen) return super.contentHeight(width);
    const element = this.choice.elements[this.choice.selectedIndex];
    return (element ? this.rowHeight(element, 1) : this.look.rowHeight) + 2;
  }

  enter(): void {}

  leave(): void {
    this.setOpen(false);
  }

  /** While it is open, it keeps the focus. Left and right close it as it was. */
  traverse(direction: Direction): boolean {
    if (!this.isOpen) return false;
    if (direction === "left" || direction === "right") this.setOpen(false);
    else super.traverse(direction);
    return true;
  }

  sight(width: number): Span | undefined {
    return this.isOpen ? super.sight(width) : undefined;
  }

  select(): void {
    if (this.isOpen) super.select();
    this.setOpen(!this.isOpen && this.choice.size > 0);
  }

  tap(x: number, y: number): void {
    if (this.isOpen) super.tap(x, y);
    else this.select();
  }

  paint(g: Graphics, width: number): void {
    if (this.isOpen) {
      super.paint(g, width);
      return;
    }
    const { look, choice, isFocused } = this;
    const box = { x: 0, y: 0, width, height: this.contentHeight(width) };
    const size = Math.max(3, look.rowHeight >> 2);
    const middle = width - size - look.padding - 2;
    const element = choice.elements[choice.selectedIndex];
    if (isFocused) look.highlight(g, box);
    else look.panel(g, box);
    if (element) this.drawElement(g, element, { ...box, x: 1, width: middle - size }, isFocused, [element.text]);
    g.setColor(look.colors[isFocused ? "highlightText" : "text"]);
    for (let row = 0; row < size; row++) g.fillRect(middle - row, ((box.height + size) >> 1) - row - 1, 2 * row + 1, 1);
  }

  private setOpen(isOpen: boolean): void {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    this.choice.highlighted = Math.max(0, this.choice.selectedIndex);
    this.invalidate();
  }
}

saveAs("PopupView", PopupView, { version: 1, fields: { isOpen: "boolean" } });
