import * as v from "valibot";
import { color, described, integer } from "../../api/midp/device/fields.ts";
import { KEYS } from "../../api/midp/device/keys.ts";

const position = integer(0, 4096);
const length = integer(1, 4096);
const curve = v.optional(integer(-256, 256), 0);
const finish = v.picklist(["matte", "satin", "gloss", "metal", "ribbed"]);

const shapeFields = {
  width: length,
  height: length,
  radius: described(v.optional(integer(0, 2048), 0), "Rounds the corners."),
  arch: described(curve, "How far the top and the bottom bulge."),
  bulge: described(curve, "How far the sides bulge."),
  taper: described(curve, "How far each lower corner is drawn in."),
};

const patchFields = {
  x: position,
  y: position,
  ...shapeFields,
  bend: described(curve, "How far the middle sags below the ends. Negative arches it."),
};

const patch = v.strictObject(patchFields);

const keyColors = v.strictObject({ face: color, legend: color, finish: v.optional(finish, "metal") });

const keyFields = {
  ...patchFields,
  gap: described(v.optional(integer(0, 64), 0), "The space between neighbouring keys."),
  colors: described(v.optional(keyColors), "In place of keyColors."),
};

const keyPatch = v.strictObject(keyFields);

const keyRow = v.strictObject({
  ...keyFields,
  keyWidth: described(v.optional(length), "The width of each key, if they do not fill the row."),
});

const decoration = v.strictObject({
  ...patchFields,
  finish: described(v.picklist([...finish.options, "print"]), "How it catches the light. Print is the text alone."),
  color,
  mirror: described(v.optional(v.boolean(), false), "Repeats the shape on the other side of the body."),
  light: described(v.optional(v.boolean()), "Glows with the lights on its side of the phone."),
  text: v.optional(v.pipe(v.string(), v.maxLength(16))),
});

/** How the page draws a handset. Lengths are in units of the skin, from its top left. */
export const skinSchema = v.strictObject({
  shape: described(v.optional(v.picklist(["candybar", "slider", "flip"]), "candybar"), "The kind of body."),
  body: v.strictObject({
    ...shapeFields,
    top: described(v.optional(position, 0), "Leaves room above the body for a lid or a slide, drawn as decorations."),
    rail: described(v.optional(integer(0, 256), 22), "The width of the rounded edge down each side."),
    color,
    face: described(v.optional(color), "The colour between the rails, if it differs."),
  }),
  screen: v.strictObject({
    x: position,
    y: position,
    scale: described(v.optional(integer(1, 8), 1), "How many units a pixel of the LCD takes."),
    margin: described(integer(0, 256), "The black border, which the LCD may grow into to keep its pixels whole."),
  }),
  keyColors,
  softKeys: described(
    v.optional(v.strictObject({ ...keyRow.entries, mark: v.optional(v.picklist(["dash", "dot"]), "dash") })),
    "The row of the soft keys, with the menu key between them.",
  ),
  callKeys: described(keyRow, "The row with the green key at its left end and the red key at its right."),
  separateKeys: described(
    v.optional(v.record(v.picklist(KEYS), keyPatch), {}),
    "Keys with a place of their own, such as clear and back. Only those in keys.codes are drawn.",
  ),
  navigation: v.optional(
    v.variant("style", [
      v.strictObject({ style: v.literal("joystick"), x: position, y: position, radius: length, color }),
      v.strictObject({ style: v.literal("pad"), ...patchFields, colors: keyColors, centre: color }),
    ]),
  ),
  keypad: v.optional(v.strictObject({ style: v.picklist(["grid", "qwerty"]), ...keyFields })),
  decorations: described(v.pipe(v.array(decoration), v.maxLength(64)), "Shapes on the body, from back to front."),
});

export type Skin = v.InferOutput<typeof skinSchema>;

/** A rounded rectangle that may be bent, tapered and swollen: every part of a skin is one. */
export type Patch = v.InferOutput<typeof patch>;

export type KeyPatch = v.InferOutput<typeof keyPatch>;
export type KeyRow = v.InferOutput<typeof keyRow>;
