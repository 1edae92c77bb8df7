import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { loadSuite } from "candybar";
import fc from "fast-check";
import { decode, encode } from "fast-png";
import { describe, expect, test } from "vitest";
import { IOException } from "../../../../emulator/api/cldc/io/exceptions.ts";
import { HEAP, STATICS } from "../../../../emulator/api/midp/Heap.ts";
import { Image } from "../../../../emulator/api/midp/lcdui/Image.ts";
import { packOf } from "../../../../emulator/api/packs/index.ts";
import { ActionTable } from "../../../../emulator/api/packs/mascot/ActionTable.ts";
import { AffineTrans, elementsOf } from "../../../../emulator/api/packs/mascot/AffineTrans.ts";
import { Effect3D } from "../../../../emulator/api/packs/mascot/Effect3D.ts";
import { CODES as C } from "../../../../emulator/api/packs/mascot/engine/codes.ts";
import { Figure } from "../../../../emulator/api/packs/mascot/Figure.ts";
import { FigureLayout } from "../../../../emulator/api/packs/mascot/FigureLayout.ts";
import { Graphics3D } from "../../../../emulator/api/packs/mascot/Graphics3D.ts";
import { Light } from "../../../../emulator/api/packs/mascot/Light.ts";
import { Texture } from "../../../../emulator/api/packs/mascot/Texture.ts";
import { Util3D } from "../../../../emulator/api/packs/mascot/Util3D.ts";
import { tripleOf, Vector3D } from "../../../../emulator/api/packs/mascot/Vector3D.ts";
import { findProfile } from "../../../../emulator/cli/profiles.ts";
import {
  IllegalArgumentException,
  IllegalStateException,
  RuntimeException,
} from "../../../../emulator/jvm/lang/exceptions.ts";
import { captured, launched, resumed } from "../../../handset/state/moments.ts";
import { onPhone, pixelAt } from "../../../support/phone.ts";
import {
  BLUE,
  bar,
  cornersOf,
  drawn,
  FRAME,
  GREEN,
  inPixels,
  lighting,
  listed,
  litDot,
  phoneTest,
  RED,
  rowsOf,
  run,
  SEEDED,
  strip,
  vector,
  WHITE,
} from "./drawing.ts";
import { BALL, bmp, CHECKS, GLINT, mbac, mtra, REST, ROLL, track } from "./files.ts";

