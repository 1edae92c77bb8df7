import {
  AnimationController,
  AnimationTrack,
  Background,
  Camera,
  CompositingMode,
  Fog,
  Graphics3D,
  Group,
  Image2D,
  KeyframeSequence,
  Light,
  Material,
  Mesh,
  MorphingMesh,
  Node,
  PolygonMode,
  RayIntersection,
  SkinnedMesh,
  Sprite3D,
  Texture2D,
  Transform,
  TriangleStripArray,
  VertexArray,
  VertexBuffer,
  World,
} from "candybar/m3g";
import { Image } from "candybar/midp";
import fc from "fast-check";
import { describe, expect } from "vitest";
import { internal } from "../../../../emulator/kernel/internal.ts";
import {
  arrayOf,
  check,
  drawn,
  groupOf,
  imageOf,
  look,
  made,
  near,
  read,
  rowOf,
  square,
  strip,
  thrownBy,
  tile,
} from "./parts.ts";

const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];
const { LINEAR, SLERP, SPLINE, SQUAD, STEP, LOOP } = KeyframeSequence;

function moved(transform, point) {
  const vector = [...point];
  transform.transform(vector);
  return vector;
}

function compositeOf(node) {
  const transform = new Transform();
  node.getCompositeTransform(transform);
  return transform;
}

describe("transforms", () => {
  check("multiply from the right, and turn anticlockwise", () => {
    const transform = new Transform();
    transform.postTranslate(1, 2, 3);
    transform.postRotate(90, 0, 0, 5);
    transform.postScale(2, 3, 4);
    expect(read(16, (room) => transform.get(room))).toEqual(near([0, -3, 0, 1, 2, 0, 0, 2, 0, 0, 4, 3, 0, 0, 0, 1]));
    transform.postRotateQuat(2, 0, 0, 2);
    expect(read(4, (room) => transform.transform(arrayOf(2, [1, 1]), room, false))).toEqual(near([0, 2, 4, 0]));
    transform.transpose();
    expect(moved(transform, [0, 0, 1, 0])).toEqual(near([0, 4, 0, 3]));
  });

  check("are undone by their inverses", () => {
    const cells = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 16, maxLength: 16 });
    for (const numbers of fc.sample(cells, { seed: 184, numRuns: 30 })) {
      const transform = new Transform();
      transform.set(numbers.map((value, at) => value + (at % 5 === 0 ? 9 : 0)));
      const there = moved(transform, [1, 2, 3, 4]);
      transform.invert();
      expect(moved(transform, there)).toEqual(near([1, 2, 3, 4]));
    }
  });

  check("of a node are T R S M, and lead between any two nodes of a tree", () => {
    const shift = new Transform();
    shift.postTranslate(1, 0, 0);
    const one = made(new Group(), {
      Translation: [0, 0, 5],
      Orientation: [90, 0, 0, 1],
      Scale: [2, 2, 2],
      Transform: shift,
    });
    expect(moved(compositeOf(one), [1, 0, 0, 1])).toEqual(near([0, 4, 5, 1]));
    const other = made(new Group(), { Translation: [1, 1, 1] });
    expect(one.getTransformTo(other, shift)).toBe(false);
    groupOf(one, other);
    one.getTransformTo(other, shift);
    expect(moved(shift, [1, 0, 0, 1])).toEqual(near([-1, 3, 4, 1]));
    one.preRotate(90, 1, 0, 0);
    expect(read(4, (room) => one.getOrientation(room))).toEqual(near([120, 0.57735, -0.57735, 0.57735]));
    shift.set([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0.9999999]);
    expect(thrownBy(() => one.setTransform(shift))).toBe("nothing");
  });

  check("of a camera follow the two formulas", () => {
    const projection = new Transform();
    made(new Camera(), { Perspective: [90, 2, 1, 3] }).getProjection(projection);
    expect(moved(projection, [2, 1, -3, 1])).toEqual(near([1, 1, 3, 3]));
    made(new Camera(), { Parallel: [4, 2, 1, 3] }).getProjection(projection);
    expect(moved(projection, [2, 1, -1, 1])).toEqual(near([0.5, 0.5, -1, 1]));
  });

  check("align z first, and then y about it", () => {
    const node = made(new Group(), { Translation: [1, 0, 0] });
    const target = made(new Group(), { Translation: [4, 0, 0] });
    const root = groupOf(node, target);
    node.setAlignment(null, Node.ORIGIN, root, Node.Z_AXIS);
    root.align(target);
    expect(moved(compositeOf(node), [0, 0, 1, 0, 0, 1, 0, 0])).toEqual(near([1, 0, 0, 0, 0, 0, 1, 0]));
    expect(thrownBy(() => node.align(null))).toBe("IllegalStateException");
  });
});

