import { utf8fromString, utf8toString } from "@exodus/bytes/utf8.js";
import { deflateSync, inflateSync } from "fflate";
import * as v from "valibot";
import { BadInput } from "../../kernel/BadInput.ts";
import { checksum, concatenate } from "../../kernel/bytes.ts";
import { type Profile, parseRunProfile } from "../profile/Profile.ts";
import type { SavedObject, Saving, Slot, Snapshot } from "./Snapshot.ts";
import { importVersion1 } from "./version1.ts";

// The file: the magic line, a checksum of all that follows, the length of the header, the header as JSON, and the body,
// deflated: the objects as JSON, and then each blob. The last blob of a pair is the file of its second phone.

const MAGIC = "candybar-state\n";
const VERSION = 2;
const PREAMBLE = MAGIC.length + 8;
const MAX_BODY_BYTES = 2 ** 29;

const size = v.pipe(v.number(), v.integer(), v.minValue(0));

const headerSchema = v.object({
  version: v.picklist([1, VERSION]),
  packs: v.optional(v.array(v.string()), []),
  suite: v.object({ name: v.string(), vendor: v.string(), fingerprint: v.string() }),
  device: v.unknown(),
  strict: v.boolean(),
  time: size,
  isPair: v.optional(v.boolean()),
  objectBytes: size,
  blobBytes: v.array(size),
});

/** The slots are checked as they are restored, when their types are known. */
const graphSchema = v.object({
  versions: v.record(v.string(), size),
  shapes: v.array(v.object({ type: v.string(), fields: v.optional(v.array(v.string())) })),
  objects: v.array(v.custom<SavedObject>((saved) => Array.isArray(saved) && Number.isInteger(saved[0]))),
  services: v.record(
    v.string(),
    v.custom<Slot>(() => true),
  ),
  identityHashes: v.array(v.tuple([size, v.pipe(size, v.maxValue(2 ** 31 - 1))])),
  keptStrings: v.array(v.tupleWithRest([size], size)),
});

/** A saved phone, and what it takes to run it again. */
export interface SavedState {
  /** `fingerprint` tells one JAR, and one of its MIDlets, from every other. */
  readonly suite: { readonly name: string; readonly vendor: string; readonly fingerprint: string };
  readonly packs: readonly string[];
  readonly device: Profile;
  readonly strict: boolean;
  readonly snapshot: Snapshot;
  /** The file of the phone that it was paired with. */
  readonly secondFile?: Uint8Array;
}

export function writeState({ snapshot, secondFile, ...about }: SavedState): Uint8Array {
  const { time, blobs: ownBlobs, ...objects } = snapshot;
  const blobs = secondFile ? [...ownBlobs, secondFile] : ownBlobs;
  const graph = utf8fromString(JSON.stringify(objects));
  const sizes = { objectBytes: graph.length, blobBytes: blobs.map(({ length }) => length) };
  const header = utf8fromString(
    JSON.stringify({ version: VERSION, ...about, time, isPair: secondFile && true, ...sizes }),
  );
  const body = deflateSync(concatenate([graph, ...blobs]), { level: 1 });
  const file = concatenate([utf8fromString(MAGIC), new Uint8Array(8), header, body]);
  const view = new DataView(file.buffer);
  view.setUint32(MAGIC.length + 4, header.length);
  view.setUint32(MAGIC.length, checksum(file.subarray(MAGIC.length + 4)));
  return file;
}

/** Checks the whole file, and unpacks nothing. `origin` names it in an error. */
export function readStateHeader(file: Uint8Array, origin: string) {
  if (file.length < PREAMBLE || [...MAGIC].some((letter, at) => letter.charCodeAt(0) !== file[at])) {
    throw new BadInput(`${origin} is not a Candybar save state`);
  }
  const view = new DataView(file.buffer, file.byteOffset);
  if (view.getUint32(MAGIC.length) !== checksum(file.subarray(MAGIC.length + 4))) throw damaged(origin);
  const bodyStart = PREAMBLE + view.getUint32(MAGIC.length + 4);
  try {
    const header = JSON.parse(utf8toString(file.subarray(PREAMBLE, bodyStart)));
    if (header.version > VERSION) throw new BadInput(`${origin} was saved by a newer Candybar`);
    return { ...v.parse(headerSchema, header), bodyStart };
  } catch (error) {
    throw error instanceof BadInput ? error : damaged(origin);
  }
}

export function readState(file: Uint8Array, origin: string, jar: Pick<Saving, "platformAncestorOf">): SavedState {
  const { version, suite, packs, device, strict, time, isPair, objectBytes, blobBytes, bodyStart } = readStateHeader(
    file,
    origin,
  );
  try {
    const total = blobBytes.reduce((sum, bytes) => sum + bytes, objectBytes);
    if (total > MAX_BODY_BYTES) throw new BadInput(`${origin} unpacks to more than ${MAX_BODY_BYTES >> 20} MB`);
    const body = inflateSync(file.subarray(bodyStart), { out: new Uint8Array(total) });
    const stored = JSON.parse(utf8toString(body.subarray(0, objectBytes)));
    const graph = v.parse(graphSchema, version === VERSION ? stored : importVersion1(stored, jar));
    let end = objectBytes;
    const blobs = blobBytes.map((bytes) => {
      end += bytes;
      return body.slice(end - bytes, end);
    });
    return {
      suite,
      packs,
      device: parseRunProfile(device, origin),
      strict,
      secondFile: isPair ? blobs.pop() : undefined,
      snapshot: { ...graph, time, blobs },
    };
  } catch (error) {
    throw error instanceof BadInput ? error : damaged(origin);
  }
}

const damaged = (origin: string) => new BadInput(`${origin} is damaged or cut off`);
