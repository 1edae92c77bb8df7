import { Image } from "candybar/midp";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { SpriteSheet } from "../../../midlets/common/SpriteSheet.ts";
import { onPhone } from "../../support/phone.ts";

/** Three cells by two, each 2×2 and of one shade of blue: cell n has blue 40 n. */
const blues = Array.from({ length: 24 }, (_, pixel) => 40 * (((pixel % 6) >> 1) + (pixel < 12 ? 0 : 3)));
const png = encode({ width: 6, height: 4, channels: 3, data: Uint8Array.from(blues.flatMap((blue) => [0, 0, blue])) });

/** Draws on a 4×4 image. Returns its rows, with each pixel as its cell's number, and the clip afterwards. */
function drawn(paint) {
  const action = () => {
    const image = Image.createImage(4, 4);
    const g = image.getGraphics();
    paint(new SpriteSheet("/sheet.png", 3, 2), g);
    const rgb = new Int32Array(16);
    image.getRGB(rgb, 0, 4, 0, 0, 4, 4);
    const cells = Array.from(rgb, (pixel) => (pixel & 0xff0000 ? "." : Math.round((pixel & 0xff) / 40)));
    return {
      rows: cells.join("").match(/.{4}/g),
      clip: [g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight()],
    };
  };
  return onPhone(action, { resources: { "/sheet.png": png } });
}

test.each([0, 1, 2, 3, 4, 5])("cell %i is drawn, and none of its neighbours", (cell) => {
  const row = `.${cell}${cell}.`;
  expect(drawn((sheet, g) => sheet.draw(g, cell, 1, 1))).toEqual({
    rows: ["....", row, row, "...."],
    clip: [0, 0, 4, 4],
  });
});

test("the caller's clip cuts the cell, and is left as it was", () => {
  const result = drawn((sheet, g) => {
    g.setClip(2, 0, 2, 2);
    sheet.draw(g, 4, 1, 1);
  });
  expect(result).toEqual({ rows: ["....", "..4.", "....", "...."], clip: [2, 0, 2, 2] });
});

test("a centred cell may hang over the edge", () => {
  expect(drawn((sheet, g) => sheet.drawCentred(g, 5, 0, 3)).rows).toEqual(["....", "....", "5...", "5..."]);
});