describe("animation", () => {
  function trackOf(property, interpolation, keys, settings = {}, control = {}) {
    const sequence = new KeyframeSequence(keys.length, keys[0].length - 1, interpolation);
    for (const [index, [time, ...value]] of keys.entries()) sequence.setKeyframe(index, time, value);
    made(sequence, { Duration: 400, ...settings });
    return made(new AnimationTrack(sequence, property), { Controller: made(new AnimationController(), control) });
  }

  function samples(tracks, times, get = (light) => light.getIntensity()) {
    const light = new Light();
    for (const track of tracks) light.addAnimationTrack(track);
    return times.map((time) => {
      light.animate(time);
      return get(light);
    });
  }

  const KEYS = [
    [100, 0],
    [200, 10],
    [400, 40],
  ];
  const intensity = (interpolation, settings?, control?, keys = KEYS) =>
    trackOf(AnimationTrack.INTENSITY, interpolation, keys, settings, control);

  check("steps, and goes straight, and holds its ends or loops", () => {
    expect(samples([intensity(STEP)], [0, 199, 200, 999])).toEqual([0, 0, 10, 40]);
    expect(samples([intensity(LINEAR)], [0, 150, 250, 999])).toEqual(near([0, 5, 17.5, 40]));
    expect(samples([intensity(LINEAR, { RepeatMode: LOOP })], [25, 550, -100])).toEqual(near([30, 5, 25]));
    const ring = [
      [200, 10],
      [0, 99],
      [100, 0],
    ];
    expect(samples([intensity(LINEAR, { ValidRange: [2, 0] }, {}, ring)], [0, 150])).toEqual(near([0, 5]));
    const cut = [
      [0, 0],
      [100, 10],
      [100, 50],
      [200, 60],
    ];
    expect(samples([intensity(LINEAR, {}, {}, cut)], [90, 100])).toEqual(near([9, 50]));
  });

  check("scales a spline's tangents by the spacing of its keys", () => {
    // The middle tangent is 20. It arrives as 20 × 2/3, and leaves as 20 × 4/3. At half way each weighs an eighth.
    expect(samples([intensity(SPLINE)], [150, 300])).toEqual(near([5 - 40 / 3 / 8, 25 + 80 / 3 / 8]));
  });

  check("turns along the great circle, even the long way", () => {
    const aboutZ = (time, degrees) => [
      time,
      0,
      0,
      2 * Math.sin((degrees * Math.PI) / 360),
      2 * Math.cos((degrees * Math.PI) / 360),
    ];
    const angles = (interpolation, keys, times) =>
      samples(
        [trackOf(AnimationTrack.ORIENTATION, interpolation, keys)],
        times,
        (light) => read(4, (room) => light.getOrientation(room))[0],
      );
    expect(angles(SLERP, [aboutZ(0, 0), aboutZ(400, 280)], [100, 300])).toEqual(near([70, 210]));
    // About one axis, squad is the spline of the angles.
    expect(
      angles(
        SQUAD,
        KEYS.map(([time, degrees]) => aboutZ(time, degrees)),
        [150, 300],
      ),
    ).toEqual(near([10 / 3, 85 / 3]));
  });

  check("weighs its controllers, each with its own time and interval", () => {
    const slow = intensity(LINEAR, {}, { Weight: 0.5, Position: [100, 1000], Speed: [0.5, 1100] });
    const brief = intensity(STEP, {}, { Weight: 2, ActiveInterval: [1000, 1300] });
    expect(samples([slow, brief], [1200, 1300])).toEqual(near([0.5 * 17.5 + 80, 0.5 * 25]));
  });

  check("says for how long nothing will change, and clamps and rounds what it sets", () => {
    const light = new Light();
    light.addAnimationTrack(intensity(LINEAR, {}, { ActiveInterval: [-50, 500] }));
    light.addAnimationTrack(trackOf(AnimationTrack.COLOR, STEP, [[0, 2, 0.5, -1]]));
    expect([-80, 40, 150, 450, 500].map((time) => light.animate(time))).toEqual([30, 60, 0, 50, 2 ** 31 - 1]);
    expect(light.getColor()).toBe(0xff8000);
  });

  check("refuses a bad sequence only when it is played", () => {
    const bad = [intensity(LINEAR, { Duration: 399 }), intensity(LINEAR, { ValidRange: [2, 0] })];
    expect(bad.map((track) => thrownBy(() => samples([track], [0])))).toEqual(bad.map(() => "IllegalStateException"));
  });
});

