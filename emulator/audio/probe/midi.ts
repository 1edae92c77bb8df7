import { BadSound } from "./BadSound.ts";
import { bigEndian, hasTag } from "./bytes.ts";

const META = 0xff;
const END_OF_TRACK = 0x2f;
const SET_TEMPO = 0x51;
export const DEFAULT_BEAT_MICROS = 500_000;

interface Tempo {
  tick: number;
  beatMicros: number;
}

/** Is shown each channel message and each change of tempo. */
type Visitor = (tick: number, status: number, data: Uint8Array) => void;

/** The time until the longest track ends. A file that is cut off lasts as long as what is left of it. */
export const midiDuration = (bytes: Uint8Array): number => scanMidi(bytes)();

/** Gives the milliseconds at a tick, or at the end. It must be asked about ticks in their order. */
export function scanMidi(bytes: Uint8Array, visit?: Visitor): (tick?: number) => number {
  const tempos: Tempo[] = [];
  let lastTick = -1;
  let tracksLeft = bigEndian(bytes, 10, 2);
  for (let at = 0; at + 8 <= bytes.length && tracksLeft > 0; ) {
    const end = at + 8 + bigEndian(bytes, at + 4, 4);
    if (hasTag(bytes, at, "MTrk")) {
      lastTick = Math.max(lastTick, scanTrack(bytes.subarray(at + 8, end), tempos, visit));
      tracksLeft--;
    }
    at = end;
  }
  if (lastTick < 0) throw new BadSound("the MIDI file has no tracks");

  const isTimecode = bytes[12] >= 0x80;
  const division = isTimecode ? (256 - bytes[12]) * bytes[13] : bigEndian(bytes, 12, 2);
  if (division === 0) throw new BadSound("the MIDI file has no unit of time");
  if (isTimecode) return (tick = lastTick) => (tick * 1000) / division;

  let total = 0;
  let current: Tempo = { tick: 0, beatMicros: DEFAULT_BEAT_MICROS };
  let next = 0;
  tempos.sort((a, b) => a.tick - b.tick);
  return (tick = lastTick) => {
    for (; tempos[next]?.tick <= tick; current = tempos[next++]) {
      total += (tempos[next].tick - current.tick) * current.beatMicros;
    }
    return (total + (tick - current.tick) * current.beatMicros) / division / 1000;
  };
}

/** Collects a track's changes of tempo, and returns the tick of its last whole event. */
function scanTrack(track: Uint8Array, tempos: Tempo[], visit?: Visitor): number {
  let at = 0;
  const variableLength = () => {
    let value = 0;
    for (let size = 0; size < 4; size++) {
      value = value * 128 + (track[at] & 127);
      if (!(track[at++] & 128)) break;
    }
    return value;
  };
  let tick = 0;
  // The standard lets a meta event cancel this, but tunes made for phones carry on with it.
  let runningStatus = 0;
  while (at < track.length) {
    const delta = variableLength();
    if (at >= track.length) break;
    const status = track[at] & 128 ? track[at++] : runningStatus;
    if (status === 0) throw new BadSound("a track of the MIDI file starts with no status byte");
    const metaType = status === META ? track[at++] : undefined;
    if (status < 0xf0) runningStatus = status;
    const size = status >= 0xf0 ? variableLength() : (status & 0xe0) === 0xc0 ? 1 : 2;
    at += size;
    if (at > track.length) break;
    tick += delta;
    const isTempo = metaType === SET_TEMPO && size === 3;
    if (isTempo || status < 0xf0) visit?.(tick, status, track.subarray(at - size, at));
    if (isTempo) tempos.push({ tick, beatMicros: bigEndian(track, at - 3, 3) });
    if (metaType === END_OF_TRACK) break;
  }
  return tick;
}
