import { instantiate } from "../../kernel/webAssembly.ts";
import { charge } from "../../kernel/work.ts";
import { theArena } from "../Arena.ts";
import type { Surface } from "../Surface.ts";
import { COLOR_BITS, DEPTH_STEP, JobWriter } from "./JobWriter.ts";
import type { Box, Look, Mesh, Target } from "./Look.ts";
import * as at from "./layout.ts";
import { SIMD_MODULE } from "./simd.generated.ts";

/** What simd/index.ts exports. Addresses are in bytes. */
interface Routines {
  /** The lowest vertex in a list of triangles, and the highest times 65,536. */
  rangeOf(list: number, end: number): number;
  /** Returns how many pixels the triangles covered, whether or not they were hidden. */
  draw(job: number, first: number, last: number, list: number, end: number): number;
  fillBits(to: number, stride: number, columns: number, rows: number, value: number, mask: number): void;
}

/** A triangle takes as much virtual time as blending this many pixels. */
const TRIANGLE_PIXELS = 20;
/** Just beyond the far plane, so that what lies on that plane is drawn in spite of rounding. */
const FURTHEST = new Int32Array(Float32Array.of(1 + DEPTH_STEP / 2).buffer)[0];

let routines: Routines | undefined;
let writer: JobWriter | undefined;

function theRoutines(): Routines {
  routines ??= instantiate<Routines>(SIMD_MODULE, theArena().memory);
  return routines;
}

/** The pixels that a draw may touch, unless there are none. */
function visibleBoxOf({ surface, depths = surface, viewport, clip }: Target): Box | undefined {
  if (depths.width !== surface.width || depths.height !== surface.height) {
    throw new RangeError("the depth buffer is not the size of the surface");
  }
  const left = Math.max(0, viewport.left, clip.left);
  const top = Math.max(0, viewport.top, clip.top);
  const right = Math.min(surface.width, viewport.right, clip.right);
  const bottom = Math.min(surface.height, viewport.bottom, clip.bottom);
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

/** Fills what is in both the viewport and the clip. `writeMask` is as in a `Look`. */
export function clearColor(target: Target, argb: number, writeMask?: number): void {
  fill(target.surface, visibleBoxOf(target), writeMask === undefined ? argb | ~COLOR_BITS : argb, writeMask ?? -1);
}

export function clearDepths(target: Target): void {
  if (target.depths) fill(target.depths, visibleBoxOf(target), FURTHEST, -1);
}

function fill(surface: Surface, box: Box | undefined, value: number, mask: number): void {
  if (!box) return;
  const { left, top, right, bottom } = box;
  charge("pixel", (right - left) * (bottom - top));
  theArena().admit(surface);
  const to = surface.address + 4 * (top * surface.width + left);
  theRoutines().fillBits(to, surface.width, right - left, bottom - top, value, mask);
}

const padded = (bytes: number) => (bytes + 31) & ~15;

/** Draws the triangles in order. One that names a vertex which some array lacks is a `RangeError`. */
export function drawMesh(target: Target, mesh: Mesh, look: Look): void {
  const { surface, depths, viewport } = target;
  const { positions, colors, triangles } = mesh;
  const { layers = [] } = look;
  const clip = visibleBoxOf(target);
  const count = Math.floor(triangles.length / 3);
  if (!clip || count === 0) return;
  if (Math.max(viewport.right - viewport.left, viewport.bottom - viewport.top) > at.MAX_VIEWPORT) {
    throw new RangeError(`a viewport may be ${at.MAX_VIEWPORT} pixels long`);
  }
  if (layers.length > at.MOST_LAYERS) throw new RangeError(`a mesh may have ${at.MOST_LAYERS} textures`);

  const arena = theArena();
  const normals = look.lighting && mesh.normals;
  const mostVertices = Math.min(Math.floor(positions.length / 3), 2 ** 16);
  const roomPerVertex = at.VERTEX_BYTES + 4 * (3 + 3 + 1 + 3 * at.MOST_LAYERS);
  const job = arena.admitAll(
    [surface, depths ?? surface, ...layers.map(({ texture }) => texture.texels)],
    at.JOB_BYTES + padded(6 * count) + padded(roomPerVertex * mostVertices) + 256,
  );
  if (writer?.words !== arena.words) writer = new JobWriter(arena.words);
  const { words, floats } = writer;
  const list = job + at.JOB_BYTES;
  arena.bytes.set(new Uint8Array(triangles.buffer, triangles.byteOffset, 6 * count), list);
  const range = theRoutines().rangeOf(list, list + 6 * count);
  const [first, last] = [range & 0xffff, range >>> 16];

  let free = list + padded(6 * count);
  /** Copies only the vertices in use, and returns where vertex 0 would be. */
  const copy = (values: Float32Array | Int32Array, each: number) => {
    if (values.length < each * (last + 1)) throw new RangeError(`the mesh has no vertex ${last}`);
    const used = values.subarray(each * first, each * (last + 1));
    (values instanceof Int32Array ? words : floats).set(used, free >> 2);
    const start = free;
    free += padded(used.byteLength);
    return start - 4 * each * first;
  };
  writer.job = job;
  writer.writeTarget({ ...target, clip });
  writer.writeLook(look, mesh, depths !== undefined);
  writer.int(at.POSITIONS, copy(positions, 3));
  if (normals) writer.int(at.NORMALS, copy(normals, 3));
  writer.int(at.COLORS, typeof colors === "number" ? colors : copy(colors, 1));
  for (const [index, layer] of layers.entries())
    writer.writeLayer(index, layer, copy(layer.coordinates, layer.components));
  writer.int(at.VERTICES, free - at.VERTEX_BYTES * first);

  const covered = theRoutines().draw(job, first, last, list, list + 6 * count);
  charge("blend", covered + TRIANGLE_PIXELS * count);
}
