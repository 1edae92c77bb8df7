import { internal } from "../../../../kernel/internal.ts";
import { MAX_PIXELS } from "../../../../raster/Surface.ts";
import { IOException } from "../../../cldc/io/exceptions.ts";
import { AnimationController } from "../AnimationController.ts";
import { AnimationTrack } from "../AnimationTrack.ts";
import { Appearance } from "../Appearance.ts";
import { constantIn } from "../arguments.ts";
import { Background } from "../Background.ts";
import { CompositingMode } from "../CompositingMode.ts";
import { Fog } from "../Fog.ts";
import { Image2D } from "../Image2D.ts";
import { KeyframeSequence } from "../KeyframeSequence.ts";
import { Material } from "../Material.ts";
import { PolygonMode } from "../PolygonMode.ts";
import { Texture2D } from "../Texture2D.ts";
import { TriangleStripArray } from "../TriangleStripArray.ts";
import { VertexArray } from "../VertexArray.ts";
import { VertexBuffer } from "../VertexBuffer.ts";
import type { ObjectFields } from "./ObjectFields.ts";

// Each reads what follows the fields of Object3D. The API's own methods check the values.

export function readController(data: ObjectFields): AnimationController {
  const controller = new AnimationController();
  controller.setSpeed(data.float(), 0);
  controller.setWeight(data.float());
  controller.setActiveInterval(data.int(), data.int());
  controller.setPosition(data.float(), data.int());
  return controller;
}

export function readTrack(data: ObjectFields): AnimationTrack {
  const [sequence, controller] = [data.required(KeyframeSequence), data.optional(AnimationController)];
  const track = new AnimationTrack(sequence, data.int());
  track.setController(controller);
  return track;
}

export function readSequence(data: ObjectFields): KeyframeSequence {
  const [interpolation, repeatMode, encoding] = data.bytes(3);
  const [duration, first, last, components, count] = data.list(4, () => data.whole(), 5);
  const size = [4, 1, 2][constantIn(encoding, 0, 2, "encoding of keyframes")];
  data.need(count * (4 + size * components));
  const sequence = new KeyframeSequence(count, components, interpolation);
  sequence.setRepeatMode(repeatMode);
  // One with no duration is an error only if it is played.
  if (duration > 0) sequence.setDuration(duration);
  sequence.setValidRange(first, last);
  const [biases, scales] = encoding === 0 ? [[], []] : [data.floats(components), data.floats(components)];
  const most = encoding === 1 ? 0xff : 0xffff;
  const value = () =>
    encoding === 0 ? data.floats(components) : biases.map((bias, at) => bias + (scales[at] * data.whole(size)) / most);
  for (let index = 0; index < count; index++) sequence.setKeyframe(index, data.int(), value());
  return sequence;
}

export function readAppearance(data: ObjectFields): Appearance {
  const appearance = new Appearance();
  appearance.setLayer((data.byte() << 24) >> 24);
  appearance.setCompositingMode(data.optional(CompositingMode));
  appearance.setFog(data.optional(Fog));
  appearance.setPolygonMode(data.optional(PolygonMode));
  appearance.setMaterial(data.optional(Material));
  for (const [index, texture] of data.list(4, () => data.optional(Texture2D)).entries()) {
    if (texture) appearance.setTexture(index, texture);
  }
  return appearance;
}

export function readBackground(data: ObjectFields): Background {
  const background = new Background();
  background.setColor(data.rgba());
  background.setImage(data.optional(Image2D));
  background.setImageMode(data.byte(), data.byte());
  background.setCrop(data.int(), data.int(), data.int(), data.int());
  background.setDepthClearEnable(data.boolean());
  background.setColorClearEnable(data.boolean());
  return background;
}

export function readCompositingMode(data: ObjectFields): CompositingMode {
  const mode = new CompositingMode();
  mode.setDepthTestEnable(data.boolean());
  mode.setDepthWriteEnable(data.boolean());
  mode.setColorWriteEnable(data.boolean());
  mode.setAlphaWriteEnable(data.boolean());
  mode.setBlending(data.byte());
  mode.setAlphaThreshold(data.byte() / 255);
  mode.setDepthOffset(data.float(), data.float());
  return mode;
}

