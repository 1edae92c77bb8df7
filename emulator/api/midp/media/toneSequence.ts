import { probe } from "../../../audio/probe/probe.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";

export const TAGS = {
  SILENCE: -1,
  VERSION: -2,
  TEMPO: -3,
  RESOLUTION: -4,
  BLOCK_START: -5,
  BLOCK_END: -6,
  PLAY_BLOCK: -7,
  SET_VOLUME: -8,
  REPEAT: -9,
} as const;

/** Blocks that play blocks can double at every level, so their events are counted as they are written out. */
export const MAX_EVENTS = 65_536;

const SQUARE_LEAD = 80;

export type ToneEvent = { note: number; duration: number } | { volume: number };

/** Turns a ToneControl sequence into a MIDI file, so that hosts need not know the format. */
export function toneClip(sequence: ByteArray): Clip {
  return probe(midiFile(new ToneSequence(Int8Array.from(sequence))));
}

class ToneSequence {
  readonly beatsPerMinute: number;
  readonly resolution: number;
  readonly events: ToneEvent[];
  private readonly blocks = new Map<number, ToneEvent[]>();
  private at = 0;
  private eventCount = 0;

  constructor(private readonly bytes: Int8Array) {
    if (!this.accept(TAGS.VERSION) || !this.accept(1)) this.fail("must start with VERSION, 1");
    this.beatsPerMinute = this.accept(TAGS.TEMPO) ? this.value("a tempo", 5) * 4 : 120;
    this.resolution = this.accept(TAGS.RESOLUTION) ? this.value("a resolution", 1) : 64;
    while (this.accept(TAGS.BLOCK_START)) {
      const block = this.value("a block number", 0);
      this.blocks.set(block, this.readEvents());
      if (!this.accept(TAGS.BLOCK_END) || !this.accept(block)) this.fail(`does not end block ${block}`);
    }
    this.events = this.readEvents();
    if (this.at < bytes.length) this.fail("ends a block that it did not start");
  }

  private readEvents(): ToneEvent[] {
    const events: ToneEvent[] = [];
    do {
      for (const event of this.readEvent()) {
        if (++this.eventCount > MAX_EVENTS) this.fail(`expands to more than ${MAX_EVENTS} events`);
        events.push(event);
      }
    } while (this.at < this.bytes.length && this.bytes[this.at] !== TAGS.BLOCK_END);
    return events;
  }

  private readEvent(): ToneEvent[] {
    if (this.accept(TAGS.SET_VOLUME)) return [{ volume: this.value("a volume", 0, 100) }];
    if (this.accept(TAGS.PLAY_BLOCK)) {
      return this.blocks.get(this.value("a block number", 0)) ?? this.fail("plays a block before defining it");
    }
    const times = this.accept(TAGS.REPEAT) ? this.value("a multiplier", 2) : 1;
    return new Array(times).fill({ note: this.value("a note", TAGS.SILENCE), duration: this.value("a duration", 1) });
  }

  private accept(byte: number): boolean {
    const isNext = this.bytes[this.at] === byte;
    if (isNext) this.at++;
    return isNext;
  }

  private value(name: string, least: number, most = 127): number {
    const value = this.bytes[this.at];
    if (!(value >= least && value <= most)) this.fail(`needs ${name} from ${least} to ${most}`);
    this.at++;
    return value;
  }

  private fail(problem: string): never {
    throw new IllegalArgumentException(`the tone sequence ${problem} (at byte ${this.at})`);
  }
}

export function midiFile({ beatsPerMinute, resolution, events }: Pick<ToneSequence, keyof ToneSequence>): Uint8Array {
  const track = [0, 0xff, 0x51, 3, ...bytesOf(Math.round(60e6 / beatsPerMinute), 3), 0, 0xc0, SQUARE_LEAD];
  let velocity = 127;
  let rest = 0;
  for (const event of events) {
    if ("volume" in event) {
      velocity = Math.round(event.volume * 1.27);
      continue;
    }
    // The resolution divides a whole note, and MIDI's divides a quarter.
    const ticks = event.duration * 4;
    if (event.note === TAGS.SILENCE || velocity === 0) {
      rest += ticks;
      continue;
    }
    track.push(...deltaTime(rest), 0x90, event.note, velocity, ...deltaTime(ticks), 0x80, event.note, 0);
    rest = 0;
  }
  track.push(...deltaTime(rest), 0xff, 0x2f, 0);
  return Uint8Array.from([...chunk("MThd", [0, 0, 0, 1, 0, resolution]), ...chunk("MTrk", track)]);
}

export function chunk(tag: string, body: number[]): number[] {
  return [...Array.from(tag, (letter) => letter.charCodeAt(0)), ...bytesOf(body.length, 4), ...body];
}

function bytesOf(value: number, size: number): number[] {
  return [value >> 24, value >> 16, value >> 8, value].slice(-size).map((byte) => byte & 255);
}

export function deltaTime(ticks: number): number[] {
  const bytes = [ticks & 127];
  for (let high = ticks >> 7; high > 0; high >>= 7) bytes.unshift((high & 127) | 128);
  return bytes;
}
