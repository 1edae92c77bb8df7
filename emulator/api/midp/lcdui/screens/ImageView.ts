import { saveAs } from "../../../../kernel/forms.ts";
import { Graphics } from "../Graphics.ts";
import { Image } from "../Image.ts";
import { HYPERLINK, MIDP_2 } from "./directives.ts";
import { StaticView } from "./StaticView.ts";

export class ImageView extends StaticView {
  image: Image | null = null;
  altText: string | null = null;
  /** What the image looked like when it was set. */
  private snapshot: Image | null = null;

  setImage(image: Image | null): void {
    this.snapshot = image && Image.createImage(image);
    this.image = image;
    this.invalidate();
  }

  get alignsAlone(): boolean {
    return !(this.layout & MIDP_2);
  }

  /** An image that can take the focus has a border to show it in. */
  private get inset(): number {
    return this.snapshot ? this.buttonInset || (this.isFocusable || this.appearance === HYPERLINK ? 2 : 0) : 0;
  }

  contentWidth(): number {
    return (this.snapshot?.surface.width ?? 0) + 2 * this.inset;
  }

  minContentWidth(): number {
    return this.contentWidth();
  }

  contentHeight(): number {
    return (this.snapshot?.surface.height ?? 0) + 2 * this.inset;
  }

  paint(g: Graphics, width: number, height: number): void {
    if (!this.snapshot) return;
    this.paintFace(g, { x: 0, y: 0, width, height });
    if (this.appearance === HYPERLINK) g.fillRect(0, height - 1, width, 1);
    g.drawImage(this.snapshot, width >> 1, height >> 1, Graphics.HCENTER | Graphics.VCENTER);
  }
}

saveAs("ImageView", ImageView, {
  version: 1,
  fields: { image: "Image|null", altText: "string|null", snapshot: "Image|null" },
});
