import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { requireConstructor } from "../../cldc/levels.ts";
import type { Graphics } from "./Graphics.ts";
import { Item } from "./Item.ts";
import { CustomView } from "./screens/CustomView.ts";
import { KEY_CODES } from "./system/KeyCodes.ts";

/** An Item that draws itself. Its four size methods and `traverse` give an answer, and so cannot be generators. */
export abstract class CustomItem extends Item {
  static readonly NONE = 0;
  static readonly TRAVERSE_HORIZONTAL = 1;
  static readonly TRAVERSE_VERTICAL = 2;
  static readonly KEY_PRESS = 4;
  static readonly KEY_RELEASE = 8;
  static readonly KEY_REPEAT = 0x10;
  static readonly POINTER_PRESS = 0x20;
  static readonly POINTER_RELEASE = 0x40;
  static readonly POINTER_DRAG = 0x80;

  /** @internal */
  readonly [internal]: CustomView;

  constructor(label: string | null) {
    super();
    requireConstructor(new.target);
    // A drag over an item that has no use for it scrolls the Form.
    this[internal] = new CustomView(this, label, this.pointerDragged !== CustomItem.prototype.pointerDragged);
  }

  abstract getMinContentWidth(): number;
  abstract getMinContentHeight(): number;
  abstract getPrefContentWidth(height: number): number;
  abstract getPrefContentHeight(width: number): number;
  abstract paint(g: Graphics, width: number, height: number): Outcome;

  sizeChanged(_width: number, _height: number): Outcome {}
  showNotify(): Outcome {}
  hideNotify(): Outcome {}
  keyPressed(_keyCode: number): Outcome {}
  keyRepeated(_keyCode: number): Outcome {}
  keyReleased(_keyCode: number): Outcome {}
  pointerPressed(_x: number, _y: number): Outcome {}
  pointerDragged(_x: number, _y: number): Outcome {}
  pointerReleased(_x: number, _y: number): Outcome {}
  traverseOut(): Outcome {}

  /** `visibleRectangle` comes in as the part that shows, and goes out as the part that should: x, y, width, height. */
  traverse(
    _direction: number,
    _viewportWidth: number,
    _viewportHeight: number,
    _visibleRectangle: Int32Array,
  ): boolean {
    return false;
  }

  getGameAction(keyCode: number): number {
    return KEY_CODES.of(this[internal].phone).actionOf(asInt(keyCode, "CustomItem.getGameAction"));
  }

  getInteractionModes(): number {
    const { keys, screen } = this[internal].phone.device;
    return (
      CustomItem.TRAVERSE_HORIZONTAL |
      CustomItem.TRAVERSE_VERTICAL |
      CustomItem.KEY_PRESS |
      CustomItem.KEY_RELEASE |
      (keys.repeat ? CustomItem.KEY_REPEAT : 0) |
      (screen.touch ? CustomItem.POINTER_PRESS | CustomItem.POINTER_RELEASE | CustomItem.POINTER_DRAG : 0)
    );
  }

  invalidate(): void {
    this[internal].invalidate();
  }

  /** All that shows of the item is painted, whatever part is asked for. */
  repaint(): void;
  repaint(x: number, y: number, width: number, height: number): void;
  repaint(_x = 0, _y = 0, width = 1, height = 1): void {
    if (this[internal].isInSight && width > 0 && height > 0) this[internal].repaint();
  }
}

declare({
  host: CustomItem,
  java: `abstract class javax.microedition.lcdui.CustomItem extends Item @api(MIDP 2.0)
    protected new(String)
    int getGameAction(int)
    protected final int getInteractionModes()
    protected final void invalidate()
    protected void sizeChanged(int, int) @callback
    protected abstract void paint(Graphics, int, int) @callback
    protected void traverseOut() @callback
    protected void keyPressed(int) @callback
    protected void keyRepeated(int) @callback
    protected void keyReleased(int) @callback
    protected void pointerPressed(int, int) @callback
    protected void pointerReleased(int, int) @callback
    protected void pointerDragged(int, int) @callback
    protected void showNotify() @callback
    protected void hideNotify() @callback
    protected abstract int getMinContentWidth() @overridable
    protected abstract int getMinContentHeight() @overridable
    protected abstract int getPrefContentWidth(int) @overridable
    protected abstract int getPrefContentHeight(int) @overridable
    protected boolean traverse(int, int, int, int[]) @overridable
    protected final void repaint() @cost(2000)
    protected final void repaint(int, int, int, int) @cost(2000)`,
  saved: { version: 1, fields: { [internal]: "CustomView" } },
});
