import { internal } from "../../cldc/internal.ts";
import { requireApi } from "../../cldc/requireApi.ts";
import type { Font } from "./Font.ts";
import { Item } from "./Item.ts";
import { checkAppearance } from "./screens/directives.ts";
import { StringView } from "./screens/StringView.ts";

export class StringItem extends Item {
  /** @internal */
  readonly [internal]: StringView;

  constructor(label: string | null, text: string | null, appearanceMode?: number) {
    super();
    if (appearanceMode !== undefined) requireApi("MIDP 2.0", "A StringItem with an appearance mode");
    this[internal] = new StringView(this, label);
    this[internal].text = text;
    this[internal].appearance = checkAppearance(appearanceMode ?? Item.PLAIN);
  }

  getText(): string | null {
    return this[internal].text;
  }

  setText(text: string | null): void {
    this[internal].text = text;
    this[internal].invalidate();
  }

  getAppearanceMode(): number {
    requireApi("MIDP 2.0", "StringItem.getAppearanceMode");
    return this[internal].appearance;
  }

  getFont(): Font {
    requireApi("MIDP 2.0", "StringItem.getFont");
    return this[internal].font;
  }

  setFont(font: Font | null): void {
    requireApi("MIDP 2.0", "StringItem.setFont");
    this[internal].font = font ?? this[internal].look.font;
    this[internal].invalidate();
  }
}
