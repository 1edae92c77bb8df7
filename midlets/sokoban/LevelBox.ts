import { Alert, AlertType, Command, type CommandListener, type Display, TextBox, TextField } from "candybar/midp";
import { LevelError, MAX_TEXT, readLevels } from "./rules/readLevels.ts";
import type { SokobanCanvas } from "./SokobanCanvas.ts";
import { showMyLevels } from "./scenes/myLevels.ts";
import { NOT_STORED } from "./scenes/NoticeScene.ts";

/** The phone's own text screen, through which levels are pasted in and copied out. */
export class LevelBox implements CommandListener {
  private readonly add = new Command("Add", Command.OK, 1);
  private readonly back = new Command("Back", Command.BACK, 1);

  constructor(
    private readonly display: Display,
    private readonly canvas: SokobanCanvas,
  ) {}

  showForPaste(): void {
    const box = new TextBox("Paste levels", "", MAX_TEXT, TextField.ANY);
    box.addCommand(this.add);
    this.open(box);
  }

  showForCopy(text: string): void {
    this.open(new TextBox("Copy this level", text, text.length, TextField.ANY));
  }

  commandAction(command: Command, box: TextBox): void {
    try {
      if (command === this.add) this.addLevels(box.getString());
      this.display.setCurrent(this.canvas);
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      const alert = new Alert("Nothing added", error.message, null, AlertType.ERROR);
      alert.setTimeout(Alert.FOREVER);
      this.display.setCurrent(alert, box);
    }
  }

  private open(box: TextBox): void {
    box.addCommand(this.back);
    box.setCommandListener(this);
    this.display.setCurrent(box);
  }

  private addLevels(text: string): void {
    const { workshop } = this.canvas;
    const levels = readLevels(text);
    const slots = workshop.freeSlots;
    if (levels.length > slots.length) {
      throw new LevelError(null, `My levels has room for ${slots.length} more, and the text holds ${levels.length}.`);
    }
    if (!workshop.put(slots, levels)) throw new LevelError(null, NOT_STORED);
    showMyLevels(this.canvas, slots[0]);
  }
}
