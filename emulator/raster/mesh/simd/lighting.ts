import {
  AMBIENT,
  AMBIENT_LIGHT,
  DIFFUSE,
  DISTANT,
  EMISSIVE,
  FLAGS,
  LIGHT_ATTENUATION,
  LIGHT_AXIS,
  LIGHT_BYTES,
  LIGHT_COLOR,
  LIGHT_COUNT,
  LIGHT_CUTOFF,
  LIGHT_EXPONENT,
  LIGHT_KIND,
  LIGHT_PLACE,
  LIGHTS,
  LOCAL_VIEWER,
  NORMALS,
  NORMALS_TO_EYE,
  POSITIONS,
  SHINES,
  SHININESS,
  SPECULAR,
  SPOT,
  TO_EYE,
  TRACKS_COLOR,
} from "../layout";
import { clamped, dot, plusProduct, power, transformed, turned, unit } from "./vectors";

function scalarDot(a: v128, b: v128): f32 {
  return f32x4.extract_lane(inline.always(dot(a, b)), 0);
}

/** The colour of a vertex under the lights. `own` is the mesh's colour there. */
export function lit(job: i32, index: i32, side: i32, own: v128): v128 {
  const flags = load<i32>(job, FLAGS);
  const ambient = flags & TRACKS_COLOR ? own : v128.load(job, AMBIENT);
  const diffuse = flags & TRACKS_COLOR ? own : v128.load(job, DIFFUSE);
  const outward = inline.always(
    unit(inline.always(turned(job + NORMALS_TO_EYE, load<i32>(job, NORMALS) + 12 * index))),
  );
  const normal = side ? f32x4.neg(outward) : outward;
  const place = f32x4.replace_lane(
    inline.always(transformed(job + TO_EYE, load<i32>(job, POSITIONS) + 12 * index)),
    3,
    0,
  );
  const toViewer = flags & LOCAL_VIEWER ? unit(f32x4.neg(place)) : f32x4(0, 0, 1, 0);

  let color = plusProduct(v128.load(job, EMISSIVE), ambient, v128.load(job, AMBIENT_LIGHT));
  const end = job + LIGHTS + LIGHT_BYTES * load<i32>(job, LIGHT_COUNT);
  for (let light = job + LIGHTS; light < end; light += LIGHT_BYTES) {
    let toLight = v128.load(light, LIGHT_PLACE);
    let strength = v128.load(light, LIGHT_COLOR);
    if (load<i32>(light, LIGHT_KIND) !== DISTANT) {
      const way = f32x4.sub(toLight, place);
      const distance = sqrt<f32>(scalarDot(way, way));
      toLight = f32x4.div(way, f32x4.splat(distance));
      strength = f32x4.mul(strength, f32x4.splat(reach(light, toLight, distance)));
    }
    const facing = inline.always(dot(normal, toLight));
    if (!(f32x4.extract_lane(facing, 0) > 0)) continue;
    let reflected = f32x4.mul(diffuse, facing);
    if (flags & SHINES) {
      const halfway = inline.always(unit(f32x4.add(toLight, toViewer)));
      const gleam = power(scalarDot(normal, halfway), load<f32>(job, SHININESS));
      reflected = plusProduct(reflected, v128.load(job, SPECULAR), f32x4.splat(gleam));
    }
    color = plusProduct(color, reflected, strength);
  }
  return clamped(v128.shuffle<f32>(color, diffuse, 0, 1, 2, 7), f32x4.splat(0), f32x4.splat(255));
}

/** How much of a near light's strength arrives. */
function reach(light: i32, toLight: v128, distance: f32): f32 {
  const fading = load<f32>(light, LIGHT_ATTENUATION + 4) + distance * load<f32>(light, LIGHT_ATTENUATION + 8);
  const share: f32 = 1 / (load<f32>(light, LIGHT_ATTENUATION) + distance * fading);
  if (load<i32>(light, LIGHT_KIND) !== SPOT) return share;
  const cosine = scalarDot(toLight, v128.load(light, LIGHT_AXIS));
  return cosine >= load<f32>(light, LIGHT_CUTOFF) ? share * power(cosine, load<f32>(light, LIGHT_EXPONENT)) : 0;
}
