// Yamaha's phrase player, which mixes short pieces on a few tracks. Vodafone, JBlend and LG each gave it their own names.

import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { saveAs } from "../../../kernel/forms.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { Deck } from "./Deck.ts";
import { checkRange } from "./effects.ts";
import { FOR_EVER, readClip, soundResource } from "./Voice.ts";

export const TRACK_COUNT = 4;
export const TRACK_STATES = { NO_DATA: 1, READY: 2, PLAYING: 3, PAUSED: 5 } as const;
export const TRACK_DEFAULTS = { DEFAULT_VOLUME: 100, DEFAULT_PANPOT: 64 } as const;
export const TRACK_EVENTS = { EV_END: -1, EV_LOOP: -2, EV_PAUSE: -3 } as const;

export interface TrackListener {
  eventOccurred(event: number): Outcome;
}

export class Phrase {
  readonly clip: Clip;
  private readonly size: number;

  constructor(source: string | ByteArray) {
    const data = typeof source === "string" ? soundResource(source) : notNull(source, "the data");
    this.clip = readClip(data);
    this.size = data.length;
  }

  getSize(): number {
    return this.size;
  }

  getUseTracks(): number {
    return 1;
  }
}

export class Track extends Deck {
  protected listener: object | null = null;
  private phrase: Phrase | null = null;
  private master: Track | null = null;
  private readonly slaves = new Set<Track>();
  private volume: number = TRACK_DEFAULTS.DEFAULT_VOLUME;
  private panpot: number = TRACK_DEFAULTS.DEFAULT_PANPOT;
  private isMuted = false;

  constructor(private readonly id: number) {
    super(`phrase track ${id}`);
    this.mute(false);
  }

  /** Itself and its slaves. A slave takes no orders of its own. */
  protected get group(): Track[] {
    return this.master ? [] : [this, ...this.slaves];
  }

  getID(): number {
    return this.id;
  }

  getState(): number {
    if (!this.phrase) return TRACK_STATES.NO_DATA;
    return this.isPlaying ? TRACK_STATES.PLAYING : this.isPaused ? TRACK_STATES.PAUSED : TRACK_STATES.READY;
  }

  getPhrase(): Phrase | null {
    return this.phrase;
  }

  setPhrase(phrase: Phrase): void {
    notNull(phrase, "the sound");
    this.requireStopped();
    this.phrase = phrase;
    this.load(phrase.clip);
  }

  removePhrase(): void {
    this.requireStopped();
    this.clear();
  }

  /** Stops it, and leaves it with no sound, master or slaves. */
  clear(): void {
    for (const track of [this, ...this.slaves]) track.follow(null);
    this.phrase = null;
    this.load(undefined);
  }

  /** Plays `loop` times, or for ever if that is 0. */
  play(loop = 1): void {
    checkRange(loop, 0, 255, "the loop count");
    if (this.isPlaying) return;
    if (this.isPaused) this.stop();
    for (const track of this.group) track.begin(loop || FOR_EVER);
  }

  stop(): void {
    for (const track of this.group) track.halt();
  }

  pause(): void {
    for (const track of this.group) if (track.hold()) track.report(TRACK_EVENTS.EV_PAUSE);
  }

  resume(): void {
    for (const track of this.group) track.release();
  }

  getVolume(): number {
    return this.volume;
  }

  setVolume(volume: number): void {
    this.volume = checkRange(volume, 0, 127, "the volume");
    this.mute(this.isMuted);
  }

  isMute(): boolean {
    return this.isMuted;
  }

  mute(isMuted: boolean): void {
    this.isMuted = isMuted;
    this.setLevel(isMuted ? 0 : (this.volume * 100) / 127);
  }

  getPanpot(): number {
    return this.panpot;
  }

  /** It is remembered, but not heard. */
  setPanpot(panpot: number): void {
    this.panpot = checkRange(panpot, 0, 127, "the panpot");
  }

  getSyncMaster(): Track | null {
    return this.master;
  }

  setSubjectTo(master: Track | null): void {
    this.requireStopped();
    master?.requireStopped();
    if (master && (master === this || master.master || this.slaves.size > 0 || (this.master ?? master) !== master)) {
      throw new IllegalStateException("a track has one master, and cannot be both a master and a slave");
    }
    this.follow(master);
  }

  setEventListener(listener: object | null): void {
    this.listener = listener;
  }

  endPass(isRepeating: boolean): void {
    this.report(isRepeating ? TRACK_EVENTS.EV_LOOP : TRACK_EVENTS.EV_END);
  }

  protected report(event: number): void {
    if (this.listener) this.notify(new MethodCall(this.listener as TrackListener, "eventOccurred", event));
  }

  private follow(master: Track | null): void {
    this.master?.slaves.delete(this);
    this.master = master;
    master?.slaves.add(this);
  }

  private requireStopped(): void {
    if (this.isPlaying || this.isPaused) throw new IllegalStateException("the track is not stopped");
  }
}

/** Lends tracks out. The numbers of a second sort of track follow on from the first's. */
export abstract class Mixer {
  protected readonly tracks = new Map<number, Track>();

  protected abstract newTrack(id: number): Track;

  getTrackCount(): number {
    return TRACK_COUNT;
  }

  getTrack(id?: number): Track | null {
    return this.lend(0, id);
  }

  disposeTrack(track: Track): void {
    notNull(track, "the track").clear();
    if (this.tracks.get(track.getID()) === track) this.tracks.delete(track.getID());
  }

  disposePlayer(): void {
    this.kill();
    this.tracks.clear();
  }

  kill(): void {
    for (const track of this.tracks.values()) track.clear();
  }

  pause(): void {
    for (const track of this.tracks.values()) track.pause();
  }

  resume(): void {
    for (const track of this.tracks.values()) track.resume();
  }

  /** The track that is asked for, or else the highest that is free. */
  protected lend(first: number, wanted: number | undefined): Track {
    if (wanted !== undefined) checkRange(wanted, 0, TRACK_COUNT - 1, "the track");
    const choices = wanted === undefined ? Array.from({ length: TRACK_COUNT }, (_, at) => at).reverse() : [wanted];
    const id = choices.map((at) => first + at).find((one) => !this.tracks.has(one));
    if (id === undefined) throw new IllegalStateException("no such track is free");
    const track = this.newTrack(id);
    this.tracks.set(id, track);
    return track;
  }
}

saveAs("Phrases.Phrase", Phrase, { version: 1, isAbstract: true, fields: { clip: "Clip", size: "count" } });

saveAs("Phrases.Track", Track, {
  version: 1,
  isAbstract: true,
  fields: {
    id: "count",
    listener: "Object|null",
    phrase: "Phrases.Phrase|null",
    master: "Phrases.Track|null",
    slaves: "Set<Phrases.Track>",
    volume: "0..127",
    panpot: "0..127",
    isMuted: "boolean",
  },
});

saveAs("Phrases.Mixer", Mixer, { version: 1, isAbstract: true, fields: { tracks: "Map<count, Phrases.Track>" } });