describe("picking", () => {
  const down = (group, x, y, scope = -1) => {
    const hit = new RayIntersection();
    return group.pick(scope, x, y, 10, 0, 0, -2, hit) ? hit : null;
  };

  check("finds the nearest face that is enabled and in scope", () => {
    const texture = made(new Texture2D(imageOf(1, [0])), { Translation: [1, 0, 0] });
    const top = made(tile(-1, { Texture: [0, texture] }), { Translation: [0, 0, 4], Scale: [2, 2, 2], Scope: 1 });
    const bottom = tile();
    const group = groupOf(bottom, top);
    const hit = down(group, 1, 1);
    expect(hit.getIntersected()).toBe(top);
    expect([hit.getDistance(), hit.getTextureS(0), hit.getTextureT(0), hit.getNormalZ()]).toEqual(
      near([3, 1.75, 0.25, 1]),
    );
    expect(down(group, 0, 0, 2).getIntersected()).toBe(bottom);
    top.setPickingEnable(false);
    bottom.getAppearance(0).setPolygonMode(made(new PolygonMode(), { Winding: PolygonMode.WINDING_CW }));
    expect(down(group, 0, 0)).toBe(null);
  });

  check("runs from the near plane to the far, and passes through a sprite's clear pixels", () => {
    const camera = made(new Camera(), { Perspective: [90, 1, 1, 11], Translation: [0, 0, 5] });
    const cutOut = look({ CompositingMode: made(new CompositingMode(), { AlphaThreshold: 0.5 }) });
    const sprite = made(new Sprite3D(true, new Image2D(Image2D.ALPHA, 2, 1, [0, 255]), cutOut), {
      Translation: [0, 0, 3],
    });
    const group = groupOf(camera, sprite, tile());
    const hit = new RayIntersection();
    group.pick(-1, 0.5625, 0.5, camera, hit);
    expect([hit.getDistance(), hit.getTextureS(0)]).toEqual(near([0.1, 0.75]));
    expect(read(6, (room) => hit.getRay(room))).toEqual(near([0.125, 0, 4, 1.25, 0, -10]));
    group.pick(-1, 0.4375, 0.5, camera, hit);
    expect(hit.getDistance()).toBeCloseTo(0.4);
  });

  check("meets a morphed mesh at B + Σ w (T − B)", () => {
    const raised = (z) =>
      made(new VertexBuffer(), { Positions: [arrayOf(3, [-1, -1, z, 1, -1, z, -1, 1, z, 1, 1, z]), 9, null] });
    const mesh = new MorphingMesh(square(), [raised(8), raised(-4)], strip(), look());
    mesh.setWeights([0.5, -0.25]);
    expect(down(groupOf(mesh), 0, 0).getDistance()).toBeCloseTo((10 - 5) / 2);
    mesh.getMorphTarget(1).setNormals(square().getNormals());
    expect(thrownBy(() => down(mesh.getParent(), 0, 0))).toBe("IllegalStateException");
  });

  check("meets a skinned mesh where its bones have moved since rest, by weights that add up", () => {
    const [one, other] = [made(new Group(), { Translation: [0, 0, 50] }), new Group()];
    const mesh = new SkinnedMesh(square(), strip(), look(), groupOf(one, other));
    for (const bone of [one, other, other, other]) mesh.addTransform(bone, 2 ** 31 - 1, 0, 4);
    one.translate(0, 0, 8);
    other.translate(0, 0, -4);
    expect(down(groupOf(mesh), 0, 0).getDistance()).toBeCloseTo((10 - (8 / 4 - 3)) / 2);
    expect(read(4, (room) => mesh.getBoneVertices(other, [0, 0, 0, 0], room))).toEqual([0.75, 0.75, 0.75, 0.75]);
    expect(thrownBy(() => mesh.getSkeleton().removeChild(one))).toBe("IllegalArgumentException");

    const copy = mesh.duplicate();
    copy.getSkeleton().getChild(0).translate(0, 0, 8);
    expect([groupOf(copy), mesh.getParent()].map((group) => down(group, 0, 0).getDistance())).toEqual(near([4.5, 5.5]));
    mesh.addTransform(one, 1, 4, 1);
    expect(thrownBy(() => down(mesh.getParent(), 0, 0))).toBe("IllegalStateException");
  });
});

