import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";

export const HCENTER = 1;
export const VCENTER = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const TOP = 16;
export const BOTTOM = 32;
export const BASELINE = 64;

const HORIZONTAL = LEFT | HCENTER | RIGHT;

/** An anchor is 0, or one horizontal and one vertical constant. `middle` is VCENTER for images and BASELINE for text. */
export function checkAnchor(anchor: number, middle: typeof VCENTER | typeof BASELINE): number {
  const across = anchor & HORIZONTAL;
  const down = anchor & ~HORIZONTAL;
  const hasAcross = across === LEFT || across === HCENTER || across === RIGHT;
  if (anchor === 0 || (hasAcross && (down === TOP || down === middle || down === BOTTOM))) return anchor;
  const name = middle === VCENTER ? "VCENTER" : "BASELINE";
  throw new IllegalArgumentException(
    `anchor ${anchor} is not 0, or one of LEFT, HCENTER and RIGHT with one of TOP, ${name} and BOTTOM`,
  );
}

/** How far the anchor point is from the left edge of a box. */
export const anchorX = (anchor: number, width: number) => (anchor & RIGHT ? width : anchor & HCENTER ? width >> 1 : 0);

/** How far the anchor point is from the top of a box. The baseline is for the caller to handle. */
export const anchorY = (anchor: number, height: number) =>
  anchor & BOTTOM ? height : anchor & VCENTER ? height >> 1 : 0;
