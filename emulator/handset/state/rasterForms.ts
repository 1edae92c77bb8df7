import { saveAs } from "../../kernel/forms.ts";
import { Pen } from "../../raster/Pen.ts";
import { MAX_PIXELS, Surface } from "../../raster/Surface.ts";

// Only their constructors know where the rasteriser keeps its pixels.

saveAs("Surface", Surface, {
  version: 1,
  fields: { width: `1..${MAX_PIXELS}`, height: `1..${MAX_PIXELS}`, pixels: "Int32Array", keepsAlpha: "boolean?" },
  create({ width, height, pixels, keepsAlpha }) {
    if (pixels.length !== width * height || pixels.length > MAX_PIXELS) return undefined;
    return Object.assign(new Surface(width, height, pixels), keepsAlpha && { keepsAlpha });
  },
});

saveAs("Pen", Pen, {
  version: 1,
  fields: {
    surface: "Surface",
    color: "int",
    dotted: "boolean",
    left: "count",
    top: "count",
    right: "count",
    bottom: "count",
  },
  create: ({ surface, ...settings }) => Object.assign(new Pen(surface), settings),
  check: ({ surface, left, top, right, bottom }) =>
    left <= right && right <= surface.width && top <= bottom && bottom <= surface.height,
});
