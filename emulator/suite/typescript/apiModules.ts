// The modules that a MIDlet may import. This file loads none of them.

export const MIDP_MODULE = "candybar/midp";
export const M3G_MODULE = "candybar/m3g";

/** What `candybar/m3g` exports, so that a compiler can check an import without downloading it. */
export const M3G_NAMES: readonly string[] = `AnimationController AnimationTrack Appearance Background Camera
  CompositingMode Fog Graphics3D Group Image2D IndexBuffer KeyframeSequence Light Loader Material Mesh MorphingMesh Node
  Object3D PolygonMode RayIntersection SkinnedMesh Sprite3D Texture2D Transform Transformable TriangleStripArray
  VertexArray VertexBuffer World`.split(/\s+/);

interface Compiled {
  readonly modules: Readonly<Record<string, { readonly code: string }>>;
}

/** Whether it names a function of `Math` that `kernel/elementary.ts` stands in for. */
export const usesElementary = ({ modules }: Compiled) =>
  Object.values(modules).some(({ code }) =>
    /\b(a?(sin|cos|tan)h?|atan2|exp(m1)?|log(2|10|1p)?|pow|cbrt|hypot)\b/.test(code),
  );

export const usesM3g = ({ modules }: Compiled) =>
  Object.values(modules).some(({ code }) => /\brequire\(["'`]candybar\/m3g["'`]\)/.test(code));
