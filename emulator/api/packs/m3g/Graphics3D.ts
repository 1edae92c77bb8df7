import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { ArithmeticException, IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { Service } from "../../../kernel/Service.ts";
import { charge } from "../../../kernel/work.ts";
import { clearDepths } from "../../../raster/mesh/drawMesh.ts";
import { MAX_VIEWPORT, MOST_LAYERS, MOST_LIGHTS } from "../../../raster/mesh/layout.ts";
import { IDENTITY, product } from "../../../raster/mesh/matrices.ts";
import { Pen } from "../../../raster/Pen.ts";
import { Surface } from "../../../raster/Surface.ts";
import { Graphics } from "../../midp/lcdui/Graphics.ts";
import { Phone } from "../../midp/Phone.ts";
import type { Appearance } from "./Appearance.ts";
import { checkArgument, floatIn, indexIn, requireM3g } from "./arguments.ts";
import type { Background } from "./Background.ts";
import { type Camera, projectionOf } from "./Camera.ts";
import { drawBackground, type Frame } from "./drawing/pictures.ts";
import { drawNodes, type Shot, submeshPiece } from "./drawing/scenes.ts";
import { Group } from "./Group.ts";
import { geometryOf } from "./geometry.ts";
import { hasAlpha, Image2D, noteChange } from "./Image2D.ts";
import type { IndexBuffer } from "./IndexBuffer.ts";
import { hashtableOf } from "./javaTables.ts";
import { Light } from "./Light.ts";
import { MAX_SPRITE_CROP, MAX_TEXTURE_SIZE, MOST_BONES_PER_VERTEX } from "./limits.ts";
import { Mesh } from "./Mesh.ts";
import { inverse, inverseIfAny } from "./maths/transforms.ts";
import { type Node, transformBetween } from "./Node.ts";
import { placedUnder } from "./placements.ts";
import { Sprite3D } from "./Sprite3D.ts";
import { copyOrIdentity, type Transform } from "./Transform.ts";
import { VertexBuffer } from "./VertexBuffer.ts";
import { World } from "./World.ts";

export interface Graphics3DState {
  target: Graphics | Image2D | null;
  hints: number;
  usesDepths: boolean;
  /** It outlasts a binding, as on the phones, where games bind several times for one frame. */
  depths: Surface | null;
  /** The target's origin, and then the left, top, right and bottom of its clip, all as they were when it was bound. */
  window: Int32Array;
  /** x, y, width and height, from the origin. */
  viewport: Int32Array;
  near: number;
  far: number;
  camera: Camera | null;
  cameraMatrix: Float32Array;
  lights: (Light | null)[];
  lightMatrices: Float32Array[];
}

const PROPERTIES = {
  supportAntialiasing: false,
  supportTrueColor: false,
  supportDithering: false,
  supportMipmapping: true,
  supportPerspectiveCorrection: true,
  supportLocalCameraLighting: true,
  maxLights: MOST_LIGHTS,
  maxViewportWidth: MAX_VIEWPORT,
  maxViewportHeight: MAX_VIEWPORT,
  maxViewportDimension: MAX_VIEWPORT,
  maxTextureDimension: MAX_TEXTURE_SIZE,
  maxSpriteCropDimension: MAX_SPRITE_CROP,
  maxTransformsPerVertex: MOST_BONES_PER_VERTEX,
  numTextureUnits: MOST_LAYERS,
};

/** Draws straight into its target, so releasing that has nothing to flush. */
export class Graphics3D {
  static readonly ANTIALIAS = 2;
  static readonly DITHER = 4;
  static readonly TRUE_COLOR = 8;
  static readonly OVERWRITE = 16;

  /** @internal */
  readonly [internal]: Graphics3DState = {
    target: null,
    hints: 0,
    usesDepths: true,
    depths: null,
    window: new Int32Array(6),
    viewport: new Int32Array(4),
    near: 0,
    far: 1,
    camera: null,
    cameraMatrix: new Float32Array(IDENTITY),
    lights: [],
    lightMatrices: [],
  };

  static getInstance(): Graphics3D {
    requireM3g("Graphics3D");
    return GRAPHICS_3D.current();
  }

  static getProperties(): Map<string, number | boolean> {
    requireM3g("Graphics3D");
    return new Map(Object.entries(PROPERTIES));
  }

  bindTarget(target: Graphics | Image2D, depthBuffer = true, hints = 0): void {
    const state = this[internal];
    notNull(target, "the target");
    if (state.target) throw new IllegalStateException("a target is already bound");
    checkArgument(
      target instanceof Graphics ||
        (target instanceof Image2D && target[internal].mutable && target[internal].format >= Image2D.RGB),
      "a target must be a Graphics, or a mutable Image2D in RGB or RGBA",
    );
    checkArgument((hints & ~ALL_HINTS) === 0, `${hints} is no set of hints`);
    const surface = surfaceUnder(target);
    const { left, top, right, bottom } = target instanceof Graphics ? target.pen : new Pen(surface);
    const [x, y] = target instanceof Graphics ? [target.getTranslateX(), target.getTranslateY()] : [0, 0];
    checkViewport(right - left, bottom - top);
    if (depthBuffer && !isAsLarge(state.depths, surface)) state.depths = newDepths(surface);
    state.window.set([x, y, left, top, right, bottom]);
    state.viewport.set([left - x, top - y, right - left, bottom - top]);
    Object.assign(state, { target, hints: hints | 0, usesDepths: Boolean(depthBuffer) });
  }

  releaseTarget(): void {
    this[internal].target = null;
  }

  getTarget(): Graphics | Image2D | null {
    return this[internal].target;
  }

  getHints(): number {
    return this[internal].hints;
  }

  isDepthBufferEnabled(): boolean {
    return this[internal].usesDepths;
  }

  setViewport(x: number, y: number, width: number, height: number): void {
    checkArgument(width > 0 && height > 0, `a viewport cannot be ${width}×${height}`);
    checkViewport(width, height);
    this[internal].viewport.set([x, y, width, height]);
  }

  getViewportX(): number {
    return this[internal].viewport[0];
  }

  getViewportY(): number {
    return this[internal].viewport[1];
  }

  getViewportWidth(): number {
    return this[internal].viewport[2];
  }

  getViewportHeight(): number {
    return this[internal].viewport[3];
  }

  setDepthRange(near: number, far: number): void {
    Object.assign(this[internal], { near: floatIn(near, 0, 1, "a depth"), far: floatIn(far, 0, 1, "a depth") });
  }

  getDepthRangeNear(): number {
    return this[internal].near;
  }

  getDepthRangeFar(): number {
    return this[internal].far;
  }

  clear(background: Background | null): void {
    drawInto(this[internal], (frame) => {
      checkArgument(suitsFrame(background, frame), WRONG_FORMAT);
      drawBackground(frame, background);
    });
  }

  render(world: World): void;
  render(node: Node, transform: Transform | null): void;
  render(
    vertices: VertexBuffer,
    triangles: IndexBuffer,
    appearance: Appearance,
    transform: Transform | null,
    scope?: number,
  ): void;
  render(
    subject: Node | VertexBuffer,
    second?: Transform | IndexBuffer | null,
    appearance?: Appearance,
    transform: Transform | null = null,
    scope = -1,
  ): void {
    const state = this[internal];
    notNull(subject, "what is to be rendered");
    if (subject instanceof VertexBuffer) {
      const triangles = notNull(second as IndexBuffer, "the index buffer");
      const look = notNull(appearance, "the appearance");
      const place = { matrix: transform?.[internal] ?? IDENTITY, alpha: 1 };
      shoot(state, (shot) => {
        if (scope & shot.scope) submeshPiece(shot, geometryOf(subject), triangles, look, place, scope).draw();
      });
    } else if (second === undefined && subject instanceof World) renderWorld(state, subject);
    else {
      checkArgument(
        [Group, Mesh, Sprite3D].some((type) => subject instanceof type),
        "only a Group, a Mesh or a Sprite3D can be rendered",
      );
      shoot(state, (shot) => drawNodes(shot, placedUnder(subject, copyOrIdentity(second as Transform), "isRendered")));
    }
  }

  setCamera(camera: Camera | null, transform: Transform | null): void {
    useCamera(this[internal], camera ?? null, copyOrIdentity(camera && transform));
  }

  getCamera(transform: Transform | null): Camera | null {
    transform?.[internal].set(this[internal].cameraMatrix);
    return this[internal].camera;
  }

  addLight(light: Light, transform: Transform | null): number {
    this[internal].lights.push(notNull(light, "the light"));
    return this[internal].lightMatrices.push(copyOrIdentity(transform)) - 1;
  }

  setLight(index: number, light: Light | null, transform: Transform | null): void {
    const { lights, lightMatrices } = this[internal];
    index = indexIn(index, lights.length, "light");
    lights[index] = light ?? null;
    lightMatrices[index] = copyOrIdentity(transform);
  }

  resetLights(): void {
    Object.assign(this[internal], { lights: [], lightMatrices: [] });
  }

  getLightCount(): number {
    return this[internal].lights.length;
  }

  getLight(index: number, transform: Transform | null): Light | null {
    const { lights, lightMatrices } = this[internal];
    index = indexIn(index, lights.length, "light");
    transform?.[internal].set(lightMatrices[index]);
    return lights[index];
  }
}

const GRAPHICS_3D = new Service(() => new Graphics3D(), { id: "graphics3d", type: "Graphics3D" });

const ALL_HINTS = Graphics3D.ANTIALIAS | Graphics3D.DITHER | Graphics3D.TRUE_COLOR | Graphics3D.OVERWRITE;
const WRONG_FORMAT = "the background's image is not in the format of the target";

const surfaceUnder = (target: Graphics | Image2D) =>
  target instanceof Graphics ? target.pen.surface : target[internal].surface;

const isAsLarge = (depths: Surface | null, { width, height }: Surface) =>
  depths?.width === width && depths.height === height;

function suitsFrame(background: Background | null, { keepsAlpha }: Frame): boolean {
  const image = background?.[internal].image;
  return !image || hasAlpha(image[internal].format) === keepsAlpha;
}

function checkViewport(width: number, height: number): void {
  checkArgument(
    Math.max(width, height) <= MAX_VIEWPORT,
    `${width}×${height} is over a viewport's limit of ${MAX_VIEWPORT} a side`,
  );
}

function newDepths(surface: Surface): Surface {
  const depths = new Surface(surface.width, surface.height);
  const whole = { left: 0, top: 0, right: surface.width, bottom: surface.height };
  Phone.current().allocating(depths.pixels.byteLength);
  clearDepths({ surface, depths, viewport: whole, clip: whole });
  return depths;
}

function drawInto(state: Graphics3DState, draw: (frame: Frame) => void): void {
  const { target, usesDepths, depths, near, far } = state;
  if (!target) throw new IllegalStateException("no target is bound");
  const [originX, originY, left, top, right, bottom] = state.window;
  const [x, y, width, height] = state.viewport;
  draw({
    surface: surfaceUnder(target),
    depths: (usesDepths && depths) || undefined,
    viewport: { left: originX + x, top: originY + y, right: originX + x + width, bottom: originY + y + height },
    clip: { left, top, right, bottom },
    depthRange: [near, far],
    keepsAlpha: target instanceof Image2D && hasAlpha(target[internal].format),
  });
  if (target instanceof Image2D) noteChange(target);
}

/** Draws with the current camera and lights, unless the camera's view has no volume. */
function shoot(state: Graphics3DState, draw: (shot: Shot) => void): void {
  drawInto(state, (frame) => {
    const { camera, cameraMatrix, lights, lightMatrices } = state;
    if (!camera) throw new IllegalStateException("there is no current camera");
    const projection = projectionOf(camera);
    const toCamera = inverse(cameraMatrix);
    charge("blend", lights.length);
    const lamps = lights.flatMap((light, index) =>
      light?.[internal].isRendered ? { light, matrix: product(toCamera, lightMatrices[index]) } : [],
    );
    if (projection) draw({ frame, projection, toCamera, lamps, scope: camera[internal].scope });
  });
}

function useCamera(state: Graphics3DState, camera: Camera | null, cameraMatrix: Float32Array): void {
  if (!inverseIfAny(cameraMatrix)) throw new ArithmeticException("the camera's transformation cannot be inverted");
  Object.assign(state, { camera, cameraMatrix });
}

function renderWorld(state: Graphics3DState, world: World): void {
  const { camera, background } = world[internal];
  drawInto(state, (frame) => {
    const toWorld = camera && transformBetween(camera, world);
    if (!toWorld) throw new IllegalStateException("the world has no active camera among its nodes");
    if (!suitsFrame(background, frame)) throw new IllegalStateException(WRONG_FORMAT);
    useCamera(state, camera, new Float32Array(toWorld));
    drawBackground(frame, background);
  });
  const nodes = placedUnder(world, IDENTITY, "isRendered");
  const lit = nodes.filter(({ node }) => node instanceof Light);
  state.lights = lit.map(({ node }) => node as Light);
  state.lightMatrices = lit.map(({ matrix }) => new Float32Array(matrix));
  shoot(state, (shot) => drawNodes(shot, nodes));
}

declare({
  host: Graphics3D,
  java: `class javax.microedition.m3g.Graphics3D @api(jsr184)
    static final Graphics3D getInstance()
    void bindTarget(Object) @cost(200)
    void bindTarget(Object, boolean, int) @cost(200)
    void releaseTarget()
    Object getTarget()
    int getHints()
    boolean isDepthBufferEnabled()
    void setViewport(int, int, int, int)
    int getViewportX()
    int getViewportY()
    int getViewportWidth()
    int getViewportHeight()
    void setDepthRange(float, float)
    float getDepthRangeNear()
    float getDepthRangeFar()
    void clear(Background)
    void render(World)
    void render(Node, Transform)
    void render(VertexBuffer, IndexBuffer, Appearance, Transform)
    void render(VertexBuffer, IndexBuffer, Appearance, Transform, int)
    void setCamera(Camera, Transform) @cost(100)
    Camera getCamera(Transform)
    int addLight(Light, Transform)
    void setLight(int, Light, Transform)
    void resetLights()
    int getLightCount()
    Light getLight(int, Transform)`,
  natives: { "static final Hashtable getProperties()": () => hashtableOf(Graphics3D.getProperties()) },
  saved: {
    version: 1,
    fields: {
      [internal]: {
        target: "Graphics|Image2D|null",
        hints: "int",
        usesDepths: "boolean",
        depths: "Surface|null",
        window: "Int32Array",
        viewport: "Int32Array",
        near: "number",
        far: "number",
        camera: "Camera|null",
        cameraMatrix: "Float32Array",
        lights: "List<Light|null>",
        lightMatrices: "List<Float32Array>",
      },
    },
    check: ({ [internal]: { window, viewport, cameraMatrix, lights, lightMatrices, target, usesDepths, depths } }) =>
      window.length === 6 &&
      viewport.length === 4 &&
      Math.max(viewport[2], viewport[3]) <= MAX_VIEWPORT &&
      lights.length === lightMatrices.length &&
      [cameraMatrix, ...lightMatrices].every(({ length }) => length === 16) &&
      (!target || !usesDepths || isAsLarge(depths, surfaceUnder(target))),
  },
});
