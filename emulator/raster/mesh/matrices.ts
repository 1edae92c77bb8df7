import type { Matrix } from "./Look.ts";

export const IDENTITY: Matrix = Object.freeze([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);

export function product(a: Matrix, b: Matrix): number[] {
  const result: number[] = [];
  for (let row = 0; row < 16; row += 4) {
    for (let column = 0; column < 4; column++) {
      result.push(
        a[row] * b[column] + a[row + 1] * b[4 + column] + a[row + 2] * b[8 + column] + a[row + 3] * b[12 + column],
      );
    }
  }
  return result;
}

/** The inverse transpose of the upper 3×3 but for its scale, which is made about 1 since normals lose theirs anyway. */
export function normalMatrixOf(matrix: Matrix): number[] {
  const at = (row: number, column: number) => matrix[4 * (row % 3) + (column % 3)];
  const cofactors = new Array<number>(16).fill(0);
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++) {
      cofactors[4 * row + column] =
        at(row + 1, column + 1) * at(row + 2, column + 2) - at(row + 1, column + 2) * at(row + 2, column + 1);
    }
  }
  const determinant = matrix[0] * cofactors[0] + matrix[1] * cofactors[1] + matrix[2] * cofactors[2];
  const scale = (determinant < 0 ? -1 : 1) / (Math.max(...cofactors.map(Math.abs)) || 1);
  return cofactors.map((cofactor) => cofactor * scale);
}

/** The projection that puts x and y at that pixel's corner in a viewport of this size, with y downwards. */
export const pixelProjection = (width: number, height: number): Matrix => [
  ...[2 / width, 0, 0, -1],
  ...[0, -2 / height, 0, 1],
  ...[0, 0, 1, 0],
  ...[0, 0, 0, 1],
];
