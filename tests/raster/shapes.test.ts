import { Graphics } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inked, picture, seeded } from "./pictures.ts";

const SIZE = 24;
const inside = fc.integer({ min: 0, max: SIZE - 1 });
const near = fc.integer({ min: -30, max: 60 });
const anyInt = fc.oneof({ arbitrary: near, weight: 4 }, { arbitrary: fc.integer(), weight: 1 });
const six = (number) => fc.array(number, { minLength: 6, maxLength: 6 });
const drawn = (shape, ...numbers) => picture(SIZE, SIZE, (g) => g[shape](...numbers));
const mirrored = (rows) => rows.map((row) => [...row].reverse().join(""));

function stroked(g, isDotted) {
  g.setStrokeStyle(isDotted ? Graphics.DOTTED : Graphics.SOLID);
  return g;
}

describe.each([
  "drawLine",
  "drawRect",
  "fillRect",
  "fillTriangle",
  "drawArc",
  "fillArc",
  "drawRoundRect",
  "fillRoundRect",
])("%s", (shape) => {
  test("clipped equals unclipped inside the clip, for arguments of any size", () => {
    fc.assert(
      fc.property(six(anyInt), six(inside), fc.boolean(), (numbers, [left, top, width, height], dotted) => {
        const draw = (g) => stroked(g, dotted)[shape](...numbers);
        const expected = inked(picture(SIZE, SIZE, draw)).filter(
          ([x, y]) => x >= left && x < left + width && y >= top && y < top + height,
        );
        const clipped = picture(SIZE, SIZE, (g) => {
          g.clipRect(left, top, width, height);
          draw(g);
        });
        expect(inked(clipped)).toEqual(expected);
      }),
      seeded,
    );
  });

  test("dotted takes only pixels that solid takes, and leaves fills alone", () => {
    fc.assert(
      fc.property(six(near), (numbers) => {
        const solid = drawn(shape, ...numbers);
        const dotted = picture(SIZE, SIZE, (g) => stroked(g, true)[shape](...numbers));
        if (shape.startsWith("fill")) expect(dotted).toEqual(solid);
        else expect(inked(dotted).filter(([x, y]) => solid[y][x] !== "#")).toEqual([]);
      }),
      seeded,
    );
  });
});

describe("lines", () => {
  test("touch both ends, one pixel for each step, from either end", () => {
    fc.assert(
      fc.property(six(inside), ([x1, y1, x2, y2]) => {
        const line = drawn("drawLine", x1, y1, x2, y2);
        expect(line[y1][x1] + line[y2][x2]).toBe("##");
        expect(inked(line)).toHaveLength(Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) + 1);
        expect(drawn("drawLine", x2, y2, x1, y1)).toEqual(line);
      }),
      seeded,
    );
  });

  test("stay exact when billions of pixels long", () => {
    const far = 715_827_881;
    expect(drawn("drawLine", -3 * far, -far, 3 * far, far)).toEqual(drawn("drawLine", -30, -10, 30, 10));
  });

  test("dotted takes every other pixel", () => {
    expect(picture(7, 1, (g) => stroked(g, true).drawLine(0, 0, 6, 0))).toEqual(["#.#.#.#"]);
  });
});

test("a triangle is its three edges and everything between them", () => {
  fc.assert(
    fc.property(six(inside), ([x1, y1, x2, y2, x3, y3]) => {
      const edges = picture(SIZE, SIZE, (g) => {
        g.drawLine(x1, y1, x2, y2);
        g.drawLine(x2, y2, x3, y3);
        g.drawLine(x3, y3, x1, y1);
      });
      expect(drawn("fillTriangle", x1, y1, x2, y2, x3, y3)).toEqual(edges.map(filledBetweenEnds));
    }),
    seeded,
  );
});

function filledBetweenEnds(row) {
  return row.replace(/#.*#/, (span) => "#".repeat(span.length));
}

describe("curves", () => {
  const side = fc.integer({ min: 1, max: 40 });

  test("a ball of radius 3 is round", () => {
    const ball = [".####.", "######", "######", "######", "######", ".####."];
    expect(picture(6, 6, (g) => g.fillArc(0, 0, 6, 6, 0, 360))).toEqual(ball);
  });

  test("fill and outline are symmetric, span their boxes, and meet with no gap and no spill", () => {
    fc.assert(
      fc.property(six(side), ([width, height, arcWidth, arcHeight]) => {
        const fill = picture(width, height, (g) => g.fillRoundRect(0, 0, width, height, arcWidth, arcHeight));
        const outline = (g) => g.drawRoundRect(0, 0, width, height, arcWidth, arcHeight);
        const edge = picture(width + 1, height + 1, outline);
        for (const rows of [fill, edge]) {
          expect(mirrored(rows)).toEqual(rows);
          expect(rows.toReversed()).toEqual(rows);
          expect(rows[0]).toContain("#");
          expect(rows.some((row) => row.startsWith("#"))).toBe(true);
        }
        const both = picture(width + 1, height + 1, (g) => {
          outline(g);
          g.fillRoundRect(0, 0, width, height, arcWidth, arcHeight);
        });
        expect(both).toEqual(edge.map(filledBetweenEnds));
      }),
      seeded,
    );
  });

  test("with no corners, a rounded rectangle is a rectangle", () => {
    fc.assert(
      fc.property(six(near), ([x, y, width, height]) => {
        expect(drawn("drawRoundRect", x, y, width, height, 0, 0)).toEqual(drawn("drawRect", x, y, width, height));
        expect(drawn("fillRoundRect", x, y, width, height, 0, 0)).toEqual(drawn("fillRect", x, y, width, height));
      }),
      seeded,
    );
  });

  test("45 degrees points at the corner of the box", () => {
    const whole = inked(picture(60, 20, (g) => g.fillArc(0, 0, 60, 20, 0, 360)));
    const slice = inked(picture(60, 20, (g) => g.fillArc(0, 0, 60, 20, 0, 45)));
    expect(slice).toEqual(whole.filter(([x, y]) => y < 10 && 3 * (9.5 - y) <= x - 29.5));
  });

  test("an arc and the rest of its turn make the ellipse, and a negative sweep runs clockwise", () => {
    fc.assert(
      fc.property(inside, inside, fc.integer(), fc.integer({ min: 1, max: 359 }), (width, height, start, sweep) => {
        for (const arc of ["fillArc", "drawArc"]) {
          const parts = picture(SIZE, SIZE, (g) => {
            g[arc](0, 0, width, height, start, sweep);
            g[arc](0, 0, width, height, start, sweep - 360);
          });
          expect(parts).toEqual(drawn(arc, 0, 0, width, height, 0, 360));
          expect(inked(drawn(arc, 0, 0, width, height, start, 0))).toEqual([]);
        }
      }),
      seeded,
    );
  });
});
