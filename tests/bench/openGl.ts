// Says a scene of tests/raster/mesh in OpenGL, as a C program for Mesa's off-screen renderers.

import { IDENTITY } from "../../emulator/raster/mesh/matrices.ts";
import { HEIGHT, SCREEN, SKY, WIDTH } from "../raster/mesh/scenes.ts";
import { BUDGET_MS } from "./timing.ts";

const COMBINES = { replace: "REPLACE", modulate: "MODULATE", add: "ADD", decal: "DECAL", tint: "BLEND" };
const BLENDS = {
  over: "GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA",
  add: "GL_SRC_ALPHA, GL_ONE",
  subtract: "GL_SRC_ALPHA, GL_ONE",
  modulate: "GL_DST_COLOR, GL_ZERO",
  "modulate-twice": "GL_DST_COLOR, GL_SRC_COLOR",
};

const floats = (values) => `(float[]){${[...values]}}`;
const channelsOf = (argb) => [16, 8, 0, 24].map((shift) => ((argb >> shift) & 255) / 255);
const color = (argb) => floats(channelsOf(argb));
const load = (mode, matrix = IDENTITY) => `glMatrixMode(GL_${mode}); glLoadTransposeMatrixf(${floats(matrix)});`;
const turn = (name, isOn) => `${isOn ? "glEnable" : "glDisable"}(GL_${name});`;
const use = (name, isOn) => `${isOn ? "glEnableClientState" : "glDisableClientState"}(GL_${name}_ARRAY);`;

/** It writes its picture to the file that it is given, and prints the CPU milliseconds of each frame. */
export function programFor(draws) {
  const uploads = new Uploads();
  const frame = draws.flatMap((draw) => callsFor(draw, uploads)).filter(Boolean);
  return `#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <GL/glext.h>
#include <stdio.h>
#include <time.h>
static int pixels[${WIDTH * HEIGHT}];
static double now() { struct timespec t; clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &t); return t.tv_sec * 1e3 + t.tv_nsec / 1e6; }
int main(int count, char **arguments) {
  OSMesaMakeCurrent(OSMesaCreateContextExt(OSMESA_BGRA, 24, 0, 0, 0), pixels, GL_UNSIGNED_BYTE, ${WIDTH}, ${HEIGHT});
  OSMesaPixelStore(OSMESA_Y_UP, 0);
  puts((char *)glGetString(GL_RENDERER));
  ${uploads.calls.join("\n")}
  glClearColor(${channelsOf(SKY)}); glDepthFunc(GL_LEQUAL); glEnable(GL_NORMALIZE);
  double spent = 0;
  for (int frames = 0; frames < 6 || spent < ${BUDGET_MS}; frames++) {
    double start = now();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    ${frame.join("\n")}
    glFinish();
    if (frames > 0) spent += now() - start;
    printf("%f\\n", now() - start);
  }
  fwrite(pixels, sizeof pixels, 1, fopen(arguments[1], "wb"));
  return glGetError();
}`;
}

/** Arrays and textures go to Mesa once, before the frames are timed. */
class Uploads {
  calls = [];
  names = new Map();

  nameOf(thing, upload) {
    if (!this.names.has(thing)) this.calls.push(upload(this.names.set(thing, this.names.size + 1).size));
    return this.names.get(thing);
  }

  bind(array, slot = "GL_ARRAY_BUFFER") {
    const type = { Float32Array: "float", Int32Array: "int", Uint16Array: "short" }[array.constructor.name];
    const upload = (name) => `static ${type} array${name}[] = {${array}};
      glBindBuffer(${slot}, ${name}); glBufferData(${slot}, ${array.byteLength}, array${name}, GL_STATIC_DRAW);`;
    return `glBindBuffer(${slot}, ${this.nameOf(array, upload)});`;
  }

  bindTexture({ pixels, width, height }) {
    const upload = (name) => `static int array${name}[] = {${pixels}}; glBindTexture(GL_TEXTURE_2D, ${name});
      glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, ${width}, ${height}, 0, GL_BGRA, GL_UNSIGNED_BYTE, array${name});
      glGenerateMipmap(GL_TEXTURE_2D);`;
    return `glBindTexture(GL_TEXTURE_2D, ${this.nameOf(pixels, upload)});`;
  }
}