describe("the scene graph", () => {
  check("duplicates nodes, shares their parts, and finds what is reachable", () => {
    const [world, camera, mesh] = [new World(), new Camera(), tile()];
    world.addChild(groupOf(camera, mesh));
    world.setActiveCamera(camera);
    mesh.getVertexBuffer().getNormals().setUserID(9);
    const copy = world.duplicate();
    expect(copy.getActiveCamera()).toBe(copy.getChild(0).getChild(0));
    expect(copy.getActiveCamera()).not.toBe(camera);
    expect(copy.find(9)).toBe(world.find(9));
    expect([camera.find(9), mesh.duplicate().getParent(), mesh.getReferences(null)]).toEqual([null, null, 3]);
  });

  check("gives strips back as separate triangles", () => {
    const strips = new TriangleStripArray([2, 0, 1, 4, 5, 6, 7], [4, 3]);
    expect(read(strips.getIndexCount(), (room) => strips.getIndices(room))).toEqual([2, 0, 1, 1, 0, 4, 5, 6, 7]);
  });

  check("throws what the specification lists", () => {
    const skin = new SkinnedMesh(square(), strip(), null, new Group());
    const bone = (weight, first, count) => () => skin.addTransform(skin.getSkeleton(), weight, first, count);
    const flat = made(new Group(), { Scale: [0, 1, 1] });
    const submesh = (vertices, triangles) => () => drawn((g3d) => g3d.render(vertices, triangles, look(), null));
    const cases = {
      IllegalArgumentException: [
        ...[bone(0, 0, 1), bone(1, 0, 0), () => flat.addChild(new World()), () => flat.addChild(skin.getSkeleton())],
        ...[() => new Texture2D(imageOf(3, [0, 0, 0])), () => square().setColors(arrayOf(3, [0, 0, 0]))],
        ...[
          () => new KeyframeSequence(1, 3, SLERP),
          () => flat.setOrientation(1, 0, 0, 0),
          () => new Mesh(square(), [], null),
        ],
        () => drawn((g3d) => g3d.clear(made(new Background(), { Image: new Image2D(Image2D.RGBA, 1, 1) }))),
        () => drawn((g3d) => g3d.render(new Light(), null)),
      ],
      IndexOutOfBoundsException: [bone(1, -1, 1), bone(1, 65535, 1), () => look({ Layer: 64 }), () => flat.getChild(0)],
      IllegalStateException: [
        ...[submesh(new VertexBuffer(), strip()), submesh(square(), new TriangleStripArray(1, [4]))],
        ...[() => Graphics3D.getInstance().clear(null), () => drawn((g3d) => g3d.render(new World()))],
        () => new VertexArray(1, 2, 1).set(0, 1, new Int16Array(2)),
      ],
      ArithmeticException: [() => groupOf(flat).getTransformTo(flat, new Transform())],
      NullPointerException: [
        () => new Transform(null),
        () => new Mesh(square(), [null], null),
        () => new Image2D(99, null),
      ],
      OutOfMemoryError: [() => new Image2D(99, 9999, 9999), () => new KeyframeSequence(2 ** 30, 4, STEP)],
    };
    for (const [name, actions] of Object.entries(cases)) expect(actions.map(thrownBy)).toEqual(actions.map(() => name));
  });
});

