import { encode } from "fast-png";
import type { Surface } from "../raster/Surface.ts";

export function toRgba({ pixels }: Surface): Uint8Array {
  const bytes = new Uint8Array(pixels.length * 4);
  const view = new DataView(bytes.buffer);
  pixels.forEach((argb, index) => {
    view.setUint32(index * 4, (argb << 8) | (argb >>> 24));
  });
  return bytes;
}

export function encodePng(surface: Surface): Uint8Array {
  return encode({ width: surface.width, height: surface.height, data: toRgba(surface), channels: 4 });
}
