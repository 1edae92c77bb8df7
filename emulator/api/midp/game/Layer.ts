import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import type { Graphics } from "../lcdui/Graphics.ts";
import type { LayerState } from "./LayerState.ts";

/** What Sprite and TiledLayer share. As in Java, a game extends one of those, never Layer itself. */
export abstract class Layer {
  /** @internal */
  abstract readonly [internal]: LayerState;

  abstract paint(g: Graphics): void;

  setPosition(x: number, y: number): void {
    this[internal].x = asInt(x, "Layer.setPosition");
    this[internal].y = asInt(y, "Layer.setPosition");
  }

  move(dx: number, dy: number): void {
    this[internal].move(asInt(dx, "Layer.move"), asInt(dy, "Layer.move"));
  }

  getX(): number {
    return this[internal].x;
  }

  getY(): number {
    return this[internal].y;
  }

  getWidth(): number {
    return this[internal].width | 0;
  }

  getHeight(): number {
    return this[internal].height | 0;
  }

  setVisible(visible: boolean): void {
    this[internal].visible = visible;
  }

  isVisible(): boolean {
    return this[internal].visible;
  }
}

declare({
  host: Layer,
  java: `abstract class javax.microedition.lcdui.game.Layer @api(MIDP 2.0)
    void setPosition(int, int)
    void move(int, int)
    final int getX()
    final int getY()
    final int getWidth()
    final int getHeight()
    void setVisible(boolean)
    final boolean isVisible()
    abstract void paint(Graphics) @overridable`,
});
