import { saveAs } from "../../../kernel/forms.ts";
import { type Box, boxAt } from "./Box.ts";

/** What the phone knows of a Layer. Positions are in the painter's coordinates. */
export abstract class LayerState {
  x = 0;
  y = 0;
  visible = true;

  abstract get width(): number;
  abstract get height(): number;

  /** A bit for each of up to 32 pixels rightwards, the first lowest: whether it is opaque. They must lie within `bounds`. */
  abstract opaqueBits(x: number, y: number, count: number): number;

  get bounds(): Box {
    return boxAt(this.x, this.y, this.width, this.height);
  }

  move(dx: number, dy: number): void {
    this.x = (this.x + dx) | 0;
    this.y = (this.y + dy) | 0;
  }
}

saveAs("LayerState", LayerState, { version: 1, isAbstract: true, fields: { x: "int", y: "int", visible: "boolean" } });
