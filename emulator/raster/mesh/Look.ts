// What the renderer is told. It follows OpenGL ES 1: the eye looks along -z, y is up, and depth runs from -1 to 1.

import type { Surface } from "../Surface.ts";
import type { Texture } from "./Texture.ts";

/** Sixteen numbers, row by row, which multiply a column. */
export type Matrix = ArrayLike<number>;
export type Vector = readonly [x: number, y: number, z: number];
/** White is 1. A light may be brighter, or negative. */
export type Intensities = readonly [red: number, green: number, blue: number];

/** In pixels of the surface. `right` and `bottom` are just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Target {
  readonly surface: Surface;
  /** As large as the surface. Without one, nothing is tested or written. */
  readonly depths?: Surface;
  /** It may reach outside the surface. Neither side may be longer than `MAX_VIEWPORT`. */
  readonly viewport: Box;
  readonly clip: Box;
  /** The depths of the near and far planes, from 0 to 1. */
  readonly depthRange?: readonly [near: number, far: number];
}

export interface Mesh {
  /** Three numbers for each vertex. */
  readonly positions: Float32Array;
  /** Three for each vertex, of any length. A mesh with none is not lit. */
  readonly normals?: Float32Array;
  /** 0xAARRGGBB, for each vertex or for all. */
  readonly colors: Int32Array | number;
  /** Three vertices for each. */
  readonly triangles: Uint16Array;
}

export interface Layer {
  readonly texture: Texture;
  /** `components` numbers for each vertex. (0, 0) is the texture's top-left corner, and (1, 1) its bottom-right. */
  readonly coordinates: Float32Array;
  readonly components: 2 | 3;
  readonly matrix?: Matrix;
  readonly repeatsS?: boolean;
  readonly repeatsT?: boolean;
  /** Weighs the four nearest texels, instead of taking one. */
  readonly isSmooth?: boolean;
  /** Which of the texture's smaller levels to use. The default is none. */
  readonly levels?: "nearest" | "between";
  /**
   * How a texel joins the colour so far. `decal` lays it over that by its alpha, and `tint` moves that towards `color`.
   * Alphas multiply, except under `replace` and `decal`.
   */
  readonly combine: "replace" | "modulate" | "add" | "decal" | "tint";
  readonly color?: number;
  /** The bits of a colour that the texture has a say in. The default is all. */
  readonly channels?: number;
}

/** In the eye's coordinates. */
export interface Light {
  readonly color: Intensities;
  /** A light with no position is infinitely far away. */
  readonly position?: Vector;
  /** The way that it shines, unless it shines all round. */
  readonly direction?: Vector;
  readonly attenuation?: readonly [constant: number, linear: number, quadratic: number];
  /** `cutoff` is the cosine of the angle from the cone's axis to its side. */
  readonly spot?: { readonly cutoff: number; readonly exponent: number };
}

/** A material's colours are 0xAARRGGBB, and only the diffuse one's alpha counts. */
export interface Lighting {
  readonly emissive: number;
  readonly ambient: number;
  readonly diffuse: number;
  readonly specular: number;
  readonly shininess: number;
  /** The mesh's colours stand for the ambient and diffuse ones. */
  readonly tracksColors?: boolean;
  /** The back of a triangle is lit with its normals reversed. */
  readonly isTwoSided?: boolean;
  /** Highlights depend on where each vertex is in the view. */
  readonly hasLocalViewer?: boolean;
  readonly ambientLight: Intensities;
  /** Those past `MOST_LIGHTS` are ignored. */
  readonly lights: readonly Light[];
}

/** By the distance along the line of sight. */
export type Fog = { readonly color: number } & (
  | { readonly near: number; readonly far: number }
  | { readonly density: number }
);

export interface Look {
  readonly modelView: Matrix;
  readonly projection: Matrix;
  readonly culls?: "front" | "back";
  /** As the eye sees it. */
  readonly frontIsClockwise?: boolean;
  /** Each triangle takes the colour of its third vertex. */
  readonly isFlat?: boolean;
  readonly lighting?: Lighting;
  /** At most `MOST_LAYERS`. */
  readonly layers?: readonly Layer[];
  readonly fog?: Fog;
  /** A pixel with less alpha than this, of 255, is not drawn. */
  readonly leastAlpha?: number;
  /** How a pixel joins what is there. `over`, `add` and `subtract` weigh it by its alpha. The default is `replace`. */
  readonly blend?: "replace" | "over" | "add" | "subtract" | "modulate" | "modulate-twice";
  /** The bits of a pixel that may change. By default all do, and it is made opaque, as the lab expects of what is drawn. */
  readonly writeMask?: number;
  /** A pixel passes if it is no further than what is there. Both are true by default. */
  readonly testsDepth?: boolean;
  readonly writesDepth?: boolean;
  /** Adds `factor` times the triangle's slope, and `units` steps of a phone's 16-bit depth buffer. */
  readonly depthOffset?: { readonly factor: number; readonly units: number };
}
