import * as v from "valibot";
import { deviceFields } from "../../api/midp/device/Device.ts";
import { described } from "../../api/midp/device/fields.ts";
import { skinSchema } from "./skin.ts";

export const profileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,63}$/, "expected lower-case letters, digits and hyphens")),
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(64)),
  estimates: described(
    v.array(v.string()),
    "The fields, such as limits.heap, that no source gives for this very model.",
  ),
  ...deviceFields,
  skin: described(skinSchema, "How the page draws the phone."),
});

/** A profile in which each field, taken alone, is valid. */
export type ProfileFields = v.InferOutput<typeof profileSchema>;
