import type { Frame } from "../phone/protocol.ts";
import type { Cover } from "../storage/CoverStore.ts";

/** Any picture with as many is as good as another. */
const PLENTY = 512;

/** Between the phone's own bars, which are there whatever the game shows. */
export function coloursIn({ width, height, rgba }: Frame): number {
  const bar = Math.ceil(height / 5) * width;
  const colours = new Set<number>();
  let last: number | undefined;
  for (const pixel of new Uint32Array(rgba).subarray(bar, -bar)) {
    if (pixel !== last && colours.add(pixel).size === PLENTY) break;
    last = pixel;
  }
  return colours.size;
}

export function coverOf(frame: Frame, isChosen: boolean): Cover {
  const { width, height, rgba } = frame;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  return { picture: canvas.toDataURL(), colours: coloursIn(frame), isChosen, savedAt: Date.now() };
}