export function readFog(data: ObjectFields): Fog {
  const fog = new Fog();
  fog.setColor(data.rgb());
  fog.setMode(data.byte());
  if (fog.getMode() === Fog.EXPONENTIAL) fog.setDensity(data.float());
  else fog.setLinear(data.float(), data.float());
  return fog;
}

export function readPolygonMode(data: ObjectFields): PolygonMode {
  const mode = new PolygonMode();
  mode.setCulling(data.byte());
  mode.setShading(data.byte());
  mode.setWinding(data.byte());
  mode.setTwoSidedLightingEnable(data.boolean());
  mode.setLocalCameraLightingEnable(data.boolean());
  mode.setPerspectiveCorrectionEnable(data.boolean());
  return mode;
}

export function readMaterial(data: ObjectFields): Material {
  const material = new Material();
  material.setColor(Material.AMBIENT, data.rgb());
  material.setColor(Material.DIFFUSE, data.rgba());
  material.setColor(Material.EMISSIVE, data.rgb());
  material.setColor(Material.SPECULAR, data.rgb());
  material.setShininess(data.float());
  material.setVertexColorTrackingEnable(data.boolean());
  return material;
}

export function readImage(data: ObjectFields): Image2D {
  const [format, isMutable, width, height] = [data.byte(), data.boolean(), data.whole(), data.whole()];
  if (width * height > MAX_PIXELS) throw new IOException(`an image is over the limit of ${MAX_PIXELS} pixels`);
  data.reading.budget.spend("pixels", width * height);
  if (isMutable) return new Image2D(format, width, height);
  const [palette, pixels] = [data.bytes(data.whole()), data.bytes(data.whole())];
  return new Image2D(format, width, height, pixels, palette.length > 0 ? palette : undefined);
}

export function readTexture(data: ObjectFields): Texture2D {
  data.transformable();
  const texture = new Texture2D(data.required(Image2D));
  texture.setBlendColor(data.rgb());
  texture.setBlending(data.byte());
  texture.setWrapping(data.byte(), data.byte());
  texture.setFiltering(data.byte(), data.byte());
  return texture;
}

export function readStrips(data: ObjectFields): TriangleStripArray {
  const encoding = data.byte();
  const size = [4, 1, 2][constantIn(encoding & 0x7f, 0, 2, "encoding of indices")];
  const indices = encoding & 0x80 ? data.list(size, () => data.whole(size)) : data.whole(size);
  return new TriangleStripArray(
    indices,
    data.list(4, () => data.int()),
  );
}

export function readVertexArray(data: ObjectFields): VertexArray {
  const [size, components, encoding] = data.bytes(3);
  const count = data.whole(2);
  constantIn(encoding, 0, 1, "encoding of vertices");
  data.need(count * components * size);
  const array = new VertexArray(count, components, size);
  const { values } = array[internal];
  // Differences are meant to overflow, as they do in this array.
  for (let at = 0; at < values.length; at++) {
    values[at] = data.whole(size) + (encoding === 1 && at >= components ? values[at - components] : 0);
  }
  return array;
}

export function readVertexBuffer(data: ObjectFields): VertexBuffer {
  const buffer = new VertexBuffer();
  const scaledArray = () => {
    const [array, bias, scale] = [data.optional(VertexArray), data.floats(3), data.float()];
    return [array, scale, bias] as const;
  };
  buffer.setDefaultColor(data.rgba());
  buffer.setPositions(...scaledArray());
  buffer.setNormals(data.optional(VertexArray));
  buffer.setColors(data.optional(VertexArray));
  for (const [index, coordinates] of data.list(20, scaledArray).entries()) {
    if (coordinates[0]) buffer.setTexCoords(index, ...coordinates);
  }
  return buffer;
}
