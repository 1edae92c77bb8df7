import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GFont } from "../../../midlets/common/GFont.ts";
import { onPhone } from "../../support/phone.ts";
import vectors from "../fixtures/article-vectors.json";

const resources = { "/digits.png": readFileSync(new URL("../../../midlets/arkanoid/res/digits.png", import.meta.url)) };

test("every width, clip and image position matches the article's Java", () => {
  const font = onPhone(() => new GFont(), { resources });
  const results = vectors.gfont.map(({ text, x, align }) => {
    const calls = [];
    const recorder = {
      setClip: (clipX, _y, width) => calls.push([clipX, width]),
      drawImage: (_image, imageX) => calls.at(-1).push(imageX),
    };
    font.drawString(recorder, text, x, 0, GFont[align]);
    return { text, x, align, width: font.getWidth(text), clipX_clipWidth_imageX: calls };
  });
  expect(results).toEqual(vectors.gfont);
});
