import {
  ArrayIndexOutOfBoundsException,
  Canvas,
  Command,
  IllegalArgumentException,
  IllegalStateException,
  Image,
  NullPointerException,
} from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DirectUtils } from "../../../emulator/api/packs/nokia/DirectUtils.ts";
import { FullCanvas } from "../../../emulator/api/packs/nokia/FullCanvas.ts";
import { onPhone, pixelAt, show } from "../../support/phone.ts";
import { onStrictPhone, rowsOf } from "./pictures.ts";

const [BLACK, WHITE] = [0xff000000 | 0, -1];
const [HORIZONTAL, VERTICAL] = [0x2000, 0x4000];
const onMidp1 = (action) => onStrictPhone("nokia-3510i", action);
const withAlpha = (action) => onStrictPhone("nokia-6300", action);

function sheet(width, height, argb = WHITE) {
  const image = DirectUtils.createImage(width, height, argb);
  const g = image.getGraphics();
  return { image, g, direct: DirectUtils.getDirectGraphics(g) };
}

test.each([
  [0, ["##.", "#.."]],
  [90, ["..", "#.", "##"]],
  [180, ["..#", ".##"]],
  [270, ["##", ".#", ".."]],
  [HORIZONTAL, [".##", "..#"]],
  [VERTICAL, ["#..", "##."]],
  [90 | HORIZONTAL, ["..", ".#", "##"]],
  [90 | VERTICAL, ["##", "#.", ".."]],
  [90 | HORIZONTAL | VERTICAL, ["##", ".#", ".."]],
])("manipulation %i turns anticlockwise, then flips", (manipulation, rows) => {
  onMidp1(() => {
    const pixels = Int32Array.of(BLACK, BLACK, WHITE, BLACK, WHITE, WHITE);
    const [source, asImage, asPixels] = [
      sheet(3, 2),
      sheet(rows[0].length, rows.length),
      sheet(rows[0].length, rows.length),
    ];
    source.direct.drawPixels(pixels, false, 0, 3, 0, 0, 3, 2, 0, 8888);
    asImage.direct.drawImage(source.image, 0, 0, 0, manipulation);
    asPixels.direct.drawPixels(pixels, false, 0, 3, 0, 0, 3, 2, manipulation, 8888);
    expect([rowsOf(asImage.image), rowsOf(asPixels.image)]).toEqual([rows, rows]);
  });
});

test.each([
  ...[1, -1, 2, 4, 8, 332].map((format) => [format, Int8Array]),
  ...[4444, 444, 555, 1555, 565].map((format) => [format, Int16Array]),
  ...[888, 8888].map((format) => [format, Int32Array]),
])("a pattern survives format %i, at an odd offset and a wider scan length", (format, Pixels) => {
  onMidp1(() => {
    const roundTrip = (bits) => {
      const [from, to, array] = [sheet(9, 9), sheet(9, 9, 0xff808080), new Pixels(130)];
      from.image.surface.pixels.set(bits.map((bit) => (bit ? BLACK : WHITE)));
      from.direct.getPixels(array, null, 3, 13, 0, 0, 9, 9, format);
      to.direct.drawPixels(array, Pixels === Int8Array ? null : true, 3, 13, 0, 0, 9, 9, 0, format);
      expect(rowsOf(to.image)).toEqual(rowsOf(from.image));
    };
    fc.assert(fc.property(fc.array(fc.boolean(), { minLength: 81, maxLength: 81 }), roundTrip), {
      seed: 7,
      numRuns: 10,
    });
  });
});

test.each([
  [332, Int8Array, 0xe1],
  [4444, Int16Array, 0xff05],
  [444, Int16Array, 0x0f05],
  [555, Int16Array, 0x7c0a],
  [1555, Int16Array, 0xfc0a],
  [565, Int16Array, 0xf80a],
  [888, Int32Array, 0xff0055],
])("format %i puts each channel in its place", (format, Pixels, value) => {
  onMidp1(() => {
    const array = new Pixels(1);
    sheet(1, 1, 0xffff0055).direct.getPixels(array, null, 0, 1, 0, 0, 1, 1, format);
    expect(array).toEqual(Pixels.of(value));
  });
});

test("the 1-bit packings run from a byte's top bit, and down from its bottom bit, and spare the other bits", () => {
  onMidp1(() => {
    const { direct } = sheet(5, 9, BLACK);
    const [across, down] = [Int8Array.of(0x80, 1), new Int8Array(30)];
    direct.getPixels(across, null, 6, 5, 0, 0, 5, 1, 1);
    direct.getPixels(down, null, 16, 15, 0, 0, 5, 9, -1);
    expect(across).toEqual(Int8Array.of(0x83, 0xe1));
    expect([0, 1, 5, 6, 15, 16, 20, 21].map((at) => down[at] & 255)).toEqual([0, 0xfe, 0xfe, 0, 0, 3, 3, 0]);
  });
});

test("a transparent image stays so where masks, alpha and shapes leave it", () => {
  onMidp1(() => {
    const { image, g, direct } = sheet(4, 2, 0);
    direct.drawPixels(Int8Array.of(0x80), Int8Array.of(0xc0), 0, 4, 0, 0, 4, 1, 0, 1);
    direct.drawPixels(Int16Array.of(0x0000, 0xf000), true, 0, 2, 0, 1, 2, 1, 0, 4444);
    g.fillRect(3, 1, 1, 1);
    expect(rowsOf(image)).toEqual(["#.  ", " # #"]);
    const [mask, target] = [new Int8Array(1), Image.createImage(4, 2)];
    direct.getPixels(new Int8Array(1), mask, 0, 4, 0, 0, 4, 2, 1);
    target.getGraphics().drawImage(image, 0, 0, 0);
    expect([mask[0] & 255, rowsOf(target)]).toEqual([0xc5, ["#...", ".#.#"]]);
  });
});

