import type { BasicSoundBank } from "spessasynth_core";
import { decodeWav } from "../../audio/decodeWav.ts";
import type { MidiRenderer } from "../../audio/MidiRenderer.ts";
import type { Pcm } from "../../audio/Pcm.ts";
import { SoundFontStore } from "../storage/SoundFontStore.ts";
import { connect, handOver } from "../workers/connect.ts";
import type { SoundListener, SoundService } from "./protocol.ts";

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
    if (stored) return await readSoundFont(await stored.file.arrayBuffer());
  } catch (error) {
    await page.warn.asEvent((error as Error).message);
  }
  return phoneBank();
}

const service: SoundService = {
  async decode({ format, bytes }) {
    if (format === "wav") return handOverPcm(decodeWav(bytes));
    const { channelData, sampleRate } = await (await import("@audio/decode-amr")).default(bytes);
    return handOverPcm({ sampleRate, channels: channelData });
  },
  async open(stream, clip, sampleRate, positionMs) {
    bank ??= loadBank();
    const [{ MidiRenderer }, instruments] = await Promise.all([loadSynthesiser(), bank]);
    streams.set(stream, new MidiRenderer(clip.bytes, instruments, sampleRate, positionMs));
  },
  render(stream, seconds) {
    const pcm = streams.get(stream)?.render(seconds);
    return pcm && handOverPcm(pcm);
  },
  close(stream) {
    streams.delete(stream);
  },
  async checkSoundFont(file) {
    await (await loadSynthesiser()).readSoundFont(await file.arrayBuffer());
  },
};

const page = connect<SoundListener>(self, service);
