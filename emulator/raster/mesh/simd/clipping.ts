import { POLYGON_BYTES, POLYGONS, VERTEX_BYTES } from "../layout";
import { CLIP_PLACE, SCREEN_PLACE } from "./records";
import { scanTriangle } from "./scan";
import { plusProduct } from "./vectors";
import { project } from "./vertices";

const PLANES = 6;

/** Cuts a triangle by each plane whose bit is in `planes`, and draws what is left. */
export function drawClipped(job: i32, a: i32, b: i32, c: i32, planes: i32, flatColor: i32): void {
  let polygon = job + POLYGONS;
  let spare = polygon + POLYGON_BYTES;
  let end = append(append(append(polygon, a), b), c);
  for (let plane = 0; plane < PLANES && end > polygon; plane++) {
    if (!(planes & (1 << plane))) continue;
    end = cut(polygon, end, plane, spare);
    const used = polygon;
    polygon = spare;
    spare = used;
  }
  for (let vertex = polygon; vertex < end; vertex += VERTEX_BYTES) project(job, vertex);
  for (let vertex = polygon + 2 * VERTEX_BYTES; vertex < end; vertex += VERTEX_BYTES) {
    scanTriangle(job, polygon, vertex - VERTEX_BYTES, vertex, flatColor);
  }
}

/** Returns the end of the new polygon, which starts at `start`. */
function cut(polygon: i32, end: i32, plane: i32, start: i32): i32 {
  let to = start;
  let before = end - VERTEX_BYTES;
  // Rounding could make a sliver cross a plane at every side.
  const limit = start + POLYGON_BYTES - VERTEX_BYTES;
  for (let vertex = polygon; vertex < end && to < limit; before = vertex, vertex += VERTEX_BYTES) {
    const isInside = marginOf(vertex, plane) >= 0;
    if (isInside !== marginOf(before, plane) >= 0) {
      to = appendCrossing(to, isInside ? vertex : before, isInside ? before : vertex, plane);
    }
    if (isInside) to = append(to, vertex);
  }
  return to;
}

/** The planes are at -w for x, y and z, and then at w. */
function marginOf(vertex: i32, plane: i32): f32 {
  const coordinate = load<f32>(vertex + 4 * (plane % 3), CLIP_PLACE);
  return load<f32>(vertex, CLIP_PLACE + 12) + (plane < 3 ? coordinate : -coordinate);
}

function append(to: i32, vertex: i32): i32 {
  for (let at = 0; at < SCREEN_PLACE; at += 16) v128.store(to + at, v128.load(vertex + at));
  return to + VERTEX_BYTES;
}

/** Always from the inside, so that both triangles on an edge get the very same point, and no crack opens. */
function appendCrossing(to: i32, inside: i32, outside: i32, plane: i32): i32 {
  const margin = marginOf(inside, plane);
  const share = f32x4.splat(margin / (margin - marginOf(outside, plane)));
  for (let at = 0; at < SCREEN_PLACE; at += 16) {
    const start = v128.load(inside + at);
    v128.store(to + at, plusProduct(start, f32x4.sub(v128.load(outside + at), start), share));
  }
  return to + VERTEX_BYTES;
}
