import { tan } from "../../../../kernel/elementary.ts";
import { clamp, ONE } from "./fixed.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What a MIDlet may ask for, with the numbers in the order of `FigureLayout`'s methods. */
export const PROJECTIONS = ["scale", "parallel size", "angle", "near size"] as const;
export type Projection = (typeof PROJECTIONS)[number];

/** From the eye's coordinates to pixels. */
export interface Lens {
  /** The pixels that a length takes if it is as long as it is distant. With no `depths`, every distance is `ONE`. */
  readonly scaleX: number;
  readonly scaleY: number;
  /** Only perspective has them. */
  readonly depths?: { readonly near: number; readonly far: number };
}

export const USUAL_LENS: Lens = { scaleX: 512, scaleY: 512 };

/** Undefined for numbers that make no sense, which the engine ignores. */
export function lensOf(projection: Projection, numbers: ArrayLike<number>, screen: Size): Lens | undefined {
  const [first, second, third, fourth] = Array.from(numbers);
  const fitting = (width: number, height: number, distance: number) =>
    width > 0 && height > 0
      ? {
          scaleX: Math.trunc((screen.width * ONE * distance) / width),
          scaleY: Math.trunc((screen.height * ONE * distance) / height),
        }
      : undefined;
  if (projection === "scale") return { scaleX: first, scaleY: second };
  if (projection === "parallel size") return fitting(first, second, 1);
  if (first <= 0 || first >= second) return undefined;
  const depths = { near: first, far: second };
  if (projection === "near size") {
    const scales = fitting(third, fourth, first);
    return scales && { ...scales, depths };
  }
  const scale = Math.round(screen.width / 2 / tan((clamp(third, 2, 2046) * Math.PI) / ONE));
  return { scaleX: scale, scaleY: scale, depths };
}
