import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Area } from "../../midp/device/Device.ts";
import { Canvas } from "../../midp/lcdui/Canvas.ts";
import type { Command } from "../../midp/lcdui/Command.ts";
import type { CommandListener } from "../../midp/lcdui/Displayable.ts";
import { CanvasView } from "../../midp/lcdui/system/CanvasView.ts";

/** Its size is right even on a phone that gets it wrong after `setFullScreenMode`. */
export class FullCanvasView extends CanvasView {
  fullScreen = true;

  get size(): Area {
    return this.area;
  }
}

export abstract class FullCanvas extends Canvas {
  static readonly KEY_UP_ARROW = -1;
  static readonly KEY_DOWN_ARROW = -2;
  static readonly KEY_LEFT_ARROW = -3;
  static readonly KEY_RIGHT_ARROW = -4;
  static readonly KEY_SOFTKEY3 = -5;
  static readonly KEY_SOFTKEY1 = -6;
  static readonly KEY_SOFTKEY2 = -7;
  static readonly KEY_SEND = -10;
  static readonly KEY_END = -11;

  readonly [internal]: CanvasView = new FullCanvasView(this);

  addCommand(_command: Command): void {
    throw new IllegalStateException("a FullCanvas cannot have Commands");
  }

  setCommandListener(_listener: CommandListener | null): void {
    throw new IllegalStateException("a FullCanvas cannot have a CommandListener");
  }
}

declare({
  host: FullCanvas,
  java: `abstract class com.nokia.mid.ui.FullCanvas extends Canvas @api(nokia-ui)
    protected new()
    void addCommand(Command)
    void setCommandListener(CommandListener)`,
});

saveAs("FullCanvasView", FullCanvasView, { version: 1 });
