import { Graphics, Image, Int } from "candybar/midp";

/** An image cut into equal cells, numbered row by row. MIDP 1.0 cannot draw part of an image, so it draws through a clip. */
export class SpriteSheet {
  readonly cellWidth: number;
  readonly cellHeight: number;
  private readonly image: Image;

  constructor(
    name: string,
    private readonly columns: number,
    rows = 1,
  ) {
    this.image = Image.createImage(name);
    this.cellWidth = Int.div(this.image.getWidth(), columns);
    this.cellHeight = Int.div(this.image.getHeight(), rows);
  }

  /** Draws a cell with its top left corner at (x, y), within the clip, which it leaves as it was. */
  draw(g: Graphics, cell: number, x: number, y: number): void {
    const { cellWidth, cellHeight, columns } = this;
    const [clipX, clipY, clipWidth, clipHeight] = [g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight()];
    const left = x - Int.rem(cell, columns) * cellWidth;
    const top = y - Int.div(cell, columns) * cellHeight;
    g.clipRect(x, y, cellWidth, cellHeight);
    g.drawImage(this.image, left, top, Graphics.TOP | Graphics.LEFT);
    g.setClip(clipX, clipY, clipWidth, clipHeight);
  }

  drawCentred(g: Graphics, cell: number, x: number, y: number): void {
    this.draw(g, cell, x - (this.cellWidth >> 1), y - (this.cellHeight >> 1));
  }
}
