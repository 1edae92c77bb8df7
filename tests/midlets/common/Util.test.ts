import { ArrayIndexOutOfBoundsException } from "candybar/midp";
import { expect, test } from "vitest";
import { Util } from "../../../midlets/common/Util.ts";
import vectors from "../fixtures/article-vectors.json";

function outcome(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof ArrayIndexOutOfBoundsException) return "ArrayIndexOutOfBoundsException";
    throw error;
  }
}

test("getSin and getCos match the article's Java, outside 0 to 360 too", () => {
  const rows = vectors.alpha_sin_cos;
  expect(rows.map(([a]) => [a, outcome(() => Util.getSin(a)), outcome(() => Util.getCos(a))])).toEqual(rows);
  expect(vectors.sinTable.map((_, angle) => Util.getSin(angle))).toEqual(vectors.sinTable);
});

test("getX and getY match it, overflow included", () => {
  const rows = vectors.x_y_alpha_getX_getY;
  expect(rows.map(([x, y, a]) => [x, y, a, Util.getX(x, y, a), Util.getY(x, y, a)])).toEqual(rows);
});

test("getAlpha matches it, and turns each tangent back into its angle", () => {
  const rows = vectors.x_y_getAlpha;
  expect(rows.map(([x, y]) => [x, y, outcome(() => Util.getAlpha(x, y))])).toEqual(rows);
  expect(vectors.tanTable.map((tangent) => Util.getAlpha(tangent, 1000))).toEqual([...vectors.tanTable.keys()]);
});
