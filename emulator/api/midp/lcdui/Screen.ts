import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { Displayable } from "./Displayable.ts";
import type { ScreenView } from "./screens/ScreenView.ts";

/** A Displayable that the phone draws and works by itself. */
export abstract class Screen extends Displayable {
  /** @internal */
  abstract readonly [internal]: ScreenView;
}

declare({
  host: Screen,
  java: `abstract class javax.microedition.lcdui.Screen extends Displayable
    String getTitle() @kept
    void setTitle(String)
    Ticker getTicker()
    void setTicker(Ticker)`,
});
