import type { Look } from "../system/Look.ts";
import * as Layout from "./directives.ts";
import type { ItemView } from "./ItemView.ts";
import { wrapText } from "./wrapText.ts";

/** One thing in a row: a line of a label, a line of flowing text, or an item's whole content. */
export interface Cell {
  readonly view: ItemView;
  readonly kind: "label" | "line" | "box";
  readonly text?: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** All the pixel rows of one item, label included, and the first cell of its content. */
export interface Place {
  y: number;
  height: number;
  content?: Cell;
}

interface Row {
  readonly bottom: number;
  readonly cells: readonly Cell[];
}

/** A screen's items packed into rows, by the rules that MIDP gives for a Form. */
export class Page {
  height = 0;
  private readonly rows: Row[] = [];
  private readonly places = new Map<ItemView, Place>();
  private cells: Cell[] = [];
  private room: number;
  private alignment = Layout.LEFT;
  /** Whether the open row follows a newline, so that another newline leaves it empty. */
  private followsNewline = true;

  constructor(
    private readonly look: Look,
    items: readonly ItemView[],
  ) {
    this.room = look.pageWidth;
    for (const view of items) this.add(view);
    this.endRow();
  }

  /** Undefined for an item that takes no room. */
  placeOf(view: ItemView): Place | undefined {
    return this.places.get(view);
  }

  /** The cells that reach into a band of pixel rows, in order. */
  cellsIn(top: number, height: number): Cell[] {
    const { rows } = this;
    let first = 0;
    for (let end = rows.length; first < end; ) {
      const middle = (first + end) >> 1;
      if (rows[middle].bottom <= top) first = middle + 1;
      else end = middle;
    }
    let end = first;
    while (end < rows.length && (rows[end - 1]?.bottom ?? 0) < top + height) end++;
    const cells = rows.slice(first, end).flatMap((row) => row.cells);
    return cells.filter((cell) => cell.y < top + height && cell.y + cell.height > top);
  }

  private add(view: ItemView): void {
    const { directives, flow, label, labelLines } = view;
    const { alignment: before } = this;
    const alignment = directives & Layout.HORIZONTAL || before;
    if (directives & Layout.NEWLINE_BEFORE || alignment !== before || label) this.endRow();
    this.alignment = alignment;
    for (const { start, end, width } of labelLines) {
      this.put(view, "label", width, this.look.labelFont.getHeight(), label?.slice(start, end));
      this.endRow();
    }

    if (flow) {
      const height = flow.font.getHeight();
      const lines = wrapText(flow.text, flow.font, this.look.pageWidth, this.room);
      lines.forEach(({ start, end, width, isBroken }, index) => {
        if (end > start) this.put(view, "line", width, height, flow.text.slice(start, end));
        else if (isBroken && this.followsNewline && this.cells.length === 0) this.put(view, "line", 0, height, "");
        if (index < lines.length - 1) this.endRow();
        if (isBroken) this.followsNewline = true;
      });
    } else {
      const width = directives & Layout.SHRINK ? view.minimumWidth : view.preferredWidth;
      if (width > this.room) this.endRow();
      this.put(view, "box", width, 0);
    }

    // A MIDP 1.0 image is aligned on a row of its own, and leaves what follows as it was.
    if (view.alignsAlone && alignment !== before) {
      this.endRow();
      this.alignment = before;
    } else if (directives & Layout.NEWLINE_AFTER) this.endRow();
  }

  private put(view: ItemView, kind: Cell["kind"], width: number, height: number, text?: string): void {
    this.cells.push({ view, kind, text, x: 0, y: 0, width, height });
    this.room -= width;
  }

  private endRow(): void {
    const { cells } = this;
    if (cells.length === 0) return;
    const boxes = cells.filter((cell) => cell.kind === "box");
    const spare = Math.max(0, widen(boxes, this.room));
    for (const box of boxes) {
      const { view, width } = box;
      box.height = view.directives & Layout.VSHRINK ? view.minContentHeight(width) : view.preferredHeight(width);
    }
    const height = cells.reduce((tallest, cell) => Math.max(tallest, cell.height), 0);
    const top = this.height + (height > 0 ? this.gapBefore(cells) : 0);
    let x = this.alignment === Layout.LEFT ? 0 : this.alignment === Layout.RIGHT ? spare : spare >> 1;
    for (const cell of cells) {
      if (cell.kind === "box") heighten(cell, height);
      const vertical = cell.view.layout & Layout.VERTICAL;
      const slack = height - cell.height;
      cell.x = x;
      cell.y = top + (vertical === Layout.TOP ? 0 : vertical === Layout.VERTICAL ? slack >> 1 : slack);
      x += cell.width;
      this.note(cell);
    }
    this.height = top + height;
    if (height > 0) this.rows.push({ bottom: this.height, cells });
    this.cells = [];
    this.room = this.look.pageWidth;
    this.followsNewline = false;
  }

  /** Lines of text lie close, as does an item under its label. Everything else has air around it. */
  private gapBefore(cells: readonly Cell[]): number {
    const above = this.rows.at(-1)?.cells;
    if (!above) return 0;
    if (above[0].kind === "label" && above[0].view === cells[0].view) return cells[0].kind === "box" ? 1 : 0;
    const isBox = (cell: Cell) => cell.kind === "box";
    return cells[0].kind === "label" || cells.some(isBox) || above.some(isBox) ? this.look.padding : 0;
  }

  private note(cell: Cell): void {
    const place: Place = this.places.get(cell.view) ?? { y: cell.y, height: 0 };
    place.height = cell.y + cell.height - place.y;
    if (cell.kind !== "label") place.content ??= cell;
    this.places.set(cell.view, place);
  }
}

/** Shares a row's spare room among the boxes that were shrunk, then those that expand. Returns what is left. */
function widen(boxes: readonly Cell[], room: number): number {
  const shrunk = boxes.filter(({ view }) => view.directives & Layout.SHRINK);
  let owed = shrunk.reduce((sum, { view, width }) => sum + view.preferredWidth - width, 0);
  for (const box of shrunk) {
    const due = box.view.preferredWidth - box.width;
    const share = room >= owed ? due : Math.floor((room * due) / owed);
    box.width += share;
    room -= share;
    owed -= due;
  }
  const expanding = boxes.filter(({ view }) => view.directives & Layout.EXPAND);
  expanding.forEach((box, index) => {
    const share = Math.floor(room / (expanding.length - index));
    box.width += share;
    room -= share;
  });
  return room;
}

function heighten(box: Cell, rowHeight: number): void {
  const { view, width } = box;
  if (view.directives & Layout.VEXPAND) box.height = rowHeight;
  else if (view.directives & Layout.VSHRINK) box.height = Math.min(rowHeight, view.preferredHeight(width));
}
