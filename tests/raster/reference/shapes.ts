// Fills, lines and triangles in plain JavaScript. A pen's `charge` hears of the work, in the rasteriser's own amounts.

export const isInClip = (pen, x, y) => x >= pen.left && x < pen.right && y >= pen.top && y < pen.bottom;

export function plot(pen, x, y) {
  if (isInClip(pen, x, y)) pen.surface.pixels[y * pen.surface.width + x] = pen.color;
}

/** The part of a box that is within the clip. */
export function clipped(pen, x, y, width, height) {
  const [left, top] = [Math.max(x, pen.left), Math.max(y, pen.top)];
  const columns = Math.min(x + width, pen.right) - left;
  const rows = Math.min(y + height, pen.bottom) - top;
  return columns > 0 && rows > 0 ? { left, top, columns, rows } : { left, top, columns: 0, rows: 0 };
}

export function fillRect(pen, x, y, width, height) {
  const { left, top, columns, rows } = clipped(pen, x, y, width, height);
  pen.charge("pixel", columns * rows);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) plot(pen, left + column, top + row);
}

export function drawLine(pen, x1, y1, x2, y2, dotted = pen.dotted) {
  const [dx, dy] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  if (!dotted && (dx === 0 || dy === 0)) return fillRect(pen, Math.min(x1, x2), Math.min(y1, y2), dx + 1, dy + 1);
  const steep = dy > dx;
  const [u1, v1, u2, v2] = steep ? [y1, x1, y2, x2] : [x1, y1, x2, y2];
  if (u1 > u2) return drawLine(pen, x2, y2, x1, y1, dotted);
  const [run, rise] = [BigInt(u2 - u1), BigInt(Math.abs(v2 - v1))];
  const first = Math.max(u1, steep ? pen.top : pen.left);
  const end = Math.min(u2 + 1, steep ? pen.bottom : pen.right);
  pen.charge("pixel", end - first);
  for (let u = first; u < end; u++) {
    const v = v1 + Math.sign(v2 - v1) * Number((BigInt(u - u1) * rise + run / 2n) / (run || 1n));
    if (!dotted || (u + v1) % 2 === 0) plot(pen, ...(steep ? [v, u] : [u, v]));
  }
}

export function drawRect(pen, x, y, width, height) {
  if (width < 0 || height < 0) return;
  drawLine(pen, x, y, x + width, y);
  drawLine(pen, x, y + height, x + width, y + height);
  drawLine(pen, x, y, x, y + height);
  drawLine(pen, x + width, y, x + width, y + height);
}

export function fillTriangle(pen, x1, y1, x2, y2, x3, y3) {
  if (y1 > y2) return fillTriangle(pen, x2, y2, x1, y1, x3, y3);
  if (y2 > y3) return fillTriangle(pen, x1, y1, x3, y3, x2, y2);
  for (let y = Math.max(y1, pen.top); y < Math.min(y3, pen.bottom); y++) {
    const crossing = (fromX, fromY, toX, toY) => fromX + (y - fromY) * ((toX - fromX) / (toY - fromY));
    const edges = [crossing(x1, y1, x3, y3), y < y2 ? crossing(x1, y1, x2, y2) : crossing(x2, y2, x3, y3)];
    const [from, to] = [Math.ceil(Math.min(...edges)) | 0, Math.floor(Math.max(...edges)) | 0];
    fillRect(pen, from, y, to + 1 - from, 1);
  }
  drawLine(pen, x1, y1, x2, y2, false);
  drawLine(pen, x2, y2, x3, y3, false);
  drawLine(pen, x1, y1, x3, y3, false);
}
