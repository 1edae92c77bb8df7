import * as v from "valibot";
import { FACE_NAMES } from "../../../raster/font/faceNames.ts";
import { OPTIONAL_APIS } from "./apis.ts";
import { color, described, integer } from "./fields.ts";
import { GAME_ACTIONS, type GameAction, KEYS } from "./keys.ts";
import { look } from "./look.ts";
import { QUIRK_NAMES } from "./quirks.ts";

const pixels = integer(1, 1024);
const area = v.strictObject({ x: integer(0, 1023), y: integer(0, 1023), width: pixels, height: pixels });

/** A rectangle of the LCD. */
export type Area = v.InferOutput<typeof area>;

const screen = v.strictObject({
  width: pixels,
  height: pixels,
  canvas: described(area, "Where a Canvas lies on the LCD in normal mode."),
  fullCanvas: described(area, "Where a Canvas lies in full-screen mode."),
  colors: described(v.picklist([2, 4096, 65536, 262144, 16777216]), "How many colours the LCD shows."),
  reportedColors: described(v.optional(integer(2, 16777216)), "What Display.numColors returns, if not the truth."),
  tint: described(
    v.optional(v.strictObject({ ink: color, paper: color })),
    "How black and white look, with 2 colours.",
  ),
  keypad: described(v.optional(v.nullable(area), null), "Where a touch screen shows keys of its own."),
  touch: described(v.optional(v.boolean(), false), "Whether the screen sends pointer events."),
  alphaLevels: described(v.picklist([2, 4, 16, 256]), "2 means that a pixel is either opaque or clear."),
});

const font = v.strictObject({
  face: v.picklist(FACE_NAMES),
  scale: described(v.optional(integer(1, 3), 1), "Enlarges each pixel of the face."),
  height: described(integer(6, 64), "What Font.getHeight returns. The face is centred in it."),
});

const keyCode = integer(-32768, 65535);

const keys = v.strictObject({
  codes: described(
    v.record(v.picklist(KEYS), keyCode),
    "The keys that the phone has, each with the code that keyPressed receives.",
  ),
  actions: described(
    v.record(v.picklist(Object.keys(GAME_ACTIONS) as GameAction[]), v.array(v.union([v.picklist(KEYS), keyCode]))),
    "The keys that give each game action. getKeyCode returns the first. A number is the code of some other key.",
  ),
  repeat: described(
    v.nullable(v.strictObject({ delay: integer(50, 5000), interval: integer(10, 5000) })),
    "When a held key repeats, in milliseconds, or null if it never does.",
  ),
});

const commandType = v.picklist(["SCREEN", "BACK", "CANCEL", "OK", "HELP", "STOP", "EXIT", "ITEM"]);

const commands = v.strictObject({
  soft1: described(v.array(commandType), "The Command types that the left soft key takes, best first."),
  soft2: described(v.array(commandType), "The Command types that the right soft key takes, best first."),
  menuKey: described(v.picklist(["soft1", "soft2", "menu"]), "The key that opens a menu of the other Commands."),
  menuLabel: v.pipe(v.string(), v.maxLength(16)),
});

const platform = v.strictObject({
  cldc: described(v.picklist(["1.0", "1.1"]), "CLDC 1.0 has no floating point."),
  midp: v.picklist(["1.0", "2.0", "2.1"]),
  apis: described(v.array(v.picklist(OPTIONAL_APIS)), "The JSRs and vendor APIs beyond CLDC and MIDP."),
});

const bytes = integer(1024, 2 ** 30);

const limits = v.strictObject({
  heap: described(bytes, "Bytes of memory for a MIDlet's objects and images."),
  jar: described(v.nullable(bytes), "The largest JAR that installs, in bytes, or null for any."),
  recordStores: described(bytes, "Bytes of record storage for one suite."),
});

const interruption = v.picklist(["pause", "hide"]);

const call = described(
  interruption,
  "What an incoming call brings: hideNotify and then pauseApp, or hideNotify alone.",
);

const attributeSwitch = v.strictObject({
  attribute: v.string(),
  value: v.string(),
  call: v.optional(call),
  screen: v.optional(v.strictObject({ canvas: area, fullCanvas: area, keypad: v.nullable(area) })),
});

const nanoseconds = (usual: number, work: string) => described(v.optional(integer(0, 100_000), usual), work);

const costs = v.strictObject({
  pixel: nanoseconds(10, "Filling or copying one pixel."),
  blend: nanoseconds(50, "Blending or converting one pixel."),
  byte: nanoseconds(2, "Copying one byte."),
  decode: nanoseconds(200, "Decoding one pixel of an image file."),
  hiddenFlush: described(
    v.optional(v.nullable(integer(0, 10_000_000)), 100_000),
    "Flushing a GameCanvas that is not shown, or null if that waits for a frame as a shown one does.",
  ),
  wholeText: described(
    v.optional(integer(0, 2 ** 24), 1024),
    "In characters: a search or an edit costs a pass over this much of a text, even if it ends sooner.",
  ),
});

/** The fields of a profile that decide what a MIDlet sees. */
export const deviceFields = {
  screen,
  fonts: v.strictObject({ small: font, medium: font, large: font }),
  keys,
  commands,
  platform,
  properties: described(
    v.record(v.string(), v.string()),
    "What System.getProperty returns. microedition.configuration and microedition.profiles default to the platform.",
  ),
  roots: described(
    v.optional(v.pipe(v.array(v.pipe(v.string(), v.regex(/^\w[\w .-]{0,30}:?\/$/))), v.nonEmpty())),
    "The names under which a MIDlet finds the memory card, such as C:/. Without any, it is root1/.",
  ),
  strictFiles: described(
    v.optional(v.boolean()),
    "Whether it refuses sloppy file URLs, and to alter a file that is in use.",
  ),
  limits,
  call,
  flip: described(v.optional(interruption), "What closing the flip brings, if the phone has one."),
  quirks: described(v.array(v.picklist(QUIRK_NAMES)), "The phone's departures from the specification."),
  switches: described(v.optional(v.array(attributeSwitch), []), "What a descriptor's attributes can change."),
  pace: v.strictObject({
    maxFps: described(integer(40, 1000), "The most frames that the phone paints in a second."),
    bytecodesPerMs: described(v.optional(integer(100, 1_000_000), 10_000), "How fast a JAR's code runs."),
    costs: described(v.optional(costs, {}), "The nanoseconds that the work of a library call takes."),
    patience: described(
      v.optional(integer(1, 10_000)),
      "Multiplies the time after which a MIDlet that never returns counts as hung.",
    ),
  }),
  look: described(look, "The colours of the phone's own screens."),
};

/** What a handset can do. Code asks this for a capability, never for a phone's name. */
export type Device = v.InferOutput<v.StrictObjectSchema<typeof deviceFields, undefined>> & { readonly name: string };