test("an ARGB colour blends each of Graphics' pixels once, until setColor", () => {
  withAlpha(() => {
    const { image, g, direct } = sheet(4, 4);
    direct.setARGBColor(0x80000000);
    g.drawRect(0, 0, 2, 2);
    expect([direct.getAlphaComponent(), ...[0, 1, 3].map((x) => pixelAt(image.surface, x, 0))]).toEqual([
      128, 0x7f7f7f, 0x7f7f7f, 0xffffff,
    ]);
    g.setColor(0);
    g.fillRect(0, 0, 1, 1);
    expect([direct.getAlphaComponent(), pixelAt(image.surface, 0, 0)]).toEqual([255, 0]);
  });
});

test("translucent paint on a clear image stays translucent", () => {
  withAlpha(() => {
    const { image, direct } = sheet(2, 1, 0);
    direct.fillTriangle(0, 0, 0, 0, 0, 0, 0x80ff0000);
    image.getGraphics().drawImage(DirectUtils.createImage(1, 1, 0x80ff0000), 1, 0, 0);
    expect(image.surface.pixels).toEqual(Int32Array.of(0x80ff0000, 0x80ff0000));
  });
});

test("polygons fill by the even-odd rule, within the clip, however large", () => {
  onMidp1(() => {
    const { image, g, direct } = sheet(7, 7);
    const xs = Int32Array.of(9, 0, 6, 6, 0, 0, 1, 5, 5, 1, 1);
    const ys = Int32Array.of(0, 0, 6, 6, 0, 1, 1, 5, 5, 1);
    direct.fillPolygon(xs, 1, ys, 0, 10, BLACK);
    expect(rowsOf(image)[3]).toBe("##...##");
    g.setClip(3, 0, 1, 7);
    direct.fillTriangle(-1e9, -1e9, 1e9, -1e9, 0, 1e9, BLACK);
    expect(rowsOf(image)[3]).toBe("##.#.##");
  });
});

test("bad arguments are refused, and an empty region is not", () => {
  onMidp1(() => {
    const { direct } = sheet(2, 2);
    const ints = new Int32Array(3);
    direct.drawPixels(ints, true, 99, 2, 0, 0, 0, 0, 0, 8888);
    expect(() => direct.drawPixels(null, true, 0, 1, 0, 0, 1, 1, 0, 8888)).toThrow(NullPointerException);
    expect(() => direct.drawPixels(ints, true, 0, 1, 0, 0, 1, 1, 0, 4444)).toThrow(IllegalArgumentException);
    expect(() => direct.drawPixels(ints, true, 0, 1, 0, 0, 1, 1, 45, 8888)).toThrow(IllegalArgumentException);
    expect(() => direct.drawPixels(ints, true, 0, 1, 0, 0, -1, 1, 0, 8888)).toThrow(IllegalArgumentException);
    expect(() => direct.getPixels(ints, null, 0, 2, 0, 0, 2, 2, 8888)).toThrow(ArrayIndexOutOfBoundsException);
    expect(() => direct.drawPolygon(ints, 1, ints, 0, 3, 0)).toThrow(ArrayIndexOutOfBoundsException);
    expect(ints).toEqual(new Int32Array(3));
  });
});

test("a DirectGraphics kept from the first paint follows the clip and origin of later ones", () => {
  class Keeper extends Canvas {
    paint(g) {
      g.translate(10, 10);
      g.setClip(0, 0, 2, 2);
      this.direct?.fillTriangle(0, 0, 50, 0, 0, 50, BLACK);
      this.direct ??= DirectUtils.getDirectGraphics(g);
      this.repaint();
    }
  }
  const { handset } = show(() => new Keeper(), { device: "nokia-3510i" });
  handset.advance(300);
  expect([9, 10, 11, 12].map((x) => pixelAt(handset.screenshot(), x, 10))).toEqual([0xffffff, 0, 0, 0xffffff]);
});

test.each(["nokia-3410", "nokia-3510i", "nokia-6600", "nokia-e71"])(
  "a FullCanvas on the %s has the whole screen and the soft keys, and no Commands",
  (device) => {
    const codes = [];
    class Full extends FullCanvas {
      paint() {}
      keyPressed(code) {
        codes.push(code);
      }
    }
    const { handset, screen } = show(() => new Full(), { device, strict: true });
    handset.play("0:soft1 200:soft2", 500);
    expect([codes, screen.getHeight(), handset.errors]).toEqual([[-6, -7], handset.profile.screen.height, []]);
    expect(() => handset.evaluate(() => screen.addCommand(new Command("Go", Command.OK, 1)))).toThrow(
      IllegalStateException,
    );
    expect(() => screen.setCommandListener(null)).toThrow(IllegalStateException);
  },
);

test.each(["nokia-3510i", "nokia-6600", "nokia-6300", "sony-ericsson-k800i"])(
  "the native format of the %s fits a short[]",
  (device) => {
    onPhone(
      () => {
        const direct = DirectUtils.getDirectGraphics(Image.createImage(1, 1).getGraphics());
        const pixels = new Int16Array(1);
        direct.getPixels(pixels, null, 0, 1, 0, 0, 1, 1, direct.getNativePixelFormat());
        expect(pixels[0]).toBe(-1);
      },
      { device },
    );
  },
);
