import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException, RuntimeException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { charge } from "../../../kernel/work.ts";
import { OPAQUE } from "../../../raster/alpha.ts";
import { copyArea, drawRegion, drawSolid, SWAP_AXES } from "../../../raster/blit.ts";
import { luminance, reduceColor } from "../../../raster/colorDepth.ts";
import { drawArc, drawRoundRect, fillArc, fillRoundRect } from "../../../raster/curves.ts";
import { drawLine, drawRect, fillTriangle } from "../../../raster/lines.ts";
import { Pen } from "../../../raster/Pen.ts";
import { fillRect } from "../../../raster/rectangles.ts";
import { drawRows } from "../../../raster/rows.ts";
import type { Surface } from "../../../raster/Surface.ts";
import { asInt } from "../../cldc/arguments.ts";
import { Phone } from "../Phone.ts";
import { anchorX, anchorY, BASELINE, BOTTOM, checkAnchor, HCENTER, LEFT, RIGHT, TOP, VCENTER } from "./anchors.ts";
import { Font } from "./Font.ts";
import type { Picture } from "./Picture.ts";
import { checkRegion, checkRows, checkTransform, type IntArray } from "./pixelArguments.ts";
import { DrawReporter } from "./system/DrawReporter.ts";
import type { View } from "./system/View.ts";
import { type Char, type CharArray, charCode, stringOf, substringOf } from "./textArguments.ts";
import { isWash, type Wash } from "./Wash.ts";

/** A MIDlet draws on the display or on an image. What the phone draws itself is not held to the MIDlet's limits. */
type Destination = "display" | "image" | "system";

const LONGEST_SAFE_TEXT = 200;

/** Checks arguments, applies the origin and the anchor, and leaves the pixels to the rasteriser. */
export class Graphics {
  static readonly HCENTER = HCENTER;
  static readonly VCENTER = VCENTER;
  static readonly LEFT = LEFT;
  static readonly RIGHT = RIGHT;
  static readonly TOP = TOP;
  static readonly BOTTOM = BOTTOM;
  static readonly BASELINE = BASELINE;
  static readonly SOLID = 0;
  static readonly DOTTED = 1;

  /** @internal */
  readonly pen: Pen;
  /** @internal The part of the surface that is the destination, from its top-left corner. */
  readonly bounds: { width: number; height: number };
  private readonly phone = Phone.current();
  private readonly screen = this.phone.device.screen;
  /** @internal */
  readonly reporter: DrawReporter | undefined;
  /** @internal Only Nokia's DirectGraphics sets one. */
  wash: Wash | undefined;
  private readonly defaultFont = Font.getDefaultFont();
  private font = this.defaultFont;
  private originX = 0;
  private originY = 0;

  private constructor(
    surface: Surface,
    private readonly destination: Destination,
    owner: View | undefined,
  ) {
    this.pen = new Pen(surface);
    this.bounds = { width: surface.width, height: surface.height };
    if (destination !== "system" && this.phone.trace.wantsDrawing)
      this.reporter = new DrawReporter(this.phone, surface, this.bounds, owner);
  }

  /** @internal `owner` is the GameCanvas whose buffer the surface is. */
  static on(surface: Surface, destination: Destination = "system", owner?: View): Graphics {
    return new Graphics(surface, destination, owner);
  }

  /**
   * Makes this as good as new for a destination of `width` × `height`, since games keep the object between paints.
   * @internal
   */
  reset(width: number, height: number, clipX: number, clipY: number, clipWidth: number, clipHeight: number): void {
    const { pen, bounds } = this;
    pen.color = OPAQUE;
    pen.dotted = false;
    this.wash = undefined;
    pen.openClip(width, height);
    bounds.width = pen.right;
    bounds.height = pen.bottom;
    pen.narrowClip(clipX, clipY, clipWidth, clipHeight);
    this.reporter?.openClip();
    this.font = this.defaultFont;
    this.originX = 0;
    this.originY = 0;
  }

  translate(x: number, y: number): void {
    this.originX = this.surfaceX(x, "Graphics.translate");
    this.originY = this.surfaceY(y, "Graphics.translate");
  }

  getTranslateX(): number {
    return this.originX;
  }

  getTranslateY(): number {
    return this.originY;
  }

  setColor(rgb: number): void;
  setColor(red: number, green: number, blue: number): void;
  setColor(first: number, green?: number, blue?: number): void {
    const member = "Graphics.setColor";
    const rgb =
      green === undefined || blue === undefined
        ? asInt(first, member)
        : (component(first, member) << 16) | (component(green, member) << 8) | component(blue, member);
    this.pen.color = OPAQUE | rgb;
    this.wash = undefined;
  }

  setGrayScale(value: number): void {
    this.pen.color = OPAQUE | (component(value, "Graphics.setGrayScale") * 0x010101);
    this.wash = undefined;
  }

