import { cos } from "../../../../kernel/elementary.ts";
import { internal } from "../../../../kernel/internal.ts";
import { OPAQUE } from "../../../../raster/alpha.ts";
import type { Layer, Lighting, Look, Matrix } from "../../../../raster/mesh/Look.ts";
import { MOST_LIGHTS } from "../../../../raster/mesh/layout.ts";
import type { Appearance } from "../Appearance.ts";
import { CompositingMode, leastAlphaOf } from "../CompositingMode.ts";
import { Fog } from "../Fog.ts";
import type { Geometry } from "../geometry.ts";
import { hasAlpha, Image2D, textureOf } from "../Image2D.ts";
import { Light } from "../Light.ts";
import { faded, RGB_BITS } from "../maths/colors.ts";
import { movedDirection, movedPoint } from "../maths/transforms.ts";
import { mixed, RADIANS_PER_DEGREE, unit } from "../maths/vectors.ts";
import { Texture2D } from "../Texture2D.ts";
import { compositeOf } from "../Transformable.ts";

// Puts an Appearance and the lights into the renderer's terms.

/** In the order of their constants. */
const BLENDS = ["over", "add", "modulate", "modulate-twice", "replace"] as const;
const COMBINES = ["add", "tint", "decal", "modulate", "replace"] as const;

/** A light, with its transformation to the camera's coordinates. */
export interface Lamp {
  readonly light: Light;
  readonly matrix: Matrix;
}

/** `keepsAlpha` is the target's. What is drawn on one that does not is opaque. */
export function writeMaskOf(keepsAlpha: boolean, writesColor = true, writesAlpha = true): number | undefined {
  if (!keepsAlpha) return writesColor ? undefined : 0;
  return (writesColor ? RGB_BITS : 0) | (writesAlpha ? OPAQUE : 0);
}

/** What meshes and sprites share. */
export function compositingOf(
  { [internal]: { compositingMode, fog } }: Appearance,
  keepsAlpha: boolean,
): Partial<Look> {
  const mode = compositingMode?.[internal];
  return {
    fog: fog ? hazeOf(fog) : undefined,
    blend: mode && BLENDS[mode.blending - CompositingMode.ALPHA],
    leastAlpha: leastAlphaOf(compositingMode),
    writeMask: writeMaskOf(keepsAlpha, mode?.writesColor, mode?.writesAlpha),
    testsDepth: mode?.testsDepth,
    writesDepth: mode?.writesDepth,
    depthOffset: mode,
  };
}

function hazeOf({ [internal]: { mode, color, density, near, far } }: Fog): Look["fog"] {
  return mode === Fog.LINEAR ? { color, near, far } : { color, density };
}

/** A texture for which the vertices have no coordinates is left out. */
export function layersOf(appearance: Appearance, { units }: Geometry): Layer[] {
  return appearance[internal].textures.flatMap((texture, index) => {
    const own = units[index];
    if (!texture || !own) return [];
    const { image, levelFilter, imageFilter, wrapS, wrapT, blending, color } = texture[internal];
    const { format } = image[internal];
    const hasLevels = levelFilter !== Texture2D.FILTER_BASE_LEVEL;
    const levels = levelFilter === Texture2D.FILTER_LINEAR ? "between" : "nearest";
    return {
      ...own,
      texture: textureOf(image, hasLevels),
      matrix: compositeOf(texture),
      repeatsS: wrapS === Texture2D.WRAP_REPEAT,
      repeatsT: wrapT === Texture2D.WRAP_REPEAT,
      isSmooth: imageFilter === Texture2D.FILTER_LINEAR,
      levels: hasLevels ? levels : undefined,
      combine: COMBINES[blending - Texture2D.FUNC_ADD],
      color,
      channels: (format === Image2D.ALPHA ? 0 : RGB_BITS) | (hasAlpha(format) ? OPAQUE : 0),
    };
  });
}

type Triple = [number, number, number];

export function lightingOf(
  appearance: Appearance,
  lamps: readonly Lamp[],
  scope: number,
  alpha: number,
): Lighting | undefined {
  const { material, polygonMode } = appearance[internal];
  if (!material) return undefined;
  const { ambient, diffuse, emissive, specular, shininess, tracksColors } = material[internal];
  const inScope = lamps.filter(({ light }) => light[internal].scope & scope);
  const isAmbient = ({ light }: Lamp) => light[internal].mode === Light.AMBIENT;
  return {
    ...{ ambient, emissive, specular, shininess, tracksColors },
    diffuse: faded(diffuse, alpha),
    isTwoSided: polygonMode?.[internal].isTwoSided,
    hasLocalViewer: polygonMode?.[internal].hasLocalViewer,
    ambientLight: inScope
      .filter(isAmbient)
      .reduce<number[]>((sum, { light }) => mixed([sum, strengthOf(light)], [1, 1]), [0, 0, 0]) as Triple,
    lights: inScope
      .filter((lamp) => !isAmbient(lamp))
      .slice(0, MOST_LIGHTS)
      .map(sourceOf),
  };
}

const strengthOf = ({ [internal]: { color, intensity } }: Light) =>
  [16, 8, 0].map((shift) => (intensity * ((color >> shift) & 0xff)) / 255) as Triple;

function sourceOf({ light, matrix }: Lamp): Lighting["lights"][number] {
  const { mode, attenuation, spotAngle, spotExponent } = light[internal];
  const color = strengthOf(light);
  const direction = unit(movedDirection(matrix, [0, 0, -1])) as Triple;
  if (mode === Light.DIRECTIONAL) return { color, direction };
  const omni = { color, position: movedPoint(matrix, [0, 0, 0]) as Triple, attenuation: [...attenuation] as Triple };
  if (mode === Light.OMNI) return omni;
  return { ...omni, direction, spot: { cutoff: cos(spotAngle * RADIANS_PER_DEGREE), exponent: spotExponent } };
}