function callsFor({ mesh, look, viewport: { left, top, right, bottom } = SCREEN }, uploads) {
  const { lighting, fog, blend, layers = [] } = look;
  const hasColors = typeof mesh.colors !== "number";
  return [
    `glViewport(${left}, ${HEIGHT - bottom}, ${right - left}, ${bottom - top});`,
    turn("LIGHTING", lighting),
    ...(lighting ? lightingCalls(lighting) : []),
    load("PROJECTION", look.projection),
    load("MODELVIEW", look.modelView),
    turn("CULL_FACE", look.culls),
    `glCullFace(GL_${look.culls === "front" ? "FRONT" : "BACK"}); glFrontFace(GL_${look.frontIsClockwise ? "CW" : "CCW"});`,
    `glShadeModel(GL_${look.isFlat ? "FLAT" : "SMOOTH"});`,
    turn("DEPTH_TEST", look.testsDepth !== false),
    turn("ALPHA_TEST", look.leastAlpha),
    `glAlphaFunc(GL_GEQUAL, ${(look.leastAlpha ?? 0) / 255});`,
    turn("BLEND", blend),
    blend &&
      `glBlendFunc(${BLENDS[blend]}); glBlendEquation(GL_FUNC_${blend === "subtract" ? "REVERSE_SUBTRACT" : "ADD"});`,
    turn("FOG", fog),
    fog && `glFogfv(GL_FOG_COLOR, ${color(fog.color)}); glFogi(GL_FOG_MODE, GL_${fog.density ? "EXP" : "LINEAR"});`,
    fog?.density && `glFogf(GL_FOG_DENSITY, ${fog.density});`,
    fog?.far && `glFogf(GL_FOG_START, ${fog.near}); glFogf(GL_FOG_END, ${fog.far});`,
    ...[0, 1].flatMap((unit) => layerCalls(unit, layers[unit], uploads)),
    `${use("VERTEX", true)} ${uploads.bind(mesh.positions)} glVertexPointer(3, GL_FLOAT, 0, 0);`,
    `${use("NORMAL", lighting)} ${uploads.bind(mesh.normals)} glNormalPointer(GL_FLOAT, 0, 0);`,
    use("COLOR", hasColors),
    hasColors
      ? `${uploads.bind(mesh.colors)} glColorPointer(GL_BGRA, GL_UNSIGNED_BYTE, 0, 0);`
      : `glColor4fv(${color(mesh.colors)});`,
    uploads.bind(mesh.triangles, "GL_ELEMENT_ARRAY_BUFFER"),
    `glDrawElements(GL_TRIANGLES, ${mesh.triangles.length}, GL_UNSIGNED_SHORT, 0);`,
  ];
}

function lightingCalls(lighting) {
  const material = (name, argb) => `glMaterialfv(GL_FRONT_AND_BACK, GL_${name}, ${color(argb)});`;
  return [
    load("MODELVIEW"),
    turn("COLOR_MATERIAL", lighting.tracksColors),
    material("EMISSION", lighting.emissive),
    ...["ambient", "diffuse", "specular"].map((name) => material(name.toUpperCase(), lighting[name])),
    `glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, ${lighting.shininess});`,
    `glLightModelfv(GL_LIGHT_MODEL_AMBIENT, ${floats([...lighting.ambientLight, 1])});`,
    `glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, ${+!!lighting.isTwoSided});`,
    `glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, ${+!!lighting.hasLocalViewer});`,
    ...lighting.lights.flatMap(({ color, position, direction = [0, 0, -1], attenuation = [1, 0, 0], spot }, index) => {
      const set = (name, ...values) => `glLightfv(GL_LIGHT${index}, GL_${name}, ${floats(values)});`;
      return [
        turn(`LIGHT${index}`, true),
        set("DIFFUSE", ...color, 1),
        set("SPECULAR", ...color, 1),
        position ? set("POSITION", ...position, 1) : set("POSITION", ...direction.map((part) => -part), 0),
        ...["CONSTANT", "LINEAR", "QUADRATIC"].map((name, at) => set(`${name}_ATTENUATION`, attenuation[at])),
        set("SPOT_DIRECTION", ...direction),
        set("SPOT_CUTOFF", spot ? (Math.acos(spot.cutoff) * 180) / Math.PI : 180),
        set("SPOT_EXPONENT", spot?.exponent ?? 0),
      ];
    }),
  ];
}

function layerCalls(unit, layer, uploads) {
  const choice = `glActiveTexture(GL_TEXTURE${unit}); glClientActiveTexture(GL_TEXTURE${unit});`;
  const start = [choice, turn("TEXTURE_2D", layer), use("TEXTURE_COORD", layer)];
  if (!layer) return start;
  const set = (name, value) => `glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_${name}, GL_${value});`;
  const filter = layer.isSmooth ? "LINEAR" : "NEAREST";
  return [
    ...start,
    uploads.bindTexture(layer.texture),
    set("MAG_FILTER", filter),
    set("MIN_FILTER", filter + ({ nearest: "_MIPMAP_NEAREST", between: "_MIPMAP_LINEAR" }[layer.levels] ?? "")),
    set("WRAP_S", layer.repeatsS ? "REPEAT" : "CLAMP_TO_EDGE"),
    set("WRAP_T", layer.repeatsT ? "REPEAT" : "CLAMP_TO_EDGE"),
    `glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_${COMBINES[layer.combine]});`,
    `glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, ${color(layer.color ?? 0)});`,
    load("TEXTURE", layer.matrix),
    `${uploads.bind(layer.coordinates)} glTexCoordPointer(${layer.components}, GL_FLOAT, 0, 0);`,
  ];
}
