import { expect, test } from "vitest";
import { port, sketch } from "./port.ts";

const findingsOf = async (members, devices = "sony-ericsson-t610,nokia-6300") =>
  (await port(sketch(members), "--devices", devices, "--keys", "", "--ms", "1200")).findings;

const IMAGES = `tree = Image.createImage(10, 12); land = Image.createImage(400, 400);
  tiles = Array.from({ length: 40 }, () => Image.createImage(16, 16));`;
const TREE = "g.drawImage(this.tree, 200, 90 - this.ticks, 0);";
const eachTile = (draw) =>
  `for (let y = 0; y < this.getHeight(); y += 16) for (let x = 0; x < this.getWidth(); x += 16) ${draw}`;

test.each([
  ["one large image", "g.drawImage(this.land, 0, -this.ticks, 0);"],
  ["many small images", eachTile("g.drawImage(this.tiles[(x / 16 + y / 2) % 40], x, y - (this.ticks % 16), 0);")],
  ["squares of colour", eachTile("g.fillRect(x, y - (this.ticks % 16), 15, 15);")],
  [
    "lines and other sprites",
    "for (const x of [0, 1]) g.drawImage(this.tiles[x], 0, 80 - this.ticks, 0); g.drawString('Inn', 0, 99 - this.ticks, 0);",
  ],
])("a sprite on a scrolling map of %s is not lost", async (_, map) => {
  expect(await findingsOf(`${IMAGES} draw(g) { ${map} ${TREE} }`)).toEqual([]);
});

test("a paddle that moves along below the screen is lost", async () => {
  const findings = await findingsOf(`${IMAGES} draw(g) { g.drawImage(this.tree, this.ticks, 190, 0); }`);
  expect(findings).toMatchObject([{ id: "sony-ericsson-t610", code: "off-screen" }]);
});

test("a sprite that slides through the game's clip is not lost in the frame that happens to be the last", async () => {
  const y = "this.getWidth() < 200 ? -5 : 40";
  const slide = `g.setClip(1, -9, 60, 99); g.drawImage(this.land, 60 - this.ticks, ${y}, 0);`;
  expect(await findingsOf(`land = Image.createImage(50, 12); draw(g) { ${slide} }`)).toEqual([]);
});

test("a sprite that drifts along an edge by chance is not lost", async () => {
  const drift = "g.drawImage(this.tree, this.ticks, this.getWidth() < 200 ? -5 : 40, 0);";
  expect(await findingsOf(`${IMAGES} draw(g) { ${drift} }`)).toEqual([]);
});

test.each([
  ["its background", "g.setColor(0xffffff); g.fillRect(0, 100, 240, 220);"],
  ["a shape of its own colour", "g.fillRoundRect(-9, 100, 260, 220, 4, 4);"],
  ["an image", "g.drawImage(this.land, 0, 0, 0);"],
])("a line that the game paints over with %s is not missed", async (_, cover) => {
  expect(await findingsOf(`${IMAGES} draw(g) { g.drawString("Hidden", 2, 180, 0); ${cover} }`)).toEqual([]);
});

test("each text is said to be whole on a phone that has it whole", async () => {
  const game = 'draw(g) { g.drawString("Middle", 2, 140, 0); g.drawString("Low", 2, 225, 0); }';
  const findings = await findingsOf(game, "nokia-3510i,motorola-e398,nokia-6300");
  expect(findings.map(({ id, message }) => [id, message.replace(/.* but /, "")])).toEqual([
    ["nokia-3510i", "whole on the Nokia 6300: “Middle”, “Low”."],
    ["motorola-e398", "whole on the Nokia 6300: “Low”."],
  ]);
});