describe("arithmetic", () => {
  test("sines count in 4096ths, and a square root is unsigned and rounded", () => {
    expect([0, 256, 512, 1024, 2048, -1024, 4096 + 512].map(Util3D.sin)).toEqual([0, 1567, 2896, 4096, 0, -4096, 2896]);
    expect([0, 256, 2048].map(Util3D.cos)).toEqual([4096, 3784, -4096]);
    expect([0, 2, 3, 144, 2 ** 31 - 1, -(2 ** 31), -1].map(Util3D.sqrt)).toEqual([0, 1, 2, 12, 46341, 46341, 65535]);
  });

  test("vectors multiply without scaling, and a unit is 4096", () => {
    expect(vector(1, 2, 3).innerProduct(vector(4, -5, 6))).toBe(12);
    expect(tripleOf(Vector3D.outerProduct(vector(1, 2, 3), vector(4, 5, 6)))).toEqual([-3, 6, -3]);
    const units = [vector(3, 0, -4), vector(3e8, 4e8, 0), vector(0, 0, 0)];
    for (const one of units) one.unit();
    expect(units.map(tripleOf).join(" ")).toBe("2457,0,-3276 2457,3276,0 0,0,0");
  });

  test("a rotation is anticlockwise and keeps the translation, and a product rounds to the nearest", () => {
    const m = new AffineTrans(0, 0, 0, 10, 0, 0, 0, 20, 0, 0, 0, 30);
    const turned = (turn) => {
      turn();
      return tripleOf(m.transform(vector(1, 2, 3)));
    };
    expect(turned(() => m.rotationX(1024))).toEqual([11, 17, 32]);
    expect(turned(() => m.rotationY(1024))).toEqual([13, 22, 29]);
    expect(turned(() => m.setRotation(vector(2365, 2365, 2365), 1365))).toEqual([13, 21, 32]);
    m.rotationZ(512);
    m.mul(m);
    expect(elementsOf(m)).toEqual([0, -4095, 0, 3, 4095, 0, 0, 41, 0, 0, 4096, 60]);
  });

  test("the eye has y down and z ahead", () => {
    const m = new AffineTrans();
    m.lookAt(vector(10, 20, 300), vector(0, 0, -7), vector(0, 4096, 1000));
    expect(elementsOf(m)).toEqual([4096, 0, 0, -10, 0, -4096, 0, 20, 0, 0, -4096, 300]);
    expect(() => m.get(new Int32Array(12), 1)).toThrow(IllegalArgumentException);
  });

  phoneTest("each kind of bone moves between its keyframes, and holds after the last", () => {
    const [ahead, shift] = [track([0, 0, 0, 4096]), track([0, 0, 0, 0], [2, 10, 0, 0], [6, 50, -40, 0])];
    const bones = [
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
      [1],
      [2, ...shift, ...track([0, 4096, 4096, 4096], [8, 12288, 4096, 0]), ...ahead, ...track([0, 1024])],
      [3, 7, 8, 9, ...ahead, 2048],
      [4, ...ahead, ...track([0, 0], [8, 2048])],
      [5, ...track([0, 4096, 0, 4096], [8, 4096, 0, -4096])],
      [6, ...shift, ...track([0, 0, 0, -4096]), ...track([0, 0])],
    ];
    const table = new ActionTable(mtra(8, bones));
    const movesAt = (frame) => table.motionWith(0).postureAt(0, frame * FRAME).moves;
    expect(
      movesAt(4)
        .join(" ")
        .match(/(\S+ ){11}\S+/g),
    ).toEqual([
      "1 2 3 4 5 6 7 8 9 10 11 12",
      "4096 0 0 0 0 4096 0 0 0 0 4096 0",
      "0 -4096 0 30 8192 0 0 -20 0 0 2048 0",
      "-4096 0 0 7 0 -4096 0 8 0 0 4096 9",
      "0 -4096 0 0 4096 0 0 0 0 0 4096 0",
      "0 0 4096 0 0 4096 0 0 -4096 0 0 0",
      "4096 0 0 30 0 -4096 0 -20 0 0 -4096 0",
    ]);
    expect([-1, 0.5, 99].map((frame) => movesAt(frame)[27])).toEqual([0, 2, 50]);
    expect(table.getNumFrames(0)).toBe(8 * FRAME);
    expect(() => table.getNumFrames(1)).toThrow(IllegalArgumentException);
  });
});

