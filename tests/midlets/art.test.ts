import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { parseArt, readAllArt } from "../../emulator/tools/pixel-art.ts";

for (const { picture, pngPath } of readAllArt()) {
  test(`${basename(pngPath)} is in step with its text (if not, run npm run art)`, () => {
    const { width, height, data } = decode(readFileSync(pngPath));
    expect([width, height]).toEqual([picture.width, picture.height]);
    expect(Buffer.from(data).equals(picture.data)).toBe(true);
  });
}

test("a picture may have a BOM, CRLF, capitals and stray spaces", () => {
  const picture = parseArt("\uFEFF. clear\r\n# FF8000 \r\n\r\n\r\n.# \r\n\r\n", "a.txt");
  expect(picture).toEqual({ width: 2, height: 1, data: Uint8Array.of(0, 0, 0, 0, 255, 128, 0, 255) });
});

test.each([
  ["# red\n\n#", "a.txt, line 1: expected a character"],
  ["# ff0000\n\n#x", 'a.txt, line 3: "x" is not in the palette'],
  ["# ff0000\n\n##\n#", "a.txt, line 4: the row has 1 pixels, but the first has 2"],
  ["# ff0000\n", "a.txt: no rows"],
])("%j is refused", (text, message) => {
  expect(() => parseArt(text, "a.txt")).toThrow(message);
});
