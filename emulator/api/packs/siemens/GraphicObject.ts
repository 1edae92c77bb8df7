import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Pen } from "../../../raster/Pen.ts";

/** What the phone knows of a GraphicObject. One that a game derives directly has nothing to draw. */
export class Graphic {
  visible = true;

  /** (x, y) is where the drawing area starts. */
  draw(_pen: Pen, _x: number, _y: number): void {}
}

export class GraphicObject {
  readonly [internal]: Graphic = new Graphic();

  setVisible(visible: boolean): void {
    this[internal].visible = visible;
  }

  getVisible(): boolean {
    return this[internal].visible;
  }
}

declare({
  host: GraphicObject,
  java: `class com.siemens.mp.game.GraphicObject @api(siemens)
    protected new()
    void setVisible(boolean)
    boolean getVisible()`,
  saved: { version: 1, fields: { [internal]: "Graphic" } },
});

saveAs("Graphic", Graphic, { version: 1, fields: { visible: "boolean" } });
