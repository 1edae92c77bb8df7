import { signal } from "@preact/signals";

/** A square wave at full scale is painfully loud. */
const LOUDEST = 0.12;
const FADE_SECONDS = 0.004;

/** Plays `Manager.playTone` through Web Audio: one tone at a time, as a phone's buzzer does. */
export class TonePlayer {
  readonly muted = signal(false);
  #context: AudioContext | undefined;
  #sounding: OscillatorNode | undefined;

  /** Browsers allow sound only after a gesture, and may suspend it again later. */
  unlockOnGesture(): void {
    const unlock = () => {
      this.#context ??= new AudioContext();
      if (this.#context.state !== "running") void this.#context.resume();
    };
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, unlock);
  }

  toggleMute(): void {
    this.muted.value = !this.muted.value;
    this.silence();
  }

  /** `note` is a MIDI note, `duration` is in milliseconds and `volume` runs from 0 to 100. */
  play({ note, duration, volume }: { note: number; duration: number; volume: number }): void {
    const context = this.#context;
    if (context?.state !== "running" || this.muted.value) return;
    this.silence();
    const end = context.currentTime + duration / 1000;
    const oscillator = new OscillatorNode(context, { type: "square", frequency: 440 * 2 ** ((note - 69) / 12) });
    const envelope = new GainNode(context, { gain: (LOUDEST * volume) / 100 });
    envelope.gain.setTargetAtTime(0, end, FADE_SECONDS);
    oscillator.connect(envelope).connect(context.destination);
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
