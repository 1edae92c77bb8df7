import type { Activity } from "../../../../kernel/Activity.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import type { Command } from "../Command.ts";
import { Graphics } from "../Graphics.ts";
import { LOOK, type Look } from "../system/Look.ts";
import { PAINTER } from "../system/Painter.ts";
import { STAGE } from "../system/Stage.ts";
import { StagedView } from "../system/StagedView.ts";
import type { KeyPhase, PointerPhase } from "../system/View.ts";
import type { ItemOwner, ItemView } from "./ItemView.ts";
import { Page } from "./Page.ts";
import { Refresh } from "./Refresh.ts";
import { Viewport } from "./Viewport.ts";

/** A page follows from its items alone, so it is no part of the phone's state, nor of the MIDlet's heap. */
const pages = new WeakMap<ScreenView, Page>();

/**
 * The phone's side of a Screen: a title over a scrolling body of items. A Screen with one body, such as a List, gives it
 * with `insert(0, body)`.
 */
export class ScreenView extends StagedView implements ItemOwner {
  readonly items: ItemView[] = [];
  readonly viewport: Viewport = new Viewport(this);
  /** The callbacks that are due, in order. */
  readonly calls: Activity[] = [];
  /** Whether an item may have a `measureCall` to make. */
  needsMeasuring = false;
  private itemsNeedingKeys = 0;

  get look(): Look {
    return LOOK.of(this.phone);
  }

  /** A finger is enough for most items, so the keys make way for them. */
  get keypad(): Area | null {
    return this.itemsNeedingKeys > 0 ? super.keypad : null;
  }

  /** Where the LCD has no strip for the soft keys' labels, the screen leaves them room. */
  get area(): Area {
    const { normalArea, look } = this;
    return look.hasSoftBar ? normalArea : { ...normalArea, height: normalArea.height - look.barHeight };
  }

  /** Where the items show, within `area`. */
  get body(): Area {
    const { look } = this;
    const margin = look.isCramped ? 0 : look.padding;
    const y = (this.heading ? look.barHeight : 0) + margin;
    return { x: look.padding, y, width: look.pageWidth, height: this.area.height - y - margin };
  }

  get size(): Area {
    return this.body;
  }

  /** A status bar that is tall enough holds the title itself. */
  get caption(): string | null {
    return this.phone.device.screen.canvas.y >= 2 * this.look.barHeight ? this.title || null : null;
  }

  private get heading(): string | null {
    return this.caption ? null : this.title;
  }

  get page(): Page {
    const page = pages.get(this) ?? new Page(this.look, this.items);
    pages.set(this, page);
    return page;
  }

  insert(index: number, view: ItemView): void {
    this.items.splice(index, 0, view);
    view.owner = this;
    this.countKeyUser(view, 1);
    this.invalidate();
  }

  remove(index: number, count = 1): void {
    for (const view of this.items.splice(index, count)) {
      this.viewport.forget(view);
      view.owner = undefined;
      this.countKeyUser(view, -1);
    }
    this.invalidate();
  }

  private countKeyUser(view: ItemView, change: number): void {
    if (!view.needsKeys) return;
    this.itemsNeedingKeys += change;
    super.changed();
  }

  /** The items have to be measured and laid out again. */
  invalidate(): void {
    this.needsMeasuring = true;
    this.relayOut();
  }

  relayOut(): void {
    pages.delete(this);
    this.redraw();
  }

  redraw(): void {
    if (this.isShown) this.repaint(0, 0, this.area.width, this.area.height);
  }

  changed(): void {
    super.changed();
    this.redraw();
  }

  /** Queues a callback into the MIDlet, to run as soon as the present input has been dealt with. */
  call(callback: Activity | undefined): void {
    if (callback) this.calls.push(callback);
  }

  /** The callback that tells of a change in an item's value. Only a Form has one. */
  stateChangeCall(_item: object): Activity | undefined {
    return undefined;
  }

