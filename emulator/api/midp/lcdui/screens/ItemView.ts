import type { Activity, Outcome } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import { Phone, withPhone } from "../../Phone.ts";
import type { Command } from "../Command.ts";
import type { Font } from "../Font.ts";
import type { Graphics } from "../Graphics.ts";
import { LOOK, type Look } from "../system/Look.ts";
import type { KeyPhase, PointerPhase } from "../system/View.ts";
import { MIDP_2, NEWLINE_AFTER, NEWLINE_BEFORE } from "./directives.ts";
import { type Line, wrapText } from "./wrapText.ts";

export type Direction = "up" | "down" | "left" | "right";

/** A band of pixel rows. */
export interface Span {
  readonly y: number;
  readonly height: number;
}

/** What an item needs of the `ScreenView` that it is on. */
export interface ItemOwner {
  readonly body: Area;
  readonly page: { placeOf(view: ItemView): { readonly content?: Area } | undefined };
  readonly viewport: {
    readonly focus: ItemView | undefined;
    readonly scroll: number;
    reveal(view: ItemView): void;
    moveOn(direction: Direction): void;
  };
  invalidate(): void;
  relayOut(): void;
  redraw(): void;
  call(callback: Activity | undefined): void;
  stateChangeCall(item: object): Activity | undefined;
}

export const MAX_ITEM_HEIGHT = 2 ** 24;

/**
 * The phone's side of an Item, or the body of a Screen that has no Items, such as a List. The screen draws the label;
 * a subclass deals only with its content, whose top-left corner is (0, 0) in every method.
 *
 * Input arrives on the event thread. No method may call the MIDlet: it hands a `MethodCall` to `owner.call`, which runs
 * it before the next input.
 */
export abstract class ItemView {
  readonly phone: Phone = Phone.current();
  owner: ItemOwner | undefined;
  layout = 0;
  /** The preferred size that the MIDlet set, label included, or -1. */
  lockedWidth = -1;
  lockedHeight = -1;
  commands: Command[] = [];
  defaultCommand: Command | null = null;
  listener: { commandAction(command: Command, item: object): Outcome } | null = null;
  /** When to call `wake`, on the virtual clock. It counts only while the item is in sight. */
  wakeAt = Infinity;

  /** `item` is null for the body of a Screen. */
  constructor(
    readonly item: object | null,
    public label: string | null = null,
  ) {}

  get look(): Look {
    return LOOK.of(this.phone);
  }

  // Measuring. These depend on the content alone: call `invalidate` when their answers change.

  abstract contentHeight(width: number): number;

  /** The width that the content would like. Anything over `look.pageWidth` is cut down to it. */
  contentWidth(): number {
    return this.look.pageWidth;
  }

  minContentWidth(): number {
    return Math.min(this.contentWidth(), this.look.pageWidth >> 1);
  }

  minContentHeight(width: number): number {
    return this.contentHeight(width);
  }

  /** Whether it has a row to itself unless it has `LAYOUT_2`, as every editable item does. */
  protected get standsAlone(): boolean {
    return true;
  }

  /** Text that runs on from row to row instead of filling a box. The screen wraps it, and calls `paint` for each line. */
  get flow(): { readonly text: string; readonly font: Font } | undefined {
    return undefined;
  }

  /** For an item whose sizes come from the MIDlet: fetches them now, when it is the MIDlet that asks. */
  measure(): void {}

  /** The callback that does the same for the phone, if they are out of date. */
  measureCall(): Activity | undefined {
    return undefined;
  }

  // Painting.

  /** The background is drawn already. `g` is clipped to what shows, so a long item should draw only that. */
  abstract paint(g: Graphics, width: number, height: number, line?: string): void;

  /** Called whenever the item is found in sight, with the size that it has been given. */
  show(_width: number, _height: number): void {}

  /** Called when it goes out of sight. */
  hide(): void {}

  /** Called at `wakeAt`, which has been set back to `Infinity`. */
  wake(): void {}

  // Focus.

  get isFocusable(): boolean {
    return this.commands.length > 0;
  }

  /** The focus arrives, moving in `direction`. It has none after a touch, or when the screen is shown. */
  enter(_direction: Direction | undefined): void {}

  /** The focus goes to another item, or the screen goes away. */
  leave(): void {}

  /** Moves within the item. False lets the focus move on. */
  traverse(_direction: Direction): boolean {
    return false;
  }

