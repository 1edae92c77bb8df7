import { Handset } from "candybar";
import { Canvas, IllegalArgumentException, Image } from "candybar/midp";
import { expect, test } from "vitest";
import {
  ColorGameCanvas,
  ColorLayerManager,
  ColorSprite,
  ColorTiledLayer,
} from "../../../emulator/api/packs/siemens/colorGame.ts";
import { ExtendedImage } from "../../../emulator/api/packs/siemens/ExtendedImage.ts";
import { GraphicObjectManager } from "../../../emulator/api/packs/siemens/GraphicObjectManager.ts";
import { SiemensImage } from "../../../emulator/api/packs/siemens/SiemensImage.ts";
import { Sprite } from "../../../emulator/api/packs/siemens/Sprite.ts";
import { TiledBackground } from "../../../emulator/api/packs/siemens/TiledBackground.ts";
import { pixelAt, show } from "../../support/phone.ts";
import { onStrictPhone, rowsOf } from "./pictures.ts";

const s65 = new Handset({ device: "siemens-s65" }).profile;
const device = { ...s65, platform: { cldc: "1.0", midp: "1.0", apis: ["siemens"] } };
const onMidp1 = (action) => onStrictPhone(device, action);

test("bitmaps become images, whose pixels can be read, written and mirrored", () => {
  onMidp1(() => {
    expect(rowsOf(SiemensImage.createImageFromBitmap(Int8Array.of(0x80, 0x60), 3, 2))).toEqual(["#..", ".##"]);
    expect(rowsOf(SiemensImage.createRGBImage(Int8Array.of(0, 0xc0, 0xff), 3, 1, 5))).toEqual(["# ."]);
    const image = SiemensImage.createTransparentImageFromBitmap(Int8Array.of(0b00011011, 0), 8, 1);
    const [extended, bytes] = [new ExtendedImage(image), new Int8Array(2)];
    extended.setPixel(7, 0, 1);
    extended.getPixelBytes(bytes, 0, 0, 8, 1);
    SiemensImage.mirrorImageHorizontally(image);
    expect([[...bytes], rowsOf(image)]).toEqual([[0b00011010, 1], [".   ##. "]]);
    expect(() => new ExtendedImage(Image.createImage(7, 1))).toThrow(IllegalArgumentException);
  });
});

test("a masked sprite is drawn over a background that scrolls and repeats", () => {
  onMidp1(() => {
    const background = new TiledBackground(new Int8Array(8).fill(0xaa), null, Int8Array.of(2, 3), 2, 1);
    const sprite = new Sprite(Int8Array.of(0xff, 0), 0, 8, 1, Int8Array.of(0xff, 0xc0), 0, 2);
    const [objects, image] = [new GraphicObjectManager(), Image.createImage(20, 1)];
    background.setPositionInMap(4, 0);
    sprite.setFrame(1);
    sprite.setPosition(14, 0);
    objects.addObject(sprite);
    objects.insertObject(background, 0);
    objects.paint(image, 0, 0);
    expect(rowsOf(image)).toEqual(["#####.#.#.#.##..####"]);
    expect([13, 14, 21, 22].map((x) => sprite.isCollidingWithPos(x, 0))).toEqual([false, true, true, false]);
  });
});

test("blitToScreen shows an image with no paint", () => {
  class Blank extends Canvas {
    paint() {}
  }
  const { handset } = show(() => new Blank(), { device });
  handset.advance(100);
  handset.evaluate(() =>
    new ExtendedImage(SiemensImage.createImageFromBitmap(Int8Array.of(0x80), 8, 1)).blitToScreen(3, 2),
  );
  expect([3, 4].map((x) => pixelAt(handset.screenshot(), x, 2))).toEqual([0, 0xffffff]);
});

test("the colour game API needs no MIDP 2.0", () => {
  onMidp1(() => {
    const dot = SiemensImage.createImageFromBitmap(Int8Array.of(0x80), 1, 1);
    const [layers, tiles, image] = [
      new ColorLayerManager(),
      new ColorTiledLayer(3, 1, dot, 1, 1),
      Image.createImage(3, 1),
    ];
    tiles.setCell(2, 0, 1);
    layers.append(tiles);
    layers.append(new ColorSprite(dot));
    layers.paint(image.getGraphics(), 0, 0);
    expect(rowsOf(image)).toEqual(["#.#"]);
  });
});

test("color_game has none of the quirks of the S65's MIDP classes", () => {
  const { handset, screen } = show(() => new (class extends ColorGameCanvas {})(false), { device: s65 });
  handset.play("100:fire+500", 300);
  handset.evaluate(() => {
    expect(screen.getKeyStates()).toBe(256);
    const [layers, sprite] = [new ColorLayerManager(), new ColorSprite(Image.createImage(1, 1))];
    layers.append(sprite);
    layers.setViewWindow(4, 0, 20, 20);
    expect(sprite.getX()).toBe(0);
  });
});
