/** A square wave at full scale is painfully loud. */
const LOUDEST = 0.18;
const FADE_SECONDS = 0.004;

/** Plays `Manager.playTone` through Web Audio: one tone at a time, as a phone's buzzer does. */
export class TonePlayer {
  #sounding: OscillatorNode | undefined;

  /** `note` is a MIDI note, `duration` is in milliseconds and `volume` runs from 0 to 100. */
  play(output: AudioNode, { note, duration, volume }: { note: number; duration: number; volume: number }): void {
    const { context } = output;
    this.silence();
    const end = context.currentTime + duration / 1000;
    const oscillator = new OscillatorNode(context, { type: "square", frequency: 440 * 2 ** ((note - 69) / 12) });
    const envelope = new GainNode(context, { gain: (LOUDEST * volume) / 100 });
    envelope.gain.setTargetAtTime(0, end, FADE_SECONDS);
    oscillator.connect(envelope).connect(output);
    oscillator.onended = () => envelope.disconnect();
    oscillator.start();
    oscillator.stop(end + 5 * FADE_SECONDS);
    this.#sounding = oscillator;
  }

  silence(): void {
    this.#sounding?.stop();
    this.#sounding = undefined;
  }
}
