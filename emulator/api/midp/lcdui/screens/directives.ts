import { IllegalArgumentException } from "../../../../jvm/lang/exceptions.ts";
import { asInt } from "../../../cldc/arguments.ts";

/** The bits of an Item's layout. `HORIZONTAL` and `VERTICAL` are masks, and also the two kinds of centring. */
export const LEFT = 1;
export const RIGHT = 2;
export const HORIZONTAL = 3;
export const TOP = 0x10;
export const BOTTOM = 0x20;
export const VERTICAL = 0x30;
export const NEWLINE_BEFORE = 0x100;
export const NEWLINE_AFTER = 0x200;
export const SHRINK = 0x400;
export const EXPAND = 0x800;
export const VSHRINK = 0x1000;
export const VEXPAND = 0x2000;
export const MIDP_2 = 0x4000;
const EVERY_DIRECTIVE = 0x7f33;

export const PLAIN = 0;
export const HYPERLINK = 1;
export const BUTTON = 2;

export function checkLayout(layout: number): number {
  const bits = asInt(layout, "Item.setLayout");
  if (bits & ~EVERY_DIRECTIVE) throw new IllegalArgumentException(`${layout} is not a layout`);
  return bits;
}

export function checkAppearance(appearanceMode: number): number {
  const mode = asInt(appearanceMode, "Item");
  if (mode < PLAIN || mode > BUTTON) throw new IllegalArgumentException(`${mode} is not an appearance mode`);
  return mode;
}