describe("what other emulators got wrong", () => {
  phoneTest("only index 0 is clear, even if another has its colour", () => {
    const textures = new Texture(bmp([RED, RED, BLUE], [[0, 1, 2]]), true);
    expect(rowsOf(listed(3, 1, strip(3, C.PATTR_COLORKEY), { textures }))).toEqual([".RB"]);
    expect(rowsOf(listed(3, 1, strip(3), { textures }))).toEqual(["RRB"]);
  });

  phoneTest("a palette is as long as its count, 0 means 256, and no pixel lies within it", () => {
    const full = [...Array(255).fill(RED), GREEN];
    for (const file of [bmp([RED, GREEN], [[1, 0]], { start: 54 }), bmp(full, [[255, 0]], { start: 118 })]) {
      expect(rowsOf(listed(2, 1, strip(2), { textures: new Texture(file, true) }))).toEqual(["GR"]);
    }
  });

  phoneTest("a projection that makes no sense is ignored, and an angle is held from 2 to 2046", () => {
    const seen = (...words) => rowsOf(listed(8, 1, [...words, ...bar(RED, cornersOf(0, 2, 4))]))[0];
    expect(seen(C.COMMAND_PERSPECTIVE_FOV, 1, 9, 1024)).toBe("RR......");
    expect(seen(C.COMMAND_PERSPECTIVE_WH, 2, 9, 2 * 4096, 1024)).toBe("RRRR....");
    expect(seen(C.COMMAND_PARALLEL_SIZE, 4, 1)).toBe("RRRR....");
    for (const words of [
      [C.COMMAND_PERSPECTIVE_FOV, 0, 9, 100],
      [C.COMMAND_PERSPECTIVE_FOV, 9, 9, 100],
      [C.COMMAND_PERSPECTIVE_WH, 1, 9, 0, 100],
      [C.COMMAND_PARALLEL_SIZE, 0, 1],
    ]) {
      expect(seen(C.COMMAND_PARALLEL_SCALE, 6144, 4096, ...words)).toBe("RRR.....");
    }
    expect([0, 4096 + 1024].map((angle) => seen(C.COMMAND_PERSPECTIVE_FOV, 1, 9, angle))).toEqual([
      "RRRRRRRR",
      "........",
    ]);
  });

  phoneTest("a sphere map's texel is the normal / 128 + 32, whatever its size, added after lighting", () => {
    const rows = Array.from({ length: 128 }, (_, y) =>
      Array.from({ length: 128 }, (_, x) => (x === 48 && y === 24 ? 1 : 0)),
    );
    const effect = lighting(0, 2048, new Texture(bmp([WHITE, 0x102030], rows), false));
    const seen = (normal) => pixelAt(listed(1, 1, litDot(0x808080, normal, C.PATTR_SPHERE_MAP), { effect }), 0, 0);
    expect([seen([2048, -1024, 3396]), seen([0, 0, 4096])]).toEqual([0x506070, 0x404040]);
  });

  phoneTest("the clip is the one at bind, with its translation", () => {
    const prepare = (g) => {
      g.translate(2, 0);
      g.setClip(1, 0, 3, 1);
    };
    const draw = (words) => (g3, g) => {
      g.setClip(-2, 0, 8, 1);
      run(g3, [...words, ...bar(RED, cornersOf(0, 8))]);
    };
    expect(rowsOf(drawn(8, 1, draw([]), prepare))).toEqual(["...RRR.."]);
    expect(rowsOf(drawn(8, 1, draw([C.COMMAND_CLIP, 0, 0, 5, 1]), prepare))).toEqual(["...RR..."]);
  });

  phoneTest("each flush draws, and blends with the 2D that is there", () => {
    const blends = [C.PATTR_BLEND_HALF, C.PATTR_BLEND_ADD, C.PATTR_BLEND_SUB];
    const surface = drawn(5, 1, (g3, g) => {
      run(g3, [...bar(RED, cornersOf(0, 5)), C.COMMAND_FLUSH]);
      g.setColor(0x40c080);
      g.fillRect(0, 0, 4, 1);
      run(
        g3,
        blends.flatMap((blend, x) => bar(0x808020, cornersOf(x, x + 1), blend)),
      );
      run(g3, bar(BLUE, cornersOf(3, 4), C.PATTR_BLEND_HALF), { effect: new Effect3D(null, 0, false, null) });
    });
    expect([...surface.pixels].map((argb) => (argb >>> 0).toString(16))).toEqual([
      "ff60a050",
      "ffc0ffa0",
      "ff004060",
      "ff0000ff",
      "ffff0000",
    ]);
  });
});

