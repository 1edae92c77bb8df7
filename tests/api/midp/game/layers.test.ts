import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  Image,
  IndexOutOfBoundsException,
  Int,
  LayerManager,
  NullPointerException,
  OutOfMemoryError,
  Sprite,
  TiledLayer,
} from "candybar/midp";
import { describe, expect } from "vitest";
import { drawn, lettered, letters, phoneTest } from "../lcdui/images.ts";

const sprite = () => new Sprite(lettered("abc"), 1, 1);
const tiles = () => new TiledLayer(3, 2, lettered("abc"), 1, 1);
const seen = (layer, width = 1, height = 1) => letters(drawn(width, height, (g) => layer.paint(g, 0, 0)));

describe("Sprite", () => {
  phoneTest("steps round a copy of its sequence, and null restores the default", () => {
    const [s, sequence] = [sprite(), Int32Array.of(2, 0)];
    s.setFrame(1);
    s.setFrameSequence(sequence);
    sequence[0] = 1;
    expect([seen(s), s.getFrame(), s.getFrameSequenceLength(), s.getRawFrameCount()]).toEqual(["c", 0, 2, 3]);
    s.prevFrame();
    expect(seen(s)).toBe("a");
    s.nextFrame();
    expect(seen(s)).toBe("c");
    s.setFrameSequence(null);
    expect([seen(s), s.getFrameSequenceLength()]).toEqual(["a", 3]);
  });

  phoneTest("setImage keeps the sequence unless there are fewer frames", () => {
    const s = sprite();
    s.setFrameSequence([0, 2]);
    s.nextFrame();
    s.setImage(lettered("wxyz"), 1, 1);
    expect([seen(s), s.getFrameSequenceLength()]).toEqual(["y", 2]);
    s.setImage(lettered("pqr"), 1, 1);
    expect([seen(s), s.getFrameSequenceLength()]).toEqual(["p", 3]);
  });

  phoneTest("setImage keeps the reference pixel still, and a new size resets the collision rectangle", () => {
    const s = sprite();
    s.setTransform(Sprite.TRANS_MIRROR);
    s.defineCollisionRectangle(0, 0, 0, 0);
    s.setImage(lettered("xyz"), 1, 1);
    expect(s.collidesWith(sprite(), false)).toBe(false);
    s.setImage(lettered("xyz"), 3, 1);
    expect([s.getRefPixelX(), s.getX(), s.collidesWith(sprite(), false)]).toEqual([0, -2, true]);
  });

  phoneTest("a copy starts equal and goes its own way", () => {
    const original = sprite();
    original.setFrameSequence([2, 1]);
    original.nextFrame();
    original.move(1, 0);
    const copy = new Sprite(original);
    original.nextFrame();
    original.move(Int.MAX_VALUE, 0);
    expect([seen(copy, 2), original.getX()]).toEqual([".b", Int.MIN_VALUE]);
  });

  phoneTest("what is invisible is not drawn and does not collide", () => {
    const s = sprite();
    s.setVisible(false);
    const hits = [s.collidesWith(sprite(), true), sprite().collidesWith(s, false)];
    expect([seen(s), ...hits, s.collidesWith(lettered("a"), 0, 0, false)]).toEqual([".", false, false, false]);
  });

  phoneTest("a mutable image shows as it is now", () => {
    const image = Image.createImage(1, 1);
    const s = new Sprite(image);
    image.getGraphics().fillRect(0, 0, 1, 1);
    expect(seen(s)).toBe("#");
  });

  phoneTest("a subclass's own fields and overrides disturb nothing", () => {
    class Hero extends Sprite {
      x = 99;
      frame = 99;
    }
    const hero = new Hero(lettered("ab"), 1, 1);
    for (const name of ["setPosition", "move", "setFrame", "getRefPixelX", "getFrameSequenceLength"]) hero[name] = null;
    hero.setTransform(Sprite.TRANS_ROT90);
    hero.setRefPixelPosition(1, 0);
    hero.nextFrame();
    expect(seen(hero, 2)).toBe(".b");
  });
});

