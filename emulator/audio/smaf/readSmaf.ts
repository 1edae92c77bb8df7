import { BadSound } from "../probe/BadSound.ts";
import { bigEndian, hasTag } from "../probe/bytes.ts";
import { HandyScore, HandyWaves } from "./handyPhone.ts";
import { expand } from "./huffman.ts";
import { MobileScore } from "./mobile.ts";
import type { Timing } from "./Sequence.ts";
import { Song } from "./Song.ts";
import { streamWave, trackWave, type Wave } from "./Wave.ts";

const [HANDY_PHONE, COMPRESSED, MOBILE] = [0, 1, 2];
const UNITS_MS: Record<number, number | undefined> = { 0: 1, 1: 2, 2: 4, 3: 5, 16: 10, 17: 20, 18: 40, 19: 50 };
const PHRASE_UNIT_MS = 20;
const MOST_CHUNKS = 1024;
const MOST_TRACKS = 4;

/** The last byte of the tag of a track or a wave is its number. */
interface Chunk {
  tag: string;
  number: number;
  body: Uint8Array;
}

export const isSmaf = (bytes: Uint8Array) => hasTag(bytes, 0, "MMMD");

/** Reads the notes and finds the waves, but decodes none. A file that is cut off gives what is left. Throws `BadSound`. */
export function readSmaf(bytes: Uint8Array): Song {
  const chunks = chunksIn(bytes, 8);
  const [scores, recordings, [phrase]] = ["MTR", "ATR", "MMMG"].map((tag) => bodiesOf(chunks, tag));
  // A file may hold the same music for several chips, of which a phone plays one.
  const mobile = scores.find(([format]) => format === COMPRESSED || format === MOBILE);
  const handy = scores.filter(([format]) => format === HANDY_PHONE).slice(0, MOST_TRACKS);
  const song = new Song();
  if (mobile) readMobile(song, mobile);
  else if (handy.length + recordings.length > 0) {
    for (const [index, track] of handy.entries()) readHandy(song, track, 4 * index);
    for (const track of recordings.slice(0, MOST_TRACKS)) readRecording(song, track);
  } else if (phrase) readPhrase(song, phrase);
  else if (scores.length > 0) throw new BadSound(`SMAF score format ${scores[0][0]} (MA-7) is not supported`);
  else throw new BadSound("the SMAF file has no sound tracks");
  song.finish();
  return song;
}

function readMobile(song: Song, track: Uint8Array): void {
  const chunks = chunksIn(track, 20);
  const waves = wavesOf(chunksIn(bodyOf(chunks, "Mtsp"), 0), "Mwa", streamWave);
  const sequence = bodyOf(chunks, "Mtsq");
  const timing = timingOf(track.subarray(2), bodyOf(chunks, "MspI"));
  new MobileScore(song, track[0] === COMPRESSED ? expand(sequence) : sequence, timing, waves).read();
}

function readHandy(song: Song, track: Uint8Array, firstChannel: number): void {
  const chunks = chunksIn(track, 6);
  const timing = timingOf(track.subarray(2), bodyOf(chunks, "MspI"));
  new HandyScore(song, bodyOf(chunks, "Mtsq"), timing, firstChannel).read();
}

function readRecording(song: Song, track: Uint8Array): void {
  const chunks = chunksIn(track, 6);
  const waves = wavesOf(chunks, "Awa", (body) => trackWave(track.subarray(2), body));
  new HandyWaves(song, bodyOf(chunks, "Atsq"), timingOf(track.subarray(4), bodyOf(chunks, "AspI")), waves).read();
}

/** SMAF/Phrase, the short pieces that the phrase players mix. A voice of the file's own stands as a piano. */
function readPhrase(song: Song, phrase: Uint8Array): void {
  const chunks = chunksIn(phrase, 2);
  const voices = chunksIn(bodyOf(chunks, "VOIC"), 0)
    .filter(({ tag }) => tag.endsWith("VO"))
    .map(({ tag, body }) => (tag === "DEVO" ? body[0] & 127 : 0));
  const timing = { stepMs: PHRASE_UNIT_MS, gateMs: PHRASE_UNIT_MS, start: 0, stop: Infinity };
  new HandyScore(song, bodyOf(chunks, "SEQU"), timing, 0, voices).read();
}

/** `points` is a list such as `st:....,sp:....,`. */
function timingOf([step, gate]: Uint8Array, points: Uint8Array): Timing {
  const [stepMs, gateMs] = [UNITS_MS[step], UNITS_MS[gate]];
  if (!stepMs || !gateMs) throw new BadSound("a track of the SMAF file has no unit of time");
  const point = (tag: string) => {
    const at = [0, 8].find((offset) => hasTag(points, offset, tag));
    return at === undefined ? undefined : bigEndian(points, at + 3, 4);
  };
  return { stepMs, gateMs, start: point("st:") ?? 0, stop: point("sp:") || Infinity };
}

function chunksIn(bytes: Uint8Array, offset: number): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = offset; at + 8 <= bytes.length && chunks.length < MOST_CHUNKS; ) {
    const end = at + 8 + bigEndian(bytes, at + 4, 4);
    const tag = String.fromCharCode(...bytes.subarray(at, at + 4));
    chunks.push({ tag, number: bytes[at + 3], body: bytes.subarray(at + 8, end) });
    at = end;
  }
  return chunks;
}

const named = (chunks: Chunk[], prefix: string) => chunks.filter(({ tag }) => tag.startsWith(prefix));
const bodiesOf = (chunks: Chunk[], prefix: string) => named(chunks, prefix).map(({ body }) => body);
const bodyOf = (chunks: Chunk[], tag: string) => bodiesOf(chunks, tag)[0] ?? new Uint8Array(0);
const wavesOf = (chunks: Chunk[], prefix: string, read: (body: Uint8Array) => Wave) =>
  new Map(named(chunks, prefix).map(({ number, body }) => [number, read(body)]));
