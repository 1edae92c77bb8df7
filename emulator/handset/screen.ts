import type { Area, Device } from "../api/midp/device/Device.ts";
import { OPAQUE } from "../raster/alpha.ts";
import { reduceColors } from "../raster/colorDepth.ts";
import { Surface } from "../raster/Surface.ts";

/** Changes a picture to the colours that an LCD can show. */
export function asSeenOn({ colors, tint }: Device["screen"], picture: Surface): Surface {
  const [ink, paper] = tint ? [tint.ink, tint.paper].map((hex) => OPAQUE | Number.parseInt(hex.slice(1), 16)) : [];
  return reduceColors(picture, colors, ink, paper);
}

export function crop(surface: Pick<Surface, "width" | "pixels">, area: Area): Surface {
  const part = new Surface(area.width, area.height);
  for (let row = 0; row < area.height; row++) {
    const start = (area.y + row) * surface.width + area.x;
    part.pixels.set(surface.pixels.subarray(start, start + area.width), row * area.width);
  }
  return part;
}

/** 64 bits as hexadecimal, from two multiply-and-shift lanes. It tells pictures apart; it is not cryptographic. */
export function hashPixels({ width, pixels }: Surface): string {
  let first = 0x811c9dc5 ^ width;
  let second = 0x9e3779b9 ^ pixels.length;
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] | OPAQUE;
    first = Math.imul(first ^ pixel, 0x85ebca6b);
    first ^= first >>> 15;
    second = Math.imul(second + pixel, 0xc2b2ae35);
    second ^= second >>> 13;
  }
  return [first, second].map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}
