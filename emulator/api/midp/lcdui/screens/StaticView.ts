import { saveAs } from "../../../../kernel/forms.ts";
import type { Area } from "../../device/Device.ts";
import type { Graphics } from "../Graphics.ts";
import { BUTTON, PLAIN } from "./directives.ts";
import { ItemView } from "./ItemView.ts";

/** Text or a picture, which shares its row and can be dressed as a link or a button. */
export abstract class StaticView extends ItemView {
  appearance: number = PLAIN;

  protected get standsAlone(): boolean {
    return false;
  }

  /** The room on each side for a button's face and the gap to its neighbour. */
  protected get buttonInset(): number {
    return this.appearance === BUTTON ? this.look.padding + 2 : 0;
  }

  /** Draws what lies behind the content, and leaves `g` with the colour for text on it. */
  protected paintFace(g: Graphics, box: Area): void {
    const { look, isFocused } = this;
    const isButton = this.appearance === BUTTON;
    const face = isButton ? { ...box, x: box.x + 1, width: box.width - 2 } : box;
    // Rounded corners would cut into a link's letters.
    if (isFocused && !isButton) look.fill(g, "highlight", face);
    else if (isFocused) look.highlight(g, face);
    else if (isButton) {
      g.setColor(look.faint);
      g.drawRoundRect(face.x, face.y, face.width - 1, face.height - 1, 2 * look.padding, 2 * look.padding);
    }
    g.setColor(look.colors[isFocused ? "highlightText" : "text"]);
  }
}

saveAs("StaticView", StaticView, { version: 1, isAbstract: true, fields: { appearance: "0..2" } });
