import { internal } from "../../cldc/internal.ts";
import { requireApi } from "../../cldc/requireApi.ts";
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
    if (appearanceMode !== undefined) requireApi("MIDP 2.0", "An ImageItem with an appearance mode");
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
    requireApi("MIDP 2.0", "ImageItem.getAppearanceMode");
    return this[internal].appearance;
  }
}
