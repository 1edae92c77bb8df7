import { BasicMIDI, MIDIMessageTypes } from "spessasynth_core";
import { chunksOf } from "./chunksOf.ts";
import { bigEndian } from "./probe/bytes.ts";
import { DEFAULT_BEAT_MICROS } from "./probe/midi.ts";
import type { TimedMessage } from "./TimedMessage.ts";

/** All that a MIDI file tells a synthesiser, in order. */
export function readScore(bytes: Uint8Array): TimedMessage[] {
  const { timeline, tracks, timeDivision } = BasicMIDI.fromArrayBuffer(tidied(bytes));
  // A negative division counts frames of film in a second, whatever the tempo.
  const timecodeTicks = timeDivision >= 0x8000 ? (256 - (timeDivision >> 8)) * (timeDivision & 255) : 0;
  const score: TimedMessage[] = [];
  let beatMicros = DEFAULT_BEAT_MICROS;
  let seconds = 0;
  let lastTicks = 0;
  for (const { tr, ev } of timeline) {
    const { ticks, statusByte, data } = tracks[tr].events[ev];
    seconds += (ticks - lastTicks) / (timecodeTicks || (timeDivision * 1e6) / beatMicros);
    lastTicks = ticks;
    if (statusByte === MIDIMessageTypes.setTempo && data.length === 3) beatMicros = bigEndian(data, 0, 3);
    else if (
      statusByte >= MIDIMessageTypes.noteOff &&
      statusByte <= MIDIMessageTypes.systemExclusive &&
      data.length < bytes.length
    )
      score.push({ seconds, message: [statusByte, ...data] });
  }
  return score;
}

/** The header and the tracks alone, with their true sizes and count: the parser believes what a file claims. */
function tidied(bytes: Uint8Array): ArrayBuffer {
  const [header, ...rest] = chunksOf(bytes, 0, "midi");
  if (header?.id !== "MThd" || header.body.byteLength < 6) throw new Error("The MIDI file has no header.");
  const tracks = rest.filter(({ id }) => id === "MTrk").slice(0, header.body.getUint16(2));
  if (tracks.length === 0) throw new Error("The MIDI file has no tracks.");

  const file = new Uint8Array(bytes.length);
  const view = new DataView(file.buffer);
  let length = 0;
  for (const { id, body } of [header, ...tracks]) {
    const size = id === "MThd" ? 6 : body.byteLength;
    file.set(
      [...id].map((letter) => letter.charCodeAt(0)),
      length,
    );
    view.setUint32(length + 4, size);
    file.set(new Uint8Array(body.buffer, body.byteOffset, size), length + 8);
    length += 8 + size;
  }
  view.setUint16(10, tracks.length);
  return file.buffer.slice(0, length);
}
