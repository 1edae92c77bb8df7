import { Face } from "../../../emulator/raster/font/Face.ts";
import { Typeface } from "../../../emulator/raster/font/Typeface.ts";
import { plot } from "./shapes.ts";

/** Draws straight from the face's rows of bits. The style must be plain, with a line tall enough for every glyph. */
export function drawText(pen, style, text, x, y) {
  const { face, scale, height } = style;
  if (y >= pen.bottom || y + height <= pen.top) return;
  let origin = x;
  for (let index = 0; index < text.length && origin < pen.right; index++) {
    const { advance, ascent, rows } = Face.named(face).glyph(text.charCodeAt(index));
    const top = y + Typeface.of(style).baseline - ascent * scale;
    for (let down = 0; down < rows.length * scale; down++) {
      for (let across = 0; across < advance * scale; across++) {
        if ((rows[Math.floor(down / scale)] >> Math.floor(across / scale)) & 1) plot(pen, origin + across, top + down);
      }
    }
    origin += advance * scale;
  }
  pen.charge("pixel", (origin - x) * height);
}
