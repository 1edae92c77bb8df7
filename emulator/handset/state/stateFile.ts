import { utf8fromString, utf8toString } from "@exodus/bytes/utf8.js";
import { deflateSync, inflateSync } from "fflate";
import * as v from "valibot";
import { BadInput } from "../../kernel/BadInput.ts";
import { checksum, concatenate } from "../../kernel/bytes.ts";
import { type Profile, parseRunProfile } from "../profile/Profile.ts";
import type { Snapshot } from "./Snapshot.ts";

// The file: the magic line, a checksum of all that follows, the length of the header, the header as JSON, and the body,
// deflated: the objects as JSON, and then each blob.

const MAGIC = "candybar-state\n";
const PREAMBLE = MAGIC.length + 8;
const MAX_BODY_BYTES = 2 ** 29;

const size = v.pipe(v.number(), v.integer(), v.minValue(0));

const headerSchema = v.object({
  version: v.literal(1),
  suite: v.object({ name: v.string(), vendor: v.string(), fingerprint: v.string() }),
  device: v.unknown(),
  strict: v.boolean(),
  time: size,
  objectBytes: size,
  blobBytes: v.array(size),
});

/** A saved phone, and what it takes to run it again. */
export interface SavedState {
  /** `fingerprint` tells one JAR, and one of its MIDlets, from every other. */
  readonly suite: { readonly name: string; readonly vendor: string; readonly fingerprint: string };
  readonly device: Profile;
  readonly strict: boolean;
  readonly snapshot: Snapshot;
}

export function writeState({ snapshot: { time, shapes, objects, blobs }, ...about }: SavedState): Uint8Array {
  const graph = utf8fromString(JSON.stringify({ shapes, objects }));
  const sizes = { objectBytes: graph.length, blobBytes: blobs.map(({ length }) => length) };
  const header = utf8fromString(JSON.stringify({ version: 1, ...about, time, ...sizes }));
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
    if (header.version > 1) throw new BadInput(`${origin} was saved by a newer Candybar`);
    return { ...v.parse(headerSchema, header), bodyStart };
  } catch (error) {
    throw error instanceof BadInput ? error : damaged(origin);
  }
}

export function readState(file: Uint8Array, origin: string): SavedState {
  const { suite, device, strict, time, objectBytes, blobBytes, bodyStart } = readStateHeader(file, origin);
  try {
    const total = blobBytes.reduce((sum, bytes) => sum + bytes, objectBytes);
    if (total > MAX_BODY_BYTES) throw new BadInput(`${origin} unpacks to more than ${MAX_BODY_BYTES >> 20} MB`);
    const body = inflateSync(file.subarray(bodyStart), { out: new Uint8Array(total) });
    const { shapes, objects } = JSON.parse(utf8toString(body.subarray(0, objectBytes)));
    let end = objectBytes;
    const blobs = blobBytes.map((bytes) => {
      end += bytes;
      return body.slice(end - bytes, end);
    });
    return {
      suite,
      device: parseRunProfile(device, origin),
      strict,
      snapshot: { time, shapes, objects, blobs },
    };
  } catch (error) {
    throw error instanceof BadInput ? error : damaged(origin);
  }
}

const damaged = (origin: string) => new BadInput(`${origin} is damaged or cut off`);
