import * as v from "valibot";
import { CARD_KEY } from "../../api/midp/card/Card.ts";
import { parseStores } from "../../api/midp/rms/suiteText.ts";
import { parseProfileText } from "../../handset/profile/Profile.ts";
import { readStateHeader } from "../../handset/state/stateFile.ts";
import { MAX_JAR_BYTES } from "../../suite/jar/unzip.ts";
import { PROFILE_PARTS } from "../profiles.ts";
import { nameOfSlot } from "../states/SlotStore.ts";
import { SOUND_FONT_KEY } from "../storage/SoundFontStore.ts";
import type { Item, Kind } from "./Item.ts";

/** What a user is told of an item. */
export interface Facts {
  readonly title: string;
  /** Whose saves or state it is. */
  readonly suite?: { readonly vendor: string; readonly name: string };
  /** Milliseconds since 1970, or 0 for record stores that were never written to. */
  readonly savedAt?: number;
}

const TEXT_TITLES = new Map([
  ["candybar-settings", "Settings"],
  ["candybar-keys", "Key mappings"],
  ["candybar-work:playground", "Playground code"],
  ["candybar-work:playground.java", "Playground code in Java"],
  ["candybar-work:language", "Language of the lessons"],
]);

const text = v.string();
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const suiteKey = v.pipe(text, v.parseJson(), v.strictTuple([text, text, v.optional(text)]));
const savesKey = v.optional(
  v.pipe(
    text,
    v.check((key) => v.is(suiteKey, key)),
  ),
);
const listed = { id: text, name: text, description: text, icon: v.nullable(text), jar: v.literal(true) };
const gameEntry = v.object({
  ...listed,
  vendor: text,
  lacking: v.array(text),
  suggestion: v.object({ device: text, reason: text }),
  device: v.optional(text),
  fileName: v.optional(text),
  suiteName: v.optional(text),
  savesKey,
  details: v.optional(
    v.object({ version: v.optional(text), size: v.number(), addedAt: v.optional(time), folder: v.optional(text) }),
  ),
  midlets: v.optional(v.pipe(v.array(v.object(listed)), v.nonEmpty())),
});
const cover = v.object({
  picture: v.pipe(text, v.startsWith("data:image/png;")),
  colours: v.number(),
  isChosen: v.boolean(),
  savedAt: time,
});
const marks = v.object({ favourites: v.array(text), played: v.array(v.strictTuple([text, time])) });
const slot = v.object({
  id: v.pipe(
    text,
    v.check((id) => typeof nameOfSlot(id) === "string"),
  ),
  savesKey,
  leftSaves: v.optional(text),
  savedAt: v.number(),
  handset: text,
  thumbnail: v.pipe(text, v.startsWith("data:image/")),
});

const EXAMINERS: Record<Kind, (item: Item) => Facts> = {
  game({ key, value, files: [jar] }) {
    const { id, name, midlets = [] } = versionOne(gameEntry, value);
    ensure(id === key && id.endsWith(".jar") && midlets.every((midlet) => midlet.id.startsWith(`${id}-`)));
    ensure(jar?.bytes.length <= MAX_JAR_BYTES, `its JAR is missing, or over ${MAX_JAR_BYTES >> 20} MB`);
    return { title: `${name}: the game` };
  },
  cover({ key, value }) {
    ensure(key.endsWith(".jar"));
    return { title: `${key}: its cover`, savedAt: versionOne(cover, value).savedAt };
  },
  marks({ key, value }) {
    versionOne(marks, value);
    ensure(key === "marks");
    return { title: "Favourites and recently played games" };
  },
  saves({ key, value }) {
    const [vendor, name] = parse(suiteKey, key);
    // Many games create their stores as they start, which is nobody's work.
    const stores = parseStores(parse(text, value)).filter(({ version }) => version !== 0);
    const savedAt = stores.reduce((latest, { lastModified }) => Math.max(latest, lastModified), 0);
    return { title: key === CARD_KEY ? "The memory card" : `${name}: in-game saves`, suite: { vendor, name }, savedAt };
  },
  state({ key, value, files: [state] }) {
    const { id, savedAt } = versionOne(slot, value);
    ensure(state !== undefined);
    const { suite } = readStateHeader(state.bytes, "it");
    ensure(key === `${suite.fingerprint}/${id}`);
    return { title: `${suite.name}: save state “${nameOfSlot(id)}”`, suite, savedAt };
  },
  profile({ key, value }) {
    const { id, name } = parseProfileText(parse(text, value), "it", PROFILE_PARTS);
    ensure(id === key);
    return { title: `Custom profile: ${name}` };
  },
  text({ key, value }) {
    const lesson = key.match(/^candybar-work:(.+)/)?.[1];
    const title = TEXT_TITLES.get(key) ?? (lesson && `Lesson work: ${lesson.replace(/\.java$/, ", in Java")}`);
    ensure(title !== undefined, "this Candybar does not know it");
    const stored = parse(v.pipe(text, v.parseJson(), v.looseObject({ version: v.number() })), value);
    ensure(stored.version === 1 || (lesson !== undefined && stored.version === 2), "it is from a newer Candybar");
    ensure(stored.format === key.split(":")[0]);
    return { title };
  },
  "sound-font"({ key, value, files }) {
    const { name } = versionOne(v.object({ name: text }), value);
    ensure(key === SOUND_FONT_KEY && files.length === 1);
    return { title: `SoundFont: ${name}` };
  },
};

/** Checks that the page could use an item, or else says which item it is and why not. */
export function examine(item: Item): Facts | Error {
  try {
    return EXAMINERS[item.kind](item);
  } catch (error) {
    return new Error(`${item.kind} ${item.key.slice(0, 80)}: ${(error as Error).message}`);
  }
}

function versionOne<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  ensure(parse(v.object({ version: v.number() }), value).version === 1, "it is from a newer Candybar");
  return parse(schema, value);
}

function parse<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  ensure(result.success);
  return result.output;
}

function ensure(condition: boolean, otherwise = "it is damaged"): asserts condition {
  if (!condition) throw new Error(otherwise);
}
