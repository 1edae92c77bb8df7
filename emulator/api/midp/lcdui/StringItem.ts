import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { requireConstructor } from "../../cldc/levels.ts";
import type { Font } from "./Font.ts";
import { Item } from "./Item.ts";
import { checkAppearance } from "./screens/directives.ts";
import { StringView } from "./screens/StringView.ts";

export class StringItem extends Item {
  /** @internal */
  readonly [internal]: StringView;

  constructor(label: string | null, text: string | null, appearanceMode?: number) {
    super();
    requireConstructor(new.target, label, text, appearanceMode);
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
    return this[internal].appearance;
  }

  getFont(): Font {
    return this[internal].font;
  }

  setFont(font: Font | null): void {
    this[internal].font = font ?? this[internal].look.font;
    this[internal].invalidate();
  }
}

declare({
  host: StringItem,
  java: `class javax.microedition.lcdui.StringItem extends Item
    new(String, String)
    new(String, String, int) @api(MIDP 2.0)
    String getText() @kept
    void setText(String)
    int getAppearanceMode() @api(MIDP 2.0)
    void setFont(Font) @api(MIDP 2.0)
    Font getFont() @api(MIDP 2.0)`,
  saved: { version: 1, fields: { [internal]: "StringView" } },
});
