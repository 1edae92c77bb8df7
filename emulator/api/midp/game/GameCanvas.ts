import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { BlockingCall } from "../../../kernel/BlockingCall.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { Int } from "../../cldc/Int.ts";
import { requireConstructor } from "../../cldc/levels.ts";
import { Canvas } from "../lcdui/Canvas.ts";
import { Graphics } from "../lcdui/Graphics.ts";
import { KEYPAD } from "../lcdui/system/Keypad.ts";
import { boxAt } from "./Box.ts";
import { Flush } from "./Flush.ts";
import { GameCanvasView } from "./GameCanvasView.ts";

export abstract class GameCanvas extends Canvas {
  static readonly UP_PRESSED = 1 << Canvas.UP;
  static readonly DOWN_PRESSED = 1 << Canvas.DOWN;
  static readonly LEFT_PRESSED = 1 << Canvas.LEFT;
  static readonly RIGHT_PRESSED = 1 << Canvas.RIGHT;
  static readonly FIRE_PRESSED = 1 << Canvas.FIRE;
  static readonly GAME_A_PRESSED = 1 << Canvas.GAME_A;
  static readonly GAME_B_PRESSED = 1 << Canvas.GAME_B;
  static readonly GAME_C_PRESSED = 1 << Canvas.GAME_C;
  static readonly GAME_D_PRESSED = 1 << Canvas.GAME_D;

  /** @internal */
  declare readonly [internal]: GameCanvasView;

  constructor(suppressKeyEvents: boolean) {
    super();
    requireConstructor(new.target);
    this[internal] = new GameCanvasView(this, suppressKeyEvents);
  }

  getGraphics(): Graphics {
    return Graphics.on(this[internal].buffer, "image", this[internal]);
  }

  getKeyStates(): number {
    const view = this[internal];
    const states = view.pollGameKeys();
    return KEYPAD.of(view.phone).hasQuirk("key-states-always-zero") ? 0 : states;
  }

  paint(g: Graphics): Outcome {
    notNull(g, "the Graphics").drawBuffer(this[internal].buffer);
  }

  /** Blocks until the buffer is on the screen: `yield* this.flushGraphics()`. */
  flushGraphics(): BlockingCall;
  flushGraphics(x: number, y: number, width: number, height: number): BlockingCall;
  flushGraphics(x = 0, y = 0, width: number = Int.MAX_VALUE, height: number = Int.MAX_VALUE): BlockingCall {
    const member = "GameCanvas.flushGraphics";
    const region = boxAt(asInt(x, member), asInt(y, member), asInt(width, member), asInt(height, member));
    return new BlockingCall("flushGraphics", new Flush(this[internal], region));
  }
}

declare({
  host: GameCanvas,
  java: `abstract class javax.microedition.lcdui.game.GameCanvas extends Canvas @api(MIDP 2.0)
    protected new(boolean)
    protected Graphics getGraphics()
    int getKeyStates()
    void flushGraphics(int, int, int, int) @cost(2000) @blocks
    void flushGraphics() @cost(2000) @blocks
    void paint(Graphics) @callback`,
  saved: { version: 1, fields: { [internal]: "GameCanvasView" } },
});