  protected get ownCommands(): readonly Command[] {
    const { focus } = this.viewport;
    return focus ? [...new Set([...focus.ownCommands, ...focus.commands, ...this.commands])] : this.commands;
  }

  commandCall(command: Command): Activity | undefined {
    const { focus } = this.viewport;
    if (focus?.ownCommands.includes(command)) {
      focus.runOwnCommand(command);
      focus.reveal();
    } else if (focus?.commands.includes(command)) focus.invoke(command);
    else return super.commandCall(command);
    return new Refresh(this);
  }

  show(): Activity {
    return new Refresh(this);
  }

  hide(): Activity {
    this.viewport.suspend(STAGE.of(this.phone).menu !== undefined);
    return new Refresh(this);
  }

  key(phase: KeyPhase, key: Key): Activity | undefined {
    const { viewport } = this;
    const { focus } = viewport;
    const isArrow = key === "up" || key === "down" || key === "left" || key === "right";
    if (focus?.key(phase, key)) focus.reveal();
    else if (isArrow && phase !== "keyReleased") viewport.move(key);
    else if (key === "fire" && phase === "keyPressed") this.select();
    else return undefined;
    this.redraw();
    return new Refresh(this);
  }

  protected select(): void {
    this.viewport.focus?.select();
    this.viewport.focus?.reveal();
  }

  pointer(phase: PointerPhase, x: number, y: number): Activity {
    this.viewport.pointer(phase, x - this.body.x, y - this.body.y);
    this.redraw();
    return new Refresh(this);
  }

  get takesText(): boolean {
    return this.viewport.focus?.takesText ?? false;
  }

  type(text: string): Activity | undefined {
    if (!this.takesText) return undefined;
    this.viewport.focus?.type(text);
    this.viewport.focus?.reveal();
    return new Refresh(this);
  }

  get wakeAt(): number {
    return this.viewport.inSight.reduce((soonest, view) => Math.min(soonest, view.wakeAt), super.wakeAt);
  }

  wake(): Activity | undefined {
    super.wake();
    const due = this.viewport.inSight.filter((view) => view.wakeAt <= this.phone.clock.now);
    for (const view of due) {
      view.wakeAt = Infinity;
      view.wake();
    }
    return due.length > 0 ? new Refresh(this) : undefined;
  }

  paint(): Activity {
    return new Refresh(this, true);
  }

  /** How far below the top of the body the page begins. */
  protected get pageTop(): number {
    return -this.viewport.scroll;
  }

  draw(): void {
    const { look, body, page, viewport, heading } = this;
    const g = Graphics.on(PAINTER.of(this.phone).back);
    const whole = { ...this.area, x: 0, y: 0 };
    look.fill(g, "background", whole);
    if (heading) look.heading(g, heading, whole);
    const track = { ...body, x: 0, width: whole.width };
    if (page.height > body.height) look.scrollBar(g, track, viewport.scroll, body.height, page.height);

    const top = body.y + this.pageTop;
    for (const { view, kind, text, x, y, width, height } of viewport.cells) {
      g.reset(whole.width, whole.height, body.x, body.y, body.width, body.height);
      g.translate(body.x + x, top + y);
      if (kind === "box") g.clipRect(0, 0, width, height);
      g.setColor(look.colors.text);
      g.setFont(kind === "label" ? look.labelFont : look.font);
      if (kind === "label") g.drawString(text ?? "", 0, 0, Graphics.TOP | Graphics.LEFT);
      else view.paint(g, width, height, text);
    }
  }
}

saveAs("ScreenView", ScreenView, {
  version: 1,
  isAbstract: true,
  fields: { items: "List<ItemView>", viewport: "Viewport", calls: "List<Callback|Refresh>", needsMeasuring: "boolean" },
  derived: ({ items }) => ({ itemsNeedingKeys: items.filter(({ needsKeys }) => needsKeys).length }),
  check: (self) => self.viewport.screen === self && self.items.every(({ owner }) => owner === self),
});
