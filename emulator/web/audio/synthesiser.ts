// All that needs the synthesiser, as one download.
export { phoneBank } from "../../audio/bank/phoneBank.ts";
export { readSoundFont } from "../../audio/bank/readSoundFont.ts";
export { MidiRenderer } from "../../audio/MidiRenderer.ts";
