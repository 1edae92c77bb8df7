import { saveAs } from "../../../kernel/forms.ts";
import { charge } from "../../../kernel/work.ts";
import { FLIP_X, FLIP_Y, SWAP_AXES } from "../../../raster/blit.ts";
import { type Box, boxAt, overlap } from "./Box.ts";
import { LayerState } from "./LayerState.ts";
import type { Sheet } from "./Sheet.ts";

/** A Sprite's frames and geometry. Fields are replaced, never changed in place, so a shallow copy shares nothing. */
export class SpriteState extends LayerState {
  /** Null for the default sequence. */
  sequence: Int32Array | null = null;
  sequenceIndex = 0;
  transform = 0;
  /** The reference pixel and the collision rectangle are within the frame before its transform. */
  referenceX = 0;
  referenceY = 0;
  collisionRectangle: Box;

  constructor(public sheet: Sheet) {
    super();
    this.collisionRectangle = boxAt(0, 0, sheet.width, sheet.height);
  }

  get width(): number {
    return this.transform & SWAP_AXES ? this.sheet.height : this.sheet.width;
  }

  get height(): number {
    return this.transform & SWAP_AXES ? this.sheet.width : this.sheet.height;
  }

  get sequenceLength(): number {
    return this.sequence?.length ?? this.sheet.count;
  }

  get frame(): number {
    return this.sequence?.[this.sequenceIndex] ?? this.sequenceIndex;
  }

  get refPixelX(): number {
    return (this.x + this.turnedX(this.referenceX, this.referenceY)) | 0;
  }

  get refPixelY(): number {
    return (this.y + this.turnedY(this.referenceX, this.referenceY)) | 0;
  }

  get collisionBox(): Box {
    const { left, top, right, bottom } = this.collisionRectangle;
    // The last pixel inside a flipped rectangle becomes its first.
    const x = this.transform & FLIP_X ? right - 1 : left;
    const y = this.transform & FLIP_Y ? bottom - 1 : top;
    const width = this.transform & SWAP_AXES ? bottom - top : right - left;
    const height = this.transform & SWAP_AXES ? right - left : bottom - top;
    return boxAt(this.x + this.turnedX(x, y), this.y + this.turnedY(x, y), width, height);
  }

  placeRefPixel(x: number, y: number): void {
    this.move(x - this.refPixelX, y - this.refPixelY);
  }

  /** Changes the frames or the transform, and keeps the reference pixel where it is. */
  reshape(sheet: Sheet, transform: number): void {
    const { refPixelX, refPixelY, sheet: old } = this;
    if (sheet.count < old.count) {
      this.sequence = null;
      this.sequenceIndex = 0;
    }
    if (sheet.width !== old.width || sheet.height !== old.height) {
      this.collisionRectangle = boxAt(0, 0, sheet.width, sheet.height);
    }
    this.sheet = sheet;
    this.transform = transform;
    this.placeRefPixel(refPixelX, refPixelY);
  }

  opaqueBits(x: number, y: number, count: number): number {
    const { sheet, frame, transform } = this;
    const across = x - this.x;
    const down = y - this.y;
    return transform & SWAP_AXES
      ? sheet.opaqueBits(frame, this.flippedX(down), this.flippedY(across), 0, transform & FLIP_Y ? -1 : 1, count)
      : sheet.opaqueBits(frame, this.flippedX(across), this.flippedY(down), transform & FLIP_X ? -1 : 1, 0, count);
  }

  /** Whether this and `other` both have an opaque pixel at some point of `within`. */
  touches(other: LayerState, within: Box): boolean {
    const { left, top, right, bottom } = overlap(within, overlap(this.bounds, other.bounds));
    for (let y = top; y < bottom; y++) {
      charge("blend", right - left);
      for (let x = left; x < right; x += 32) {
        const count = Math.min(32, right - x);
        const theirs = other.opaqueBits(x, y, count);
        if (theirs !== 0 && theirs & this.opaqueBits(x, y, count)) return true;
      }
    }
    return false;
  }

  private flippedX(x: number): number {
    return this.transform & FLIP_X ? this.sheet.width - 1 - x : x;
  }

  private flippedY(y: number): number {
    return this.transform & FLIP_Y ? this.sheet.height - 1 - y : y;
  }

  private turnedX(x: number, y: number): number {
    return this.transform & SWAP_AXES ? this.flippedY(y) : this.flippedX(x);
  }

  private turnedY(x: number, y: number): number {
    return this.transform & SWAP_AXES ? this.flippedX(x) : this.flippedY(y);
  }
}

saveAs("SpriteState", SpriteState, {
  version: 1,
  fields: {
    sheet: "Sheet",
    sequence: "Int32Array|null",
    sequenceIndex: "count",
    transform: "0..7",
    referenceX: "int",
    referenceY: "int",
    collisionRectangle: "Edges",
  },
  check: ({ sheet, sequence, sequenceIndex, sequenceLength }) =>
    sequenceIndex < sequenceLength && !sequence?.some((frame) => frame < 0 || frame >= sheet.count),
});
