import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { Service } from "../../../kernel/Service.ts";
import { charge } from "../../../kernel/work.ts";
import { type TextStyle, Typeface } from "../../../raster/font/Typeface.ts";
import { asInt } from "../../cldc/arguments.ts";
import { Phone, withPhone } from "../Phone.ts";
import { type Char, type CharArray, charCode, stringOf, substringOf } from "./textArguments.ts";

export class Font {
  static readonly STYLE_PLAIN = 0;
  static readonly STYLE_BOLD = 1;
  static readonly STYLE_ITALIC = 2;
  static readonly STYLE_UNDERLINED = 4;
  static readonly SIZE_SMALL = 8;
  static readonly SIZE_MEDIUM = 0;
  static readonly SIZE_LARGE = 16;
  static readonly FACE_SYSTEM = 0;
  static readonly FACE_MONOSPACE = 32;
  static readonly FACE_PROPORTIONAL = 64;
  static readonly FONT_STATIC_TEXT = 0;
  static readonly FONT_INPUT_TEXT = 1;

  private readonly phone = Phone.current();
  private readonly textStyle: TextStyle;

  private constructor(
    private readonly face: number,
    private readonly style: number,
    private readonly size: number,
  ) {
    this.textStyle = textStyleOf(this);
  }

  static getDefaultFont(): Font {
    return Font.find(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_MEDIUM);
  }

  static getFont(fontSpecifier: number): Font;
  static getFont(face: number, style: number, size: number): Font;
  static getFont(faceOrSpecifier: number, style?: number, size?: number): Font {
    const member = "Font.getFont";
    const first = asInt(faceOrSpecifier, member);
    if (style !== undefined && size !== undefined) return Font.find(first, asInt(style, member), asInt(size, member));
    if (first === Font.FONT_STATIC_TEXT || first === Font.FONT_INPUT_TEXT) return Font.getDefaultFont();
    throw new IllegalArgumentException(`${first} is not a font specifier`);
  }

  private static find(face: number, style: number, size: number): Font {
    if (face !== Font.FACE_SYSTEM && face !== Font.FACE_MONOSPACE && face !== Font.FACE_PROPORTIONAL) {
      throw new IllegalArgumentException(`${face} is not a font face`);
    }
    if (style & ~(Font.STYLE_BOLD | Font.STYLE_ITALIC | Font.STYLE_UNDERLINED)) {
      throw new IllegalArgumentException(`${style} is not a font style`);
    }
    if (size !== Font.SIZE_SMALL && size !== Font.SIZE_MEDIUM && size !== Font.SIZE_LARGE) {
      throw new IllegalArgumentException(`${size} is not a font size`);
    }
    const fonts = FONTS.current();
    const key = face | style | size;
    let font = fonts.get(key);
    if (!font) {
      font = new Font(face, style, size);
      fonts.set(key, font);
    }
    return font;
  }

  /** @internal */
  get typeface(): Typeface {
    return Typeface.of(this.textStyle);
  }

  getFace(): number {
    return this.face;
  }

  getStyle(): number {
    return this.style;
  }

  getSize(): number {
    return this.size;
  }

  isPlain(): boolean {
    return this.style === Font.STYLE_PLAIN;
  }

  isBold(): boolean {
    return (this.style & Font.STYLE_BOLD) !== 0;
  }

  isItalic(): boolean {
    return (this.style & Font.STYLE_ITALIC) !== 0;
  }

  isUnderlined(): boolean {
    return (this.style & Font.STYLE_UNDERLINED) !== 0;
  }

  getHeight(): number {
    return this.textStyle.height;
  }

  getBaselinePosition(): number {
    return this.phone.hasQuirk("baseline-wrong") ? 1 : this.typeface.baseline;
  }

  charWidth(ch: Char): number {
    return this.typeface.advance(charCode(ch, "Font.charWidth"));
  }

  charsWidth(ch: CharArray, offset: number, length: number): number {
    return this.measure(stringOf(ch, offset, length, "Font.charsWidth"));
  }

  stringWidth(str: string): number {
    const text = notNull(str, "the string");
    return this.measure(this.phone.hasQuirk("width-stops-at-newline") ? text.split("\n", 1)[0] : text);
  }

  substringWidth(str: string, offset: number, len: number): number {
    return this.measure(substringOf(str, offset, len, "Font.substringWidth"));
  }

  private measure(text: string): number {
    charge("byte", 2 * text.length);
    return this.typeface.measure(text);
  }
}

function textStyleOf(font: Font): TextStyle {
  const { device, suite } = Phone.current();
  const { small, medium, large } = device.fonts;
  const size = font.getSize();
  return {
    ...(size === Font.SIZE_SMALL ? small : size === Font.SIZE_LARGE ? large : medium),
    bold: font.isBold(),
    italic: font.isItalic(),
    underlined: font.isUnderlined(),
    monospace: font.getFace() === Font.FACE_MONOSPACE,
    cjkGlyphs: suite.cjkGlyphs,
  };
}

const FONTS = new Service(() => new Map<number, Font>(), { id: "fonts", type: "Map<int, Font>" });

declare({
  host: Font,
  java: `final class javax.microedition.lcdui.Font
    static Font getFont(int) @api(MIDP 2.0)
    static Font getDefaultFont()
    static Font getFont(int, int, int)
    int getStyle()
    int getSize()
    int getFace()
    boolean isPlain()
    boolean isBold()
    boolean isItalic()
    boolean isUnderlined()
    int getHeight()
    int getBaselinePosition()
    int charWidth(char)
    int charsWidth(char[], int, int)
    int stringWidth(String)
    int substringWidth(String, int, int)`,
  saved: {
    version: 1,
    fields: { face: "0|32|64", style: "0..7", size: "0|8|16" },
    derived: (font) => ({ ...withPhone(), textStyle: textStyleOf(font) }),
  },
});
