import { saveRecordAs } from "../../../kernel/forms.ts";

/** A rectangle by its edges. `right` and `bottom` are just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxAt(x: number, y: number, width: number, height: number): Box {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

export function overlap(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export const isEmpty = (box: Box) => box.left >= box.right || box.top >= box.bottom;

saveRecordAs("Edges", { version: 1, fields: { left: "whole", top: "whole", right: "whole", bottom: "whole" } });