  /** The part to keep in sight, such as the caret's line; by default, all of it. The screen scrolls there after input. */
  sight(_width: number): Span | undefined {
    return undefined;
  }

  // Input, for the focused item. The screen repaints after any that is used.

  /** Has first refusal of every key that is not bound to a Command. Arrows then `traverse`, and fire does `select`. */
  key(_phase: KeyPhase, _key: Key): boolean {
    return false;
  }

  select(): void {
    const command = this.defaultCommand ?? (this.commands.length === 1 ? this.commands[0] : null);
    if (command) this.invoke(command);
  }

  /** Whether a touch screen has to show its keypad for this item. */
  get needsKeys(): boolean {
    return false;
  }

  /** Text from the computer's keyboard or clipboard. It comes only if `takesText`. */
  type(_text: string): void {}

  get takesText(): boolean {
    return false;
  }

  /** A touch that ended without scrolling. */
  tap(_x: number, _y: number): void {
    this.select();
  }

  /** Every phase of a touch that began in the content. Most items need only `tap`. */
  pointer(_phase: PointerPhase, _x: number, _y: number): void {}

  /** Whether a drag that begins here is the item's own, and does not scroll the screen. */
  get holdsDrag(): boolean {
    return false;
  }

  /** The phone's own Commands, such as Clear, offered while the item has the focus. Return the same objects each time. */
  get ownCommands(): readonly Command[] {
    return [];
  }

  runOwnCommand(_command: Command): void {}

  // For subclasses to use.

  get isFocused(): boolean {
    return this.owner?.viewport.focus === this;
  }

  /** The width that the content has been given. */
  get width(): number {
    return this.owner?.page.placeOf(this)?.content?.width ?? this.preferredWidth;
  }

  /** The content has changed, and its size may have. */
  invalidate(): void {
    this.owner?.invalidate();
  }

  /** Only the picture has changed, or the `ownCommands`. */
  repaint(): void {
    this.owner?.redraw();
  }

  /** Scrolls to `sight`, after a change that did not come from input. */
  reveal(): void {
    if (this.isFocused) this.owner?.viewport.reveal(this);
  }

  /** Tells the Form's ItemStateListener, if there is one, that the user has changed the value. */
  notifyStateChanged(): void {
    const call = this.item && this.owner?.stateChangeCall(this.item);
    if (call) this.owner?.call(call);
  }

  /** Sends one of the item's Commands to its listener. */
  invoke(command: Command): void {
    const { listener, item } = this;
    if (listener && item) this.owner?.call(new MethodCall(listener, "commandAction", command, item));
  }

  // For the layout.

  /** The directives in force, the implied ones included. */
  get directives(): number {
    return this.standsAlone && !(this.layout & MIDP_2) ? this.layout | NEWLINE_BEFORE | NEWLINE_AFTER : this.layout;
  }

  /** Whether its alignment is its own affair, and does not pass to the items after it. */
  get alignsAlone(): boolean {
    return false;
  }

  get labelLines(): Line[] {
    const { labelFont, pageWidth } = this.look;
    return this.label ? wrapText(this.label.trimEnd(), labelFont, pageWidth) : [];
  }

  get labelHeight(): number {
    return this.labelLines.length * this.look.labelFont.getHeight();
  }

  get minimumWidth(): number {
    return Math.min(this.minContentWidth(), this.look.pageWidth);
  }

  get preferredWidth(): number {
    const wanted = this.lockedWidth < 0 ? this.contentWidth() : this.lockedWidth;
    return Math.max(this.minimumWidth, Math.min(wanted, this.look.pageWidth));
  }

  /** The height that the content would like at this width, with the MIDlet's lock applied. */
  preferredHeight(width: number): number {
    if (this.lockedHeight < 0) return this.contentHeight(width);
    return Math.max(this.minContentHeight(width), Math.min(this.lockedHeight, MAX_ITEM_HEIGHT) - this.labelHeight);
  }
}

saveAs("ItemView", ItemView, {
  version: 1,
  isAbstract: true,
  fields: {
    item: "Item|null",
    label: "string|null",
    owner: "ScreenView?",
    layout: "0..32767",
    lockedWidth: "int",
    lockedHeight: "int",
    commands: "List<Command>",
    defaultCommand: "Command|null",
    listener: "ItemCommandListener|null",
    wakeAt: "time",
  },
  derived: withPhone,
});
