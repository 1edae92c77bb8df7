/// <reference path="./gifenc.d.ts" />
import { applyPalette, GIFEncoder, quantize } from "gifenc/dist/gifenc.esm.js";
import type { Surface } from "../../raster/Surface.ts";
import { toRgba } from "../pictures.ts";

/** How often to take a picture: browsers slow down GIFs whose frames are much shorter. */
export const GIF_FRAME_MS = 50;

/** A GIF holds a frame's delay in 16 bits, as hundredths of a second. */
const MAX_DELAY_MS = 600_000;

/** Makes an animation of pictures taken every `GIF_FRAME_MS`. A picture that stays becomes one long frame. */
export class GifRecorder {
  private readonly encoder = GIFEncoder();
  private held: { picture: Surface; ms: number } | undefined;

  add(picture: Surface): void {
    const { held } = this;
    if (held && held.ms < MAX_DELAY_MS && picture.pixels.every((pixel, i) => pixel === held.picture.pixels[i])) {
      held.ms += GIF_FRAME_MS;
      return;
    }
    this.writeHeld();
    this.held = { picture, ms: GIF_FRAME_MS };
  }

  finish(): Uint8Array {
    this.writeHeld();
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private writeHeld(): void {
    if (!this.held) return;
    const { picture, ms } = this.held;
    const { indices, palette } = exactPalette(picture) ?? reducedPalette(picture);
    this.encoder.writeFrame(indices, picture.width, picture.height, { palette, delay: ms });
    this.held = undefined;
  }
}

interface Indexed {
  indices: Uint8Array;
  palette: number[][];
}

function exactPalette({ pixels }: Surface): Indexed | undefined {
  const colors = new Map<number, number>();
  const indices = new Uint8Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) {
    const index = colors.get(pixels[i]) ?? colors.size;
    if (index > 255) return undefined;
    colors.set(pixels[i], index);
    indices[i] = index;
  }
  return { indices, palette: [...colors.keys()].map((argb) => [(argb >> 16) & 255, (argb >> 8) & 255, argb & 255]) };
}

function reducedPalette(picture: Surface): Indexed {
  const rgba = toRgba(picture);
  const palette = quantize(rgba, 256);
  return { indices: applyPalette(rgba, palette), palette };
}