  getColor(): number {
    return this.pen.color & 0xffffff;
  }

  getRedComponent(): number {
    return (this.pen.color >> 16) & 0xff;
  }

  getGreenComponent(): number {
    return (this.pen.color >> 8) & 0xff;
  }

  getBlueComponent(): number {
    return this.pen.color & 0xff;
  }

  getGrayScale(): number {
    return luminance(this.pen.color);
  }

  getDisplayColor(color: number): number {
    return reduceColor(asInt(color, "Graphics.getDisplayColor"), this.screen.colors) & 0xffffff;
  }

  setStrokeStyle(style: number): void {
    style = asInt(style, "Graphics.setStrokeStyle");
    if (style !== Graphics.SOLID && style !== Graphics.DOTTED) {
      throw new IllegalArgumentException(`${style} is not a stroke style`);
    }
    this.pen.dotted = style === Graphics.DOTTED;
  }

  getStrokeStyle(): number {
    return this.pen.dotted ? Graphics.DOTTED : Graphics.SOLID;
  }

  setFont(font: Font | null): void {
    this.font = font ?? this.defaultFont;
  }

  getFont(): Font {
    return this.font;
  }

  setClip(x: number, y: number, width: number, height: number): void {
    this.pen.openClip(this.bounds.width, this.bounds.height);
    this.reporter?.openClip();
    this.narrowClip(x, y, width, height, "Graphics.setClip");
  }

  clipRect(x: number, y: number, width: number, height: number): void {
    this.narrowClip(x, y, width, height, "Graphics.clipRect");
  }

  getClipX(): number {
    return (this.pen.left - this.originX) | 0;
  }

  getClipY(): number {
    return (this.pen.top - this.originY) | 0;
  }

  getClipWidth(): number {
    return this.pen.right - this.pen.left;
  }

  getClipHeight(): number {
    return this.pen.bottom - this.pen.top;
  }

  drawLine(x1: number, y1: number, x2: number, y2: number): void {
    const member = "Graphics.drawLine";
    const fromX = this.surfaceX(x1, member);
    const fromY = this.surfaceY(y1, member);
    drawLine(this.ink, fromX, fromY, this.surfaceX(x2, member), this.surfaceY(y2, member));
    this.wash?.close(this.pen);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const member = "Graphics.fillRect";
    x = this.surfaceX(x, member);
    y = this.surfaceY(y, member);
    fillRect(this.ink, x, y, asInt(width, member), asInt(height, member));
    this.wash?.close(this.pen, x, y, width, height);
    this.reporter?.rectangle("fill", x, y, width, height);
  }

  drawRect(x: number, y: number, width: number, height: number): void {
    const member = "Graphics.drawRect";
    x = this.surfaceX(x, member);
    y = this.surfaceY(y, member);
    drawRect(this.ink, x, y, asInt(width, member), asInt(height, member));
    this.wash?.close(this.pen);
    this.reporter?.rectangle("outline", x, y, width, height);
  }

  fillRoundRect(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): void {
    this.placeCurve(fillRoundRect, "Graphics.fillRoundRect", x, y, width, height, arcWidth, arcHeight);
  }

  drawRoundRect(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): void {
    this.placeCurve(drawRoundRect, "Graphics.drawRoundRect", x, y, width, height, arcWidth, arcHeight);
  }

  fillArc(x: number, y: number, width: number, height: number, startAngle: number, arcAngle: number): void {
    this.placeCurve(fillArc, "Graphics.fillArc", x, y, width, height, startAngle, arcAngle);
  }

  drawArc(x: number, y: number, width: number, height: number, startAngle: number, arcAngle: number): void {
    this.placeCurve(drawArc, "Graphics.drawArc", x, y, width, height, startAngle, arcAngle);
  }

  fillTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number): void {
    const member = "Graphics.fillTriangle";
    fillTriangle(
      this.ink,
      this.surfaceX(x1, member),
      this.surfaceY(y1, member),
      this.surfaceX(x2, member),
      this.surfaceY(y2, member),
      this.surfaceX(x3, member),
      this.surfaceY(y3, member),
    );
    this.wash?.close(this.pen);
  }

  drawString(str: string, x: number, y: number, anchor: number): void {
    this.placeText(notNull(str, "the string"), x, y, anchor, "Graphics.drawString");
  }

  drawSubstring(str: string, offset: number, len: number, x: number, y: number, anchor: number): void {
    const member = "Graphics.drawSubstring";
    this.placeText(substringOf(str, offset, len, member), x, y, anchor, member);
  }

  drawChar(character: Char, x: number, y: number, anchor: number): void {
    const member = "Graphics.drawChar";
    this.placeText(String.fromCharCode(charCode(character, member)), x, y, anchor, member);
  }

  drawChars(data: CharArray, offset: number, length: number, x: number, y: number, anchor: number): void {
    const member = "Graphics.drawChars";
    this.placeText(stringOf(data, offset, length, member), x, y, anchor, member);
  }

  drawImage(img: Picture, x: number, y: number, anchor: number): void {
    const { width, height } = notNull(img, "the image").surface;
    this.placeImage(img, 0, 0, width, height, 0, x, y, anchor, "Graphics.drawImage");
  }

  drawRegion(
    src: Picture,
    xSrc: number,
    ySrc: number,
    width: number,
    height: number,
    transform: number,
    xDest: number,
    yDest: number,
    anchor: number,
  ): void {
    const member = "Graphics.drawRegion";
    if (notNull(src, "the image").surface === this.pen.surface) {
      throw new IllegalArgumentException("drawRegion cannot draw an image on itself; copyArea can");
    }
    xSrc = asInt(xSrc, member);
    ySrc = asInt(ySrc, member);
    width = asInt(width, member);
    height = asInt(height, member);
    transform = checkTransform(asInt(transform, member));
    checkRegion(src.surface, xSrc, ySrc, width, height);
    this.placeImage(src, xSrc, ySrc, width, height, transform, xDest, yDest, anchor, member);
  }

  copyArea(
    xSrc: number,
    ySrc: number,
    width: number,
    height: number,
    xDest: number,
    yDest: number,
    anchor: number,
  ): void {
    const member = "Graphics.copyArea";
    if (this.destination === "display")
      throw new IllegalStateException("copyArea works on an image, not on the display");
    xSrc = this.surfaceX(xSrc, member);
    ySrc = this.surfaceY(ySrc, member);
    width = asInt(width, member);
    height = asInt(height, member);
    anchor = checkAnchor(asInt(anchor, member), VCENTER);
    checkRegion(this.bounds, xSrc, ySrc, width, height);
    const left = this.surfaceX(xDest, member) - anchorX(anchor, width);
    const top = this.surfaceY(yDest, member) - anchorY(anchor, height);
    copyArea(this.pen, xSrc, ySrc, width, height, left, top);
  }

  drawRGB(
    rgbData: IntArray,
    offset: number,
    scanlength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    processAlpha: boolean,
  ): void {
    const member = "Graphics.drawRGB";
    notNull(rgbData, "the pixel array");
    offset = asInt(offset, member);
    scanlength = asInt(scanlength, member);
    const ignoresOrigin = this.phone.hasQuirk("draw-rgb-ignores-translate");
    x = ignoresOrigin ? asInt(x, member) : this.surfaceX(x, member);
    y = ignoresOrigin ? asInt(y, member) : this.surfaceY(y, member);
    width = asInt(width, member);
    height = asInt(height, member);
    if (width <= 0 || height <= 0) return;
    checkRows(rgbData, offset, scanlength, width, height);
    const alphaLevels = processAlpha ? this.screen.alphaLevels : undefined;
    drawRows(this.pen, rgbData, offset, scanlength, x, y, width, height, alphaLevels);
  }

  /** @internal Draws a GameCanvas's buffer. Coverage's marks go on to the display, but never into an Image. */
  drawBuffer(buffer: Surface): void {
    const { pen, originX, originY } = this;
    const { width, height } = buffer;
    if (this.destination === "display") drawRegion(pen, buffer, "opaque", 0, 0, width, height, 0, originX, originY);
    else drawSolid(pen, buffer, originX, originY, width, height);
  }

  /** The pen for a shape or a text. Whoever takes it closes the wash afterwards. */
  private get ink(): Pen {
    return this.wash?.open(this.pen) ?? this.pen;
  }

  private surfaceX(x: number, member: string): number {
    return (asInt(x, member) + this.originX) | 0;
  }

  private surfaceY(y: number, member: string): number {
    return (asInt(y, member) + this.originY) | 0;
  }

  private narrowClip(x: number, y: number, width: number, height: number, member: string): void {
    x = this.surfaceX(x, member);
    y = this.surfaceY(y, member);
    width = asInt(width, member);
    height = asInt(height, member);
    this.pen.narrowClip(x, y, width, height);
    this.reporter?.narrowClip(x, y, width, height);
  }

  /** `a` and `b` are an arc's two angles, or the two diameters of a rectangle's corners. */
  private placeCurve(
    draw: typeof drawArc,
    member: string,
    x: number,
    y: number,
    width: number,
    height: number,
    a: number,
    b: number,
  ): void {
    const left = this.surfaceX(x, member);
    const top = this.surfaceY(y, member);
    draw(this.ink, left, top, asInt(width, member), asInt(height, member), asInt(a, member), asInt(b, member));
    this.wash?.close(this.pen);
  }

  /** All text is drawn here. */
  private placeText(text: string, x: number, y: number, anchor: number, member: string): void {
    anchor = checkAnchor(asInt(anchor, member), BASELINE);
    if (text.length > LONGEST_SAFE_TEXT && this.destination !== "system" && this.phone.hasQuirk("long-text-crashes")) {
      throw new RuntimeException(`this phone crashes on drawing more than ${LONGEST_SAFE_TEXT} characters at once`);
    }
    charge("byte", 2 * text.length);
    const { typeface } = this.font;
    const height = this.font.getHeight();
    x = this.surfaceX(x, member);
    const left = x - (anchor & (HCENTER | RIGHT) ? anchorX(anchor, typeface.measure(text)) : 0);
    const top = this.surfaceY(y, member) - (anchor & BASELINE ? typeface.baseline : anchorY(anchor, height));
    typeface.draw(this.ink, text, left, top);
    this.wash?.close(this.pen);
    // Only the letters count, not the space above and below them.
    const space = height >> 2;
    this.reporter?.text(text, left, top + space, typeface.measure(text) - 1, typeface.baseline - space, x);
  }

  /** @internal Every Image is drawn here. The anchor applies to the region's box after the transform. */
  placeImage(
    image: Picture,
    xSrc: number,
    ySrc: number,
    width: number,
    height: number,
    transform: number,
    x: number,
    y: number,
    anchor: number,
    member: string,
  ): void {
    anchor = checkAnchor(asInt(anchor, member), VCENTER);
    const boxWidth = transform & SWAP_AXES ? height : width;
    const boxHeight = transform & SWAP_AXES ? width : height;
    const left = this.surfaceX(x, member) - anchorX(anchor, boxWidth);
    const top = this.surfaceY(y, member) - anchorY(anchor, boxHeight);
    // The specification leaves an image drawn on itself undefined. Games that do it mean to scroll.
    if (image.surface === this.pen.surface) copyArea(this.pen, xSrc, ySrc, width, height, left, top);
    else drawRegion(this.pen, image.surface, image.opacity, xSrc, ySrc, width, height, transform, left, top);
    this.reporter?.image(image.name, `${xSrc},${ySrc}`, left, top, boxWidth, boxHeight);
  }
}

