// The job: all that one draw needs, in one block of memory. TypeScript writes it, and the AssemblyScript in simd/ reads it.
// Each name is an offset in bytes. Colours are vectors of blue, green, red and alpha, and matrices are four columns.

/** The address of the viewport's top-left pixel, and of its depth. */
export const PIXELS = 0;
export const DEPTH = 4;
export const STRIDE = 8;
export const FLAGS = 12;
/** The clip, from the viewport's corner. */
export const LEFT = 16;
export const TOP = 20;
export const RIGHT = 24;
export const BOTTOM = 28;
/** From normalised coordinates to 256ths of a pixel and to depth. */
export const SCREEN_SCALE = 32;
export const SCREEN_ORIGIN = 48;
/** Addresses, each as if the array began at vertex 0. Under `ONE_COLOR`, `COLORS` is that colour. */
export const POSITIONS = 64;
export const NORMALS = 68;
export const COLORS = 72;
export const VERTICES = 76;
/** The bits that are set in every pixel that is written. */
export const SET_BITS = 80;
export const BLEND = 84;
export const LEAST_ALPHA = 88;
export const WRITE_MASK = 92;
export const OFFSET_FACTOR = 96;
export const OFFSET_DEPTH = 100;
export const LAYER_COUNT = 104;
export const LIGHT_COUNT = 108;
/** The share of a colour that fog leaves is `bias + scale × distance`, or 2 to the power of that. */
export const FOG_SCALE = 112;
export const FOG_BIAS = 116;
export const FOG_COLOR = 120;
export const SHININESS = 124;
export const TO_CLIP = 128;
export const TO_EYE = 192;
export const NORMALS_TO_EYE = 256;
/** The material, from 0 to 255, and the sum of the ambient lights, where 1 is white. */
export const EMISSIVE = 320;
export const AMBIENT = 336;
export const DIFFUSE = 352;
export const SPECULAR = 368;
export const AMBIENT_LIGHT = 384;
/** What the module counts: the pixels that it has covered, and the bytes of `PLACES` that wait to be shaded. */
export const COVERED = 400;
export const WAITING = 408;
/** For each mask of four lanes, the swizzle that moves the lanes outside it to the front. */
export const PACKINGS = 416;

export const MOST_LAYERS = 2;
export const LAYERS = 672;
export const LAYER_BYTES = 112;
export const LAYER_MATRIX = 0;
export const LAYER_COORDINATES = 64;
export const LAYER_COMPONENTS = 68;
export const LAYER_TEXELS = 72;
export const LAYER_FLAGS = 76;
/** Floats. */
export const LAYER_WIDTH = 80;
export const LAYER_HEIGHT = 84;
export const LAYER_LAST_LEVEL = 88;
export const LAYER_COMBINE = 92;
export const LAYER_CHANNELS = 96;
export const LAYER_COLOR = 100;

export const MOST_LIGHTS = 8;
export const LIGHTS = LAYERS + MOST_LAYERS * LAYER_BYTES;
export const LIGHT_BYTES = 80;
export const LIGHT_COLOR = 0;
/** Where it is, or the way towards it. */
export const LIGHT_PLACE = 16;
export const LIGHT_AXIS = 32;
/** Constant, linear and quadratic. */
export const LIGHT_ATTENUATION = 48;
export const LIGHT_KIND = 60;
export const LIGHT_CUTOFF = 64;
export const LIGHT_EXPONENT = 68;

// The rest is the module's working space. Pixels that pass the depth test queue there, and are shaded many at once.

export const MAX_VIEWPORT = 2048;
export const BATCH_BYTES = 1024;
/** A batch, the row that overfilled it, and a vector to spare. */
const QUEUE_BYTES = BATCH_BYTES + 4 * MAX_VIEWPORT + 80;
/** Each pixel's row and column in its triangle's box. */
export const PLACES = LIGHTS + MOST_LIGHTS * LIGHT_BYTES;
/** For each four pixels, their triangle's record. */
export const OWNERS = PLACES + QUEUE_BYTES;
/** Each pixel's offset from `PIXELS`. */
export const OFFSETS = OWNERS + QUEUE_BYTES;
/** The weights of the second and third corners, corrected for perspective. */
export const SECOND_WEIGHTS = OFFSETS + QUEUE_BYTES;
export const THIRD_WEIGHTS = SECOND_WEIGHTS + QUEUE_BYTES;
export const SHADES = THIRD_WEIGHTS + QUEUE_BYTES;
export const TEXELS = SHADES + QUEUE_BYTES;
/** Stands for each row of a depth buffer that there is not. */
export const IDLE_ROW = TEXELS + QUEUE_BYTES;
export const TRIANGLES = IDLE_ROW + QUEUE_BYTES;
export const TRIANGLE_BYTES = 224;
export const VERTEX_BYTES = 96;
/** Two polygons, which clipping fills in turn. */
export const POLYGONS = TRIANGLES + (BATCH_BYTES / 16) * TRIANGLE_BYTES;
export const POLYGON_BYTES = 16 * VERTEX_BYTES;
export const JOB_BYTES = POLYGONS + 2 * POLYGON_BYTES;

// FLAGS
export const CULLS_FRONT = 1;
export const CULLS_BACK = 2;
export const FRONT_IS_CLOCKWISE = 4;
export const FLAT = 8;
export const LIT = 16;
export const TWO_SIDED = 32;
export const LOCAL_VIEWER = 64;
export const TRACKS_COLOR = 128;
export const SHINES = 256;
export const TESTS_DEPTH = 512;
export const WRITES_DEPTH = 1024;
export const FOGGY = 2048;
export const FOG_IS_EXPONENTIAL = 4096;
/** Some layer has smaller levels. */
export const MEASURES_TEXELS = 8192;
export const ONE_COLOR = 16384;

// LAYER_FLAGS
export const REPEATS_S = 1;
export const REPEATS_T = 2;
export const SMOOTH = 4;
export const BETWEEN_LEVELS = 8;

// LAYER_COMBINE and BLEND
export const REPLACE = 0;
export const MODULATE = 1;
export const ADD = 2;
/** By the newcomer's alpha. */
export const OVER = 3;
export const TINT = 4;
export const MODULATE_TWICE = 5;
export const SUBTRACT = 6;

// LIGHT_KIND
export const DISTANT = 0;
export const POINT = 1;
export const SPOT = 2;
