import { IllegalArgumentException } from "../../../../jvm/lang/exceptions.ts";
import { charge } from "../../../../kernel/work.ts";
import type { Box } from "../../../../raster/mesh/Look.ts";
import type { Bitmap } from "./Bitmap.ts";
import { CODES } from "./codes.ts";
import { type Affine, clamp } from "./fixed.ts";
import type { Projection } from "./Lens.ts";
import { Batch } from "./primitives.ts";
import type { Scene } from "./Scene.ts";

/** What a list can reach besides its scene. */
export interface Surroundings {
  /** What a centre is counted from. */
  readonly x: number;
  readonly y: number;
  textureAt(index: number): Bitmap | undefined;
  viewAt(index: number): Affine | undefined;
  clip(box: Box): void;
  flush(): void;
}

const PROJECTING: Readonly<Record<number, readonly [Projection, numbers: number]>> = {
  [CODES.COMMAND_PARALLEL_SCALE]: ["scale", 2],
  [CODES.COMMAND_PARALLEL_SIZE]: ["parallel size", 2],
  [CODES.COMMAND_PERSPECTIVE_FOV]: ["angle", 3],
  [CODES.COMMAND_PERSPECTIVE_WH]: ["near size", 4],
};

/** A list may stop without `COMMAND_END`, but not within a command. */
export function runCommandList(scene: Scene, words: Int32Array, around: Surroundings): void {
  if (words[0] !== CODES.COMMAND_LIST_VERSION_1_0) {
    throw new IllegalArgumentException("a command list must begin with COMMAND_LIST_VERSION_1_0");
  }
  let at = 1;
  const take = (count: number) => {
    at += count;
    if (at > words.length) throw new IllegalArgumentException("the command list ends within a command");
    return words.subarray(at - count, at);
  };
  let texture = around.textureAt(0);
  while (at < words.length) {
    const command = words[at++];
    const [code, operand] = [command & 0xff000000, command & 0xffffff];
    charge("byte", 4);
    switch (code) {
      case CODES.COMMAND_END:
        return;
      case CODES.COMMAND_NOP:
        at += operand;
        break;
      case CODES.COMMAND_FLUSH:
        around.flush();
        break;
      case CODES.COMMAND_ATTRIBUTE:
        scene.isLit = (operand & CODES.ENV_ATTR_LIGHTING) !== 0;
        scene.reflects = (operand & CODES.ENV_ATTR_SPHERE_MAP) !== 0;
        scene.isToon = (operand & CODES.ENV_ATTR_TOON_SHADING) !== 0;
        scene.blends = (operand & CODES.ENV_ATTR_SEMI_TRANSPARENT) !== 0;
        break;
      case CODES.COMMAND_CLIP: {
        const [left, top, right, bottom] = take(4);
        around.clip({ left, top, right, bottom });
        break;
      }
      case CODES.COMMAND_CENTER: {
        const [x, y] = take(2);
        [scene.centerX, scene.centerY] = [around.x + x, around.y + y];
        break;
      }
      case CODES.COMMAND_TEXTURE_INDEX:
        texture = around.textureAt(operand) ?? texture;
        break;
      case CODES.COMMAND_AFFINE_INDEX:
        scene.view = around.viewAt(operand) ?? scene.view;
        break;
      case CODES.COMMAND_AMBIENT_LIGHT:
        [scene.ambientIntensity] = take(1);
        break;
      case CODES.COMMAND_DIRECTION_LIGHT: {
        const [x, y, z, intensity] = take(4);
        [scene.direction, scene.directIntensity] = [[x, y, z], intensity];
        break;
      }
      case CODES.COMMAND_THRESHOLD: {
        const [threshold, high, low] = take(3).map((level) => clamp(level, 0, 255));
        scene.toon = [threshold, high, low];
        break;
      }
      default:
        if (code in PROJECTING) {
          const [projection, count] = PROJECTING[code];
          scene.project(projection, take(count));
        } else {
          const batch = new Batch(command, operand >> 16);
          const { vertices, normals, texels, colors } = batch.lengths;
          const arrays = {
            vertices: take(vertices),
            normals: take(normals),
            texels: take(texels),
            colors: take(colors),
          };
          batch.addTo(scene, arrays, texture);
        }
    }
  }
}
