import { Image } from "candybar/midp";
import { argbOf, drawn } from "../api/midp/lcdui/images.ts";
import { IdleMidlet, launch } from "../support/phone.ts";

/** It shows every colour and every alpha. */
export const FINE_PHONE = { device: "nokia-6300" };

const fine = launch(IdleMidlet, FINE_PHONE);

/** What `draw(g)` inks on a blank image, as a string for each row. */
export function picture(width, height, draw, handset = fine) {
  if (width === 0) return Array(height).fill("");
  const marks = handset.evaluate(() => argbOf(drawn(width, height, draw)).map((argb) => (argb & 1 ? "." : "#")));
  return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(""));
}

export const inked = (rows) => rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [[x, y]] : [])));

export function decodeImage(bytes) {
  return fine.evaluate(() => {
    const image = Image.createImage(bytes, 0, bytes.length);
    const [width, height] = [image.getWidth(), image.getHeight()];
    const pixels = new Int32Array(width * height);
    image.getRGB(pixels, 0, width, 0, 0, width, height);
    return { width, height, pixels };
  });
}

export const seeded = { seed: 398, numRuns: 300 };
