import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { BlockingCall } from "../../../kernel/BlockingCall.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { GAME_ACTIONS } from "../device/keys.ts";
import { Displayable } from "./Displayable.ts";
import type { Graphics } from "./Graphics.ts";
import { CanvasView } from "./system/CanvasView.ts";
import { KEY_CODES } from "./system/KeyCodes.ts";
import { ServiceRepaints } from "./system/ServiceRepaints.ts";

export abstract class Canvas extends Displayable {
  static readonly UP = GAME_ACTIONS.UP;
  static readonly DOWN = GAME_ACTIONS.DOWN;
  static readonly LEFT = GAME_ACTIONS.LEFT;
  static readonly RIGHT = GAME_ACTIONS.RIGHT;
  static readonly FIRE = GAME_ACTIONS.FIRE;
  static readonly GAME_A = GAME_ACTIONS.GAME_A;
  static readonly GAME_B = GAME_ACTIONS.GAME_B;
  static readonly GAME_C = GAME_ACTIONS.GAME_C;
  static readonly GAME_D = GAME_ACTIONS.GAME_D;
  static readonly KEY_NUM0 = 48;
  static readonly KEY_NUM1 = 49;
  static readonly KEY_NUM2 = 50;
  static readonly KEY_NUM3 = 51;
  static readonly KEY_NUM4 = 52;
  static readonly KEY_NUM5 = 53;
  static readonly KEY_NUM6 = 54;
  static readonly KEY_NUM7 = 55;
  static readonly KEY_NUM8 = 56;
  static readonly KEY_NUM9 = 57;
  static readonly KEY_STAR = 42;
  static readonly KEY_POUND = 35;

  /** @internal */
  readonly [internal]: CanvasView = new CanvasView(this);

  abstract paint(g: Graphics): Outcome;

  showNotify(): Outcome {}
  hideNotify(): Outcome {}
  keyPressed(_keyCode: number): Outcome {}
  keyRepeated(_keyCode: number): Outcome {}
  keyReleased(_keyCode: number): Outcome {}
  pointerPressed(_x: number, _y: number): Outcome {}
  pointerDragged(_x: number, _y: number): Outcome {}
  pointerReleased(_x: number, _y: number): Outcome {}

  isDoubleBuffered(): boolean {
    return true;
  }

  hasPointerEvents(): boolean {
    return this[internal].phone.device.screen.touch;
  }

  hasPointerMotionEvents(): boolean {
    return this[internal].phone.device.screen.touch;
  }

  hasRepeatEvents(): boolean {
    return this[internal].phone.device.keys.repeat !== null;
  }

  getKeyCode(gameAction: number): number {
    return KEY_CODES.of(this[internal].phone).codeOfAction(asInt(gameAction, "Canvas.getKeyCode"));
  }

  getKeyName(keyCode: number): string {
    return KEY_CODES.of(this[internal].phone).nameOf(asInt(keyCode, "Canvas.getKeyName"));
  }

  getGameAction(keyCode: number): number {
    return KEY_CODES.of(this[internal].phone).actionOf(asInt(keyCode, "Canvas.getGameAction"));
  }

  setFullScreenMode(mode: boolean): void {
    const view = this[internal];
    view.fullScreen = mode;
    if (mode && view.phone.hasQuirk("full-screen-clears-title")) view.title = null;
    view.changed();
  }

  repaint(): void;
  repaint(x: number, y: number, width: number, height: number): void;
  repaint(x = 0, y = 0, width = this[internal].area.width, height = this[internal].area.height): void {
    const member = "Canvas.repaint";
    this[internal].repaint(asInt(x, member), asInt(y, member), asInt(width, member), asInt(height, member));
  }

  /** Blocks until a pending repaint is on the screen: `yield* this.serviceRepaints()`. */
  serviceRepaints(): BlockingCall {
    return new BlockingCall("serviceRepaints", new ServiceRepaints(this[internal]));
  }
}

declare({
  host: Canvas,
  java: `abstract class javax.microedition.lcdui.Canvas extends Displayable
    protected new()
    boolean isDoubleBuffered()
    boolean hasPointerEvents()
    boolean hasPointerMotionEvents()
    boolean hasRepeatEvents()
    int getKeyCode(int)
    String getKeyName(int)
    int getGameAction(int)
    void setFullScreenMode(boolean) @api(MIDP 2.0)
    final void serviceRepaints() @blocks
    protected abstract void paint(Graphics) @callback
    protected void keyPressed(int) @callback
    protected void keyRepeated(int) @callback
    protected void keyReleased(int) @callback
    protected void pointerPressed(int, int) @callback
    protected void pointerReleased(int, int) @callback
    protected void pointerDragged(int, int) @callback
    protected void showNotify() @callback
    protected void hideNotify() @callback
    final void repaint(int, int, int, int) @cost(2000)
    final void repaint() @cost(2000)
    int getWidth()
    int getHeight()`,
  saved: { version: 1, fields: { [internal]: "CanvasView" } },
});
