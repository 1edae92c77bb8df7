import { Handset } from "candybar";
import { type Graphics, Image } from "candybar/midp";
import { test } from "vitest";
import { onPhone } from "../../../support/phone.ts";

/** A test whose body runs with a fresh phone current. */
export const phoneTest = (name: string, body: () => void, options = {}) =>
  test(name, () => void onPhone(body, options));

/** Options for the default phone with another screen. */
export function withScreen(changes: object) {
  const { profile } = new Handset();
  return { device: { ...profile, screen: { ...profile.screen, ...changes } } };
}

export function argbOf(image: Image): number[] {
  const [width, height] = [image.getWidth(), image.getHeight()];
  const pixels = new Int32Array(width * height);
  image.getRGB(pixels, 0, width, 0, 0, width, height);
  return [...new Uint32Array(pixels.buffer)];
}

export function drawn(width: number, height: number, draw: (g: Graphics, image: Image) => void): Image {
  const image = Image.createImage(width, height);
  draw(image.getGraphics(), image);
  return image;
}

/** An opaque image whose colours are the codes of the letters. */
export function lettered(...rows: string[]): Image {
  const codes = [...rows.join("")].map((letter) => letter.charCodeAt(0));
  return Image.createRGBImage(codes, rows[0].length, rows.length, false);
}

/** The reverse of `lettered`, with a space between rows. White is "." and black is "#". */
export function letters(image: Image): string {
  const marks = argbOf(image).map((argb) => ({ 0: "#", 255: "." })[argb & 0xff] ?? String.fromCharCode(argb & 0xff));
  return marks.map((mark, at) => (at > 0 && at % image.getWidth() === 0 ? ` ${mark}` : mark)).join("");
}

/** What each of Sprite's transforms makes of "ab cd ef". */
export const TRANSFORMED = [
  ["TRANS_NONE", 0, "ab cd ef"],
  ["TRANS_ROT90", 5, "eca fdb"],
  ["TRANS_ROT180", 3, "fe dc ba"],
  ["TRANS_ROT270", 6, "bdf ace"],
  ["TRANS_MIRROR", 2, "ba dc fe"],
  ["TRANS_MIRROR_ROT90", 7, "fdb eca"],
  ["TRANS_MIRROR_ROT180", 1, "ef cd ab"],
  ["TRANS_MIRROR_ROT270", 4, "ace bdf"],
] as const;
