import { BasicSoundBank, SoundBankLoader } from "spessasynth_core";
import { chunksOf } from "../chunksOf.ts";

export async function readSoundFont(file: ArrayBuffer): Promise<BasicSoundBank> {
  const bytes = new Uint8Array(file);
  if (String.fromCharCode(...bytes.subarray(0, 4), ...bytes.subarray(8, 12)) !== "RIFFsfbk")
    throw new Error("It is not a SoundFont 2 file.");
  if (chunksOf(bytes, 12, "riff").some(({ id, isCutShort }) => id === "LIST" && isCutShort))
    throw new Error("The file is cut short.");
  await BasicSoundBank.isSF3DecoderReady;
  let bank: BasicSoundBank;
  try {
    bank = SoundBankLoader.fromArrayBuffer(file);
  } catch (cause) {
    throw new Error(`The file is damaged: ${(cause as Error).message}`, { cause });
  }
  if (bank.presets.length === 0 || bank.samples.length === 0) throw new Error("It has no instruments.");
  return bank;
}
