import type { Clip } from "../../kernel/Clip.ts";
import { AMR_TAG, amrDuration } from "./amr.ts";
import { BadSound } from "./BadSound.ts";
import { hasTag, riffChunk } from "./bytes.ts";
import { midiDuration } from "./midi.ts";
import { mp3Duration, mp3Frame } from "./mp3.ts";
import { wavDuration } from "./wav.ts";

const UNSUPPORTED: readonly [at: number, tag: string, name: string][] = [
  [0, "MMMD", "MMF (SMAF)"],
  [4, "ftyp", "AAC or other MP4"],
  [0, "ADIF", "AAC"],
  [0, "\xff\xf1", "AAC"],
  [0, "\xff\xf9", "AAC"],
  [0, "#!AMR-WB", "AMR-WB"],
  [0, "XMF_", "XMF"],
  [0, "BEGIN:IMELODY", "iMelody"],
  [0, "melo", "MFi"],
  [0, ".snd", "AU"],
  [0, "OggS", "Ogg"],
  [8, "QLCM", "QCELP"],
];

/** Tells a sound's format by its first bytes and measures it, without decoding it. Throws `BadSound`. */
export function probe(file: Uint8Array): Clip {
  const bytes = (hasTag(file, 8, "RMID") && riffChunk(file, "data")) || file;
  if (hasTag(bytes, 0, "MThd")) return { format: "midi", bytes, durationMs: midiDuration(bytes) };
  if (hasTag(bytes, 0, "RIFF") && hasTag(bytes, 8, "WAVE")) {
    return { format: "wav", bytes, durationMs: wavDuration(bytes) };
  }
  if (hasTag(bytes, 0, AMR_TAG)) return { format: "amr", bytes, durationMs: amrDuration(bytes) };
  if (hasTag(bytes, 0, "ID3") || mp3Frame(bytes, 0)) return { format: "mp3", bytes, durationMs: mp3Duration(bytes) };
  const name = UNSUPPORTED.find(([at, tag]) => hasTag(bytes, at, tag))?.[2];
  throw new BadSound(name ? `${name} sound is not supported` : "the sound is not MIDI, WAV, AMR or MP3");
}