describe("figures", () => {
  const vertices = [0, 1, 2, 3, 4].flatMap((x) => [
    [x, 0, 0],
    [x, 1, 0],
  ]);
  const cell = (x, more) => ({ vertices: [2 * x, 2 * x + 2, 2 * x + 1, 2 * x + 3], ...more });
  const texels = Array(8).fill(0);
  const plain = (color) => new Texture(bmp([color], [[0]]), true);
  const seen = (figure, effect = new Effect3D()) =>
    rowsOf(drawn(4, 1, (g3) => g3.drawFigure(figure, 0, 0, inPixels(), effect)))[0];

  test.each([3, 4, 5])("version %i has keyed polygons, and hides a back unless it is two-sided", (version) =>
    onPhone(() => {
      const [keyed, twoSided] = version === 3 ? [2, 4] : [1, 0x10];
      const polygons = [
        cell(0, { texels: texels.map((_, at) => 1 - (at & 1)) }),
        cell(1, { texels, material: keyed }),
        { vertices: [6, 4, 7, 5], texels },
        { vertices: [8, 6, 9, 7], texels, material: twoSided },
      ];
      const normals = version > 3 ? vertices.map(() => [0, 0, -4096]) : undefined;
      const figure = new Figure(mbac({ version, vertices, normals, polygons }));
      figure.setTexture(new Texture(bmp([RED, BLUE], [[0, 1]]), true));
      expect(seen(figure, lighting(0, 0))).toBe("B..R");
    }),
  );

  phoneTest("patterns are shown by hand or by an action, and each polygon has its own texture", () => {
    const polygons = [
      cell(0, { texels }),
      cell(1, { texels, texture: 1 }),
      cell(2, { pattern: 1 }),
      cell(3, { pattern: 2 }),
    ];
    const figure = new Figure(mbac({ vertices, polygons, colors: [GREEN] }));
    figure.setTexture([plain(RED), plain(BLUE)]);
    expect([figure.getNumPattern(), seen(figure)]).toEqual([3, "RB.."]);
    figure.setPattern(0b110);
    figure.selectTexture(1);
    expect(seen(figure)).toBe("BBGG");
    figure.setPosture(
      new ActionTable(
        mtra(
          9,
          [[1]],
          [
            [0, 0b10],
            [4, 0b100],
            [5, 0],
          ],
        ),
      ),
      0,
      4.5 * FRAME,
    );
    expect(seen(figure)).toBe("BB.G");
  });

  phoneTest("a bone follows its parent, and a figure with no texture takes the last one", () => {
    const shifted = (x) => [4096, 0, 0, x, ...REST.slice(4)];
    const bones = [
      [0, -1, REST],
      [10, 0, shifted(1)],
    ];
    const figure = new Figure(mbac({ vertices, polygons: [cell(0, { texels })], bones }));
    figure.setPosture(new ActionTable(mtra(1, [[0, ...shifted(2)]])), 0, 0);
    const surface = drawn(4, 1, (g3) => {
      run(g3, strip(1), { textures: plain(RED) });
      g3.renderFigure(figure, 0, 0, inPixels(), new Effect3D());
    });
    expect([seen(figure), ...rowsOf(surface)]).toEqual(["....", "R..R"]);
  });

  phoneTest("what a model takes counts against the heap, drawn or not, until it is disposed of", ({ phone }) => {
    const before = HEAP.of(phone).measure();
    const figure = new Figure(BALL);
    figure.setTexture(new Texture(GLINT, true));
    STATICS.of(phone).push({ figure });
    const taken = () => HEAP.of(phone).measure() - before;
    const undrawn = taken();
    expect(undrawn).toBeGreaterThan(BALL.length + 64 * 64);
    seen(figure);
    HEAP.of(phone).endFrame();
    expect(taken()).toBe(undrawn);
    figure.getTexture().dispose();
    figure.dispose();
    expect(taken()).toBeLessThan(200);
  });
});

