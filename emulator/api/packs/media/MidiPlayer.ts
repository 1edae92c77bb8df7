import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { LOADER } from "../../../jvm/runtime/loaded.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { CONTENT_TYPES } from "../../midp/media/contentTypes.ts";
import { MEDIA_PACK } from "../../midp/media/Manager.ts";
import { Player } from "../../midp/media/Player.ts";
import type { Speaker } from "../../midp/media/Speaker.ts";
import { isIMelody } from "../common/iMelody.ts";
import { probeAny } from "../common/soundFile.ts";
import { Keyboard } from "./Keyboard.ts";
import { MIDIControl } from "./MIDIControl.ts";
import { PitchControl } from "./PitchControl.ts";
import { Sequencer } from "./Sequencer.ts";
import { TempoControl } from "./TempoControl.ts";

const I_MELODY = "audio/imelody";

/** A player of a MIDI file, or with no clip the MIDI device. */
export class MidiPlayer extends Player {
  private readonly keyboard: Keyboard;

  constructor(speaker: Speaker, clip?: Clip) {
    super(speaker, CONTENT_TYPES.midi, clip, Sequencer);
    const sequencer = this.playback as Sequencer;
    const tempo = new TempoControl(sequencer);
    this.keyboard = new Keyboard(sequencer);
    this.controls
      .set("MIDIControl", new MIDIControl(this, this.keyboard))
      .set("TempoControl", tempo)
      .set("RateControl", tempo)
      .set("PitchControl", new PitchControl(sequencer));
  }

  deallocate(): void {
    super.deallocate();
    this.keyboard.silence();
  }

  close(): void {
    super.close();
    this.keyboard.silence();
  }
}

declare({
  host: MidiPlayer,
  java: "private class candybar.media.PhoneMidiPlayer extends PhonePlayer",
  saved: { version: 1, fields: { playback: "Sequencer", keyboard: "MidiKeyboard" } },
});

MEDIA_PACK.of = (phone) => {
  // The page does not download this pack for TypeScript, and a run must be the same in every host.
  if (!LOADER.peek(phone)) return undefined;
  const hasMidiDevice = phone.apis.has("jsr135");
  return {
    types: [CONTENT_TYPES.smaf, "audio/mmf", "audio/x-smaf", I_MELODY, "text/x-imelody"],
    hasMidiDevice,
    probe: probeAny,
    newPlayer(speaker, type, clip, file) {
      if (file && isIMelody(file)) return new Player(speaker, I_MELODY, clip);
      return hasMidiDevice && type === CONTENT_TYPES.midi
        ? new MidiPlayer(speaker, clip)
        : new Player(speaker, type, clip);
    },
  };
};
