import { effect } from "@preact/signals";
import type { Clip } from "../../kernel/Clip.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Notices } from "../shell/Notices.ts";
import type { SettingsStore } from "../storage/SettingsStore.ts";
import type { ClipPlayer } from "./ClipPlayer.ts";
import { TonePlayer } from "./TonePlayer.ts";
import type { Voice } from "./Voice.ts";

/** This near its start a clip plays from the top. Stopped this near its end, its last notes ring on. */
const SLACK_MS = 20;
/** How long the browser is given to start its audio. What is played meanwhile waits for it. */
const STARTING_MS = 1000;

/** What a channel plays. `origin` is the phone's time at the clip's position 0. */
interface Cue {
  clip: Clip;
  origin: number;
  volume: number;
  voice?: Voice;
  /** Whether the game stopped it before its end. */
  isCut?: boolean;
}

/**
 * Makes a phone's trace audible. It knows what each channel plays by the phone's clock, heard or not,
 * so after any silence every clip comes back where it belongs.
 */
export class Loudspeaker {
  readonly #cues = new Map<number, Cue>();
  readonly #voices = new Set<Voice>();
  readonly #tones = new TonePlayer();
  #output: GainNode | undefined;
  #clips: ClipPlayer | undefined;
  #isSuspended = false;
  #isStarting = false;
  #isAudible = false;
  /** How many times everything has been stopped. */
  #hushes = 0;
  /** The phone's clock minus the page's, as last seen. */
  #clockOffset = 0;

  constructor(
    private readonly settings: SettingsStore,
    private readonly notices: Notices,
  ) {
    effect(() => this.#refresh());
  }

  /** Browsers allow sound only after a gesture, and may suspend it again later. */
  unlockOnGesture(): void {
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => this.unlock());
  }

  unlock(): void {
    this.#output ??= this.#connect();
    const context = this.#output.context as AudioContext;
    if (context.state !== "running" && !this.#isStarting) {
      this.#isStarting = true;
      setTimeout(() => {
        this.#isStarting = false;
        this.#refresh();
      }, STARTING_MS);
    }
    if (context.state !== "running") void context.resume();
    this.#refresh();
  }

  follow(event: TraceEvent): void {
    this.#clockOffset = event.time - performance.now();
    if (event.type === "tone") {
      if (this.#output && this.#isAudible) this.#tones.play(this.#output, event);
    } else if (event.type === "sound-start") {
      this.#end(event.channel, event.time);
      const cue = { clip: event.clip, origin: event.time - event.positionMs, volume: event.volume };
      this.#cues.set(event.channel, cue);
      void this.#sound(cue);
    } else if (event.type === "sound-volume") {
      const cue = this.#cues.get(event.channel);
      if (cue) cue.volume = event.volume;
      cue?.voice?.setVolume(event.volume);
    } else if (event.type === "sound-stop") {
      this.#end(event.channel, event.time);
    }
  }

  /** Stops everything for good. */
  silence(): void {
    this.#hush();
    this.#cues.clear();
  }

  /** Keeps quiet until `resume`, but goes on following the trace. */
  suspend(): void {
    this.#isSuspended = true;
    this.#refresh();
  }

  /** Give `phoneTime` if the phone has not kept real time since its last event. */
  resume(phoneTime?: number): void {
    if (phoneTime !== undefined) this.#clockOffset = phoneTime - performance.now();
    this.#isSuspended = false;
    this.#refresh();
  }

  /** Carries on with whichever SoundFont is stored now. */
  changeInstruments(): void {
    this.#hush();
    this.#clips?.reset();
    for (const cue of this.#cues.values()) void this.#sound(cue);
  }

  #connect(): GainNode {
    const context = new AudioContext();
    const output = new GainNode(context);
    output.connect(context.destination);
    context.onstatechange = () => this.#refresh();
    return output;
  }

  #refresh(): void {
    const { volume, muted } = this.settings.current;
    if (!this.#output) return;
    // By default an iPhone's silent switch mutes Web Audio. A muted page leaves other apps' music playing.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = muted || volume === 0 ? "ambient" : "playback";
    // The ear hears a squared slider as an even one.
    this.#output.gain.value = (volume / 100) ** 2;
    const isRunning = this.#isStarting || this.#output.context.state === "running";
    const isAudible = isRunning && !muted && volume > 0 && !this.#isSuspended;
    if (isAudible === this.#isAudible) return;
    this.#isAudible = isAudible;
    this.#hush();
    for (const cue of this.#cues.values()) void this.#sound(cue);
  }

  async #sound(cue: Cue): Promise<void> {
    if (!this.#isAudible || this.#positionOf(cue) > cue.clip.durationMs + SLACK_MS) return;
    const [isUnheard, hushes] = [this.#positionOf(cue) === 0, this.#hushes];
    const clips = this.#clips ?? (await this.#loadClipPlayer());
    if (!clips || cue.isCut || hushes !== this.#hushes) return;
    const voice = clips.play(cue.clip, this.#positionOf(cue), isUnheard, cue.volume, () => this.#voices.delete(voice));
    this.#voices.add(voice);
    cue.voice = voice;
  }

  async #loadClipPlayer(): Promise<ClipPlayer | undefined> {
    try {
      const { ClipPlayer } = await import("./ClipPlayer.ts");
      this.#clips ??= new ClipPlayer(this.#output as GainNode, this.notices);
    } catch {
      this.notices.add("The sound player could not be downloaded", "Reload the page to try again.");
    }
    return this.#clips;
  }

  #positionOf({ origin }: Cue): number {
    const position = performance.now() + this.#clockOffset - origin;
    return position < SLACK_MS ? 0 : position;
  }

  #end(channel: number, time: number): void {
    const cue = this.#cues.get(channel);
    this.#cues.delete(channel);
    if (!cue || time - cue.origin >= cue.clip.durationMs - SLACK_MS) return;
    cue.isCut = true;
    cue.voice?.stop();
  }

  #hush(): void {
    this.#hushes++;
    this.#tones.silence();
    for (const voice of this.#voices) voice.stop();
    for (const cue of this.#cues.values()) cue.voice = undefined;
  }
}
