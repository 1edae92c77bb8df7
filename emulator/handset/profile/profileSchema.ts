import * as v from "valibot";
import { deviceFields } from "../../api/midp/device/Device.ts";
import { described, integer } from "../../api/midp/device/fields.ts";
import { skinSchema } from "./skin.ts";

export const profileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,63}$/, "expected lower-case letters, digits and hyphens")),
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(64)),
  family: described(v.optional(v.pipe(v.string(), v.maxLength(64))), "The file in families/ that it starts from."),
  shortlisted: described(
    v.optional(v.boolean()),
    "Whether it has a button of its own in the page, and is preferred to others that suit a JAR as well.",
  ),
  estimates: described(
    v.array(v.string()),
    "The fields, such as limits.heap, that no source gives for this very model.",
  ),
  ...deviceFields,
  speed: described(
    v.optional(
      v.strictObject({
        bytecodesPerMs: described(integer(100, 1_000_000), "In place of pace.bytecodesPerMs."),
        drawing: described(
          v.pipe(v.number(), v.minValue(0.1), v.maxValue(1000)),
          "Multiplies the pixel, blend and decode costs of pace.",
        ),
      }),
    ),
    "How fast the real phone was. A JAR runs at this speed in strict mode.",
  ),
  skin: described(skinSchema, "How the page draws the phone."),
});

/** A profile in which each field, taken alone, is valid. */
export type ProfileFields = v.InferOutput<typeof profileSchema>;