describe("primitives", () => {
  phoneTest("the far are painted first, and a polygon is cut at the near and far planes", () => {
    expect(rowsOf(listed(3, 1, [...bar(RED, cornersOf(0, 2, -5)), ...bar(BLUE, cornersOf(1, 3, 7))]))).toEqual(["RRB"]);
    const wall = [12, -99, -50, 12, -99, 50, 12, 99, 50, 12, 99, -50];
    expect(rowsOf(listed(8, 1, [C.COMMAND_PERSPECTIVE_FOV, 8, 24, 1024, ...bar(RED, wall)]))).toEqual(["..RRRR.."]);
  });

  phoneTest("light is ambient plus direct, and toon shading has two levels", () => {
    const seen = (normal, ...words) =>
      pixelAt(listed(1, 1, [...words, ...litDot(0xc86400, normal)], { effect: lighting(2048, 1024) }), 0, 0);
    const [facing, aslant, away] = [
      [0, 0, -4096],
      [3547, 0, -2048],
      [0, 0, 4096],
    ];
    expect([facing, aslant, away].map((normal) => seen(normal))).toEqual([0x964b00, 0x643200, 0x321900]);
    const toon = [
      C.COMMAND_ATTRIBUTE | C.ENV_ATTR_LIGHTING | C.ENV_ATTR_TOON_SHADING,
      C.COMMAND_THRESHOLD,
      150,
      255,
      0,
    ];
    expect([facing, aslant].map((normal) => seen(normal, ...toon))).toEqual([0xc86400, 0]);
    expect(seen(away, C.COMMAND_AMBIENT_LIGHT, 0, C.COMMAND_DIRECTION_LIGHT, 0, 0, -1, 4096)).toBe(0xc86400);
  });

  phoneTest("points and lines take in their ends, and a sprite turns about its middle", () => {
    const words = [
      ...[C.PRIMITVE_POINTS | C.PDATA_COLOR_PER_FACE | (2 << 16), 0, 2, 0, 3, 0, 0, GREEN, BLUE],
      ...[C.COMMAND_NOP | 1, 12345],
      ...[C.PRIMITVE_LINES | C.PDATA_COLOR_PER_COMMAND | (2 << 16), 3, 1, 0, 0, 0, 0, 4, 0, 0, 4, 2, 0, RED],
      ...[C.COMMAND_CENTER, 6, 1],
      ...[C.PRIMITVE_POINT_SPRITES | C.PDATA_POINT_SPRITE_PARAMS_PER_CMD | (1 << 16), 0, 0, 0],
      ...[2, 2, 1024, 0, 0, 2, 1, C.POINT_SPRITE_PIXEL_SIZE, C.COMMAND_END, 12345],
    ];
    const textures = new Texture(bmp([GREEN, BLUE], [[0, 1]]), true);
    expect(rowsOf(listed(7, 3, words, { textures }))).toEqual(["RR.BRGG", "..RRRBB", "G...R.."]);
  });

  phoneTest("misuse gets the exception that the specification names", () => {
    const none = new Int32Array(0);
    const primitives = (command, count) => (g3) =>
      g3.renderPrimitives(null, 0, 0, inPixels(), new Effect3D(), command, count, none, none, none, none);
    for (const misuse of [
      primitives(C.PRIMITVE_POINTS, 256),
      primitives(-1, 1),
      primitives(C.PRIMITVE_POINTS | C.PDATA_COLOR_PER_FACE, 1),
      (g3) => run(g3, [C.COMMAND_CENTER, 1]),
      (g3) => g3.release(Image.createImage(1, 1).getGraphics()),
      () => inPixels().setPerspective(5, 5, 100),
      () => new Figure(BALL).setTexture(new Texture(GLINT, false)),
    ]) {
      expect(() => drawn(1, 1, misuse)).toThrow(IllegalArgumentException);
    }
    expect(() => drawn(1, 1, (g3, g) => g3.bind(g))).toThrow(IllegalStateException);
    expect(() => new Graphics3D().flush()).toThrow(IllegalStateException);
    expect(() => new Figure("/absent.mbac")).toThrow(IOException);
  });
});

describe("bad input", () => {
  phoneTest("a file past a limit is refused by name", () => {
    const patched = (file, at, ...bytes) => file.map((byte, index) => bytes[index - at] ?? byte);
    expect(() => new Figure(patched(BALL, 8, 255, 255))).toThrow(
      "65535 as its number of vertices, which is not from 0 to 21845",
    );
    expect(() => new Texture(patched(CHECKS, 18, 1, 4), true)).toThrow("1025 as its width");
    expect(() => new Texture(bmp([0], [[0]], { depth: 24 }), true)).toThrow("24 bits for each pixel");
    expect(() => new ActionTable(new Int8Array(2 ** 21 + 1))).toThrow("the limit is 2097152");
  });

  phoneTest("a damaged file is a plain RuntimeException, or else can be drawn", () => {
    const files = [BALL, ROLL, CHECKS];
    const place = fc.oneof(fc.nat(60), fc.nat());
    const damage = fc.record({
      which: fc.nat(2),
      cut: fc.option(place, { freq: 2 }),
      changes: fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 3 }),
    });
    const outcomes = new Set();
    const property = fc.property(damage, ({ which, cut, changes }) => {
      const [model, motion, picture] = files.map((file, index) => {
        if (index !== which) return file;
        const copy = file.slice(0, cut ?? undefined);
        for (const [at, byte] of changes) copy[at % copy.length] = byte;
        return copy;
      });
      let parts: [Figure, ActionTable, Texture];
      try {
        parts = [new Figure(model), new ActionTable(motion), new Texture(picture, true)];
      } catch (error) {
        outcomes.add("refused");
        return error.constructor === RuntimeException;
      }
      const [figure, table, texture] = parts;
      figure.setTexture(texture);
      if (table.getNumActions() > 0) figure.setPosture(table, 0, 3 * FRAME);
      drawn(16, 16, (g3) => g3.renderFigure(figure, 8, 8, new FigureLayout(), lighting(4096, 0)));
      return outcomes.add("drawn").size > 0;
    });
    fc.assert(property, SEEDED);
    expect(outcomes.size).toBe(2);
  });

  phoneTest("any command list is drawn or is an illegal argument, and leaves whole numbers waiting", () => {
    const number = fc.oneof(fc.integer(), fc.integer({ min: -20, max: 20 }));
    const numbers = (length) => fc.array(number, { minLength: length, maxLength: length });
    const flags = fc.nat(0x3fff).map((bits) => bits | (1 << 16));
    const list = fc.tuple(
      fc.constantFrom(...Object.values(C)),
      numbers(4),
      fc.integer({ min: 1, max: 5 }),
      flags,
      numbers(40),
    );
    const textures = new Texture(CHECKS, true);
    const effect = lighting(4096, 99, new Texture(GLINT, false));
    const property = fc.property(list, ([code, operands, sort, bits, data]) => {
      const length =
        { [C.COMMAND_PERSPECTIVE_WH]: 4, [C.COMMAND_DIRECTION_LIGHT]: 4, [C.COMMAND_PERSPECTIVE_FOV]: 3 }[code] ?? 2;
      drawn(8, 8, (g3) => {
        try {
          run(g3, [code, ...operands.slice(0, length), (sort << 24) | bits, ...data], { textures, effect });
        } catch (error) {
          expect(error).toBeInstanceOf(IllegalArgumentException);
        }
        expect(g3.list.words.filter((word) => !Object.is(word, word | 0))).toEqual([]);
      });
    });
    fc.assert(property, SEEDED);
  });
});

