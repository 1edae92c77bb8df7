import { internal } from "../../../../kernel/internal.ts";
import { Appearance } from "../Appearance.ts";
import { constantIn } from "../arguments.ts";
import { Background } from "../Background.ts";
import { Camera } from "../Camera.ts";
import { Group } from "../Group.ts";
import { Image2D } from "../Image2D.ts";
import { IndexBuffer } from "../IndexBuffer.ts";
import { Light } from "../Light.ts";
import { Mesh } from "../Mesh.ts";
import { MorphingMesh } from "../MorphingMesh.ts";
import { lineOf, Node } from "../Node.ts";
import { SkinnedMesh } from "../SkinnedMesh.ts";
import { Sprite3D } from "../Sprite3D.ts";
import { VertexBuffer } from "../VertexBuffer.ts";
import { World } from "../World.ts";
import type { ObjectFields } from "./ObjectFields.ts";

// Each reads what follows the fields of Object3D. The API's own methods check the values.

export function readCamera(data: ObjectFields): Camera {
  data.node();
  const camera = new Camera();
  const type = constantIn(data.byte(), Camera.GENERIC, Camera.PERSPECTIVE, "projection");
  if (type === Camera.GENERIC) camera.setGeneric(data.transform());
  else
    camera[type === Camera.PARALLEL ? "setParallel" : "setPerspective"](
      data.float(),
      data.float(),
      data.float(),
      data.float(),
    );
  return camera;
}

export function readLight(data: ObjectFields): Light {
  data.node();
  const light = new Light();
  light.setAttenuation(data.float(), data.float(), data.float());
  light.setColor(data.rgb());
  light.setMode(data.byte());
  light.setIntensity(data.float());
  light.setSpotAngle(data.float());
  light.setSpotExponent(data.float());
  return light;
}

export function readGroup(data: ObjectFields, group = new Group()): Group {
  data.node();
  for (const child of data.list(4, () => data.required(Node))) {
    data.noteChild(group, child);
    group.addChild(child);
  }
  return group;
}

export function readWorld(data: ObjectFields): World {
  const world = new World();
  readGroup(data, world);
  const camera = data.optional(Camera);
  if (camera) world.setActiveCamera(camera);
  world.setBackground(data.optional(Background));
  return world;
}

function readParts(data: ObjectFields): [VertexBuffer, IndexBuffer[], (Appearance | null)[]] {
  data.node();
  const vertices = data.required(VertexBuffer);
  const parts = data.list(8, () => [data.required(IndexBuffer), data.optional(Appearance)] as const);
  return [vertices, parts.map(([submesh]) => submesh), parts.map(([, appearance]) => appearance)];
}

export const readMesh = (data: ObjectFields) => new Mesh(...readParts(data));

export function readMorphingMesh(data: ObjectFields): MorphingMesh {
  const [vertices, submeshes, appearances] = readParts(data);
  const targets = data.list(8, () => [data.required(VertexBuffer), data.float()] as const);
  const mesh = new MorphingMesh(
    vertices,
    targets.map(([target]) => target),
    submeshes,
    appearances,
  );
  mesh.setWeights(targets.map(([, weight]) => weight));
  return mesh;
}

export function readSkinnedMesh(data: ObjectFields): SkinnedMesh {
  const mesh = new SkinnedMesh(...readParts(data), data.required(Group));
  data.noteChild(mesh, mesh.getSkeleton());
  for (let left = data.whole(); left > 0; left--) {
    const [bone, first, count, weight] = [data.required(Node), data.int(), data.int(), data.int()];
    data.reading.budget.spend("tracks, parameters and bone references", 1);
    // Each also costs a walk up from its bone.
    data.reading.budget.spend("weighted vertices", Math.max(count, lineOf(bone).length));
    mesh.addTransform(bone, weight, first, count);
    data.few(mesh[internal].bones.length, "bones");
  }
  return mesh;
}

export function readSprite(data: ObjectFields): Sprite3D {
  data.node();
  const [image, appearance] = [data.required(Image2D), data.optional(Appearance)];
  const sprite = new Sprite3D(data.boolean(), image, appearance);
  sprite.setCrop(data.int(), data.int(), data.int(), data.int());
  return sprite;
}
