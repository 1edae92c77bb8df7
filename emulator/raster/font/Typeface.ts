import { charge } from "../../kernel/work.ts";
import type { Pen } from "../Pen.ts";
import { fillRect } from "../rectangles.ts";
import { findCjkGlyph } from "./cjk.ts";
import { Face } from "./Face.ts";
import type { FaceName } from "./faceNames.ts";
import { centreInCell, embolden, fitLine, fitSquare, slant } from "./variants.ts";

export interface TextStyle {
  readonly face: FaceName;
  /** Each pixel of the face becomes a square of this size. */
  readonly scale: number;
  /** The height of a line, after scaling. */
  readonly height: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly underlined?: boolean;
  readonly monospace?: boolean;
  /** The pack to look in for characters that the face lacks. */
  readonly cjkGlyphs?: Uint8Array;
}

/** A glyph ready to draw. */
interface Stamp {
  readonly advance: number;
  /** An x and a y for each pixel of ink, from the top left of the glyph's place in the line. */
  readonly ink: Uint8Array;
  /** Where the ink falls on a surface whose width is `stride`. The last is repeated, to make a multiple of four. */
  readonly offsets: Int32Array;
  stride: number;
}

/** Kept apart from the styles, so that a style stays plain data that is cheap to copy. */
const typefaces = new WeakMap<TextStyle, Typeface>();

/** Measures and draws text in one style. No ink falls outside the measured width or the line's height. */
export class Typeface {
  /** From the top of a line to the row just below its capitals. */
  readonly baseline: number;
  private readonly face: Face;
  private readonly stamps: (Stamp | undefined)[] = [];

  static of(style: TextStyle): Typeface {
    let typeface = typefaces.get(style);
    if (!typeface) {
      typeface = new Typeface(style);
      typefaces.set(style, typeface);
    }
    return typeface;
  }

  private constructor(private readonly style: TextStyle) {
    this.face = Face.named(style.face);
    const { ascent, capHeight, descent } = this.face;
    const { height, scale } = style;
    const spare = height - (ascent + descent) * scale;
    // A short line takes room from the accents first, then from the descenders, and last from the capitals.
    const tight = Math.min(Math.max(height - descent * scale, capHeight * scale), height - scale);
    this.baseline = spare >= 0 ? ascent * scale + (spare >> 1) : tight;
  }

  advance(code: number): number {
    return this.stamp(code).advance;
  }

  measure(text: string): number {
    let width = 0;
    for (let index = 0; index < text.length; index++) width += this.stamp(text.charCodeAt(index)).advance;
    return width;
  }

  /** Draws one line with its top-left corner at (x, y). */
  draw(pen: Pen, text: string, x: number, y: number): void {
    const { height, scale, underlined } = this.style;
    if (y >= pen.bottom || y + height <= pen.top) return;
    const { color, left, top, right, bottom } = pen;
    const { pixels, width } = pen.surface;
    const rowsFit = y >= top && y + height <= bottom;
    let origin = x;
    for (let index = 0; index < text.length && origin < right; index++) {
      const stamp = this.stamp(text.charCodeAt(index));
      const { advance, ink } = stamp;
      if (rowsFit && origin >= left && origin + advance <= right) {
        press(offsetsOf(stamp, width), pixels, (y * width + origin) | 0, color);
      } else if (origin + advance > left) {
        for (let at = 0; at < ink.length; at += 2) {
          const column = origin + ink[at];
          const row = y + ink[at + 1];
          if (column >= left && column < right && row >= top && row < bottom) pixels[row * width + column] = color;
        }
      }
      origin += advance;
    }
    charge("pixel", (origin - x) * height);
    if (underlined) fillRect(pen, x, y + Math.min(this.baseline + scale, height - scale), origin - x, scale);
  }

  private stamp(code: number): Stamp {
    this.stamps[code] ??= this.cutStamp(code);
    return this.stamps[code];
  }

  private cutStamp(code: number): Stamp {
    const { face, baseline } = this;
    const { scale, height, bold, italic, monospace, cjkGlyphs } = this.style;
    const cjk = cjkGlyphs && !face.covers(code) ? findCjkGlyph(cjkGlyphs, code) : undefined;
    let glyph = cjk ?? face.glyph(code);
    if (glyph.advance === 0) return stampOf(0, []);

    glyph = (cjk ? fitSquare : fitLine)(glyph, Math.floor(baseline / scale), Math.floor((height - baseline) / scale));
    if (monospace) glyph = centreInCell(glyph, face.cellWidth * (cjk && cjk.advance > 8 ? 2 : 1));
    if (bold) glyph = embolden(glyph);
    if (italic) {
      const solid = { ...glyph, ascent: face.capHeight, rows: [(1 << (glyph.advance - 1)) - 1] };
      const leaning = slant(glyph, face.capHeight);
      // Every cell grows as much as a full one would, so that they stay equal.
      glyph = monospace ? { ...leaning, advance: slant(solid, face.capHeight).advance } : leaning;
    }

    const ink: number[] = [];
    const top = baseline - glyph.ascent * scale;
    for (let y = 0; y < glyph.rows.length * scale; y++) {
      const row = glyph.rows[Math.floor(y / scale)];
      for (let x = 0; x < glyph.advance * scale; x++) if ((row >> Math.floor(x / scale)) & 1) ink.push(x, top + y);
    }
    return stampOf(glyph.advance * scale, ink);
  }
}

function stampOf(advance: number, ink: number[]): Stamp {
  return { advance, ink: Uint8Array.from(ink), offsets: new Int32Array((ink.length / 2 + 3) & ~3), stride: 0 };
}

function offsetsOf(stamp: Stamp, stride: number): Int32Array {
  const { ink, offsets } = stamp;
  if (stamp.stride === stride) return offsets;
  stamp.stride = stride;
  for (let index = 0; index < offsets.length; index++) {
    const at = Math.min(2 * index, ink.length - 2);
    offsets[index] = ink[at + 1] * stride + ink[at];
  }
  return offsets;
}

function press(offsets: Int32Array, pixels: Int32Array, corner: number, color: number): void {
  for (let at = 0; at < offsets.length; at += 4) {
    pixels[(corner + offsets[at]) | 0] = pixels[(corner + offsets[at + 1]) | 0] = color;
    pixels[(corner + offsets[at + 2]) | 0] = pixels[(corner + offsets[at + 3]) | 0] = color;
  }
}
