import { saveAs, saveRecordAs } from "../../../../kernel/forms.ts";
import type { Look } from "../system/Look.ts";
import type { PointerPhase } from "../system/View.ts";
import type { Direction, ItemOwner, ItemView, Span } from "./ItemView.ts";
import type { Cell, Page } from "./Page.ts";

/** What a viewport needs of its `ScreenView`. */
interface ScrolledScreen extends ItemOwner {
  readonly page: Page;
  readonly items: readonly ItemView[];
  readonly look: Look;
}

/** Which part of a screen's page shows and which item has the focus, and how arrows and a finger move the two. */
export class Viewport {
  scroll = 0;
  focus: ItemView | undefined;
  inSight: ItemView[] = [];
  /** Whether the focused item has been told, which it is only while the screen is up. */
  private hasEntered = false;
  /** The item to scroll to once the page is laid out. */
  private target: ItemView | undefined;
  private touch: { view?: ItemView; y: number; scroll: number; isDrag: boolean } | undefined;

  constructor(readonly screen: ScrolledScreen) {}

  get cells(): Cell[] {
    return this.screen.page.cellsIn(this.scroll, this.height);
  }

  private get height(): number {
    return this.screen.body.height;
  }

  /** Scrolls to an item at the next chance, and gives it the focus if it takes it. */
  reveal(view: ItemView): void {
    this.target = view;
    this.screen.redraw();
  }

  /** Brings the scroll, the focus and the items in sight into line with the page as it is now. */
  settle(): void {
    const { target } = this;
    if (this.focus && !this.focus.isFocusable) this.setFocus(undefined);
    if (target?.isFocusable) this.setFocus(target);
    this.target = undefined;
    if (target) this.scrollTo(target);
    this.scrollBy(0);

    const cells = this.cells.filter((cell) => cell.kind !== "label");
    const inSight = new Set(cells.map((cell) => cell.view));
    for (const view of this.inSight) if (!inSight.has(view)) view.hide();
    for (const { view, width, height } of cells) view.show(width, height);
    this.inSight = [...inSight];
    const place = this.focus && this.screen.page.placeOf(this.focus);
    const keepsFocus = place && this.shows(place);
    this.setFocus(keepsFocus ? this.focus : this.inSight.find((view) => view.isFocusable));
  }

  /** The screen is hidden. Under its own menu, an item keeps its place for the Command that is being chosen. */
  suspend(isUnderMenu: boolean): void {
    if (!isUnderMenu) this.leave();
    for (const view of this.inSight.splice(0)) view.hide();
    this.touch = undefined;
  }

  forget(view: ItemView): void {
    if (view === this.focus) this.setFocus(undefined);
    if (view === this.target) this.target = undefined;
    if (view === this.touch?.view) this.touch = undefined;
    if (!this.inSight.includes(view)) return;
    this.inSight = this.inSight.filter((other) => other !== view);
    view.hide();
  }

  /** An arrow first brings the rest of what is focused into sight, then moves within the item, then moves on. */
  move(direction: Direction): void {
    const { focus } = this;
    const span = focus && this.sightOf(focus);
    const hidden = span && this.shows(span) ? this.overhang(span, direction) : 0;
    if (hidden > 0) this.scrollBy(Math.min(hidden, this.step) * (direction === "up" ? -1 : 1));
    else if (focus?.traverse(direction)) this.reveal(focus);
    else this.moveOn(direction);
  }

  /** Gives the focus to the next item that takes it, or scrolls if that is too far off, so that nothing goes unread. */
  moveOn(direction: Direction): void {
    const { items, page } = this.screen;
    const sign = direction === "up" || direction === "left" ? -1 : 1;
    const reach = direction === "up" || direction === "down" ? this.step : 0;
    const from = this.focus ?? this.cells.at(sign > 0 ? 0 : -1)?.view;
    for (let index = from ? items.indexOf(from) : -1; items[index]; index += sign) {
      const view = items[index];
      const place = page.placeOf(view);
      if (!place || view === this.focus) continue;
      const distance = sign > 0 ? place.y - this.scroll - this.height : this.scroll - place.y - place.height;
      if (distance >= reach) break;
      // A short item beside a tall one may have been scrolled past, and going back to it would go round in circles.
      const isBehind = distance <= -this.height - place.height;
      if (!view.isFocusable || isBehind) continue;
      this.setFocus(view, direction);
      this.reveal(view);
      return;
    }
    this.scrollBy(sign * reach);
  }

