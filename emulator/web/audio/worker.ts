import type { BasicSoundBank } from "spessasynth_core";
import { decodeWav } from "../../audio/decodeWav.ts";
import type { MidiRenderer } from "../../audio/MidiRenderer.ts";
import type { Pcm } from "../../audio/Pcm.ts";
import { SoundFontStore } from "../storage/SoundFontStore.ts";
import type { Answer, Question } from "./protocol.ts";

const streams = new Map<number, Promise<MidiRenderer>>();
let bank: Promise<BasicSoundBank> | undefined;

const loadSynthesiser = () => import("./synthesiser.ts");
const reply = (answer: Answer, transfer: Transferable[] = []) => self.postMessage(answer, { transfer });

async function loadBank(): Promise<BasicSoundBank> {
  const { phoneBank, readSoundFont } = await loadSynthesiser();
  try {
    const stored = await new SoundFontStore().load();
    if (stored) return await readSoundFont(await stored.file.arrayBuffer());
  } catch (error) {
    reply({ warning: (error as Error).message });
  }
  return phoneBank();
}

async function open({ clip, sampleRate, positionMs }: Question & { type: "open" }): Promise<MidiRenderer> {
  bank ??= loadBank();
  const [{ MidiRenderer }, instruments] = await Promise.all([loadSynthesiser(), bank]);
  return new MidiRenderer(clip.bytes, instruments, sampleRate, positionMs);
}

async function answer(question: Question): Promise<Pcm | undefined> {
  switch (question.type) {
    case "decode": {
      const { format, bytes } = question.clip;
      if (format === "wav") return decodeWav(bytes);
      const { channelData, sampleRate } = await (await import("@audio/decode-amr")).default(bytes);
      return { sampleRate, channels: channelData };
    }
    case "open":
      streams.set(question.stream, open(question));
      await streams.get(question.stream);
      return;
    case "render":
      return (await streams.get(question.stream))?.render(question.seconds);
    case "close":
      streams.delete(question.stream);
      return;
    case "check-sound-font":
      await (await loadSynthesiser()).readSoundFont(await question.file.arrayBuffer());
      return;
  }
}

self.addEventListener("message", ({ data: { id, question } }: MessageEvent<{ id: number; question: Question }>) => {
  answer(question).then(
    (pcm) =>
      reply(
        { id, pcm },
        pcm?.channels.map(({ buffer }) => buffer),
      ),
    (error: Error) => reply({ id, error: error.message }),
  );
});
