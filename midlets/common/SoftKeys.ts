import { type Canvas, Command, Graphics } from "candybar/midp";
import type { Key } from "./Keypad.ts";
import type { Page } from "./Page.ts";

/** The labels of the two soft keys: a bar that the game draws, or Commands where keys cannot be had any other way. */
export class SoftKeys {
  private left = new Command("", Command.OK, 1);
  private right = new Command("", Command.BACK, 1);

  constructor(
    private readonly canvas: Canvas,
    readonly usesCommands: boolean,
  ) {}

  setLabels(left: string, right: string): void {
    this.left = this.relabel(this.left, left);
    this.right = this.relabel(this.right, right);
  }

  keyOf(command: Command): Key {
    return command.getCommandType() === Command.OK ? "softLeft" : "softRight";
  }

  paint(g: Graphics, page: Page): void {
    if (this.usesCommands) return;
    const { width, height, padding, theme } = page;
    page.addTarget(0, height, width >> 1, page.screenHeight, () => "softLeft");
    page.addTarget(width >> 1, height, width, page.screenHeight, () => "softRight");
    g.setColor(theme.panel);
    g.fillRect(0, height, width, page.screenHeight - height);
    g.setColor(theme.border);
    g.fillRect(0, height, width, 1);
    g.setColor(theme.text);
    g.setFont(page.font);
    const room = (width >> 1) - padding;
    page.drawText(g, this.left.getLabel(), padding, height + 1, Graphics.LEFT, room);
    page.drawText(g, this.right.getLabel(), width - padding, height + 1, Graphics.RIGHT, room);
  }

  /** A Command's label cannot change, so another Command takes its place. */
  private relabel(old: Command, label: string): Command {
    if (old.getLabel() === label) return old;
    const command = new Command(label, old.getCommandType(), old.getPriority());
    if (this.usesCommands) {
      this.canvas.addCommand(command);
      this.canvas.removeCommand(old);
    }
    return command;
  }
}