phoneTest("a ball looks as in balls.png: plain, lit, toon shaded, reflecting, and cut open by the near plane", () => {
  const figure = new Figure(BALL);
  figure.setTexture(new Texture(CHECKS, true));
  figure.setPosture(new ActionTable(ROLL), 0, 3 * FRAME);
  const light = new Light(vector(1, 1, 1), 4096, 900);
  const toon = new Effect3D(light, Effect3D.TOON_SHADING, true, null);
  toon.setToonParams(160, 255, 110);
  const shiny = new Effect3D(light, 0, true, new Texture(GLINT, false));
  const { width, height, pixels } = drawn(500, 100, (g3) => {
    for (const [at, effect] of [new Effect3D(), new Effect3D(light), toon, shiny, shiny].entries()) {
      const layout = new FigureLayout(new AffineTrans(...REST.slice(0, 11), 600), 0, 0, 50, 50);
      layout.setPerspective(at < 4 ? 1 : 520, 2000, 1024);
      g3.renderFigure(figure, 100 * at, 0, layout, effect);
    }
  });
  const data = Uint8Array.from([...pixels].flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb]));
  const golden = new URL("balls.png", import.meta.url);
  const isKept = existsSync(golden);
  if (!isKept) writeFileSync(golden, encode({ width, height, data, channels: 3 }));
  expect(isKept, "the picture was drawn anew: look at it").toBe(true);
  expect(Buffer.compare(data, decode(readFileSync(golden)).data)).toBe(0);
});

test("a JAR draws alike with both APIs, and a state from between bind and flush goes on to the same pixels", () => {
  const [suite, device] = [loadSuite("tests/java/state-mascot/program.jar"), findProfile("motorola-e398")];
  const handset = launched(suite, device);
  handset.advance(300);
  const copy = resumed(suite, device, captured(suite, handset));
  for (const one of [handset, copy]) one.advance(1000);
  expect([handset.errors, handset.stdout]).toEqual([[], "true 655360 11 true 88\nno length\nalike true, drawn true\n"]);
  expect([
    copy.errors,
    Buffer.from(copy.screenshot().pixels.slice().buffer).equals(
      Buffer.from(handset.screenshot().pixels.slice().buffer),
    ),
  ]).toEqual([[], true]);
});

test("Motorola's 3D is a pack apart from its other APIs", () => {
  const classes = ["com/motorola/graphics/j3d/Figure", "com/motorola/funlight/FunLight"];
  expect(classes.map((name) => packOf(name).api)).toEqual(["motorola-3d", "motorola"]);
});
