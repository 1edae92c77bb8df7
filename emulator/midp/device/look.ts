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
});
