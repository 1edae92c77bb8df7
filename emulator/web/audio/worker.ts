import type { BasicSoundBank } from "spessasynth_core";
import { decodeWav } from "../../audio/decodeWav.ts";
import type { MidiRenderer } from "../../audio/MidiRenderer.ts";
import type { Pcm } from "../../audio/Pcm.ts";
import type { Clip } from "../../kernel/Clip.ts";
import { bytesOf, SoundFontStore } from "../storage/SoundFontStore.ts";
import { connect, handOver } from "../workers/connect.ts";

export interface SoundListener {
  /** Why the stored SoundFont is not being used. */
  warn(cause: string): void;
}

const streams = new Map<number, MidiRenderer>();
let bank: Promise<BasicSoundBank> | undefined;

const loadSynthesiser = () => import("./synthesiser.ts");
const handOverPcm = (pcm: Pcm) =>
  handOver(
    pcm,
    pcm.channels.map(({ buffer }) => buffer),
  );

async function loadBank(): Promise<BasicSoundBank> {
  const { phoneBank, readSoundFont } = await loadSynthesiser();
  try {
    const stored = await new SoundFontStore().load();
    if (stored) return await readSoundFont(await bytesOf(stored));
  } catch (error) {
    await page.warn.asEvent((error as Error).message);
  }
  return phoneBank();
}

const service = {
  async decode({ format, bytes }: Clip) {
    if (format === "wav") return handOverPcm(decodeWav(bytes));
    const { channelData, sampleRate } = await (await import("@audio/decode-amr")).default(bytes);
    return handOverPcm({ sampleRate, channels: channelData });
  },
  /** Starts a MIDI or SMAF clip, which `render` then gives piece by piece. */
  async open(stream: number, clip: Clip, sampleRate: number, positionMs: number) {
    bank ??= loadBank();
    const [{ MidiRenderer }, instruments] = await Promise.all([loadSynthesiser(), bank]);
    streams.set(stream, new MidiRenderer(clip.bytes, instruments, sampleRate, positionMs));
  },
  render(stream: number, seconds: number) {
    const pcm = streams.get(stream)?.render(seconds);
    return pcm && handOverPcm(pcm);
  },
  close(stream: number) {
    streams.delete(stream);
  },
  async checkSoundFont(file: Blob) {
    await (await loadSynthesiser()).readSoundFont(await file.arrayBuffer());
  },
};
export type SoundService = typeof service;

const page = connect<SoundListener>(self, service);
