import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { requireConstructor } from "../../cldc/levels.ts";
import type { Image } from "./Image.ts";
import { Item } from "./Item.ts";
import { checkAppearance, checkLayout } from "./screens/directives.ts";
import { ImageView } from "./screens/ImageView.ts";

export class ImageItem extends Item {
  /** @internal */
  readonly [internal]: ImageView;

  constructor(
    label: string | null,
    image: Image | null,
    layout: number,
    altText: string | null,
    appearanceMode?: number,
  ) {
    super();
    requireConstructor(new.target, label, image, layout, altText, appearanceMode);
    const view = new ImageView(this, label);
    view.layout = checkLayout(layout);
    view.appearance = checkAppearance(appearanceMode ?? Item.PLAIN);
    view.altText = altText;
    view.setImage(image);
    this[internal] = view;
  }

  getImage(): Image | null {
    return this[internal].image;
  }

  /** Shows a mutable image as it is now. Set it again to show later drawing. */
  setImage(image: Image | null): void {
    this[internal].setImage(image);
  }

  getAltText(): string | null {
    return this[internal].altText;
  }

  setAltText(text: string | null): void {
    this[internal].altText = text;
  }

  /** Unlike any other Item, an ImageItem has a layout in MIDP 1.0 too. */
  getLayout(): number {
    return this[internal].layout;
  }

  setLayout(layout: number): void {
    this[internal].layout = checkLayout(layout);
    this[internal].invalidate();
  }

  getAppearanceMode(): number {
    return this[internal].appearance;
  }
}

declare({
  host: ImageItem,
  java: `class javax.microedition.lcdui.ImageItem extends Item
    new(String, Image, int, String)
    new(String, Image, int, String, int) @api(MIDP 2.0)
    Image getImage()
    void setImage(Image)
    String getAltText() @kept
    void setAltText(String)
    int getLayout()
    void setLayout(int)
    int getAppearanceMode() @api(MIDP 2.0)`,
  saved: { version: 1, fields: { [internal]: "ImageView" } },
});