describe("rendering", () => {
  const shown = (...nodes) => drawn((g3d) => g3d.render(groupOf(...nodes), null));
  const cleared = (settings) => drawn((g3d) => g3d.clear(made(new Background(), { Color: BLUE, ...settings })));

  check("keeps to the origin and clip at binding, and leaves the rest of the 2D picture", () => {
    const prepare = (g) => {
      g.translate(2, 0);
      g.setClip(1, 0, 4, 8);
    };
    const pixel = drawn((g3d) => {
      expect([g3d.getViewportX(), g3d.getViewportWidth()]).toEqual([1, 4]);
      g3d.getTarget().translate(3, 3);
      g3d.setViewport(0, 0, 3, 8);
      g3d.render(tile(RED), null);
    }, prepare);
    expect(rowOf(pixel)).toEqual([WHITE, WHITE, WHITE, RED, RED, WHITE, WHITE, WHITE]);
  });

  check("makes what it draws opaque, so that the lab counts it as painted, unless the target is RGBA", () => {
    const g3d = Graphics3D.getInstance();
    const alphasOn = (target, surface) =>
      [() => g3d.clear(made(new Background(), { Color: 0x20000000 })), () => g3d.render(tile(0x40000000), null)].map(
        (draw) => {
          surface.pixels.fill(0);
          g3d.bindTarget(target, false, 0);
          g3d.setCamera(new Camera(), null);
          draw();
          g3d.releaseTarget();
          return surface.pixels[0] >>> 24;
        },
      );
    const [image, clear] = [Image.createImage(2, 2), new Image2D(Image2D.RGBA, 2, 2)];
    expect(alphasOn(image.getGraphics(), image.surface)).toEqual([0xff, 0xff]);
    expect(alphasOn(clear, clear[internal].surface)).toEqual([0x20, 0x40]);
  });

  check("takes a viewport and numbers its lights with no target", () => {
    const g3d = made(Graphics3D.getInstance(), { Viewport: [1, 2, 3, 4] });
    expect([g3d.getViewportY(), g3d.addLight(new Light(), null), g3d.addLight(new Light(), null)]).toEqual([2, 0, 1]);
  });

  check("stretches a background's crop over the view, unblurred, from an image of any size", () => {
    const image = imageOf(3, [RED, GREEN, 0]);
    expect(rowOf(cleared({ Image: image, Crop: [-1, 0, 4, 1] }))).toEqual([BLUE, BLUE, RED, RED, GREEN, GREEN, 0, 0]);
    const repeated = cleared({
      Image: image,
      Crop: [-301, 0, 8, 1],
      ImageMode: [Background.REPEAT, Background.BORDER],
    });
    expect(rowOf(repeated)).toEqual([0, RED, GREEN, 0, RED, GREEN, 0, RED]);
    expect(cleared({ Image: image, Crop: [0, 0, 0, 1] })()).toBe(BLUE);
  });

  check("faces a sprite to the screen, unblurred, and mirrors it by its crop", () => {
    const sprite = (scaled, settings) => made(new Sprite3D(scaled, imageOf(2, [RED, GREEN]), look()), settings);
    expect(rowOf(shown(sprite(true, { Orientation: [70, 0, 1, 0] }))).slice(1, 7)).toEqual([
      WHITE,
      RED,
      RED,
      GREEN,
      GREEN,
      WHITE,
    ]);
    expect(rowOf(shown(sprite(false, { Crop: [0, 0, -4, 1] }))).slice(2, 7)).toEqual([WHITE, WHITE, GREEN, RED, WHITE]);
    expect(shown(tile(BLUE), sprite(true, { Translation: [0, 0, -1] }))()).toBe(BLUE);
  });

  check("cuts a floor at the near plane, with its texture in place", () => {
    const stripes = new Texture2D(imageOf(1, [RED, GREEN, BLUE, 0]));
    const floor = made(tile(-1, { Texture: [0, stripes] }), {
      Orientation: [-90, 1, 0, 0],
      Scale: [4, 4, 4],
      Translation: [0, -1, 0],
    });
    const pixel = drawn((g3d) => {
      g3d.setCamera(made(new Camera(), { Perspective: [90, 1, 1, 10] }), null);
      g3d.render(groupOf(floor), null);
    });
    // The rows meet the floor 8, 2.7, 1.6 and 1.1 ahead, and its stripes are 2 deep from 4 ahead.
    expect([4, 5, 6, 7].map((y) => pixel(4, y))).toEqual([WHITE, RED, GREEN, GREEN]);
  });

  check("uses a texture's smaller levels only when asked", () => {
    const colorUnder = (filter) => {
      const texture = made(new Texture2D(imageOf(2, [0, 0xfefefe])), {
        Scale: [33, 1, 1],
        Filtering: [filter, Texture2D.FILTER_NEAREST],
      });
      return shown(tile(-1, { Texture: [0, texture] }))();
    };
    expect([Texture2D.FILTER_BASE_LEVEL, Texture2D.FILTER_NEAREST].map(colorUnder)).toEqual([0xfefefe, 0x7f7f7f]);
  });

  check("takes the alpha of a mutable Image from its brightness", () => {
    const image = Image.createImage(1, 1);
    made(image.getGraphics(), { Color: RED }).fillRect(0, 0, 1, 1);
    const over = made(new CompositingMode(), { Blending: CompositingMode.ALPHA });
    const colorFrom = (source) =>
      shown(
        tile(0xff000000, { CompositingMode: over, Texture: [0, new Texture2D(new Image2D(Image2D.ALPHA, source))] }),
      )();
    expect([image, Image.createImage(image)].map(colorFrom)).toEqual([0xaaaaaa, 0]);
  });

  check("lights by OpenGL's equation, within scope", () => {
    const material = made(new Material(), { Color: [Material.DIFFUSE | Material.AMBIENT, 0xffc80000] });
    material.setColor(Material.EMISSIVE, 0x000010);
    const redUnder = (settings, place = (_transform) => {}) =>
      drawn((g3d) => {
        const transform = new Transform();
        place(transform);
        g3d.addLight(made(new Light(), settings), transform);
        g3d.render(made(tile(-1, { Material: material }), { Scope: 1 }), null);
      })() >> 16;
    const above = (transform) => transform.postTranslate(0, 0, Math.SQRT2);
    expect([
      redUnder({}, (transform) => transform.postRotate(60, 0, 1, 0)),
      redUnder({ Mode: Light.AMBIENT, Intensity: 0.25 }),
      // Each corner is 2 away, at 45°.
      redUnder({ Mode: Light.OMNI, Attenuation: [0, 0, 1] }, above),
      redUnder({ Mode: Light.SPOT, SpotAngle: 50, SpotExponent: 1 }, above),
      redUnder({ Mode: Light.SPOT, SpotAngle: 40 }, above),
      redUnder({ Scope: 2 }),
    ]).toEqual([100, 50, 35, 100, 0, 0].map((red) => expect.closeTo(red, -0.5)));
  });

  check("draws by layer, with what is blended last, faded by its ancestors and by fog", () => {
    const always = (settings = {}) => made(new CompositingMode(), { DepthTestEnable: false, ...settings });
    expect(
      shown(tile(RED, { Layer: 1, CompositingMode: always() }), tile(GREEN, { CompositingMode: always() }))(),
    ).toBe(RED);
    const glow = tile(0xffff0000, { CompositingMode: always({ Blending: CompositingMode.ALPHA_ADD }) });
    expect(shown(made(groupOf(made(glow, { AlphaFactor: 0.5 })), { AlphaFactor: 0.4 }), tile(BLUE))()).toBe(0x3300ff);
    const fog = made(new Fog(), { Linear: [0, 5], Color: BLUE });
    expect(shown(made(tile(RED, { Fog: fog }), { Translation: [0, 0, -5] }))()).toBe(BLUE);
    expect(shown(made(new Mesh(new VertexBuffer(), strip(), look()), { Scope: 0 }))()).toBe(WHITE);
  });

  check("shows at once what was drawn into a texture, or set in a vertex array", () => {
    const image = new Image2D(Image2D.RGB, 2, 2);
    const mesh = tile(-1, { Texture: [0, new Texture2D(image)] });
    const group = groupOf(tile(0), mesh);
    const color = () => drawn((g3d) => g3d.render(group, null))();
    expect(color()).toBe(WHITE);
    const g3d = Graphics3D.getInstance();
    g3d.bindTarget(image);
    g3d.clear(made(new Background(), { Color: GREEN }));
    g3d.releaseTarget();
    expect(color()).toBe(GREEN);
    mesh.getVertexBuffer().getPositions(null).set(0, 4, new Int8Array(12));
    expect(color()).toBe(0);
  });
});