  /** The point is within the body. */
  pointer(phase: PointerPhase, x: number, y: number): void {
    if (phase === "pointerPressed") this.press(x, y);
    const { touch } = this;
    if (!touch) return;
    const { view } = touch;
    const content = view && this.screen.page.placeOf(view)?.content;
    const [itemX, itemY] = [x - (content?.x ?? 0), y + this.scroll - (content?.y ?? 0)];
    view?.pointer(phase, itemX, itemY);
    touch.isDrag ||= !view?.holdsDrag && Math.abs(y - touch.y) > 2 * this.screen.look.padding;
    if (touch.isDrag) this.scrollBy(touch.scroll + touch.y - y - this.scroll);
    if (phase !== "pointerReleased") return;
    this.touch = undefined;
    if (!view || touch.isDrag) return;
    view.tap(itemX, itemY);
    if (view.owner === this.screen) this.reveal(view);
  }

  private press(x: number, y: number): void {
    const cells = y >= 0 && y < this.height ? this.screen.page.cellsIn(this.scroll + y, 1) : [];
    const hit = cells.find((cell) => cell.view.isFocusable && x >= cell.x && x < cell.x + cell.width);
    if (hit) this.setFocus(hit.view);
    this.touch = { view: hit?.kind === "label" ? undefined : hit?.view, y, scroll: this.scroll, isDrag: false };
  }

  private setFocus(view: ItemView | undefined, direction?: Direction): void {
    if (view !== this.focus) this.leave();
    this.focus = view;
    if (!view || this.hasEntered) return;
    this.hasEntered = true;
    view.enter(direction);
  }

  private leave(): void {
    if (this.hasEntered) this.focus?.leave();
    this.hasEntered = false;
  }

  /** About half a screen, in whole lines. */
  private get step(): number {
    const line = this.screen.look.font.getHeight();
    return line * Math.max(1, Math.round(this.height / line / 2));
  }

  private scrollBy(distance: number): void {
    this.scroll = Math.max(0, Math.min(this.scroll + distance, this.screen.page.height - this.height));
  }

  /** Scrolls as little as will show the item, or if it is too tall, its own part of interest. */
  private scrollTo(view: ItemView): void {
    const place = this.screen.page.placeOf(view);
    const sight = this.sightOf(view);
    if (!place || !sight) return;
    const { y, height } = place.height <= this.height ? place : sight;
    const flushWithBottom = y + height - this.height;
    // A thing taller than the screen is met at its nearer end, and left alone if it fills the screen already.
    const [least, most] = [Math.min(y, flushWithBottom), Math.max(y, flushWithBottom)];
    this.scroll = Math.max(least, Math.min(this.scroll, most));
  }

  /** What the item wants seen, on the page. Its first part takes the label along, if there is room. */
  private sightOf(view: ItemView): Span | undefined {
    const place = this.screen.page.placeOf(view);
    const sight = place?.content && view.sight(place.content.width);
    if (!place?.content || !sight) return place;
    const y = place.content.y + sight.y;
    const withLabel = { y: place.y, height: y + sight.height - place.y };
    return sight.y <= this.screen.look.padding && withLabel.height <= this.height ? withLabel : { ...sight, y };
  }

  private shows({ y, height }: Span): boolean {
    return y < this.scroll + this.height && y + height >= this.scroll + Math.min(height, 1);
  }

  private overhang({ y, height }: Span, direction: Direction): number {
    if (direction === "up") return this.scroll - y;
    return direction === "down" ? y + height - this.scroll - this.height : 0;
  }
}

saveAs("Viewport", Viewport, {
  version: 1,
  fields: {
    screen: "ScreenView",
    scroll: "whole",
    focus: "ItemView?",
    inSight: "List<ItemView>",
    hasEntered: "boolean",
    target: "ItemView?",
    touch: "ViewportTouch?",
  },
});

saveRecordAs("ViewportTouch", {
  version: 1,
  fields: { view: "ItemView?", y: "whole", scroll: "whole", isDrag: "boolean" },
});
