import * as v from "valibot";
import { color, described, integer } from "../midp/device/fields.ts";

const position = integer(0, 4096);
const length = integer(1, 4096);
const radius = integer(0, 2048);

const patchFields = {
  x: position,
  y: position,
  width: length,
  height: length,
  radius: described(v.optional(radius, 0), "Rounds the corners."),
  bend: described(v.optional(integer(-256, 256), 0), "How far the middle sags below the ends. Negative arches it."),
  taper: described(v.optional(integer(-256, 256), 0), "How far each lower corner is drawn in."),
};

const patch = v.strictObject(patchFields);

const decoration = v.strictObject({
  ...patchFields,
  finish: described(v.picklist(["matte", "gloss", "metal", "ribbed"]), "How the surface catches the light."),
  color,
  mirror: described(v.optional(v.boolean(), false), "Repeats the shape on the other side of the body."),
  text: v.optional(v.pipe(v.string(), v.maxLength(16))),
});

/** How the page draws a handset. Lengths are in LCD pixels, from the top left of the body. */
export const skinSchema = v.strictObject({
  body: v.strictObject({
    width: length,
    height: length,
    radius,
    arch: described(integer(0, 256), "How far the top and the bottom bulge."),
    color,
  }),
  screen: v.strictObject({
    x: position,
    y: position,
    margin: described(integer(0, 256), "The black border, which the LCD may grow into to keep its pixels whole."),
  }),
  keyColors: v.strictObject({ face: color, legend: color }),
  softKeys: described(patch, "The row that the soft keys and the menu key share."),
  callKeys: described(patch, "The row with the green key at its left end and the red key at its right."),
  navigation: v.variant("style", [
    v.strictObject({ style: v.literal("joystick"), x: position, y: position, radius: length, color }),
  ]),
  keypad: v.variant("style", [v.strictObject({ style: v.literal("grid"), ...patchFields })]),
  decorations: described(v.pipe(v.array(decoration), v.maxLength(64)), "Shapes on the body, from back to front."),
});

export type Skin = v.InferOutput<typeof skinSchema>;

/** A rounded rectangle that may be bent and tapered: every part of a skin is one. */
export type Patch = v.InferOutput<typeof patch>;
