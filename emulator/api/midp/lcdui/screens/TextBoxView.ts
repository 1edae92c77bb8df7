import { saveAs } from "../../../../kernel/forms.ts";
import { internal } from "../../../../kernel/internal.ts";
import type { Area } from "../../device/Device.ts";
import { Command } from "../Command.ts";
import type { Displayable } from "../Displayable.ts";
import { Graphics } from "../Graphics.ts";
import { ScreenView } from "./ScreenView.ts";
import type { TextEditor } from "./TextEditor.ts";
import type { TextModel } from "./TextModel.ts";
import { TextView } from "./TextView.ts";

export class TextBoxView extends ScreenView {
  readonly editor: TextEditor;

  constructor(textBox: Displayable, model: TextModel) {
    super(textBox);
    const sheet = new Sheet(null, null, model);
    this.editor = sheet.editor;
    this.insert(0, sheet);
  }

  /** A title or a ticker takes its room from the text. */
  changed(): void {
    super.changed();
    this.invalidate();
  }

  /** The centre key has nothing to select here, so it confirms. */
  protected select(): void {
    const ok = this.commands.find((command) => command[internal].type === Command.OK);
    if (ok) this.call(this.commandCall(ok));
  }
}

/** A text that fills the screen, over a line that gives the room left, the keys that need telling, and the mode. */
export class Sheet extends TextView {
  contentHeight(): number {
    return this.owner?.body.height ?? 0;
  }

  paint(g: Graphics, width: number, height: number): void {
    const { look } = this;
    const { model, isEditable } = this.editor;
    const font = look.barFont;
    const box = this.textBox(width, height);
    const { count, shown } = this.drawText(g, box, width);
    if (count > shown) look.scrollBar(g, { ...box, x: 0, width }, this.firstLine, shown, count);

    const status = { x: 0, y: height - this.statusHeight, width, height: this.statusHeight };
    const room = `${model.maxSize - model.draft.length} `;
    const x = font.stringWidth(room);
    const spare = width - this.drawBadge(g, status) - x;
    if (!isEditable) return;
    const hint = ["* deletes  # mode", "* deletes", "* del"].find((text) => font.stringWidth(`${text} `) <= spare);
    look.label(g, room, font, "text", status);
    look.label(g, hint ?? "", font, "text", { ...status, x, width: spare }, Graphics.HCENTER);
  }

  protected textBox(width: number, height: number): Area {
    return { x: 1, y: 1, width: width - this.look.padding - 6, height: height - this.statusHeight - 2 };
  }

  private get statusHeight(): number {
    return this.look.barFont.getHeight() + this.look.padding;
  }
}

saveAs("TextBoxView", TextBoxView, { version: 1, fields: { editor: "TextEditor" } });

saveAs("TextBoxViewSheet", Sheet, { version: 1 });