describe("TiledLayer", () => {
  phoneTest("a smaller tile set clears the cells and the animated tiles, and a larger keeps them", () => {
    const t = tiles();
    t.fillCells(1, 0, 2, 2, t.createAnimatedTile(2));
    t.setStaticTileSet(lettered("wwxxyyzz"), 2, 1);
    expect([seen(t, 6, 2), t.getWidth(), t.getCell(2, 1), t.getAnimatedTile(-1)]).toEqual(["..xxxx ..xxxx", 6, -1, 2]);
    t.setStaticTileSet(lettered("a"), 1, 1);
    expect([seen(t, 3, 2), t.createAnimatedTile(1)]).toEqual(["... ...", -1]);
  });

  phoneTest("the far corner of the largest map is drawn and collided with", () => {
    const t = new TiledLayer(2048, 2048, lettered("a"), 1, 1);
    t.fillCells(0, 0, 2048, 2048, 1);
    t.setPosition(-2047, -2047);
    expect([seen(t, 2, 2), sprite().collidesWith(t, true)]).toEqual(["a. ..", true]);
  });
});

describe("LayerManager", () => {
  phoneTest("a layer added again moves", () => {
    const [layers, all] = [new LayerManager(), [sprite(), sprite(), tiles()]];
    const order = () => Array.from({ length: layers.getSize() }, (_, at) => all.indexOf(layers.getLayerAt(at)));
    for (const layer of [...all, all[0]]) layers.append(layer);
    expect(order()).toEqual([1, 2, 0]);
    layers.insert(all[2], 0);
    layers.insert(all[1], 3);
    layers.remove(sprite());
    expect(order()).toEqual([2, 0, 1]);
  });

  phoneTest("it calls a layer's own paint, and restores the Graphics even if that throws", () => {
    class Wild extends Sprite {
      paint(g) {
        g.translate(3, 3);
        throw new IllegalArgumentException();
      }
    }
    const [layers, g] = [new LayerManager(), Image.createImage(5, 5).getGraphics()];
    layers.append(new Wild(lettered("a")));
    expect(() => layers.paint(g, 2, 2)).toThrow(IllegalArgumentException);
    expect([g.getTranslateX(), g.getClipWidth()]).toEqual([0, 5]);
  });
});

const REFUSALS = [
  [
    NullPointerException,
    () => new Sprite(null),
    () => new Sprite(null, 1, 1),
    () => new TiledLayer(1, 1, null, 1, 1),
    () => sprite().paint(null),
    () => tiles().paint(null),
    () => sprite().collidesWith(null, true),
    () => new LayerManager().append(null),
    () => new LayerManager().insert(null, 0),
    () => new LayerManager().remove(null),
    () => new LayerManager().paint(null, 0, 0),
  ],
  [
    IllegalArgumentException,
    () => new Sprite(lettered("abc"), 2, 1),
    () => sprite().setImage(lettered("abc"), 1, 0),
    () => sprite().setFrameSequence([]),
    () => sprite().setTransform(8),
    () => sprite().defineCollisionRectangle(0, 0, -1, 1),
    () => new TiledLayer(0, 1, lettered("a"), 1, 1),
    () => tiles().setStaticTileSet(lettered("a"), 1, 2),
    () => tiles().fillCells(0, 0, 1, -1, 0),
    () => new LayerManager().setViewWindow(0, 0, -1, 0),
  ],
  [ArrayIndexOutOfBoundsException, () => sprite().setFrameSequence([0, 3]), () => sprite().setFrameSequence([-1])],
  [
    IndexOutOfBoundsException,
    () => sprite().setFrame(3),
    () => sprite().setFrame(-1),
    () => tiles().createAnimatedTile(4),
    () => tiles().setAnimatedTile(-1, 1),
    () => tiles().getAnimatedTile(0),
    () => tiles().setCell(0, 0, -1),
    () => tiles().setCell(3, 0, 1),
    () => tiles().getCell(0, -1),
    () => tiles().fillCells(1, 0, Int.MAX_VALUE, 1, 1),
    () => new LayerManager().insert(sprite(), 1),
    () => new LayerManager().getLayerAt(0),
  ],
  [OutOfMemoryError, () => new TiledLayer(65536, 65536, lettered("a"), 1, 1)],
];

for (const [Exception, ...actions] of REFUSALS) {
  phoneTest(`bad arguments throw ${Exception.name}`, () => {
    for (const action of actions) expect(action, String(action)).toThrow(Exception);
  });
}
