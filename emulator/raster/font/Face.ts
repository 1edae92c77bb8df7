import { PACKED_FACES } from "#faces";
import type { FaceName } from "./faceNames.ts";
import { type Glyph, unpackGlyphs } from "./Glyph.ts";

/** An "m" needs five columns, and one more after it. */
const NARROWEST_CELL = 6;

const BLANK: Glyph = { advance: 0, ascent: 0, rows: [] };

/** Control codes, the soft hyphen, zero-width marks and the byte-order mark. */
const isInvisible = (code: number) => /[\p{Cc}\p{Cf}]/u.test(String.fromCharCode(code));

const unpacked = new Map<FaceName, Face>();

/** The plain glyphs of one face, and the measures that they share. */
export class Face {
  readonly capHeight: number;
  /** The height of an accented capital. */
  readonly ascent: number;
  readonly descent: number;
  /** The advance of every glyph in the monospace variant. */
  readonly cellWidth: number;
  private readonly missing: Glyph;

  static named(name: FaceName): Face {
    const packed = PACKED_FACES[name];
    if (!packed) throw new Error(`The ${name} face has not been loaded`);
    const face = unpacked.get(name) ?? new Face(unpackGlyphs(packed));
    unpacked.set(name, face);
    return face;
  }

  private constructor(private readonly glyphs: ReadonlyMap<number, Glyph>) {
    const of = (character: string) => this.glyph(character.charCodeAt(0));
    this.capHeight = of("H").ascent;
    this.ascent = of("É").ascent;
    this.descent = of("g").rows.length - of("g").ascent;
    this.cellWidth = Math.max(Math.ceil((of("m").advance + of("0").advance) / 2), NARROWEST_CELL);
    this.missing = box(of("0").advance, this.capHeight);
  }

  /** Whether the face itself decides how a character looks, which may be not at all. */
  covers(code: number): boolean {
    return this.glyph(code) !== this.missing;
  }

  /** A character that the face lacks gets a hollow box. */
  glyph(code: number): Glyph {
    return this.glyphs.get(code === 0x09 ? 0x20 : code) ?? (isInvisible(code) ? BLANK : this.missing);
  }
}

function box(advance: number, height: number): Glyph {
  const edge = (1 << (advance - 1)) - 1;
  const sides = 1 | (1 << (advance - 2));
  return { advance, ascent: height, rows: [edge, ...Array<number>(height - 2).fill(sides), edge] };
}
