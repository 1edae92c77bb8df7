import { charge } from "../../kernel/work.ts";
import { theArena } from "../Arena.ts";
import type { Pen } from "../Pen.ts";
import { fillRect } from "../rectangles.ts";
import { Surface } from "../Surface.ts";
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
  /** Where it is in the typeface's atlas, in bytes. simd/glyphs.ts gives its form there. */
  readonly offset: number;
}

const FIRST_ATLAS_WORDS = 1024;

/** Kept apart from the styles, so that a style stays plain data that is cheap to copy. */
const typefaces = new WeakMap<TextStyle, Typeface>();
/** Most text is in the style of the text before it. */
let latest: Typeface | undefined;

/** Measures and draws text in one style. No ink falls outside the measured width or the line's height. */
export class Typeface {
  /** From the top of a line to the row just below its capitals. */
  readonly baseline: number;
  private readonly face: Face;
  private readonly stamps: (Stamp | undefined)[] = [];
  /** The stamps one after another. It is a surface, so that the arena takes it in and out as it does any other. */
  private atlas = new Surface(FIRST_ATLAS_WORDS, 1);
  private atlasWords = 0;

  static of(style: TextStyle): Typeface {
    if (latest?.style === style) return latest;
    let typeface = typefaces.get(style);
    if (!typeface) {
      typeface = new Typeface(style);
      typefaces.set(style, typeface);
    }
    latest = typeface;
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
    const { surface, color, left, top, right, bottom } = pen;
    const arena = theArena();
    const list = arena.admit(surface, this.atlas, 4 * (right - left + 1));
    const { words } = arena;
    const atlas = this.atlas.address;
    let at = list >> 2;
    let origin = x;
    let firstOrigin = x;
    for (let index = 0; index < text.length && origin < right; index++) {
      const stamp = this.stamps[text.charCodeAt(index)];
      if (!stamp) {
        // Cutting a stamp can move the atlas, so they are all cut first.
        this.measure(text);
        this.draw(pen, text, x, y);
        return;
      }
      origin += stamp.advance;
      if (origin <= left) firstOrigin = origin;
      else if (stamp.advance > 0) words[at++] = atlas + stamp.offset;
    }
    const { address, width } = surface;
    arena.routines.pressGlyphs(address, width, left, top, right, bottom, color, firstOrigin, y, height, list, 4 * at);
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
    if (glyph.advance === 0) return this.addStamp(0, []);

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
      for (let x = 0; x < glyph.advance * scale; x++)
        if ((row >> Math.floor(x / scale)) & 1) ink.push(((top + y) << 16) | x);
    }
    return this.addStamp(glyph.advance * scale, ink);
  }

  private addStamp(advance: number, ink: number[]): Stamp {
    while (ink.length % 4 !== 0) ink.push(ink[ink.length - 1]);
    const start = this.atlasWords;
    this.atlasWords += 2 + ink.length;
    if (this.atlasWords > this.atlas.width) {
      const { pixels } = this.atlas;
      this.atlas = new Surface(2 * this.atlasWords, 1);
      this.atlas.pixels.set(pixels);
    }
    this.atlas.pixels.set([advance, ink.length, ...ink], start);
    return { advance, offset: 4 * start };
  }
}
