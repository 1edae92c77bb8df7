import type { Surface } from "./Surface.ts";

/** Where and how to draw. Every drawing function takes one, and touches nothing outside its clip. */
export class Pen {
  /** 0xAARRGGBB. It replaces what is there, with no blending. */
  color = 0xff000000 | 0;
  /** Whether lines and outlines skip every other pixel. */
  dotted = false;
  /** The clip, which always lies within the surface. `right` and `bottom` are just outside it. */
  left = 0;
  top = 0;
  right: number;
  bottom: number;

  constructor(readonly surface: Surface) {
    this.right = surface.width;
    this.bottom = surface.height;
  }

  /** Widens the clip to the top-left `width` × `height` of the surface. */
  openClip(width: number, height: number): void {
    this.left = 0;
    this.top = 0;
    this.right = clamp(width, 0, this.surface.width);
    this.bottom = clamp(height, 0, this.surface.height);
  }

  narrowClip(x: number, y: number, width: number, height: number): void {
    this.left = clamp(x, this.left, this.right);
    this.top = clamp(y, this.top, this.bottom);
    this.right = clamp(x + width, this.left, this.right);
    this.bottom = clamp(y + height, this.top, this.bottom);
  }
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most)) | 0;
