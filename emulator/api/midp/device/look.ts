import * as v from "valibot";
import { color, described } from "./fields.ts";

export const look = v.strictObject({
  background: color,
  text: color,
  highlight: color,
  highlightText: color,
  bar: described(color, "Behind the status icons and the soft-key labels."),
  barText: color,
  title: color,
  titleText: color,
  barStyle: described(
    v.optional(v.picklist(["flat", "ruled", "gradient", "glossy"]), "flat"),
    "How bars and titles are filled. A ruled one is flat, with a line that parts it from the page.",
  ),
  highlightStyle: described(
    v.optional(v.picklist(["flat", "gradient", "rounded"]), "flat"),
    "How the selected row is filled.",
  ),
});