function component(value: number, member: string): number {
  const whole = asInt(value, member);
  if (whole < 0 || whole > 255) throw new IllegalArgumentException(`${whole} is not a colour component from 0 to 255`);
  return whole;
}

declare({
  host: Graphics,
  java: `class javax.microedition.lcdui.Graphics @cost(40)
    void translate(int, int)
    int getTranslateX()
    int getTranslateY()
    int getColor()
    int getRedComponent()
    int getGreenComponent()
    int getBlueComponent()
    int getGrayScale()
    void setColor(int, int, int)
    void setColor(int)
    void setGrayScale(int)
    Font getFont()
    void setStrokeStyle(int)
    int getStrokeStyle()
    void setFont(Font)
    int getClipX()
    int getClipY()
    int getClipWidth()
    int getClipHeight()
    void clipRect(int, int, int, int)
    void setClip(int, int, int, int)
    void drawLine(int, int, int, int)
    void fillRect(int, int, int, int)
    void drawRect(int, int, int, int)
    void drawRoundRect(int, int, int, int, int, int)
    void fillRoundRect(int, int, int, int, int, int)
    void fillArc(int, int, int, int, int, int)
    void drawArc(int, int, int, int, int, int)
    void drawString(String, int, int, int)
    void drawSubstring(String, int, int, int, int, int)
    void drawChar(char, int, int, int)
    void drawChars(char[], int, int, int, int, int)
    void drawImage(Image, int, int, int)
    void drawRegion(Image, int, int, int, int, int, int, int, int) @api(MIDP 2.0)
    void copyArea(int, int, int, int, int, int, int) @api(MIDP 2.0)
    void fillTriangle(int, int, int, int, int, int) @api(MIDP 2.0)
    void drawRGB(int[], int, int, int, int, int, int, boolean) @api(MIDP 2.0)
    int getDisplayColor(int) @api(MIDP 2.0)`,
  isPhonesOwn: (g) => g.destination === "system",
  saved: {
    version: 1,
    fields: {
      destination: "'display'|'image'|'system'",
      pen: "Pen",
      bounds: { width: "count", height: "count" },
      wash: "any",
      font: "Font",
      originX: "int",
      originY: "int",
    },
    derived() {
      const phone = Phone.current();
      return { phone, screen: phone.device.screen, reporter: undefined, defaultFont: Font.getDefaultFont() };
    },
    check: ({ pen: { surface }, bounds, wash }) =>
      bounds.width <= surface.width && bounds.height <= surface.height && (wash === undefined || isWash(wash)),
  },
});
