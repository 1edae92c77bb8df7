import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Command } from "./Command.ts";
import type { View } from "./system/View.ts";
import type { Ticker } from "./Ticker.ts";

export interface CommandListener {
  commandAction(command: Command, displayable: Displayable): Outcome;
}

export abstract class Displayable {
  /** @internal */
  abstract readonly [internal]: View;

  getTitle(): string | null {
    return this[internal].title;
  }

  setTitle(title: string | null): void {
    this[internal].title = title;
    this[internal].changed();
  }

  getTicker(): Ticker | null {
    return this[internal].ticker;
  }

  setTicker(ticker: Ticker | null): void {
    this[internal].ticker = ticker;
    this[internal].changed();
  }

  isShown(): boolean {
    return this[internal].isShown;
  }

  addCommand(command: Command): void {
    const view = this[internal];
    if (view.commands.includes(notNull(command, "command"))) return;
    view.commands.push(command);
    view.changed();
  }

  removeCommand(command: Command | null): void {
    const view = this[internal];
    view.commands = view.commands.filter((other) => other !== command);
    view.changed();
  }

  setCommandListener(listener: CommandListener | null): void {
    this[internal].listener = listener;
  }

  getWidth(): number {
    return this[internal].size.width;
  }

  getHeight(): number {
    return this[internal].size.height;
  }

  /** Called before the first showing, and after every change of size. */
  sizeChanged(_width: number, _height: number): Outcome {}
}

declare({
  host: Displayable,
  java: `abstract class javax.microedition.lcdui.Displayable
    String getTitle() @api(MIDP 2.0) @kept
    void setTitle(String) @api(MIDP 2.0)
    Ticker getTicker() @api(MIDP 2.0)
    void setTicker(Ticker) @api(MIDP 2.0)
    boolean isShown()
    void addCommand(Command)
    void removeCommand(Command)
    void setCommandListener(CommandListener)
    int getWidth() @api(MIDP 2.0)
    int getHeight() @api(MIDP 2.0)
    protected void sizeChanged(int, int) @api(MIDP 2.0) @callback`,
});

declare({
  java: `interface javax.microedition.lcdui.CommandListener
    void commandAction(Command, Displayable) @callback`,
});
