import { BadSound } from "../probe/BadSound.ts";
import type { TimedMessage } from "../TimedMessage.ts";
import { framesOf, type Wave } from "./Wave.ts";

const MOST_EVENTS = 200_000;
const MOST_WAVES_PLAYED = 4096;

export const CONTROLLERS = { modulation: 1, volume: 7, pan: 10, expression: 11 } as const;

/** One playing of a wave. */
export interface Sample {
  wave: Wave;
  startMs: number;
  lengthMs: number;
  gain: number;
}

/** What the tracks of a SMAF file add up to: General MIDI messages, in no order, and waves. */
export class Song {
  readonly messages: TimedMessage[] = [];
  readonly samples: Sample[] = [];
  durationMs = 0;
  /** The latest of the stop points, if the tracks have any. */
  stopMs = 0;
  private readonly drumChannels = new Set([9]);

  lastUntil(ms: number): void {
    this.durationMs = Math.max(this.durationMs, ms);
  }

  /** Cuts off whatever would sound after the stop point. */
  finish(): void {
    const { stopMs } = this;
    if (stopMs === 0) return;
    this.durationMs = stopMs;
    for (const message of this.messages) message.seconds = Math.min(message.seconds, stopMs / 1000);
    for (const sample of this.samples) sample.lengthMs = Math.min(sample.lengthMs, stopMs - sample.startMs);
  }

  send(ms: number, status: number, ...data: number[]): void {
    this.add(ms, [status, ...data.map((byte) => byte & 127)]);
  }

  note(ms: number, lengthMs: number, channel: number, key: number, velocity: number): void {
    if (lengthMs <= 0 || key < 0 || key > 127) return;
    this.send(ms, 0x90 | channel, key, velocity);
    this.send(ms + lengthMs, 0x80 | channel, key, 0);
    this.lastUntil(ms + lengthMs);
  }

  play(startMs: number, gateMs: number, wave: Wave | undefined, gain: number): void {
    if (!wave || gateMs <= 0) return;
    const lengthMs = Math.min(gateMs, (framesOf(wave) * 1000) / wave.sampleRate);
    if (this.samples.push({ wave, startMs, lengthMs, gain }) > MOST_WAVES_PLAYED) {
      throw new BadSound(`the SMAF file plays more than ${MOST_WAVES_PLAYED} waves`);
    }
    this.lastUntil(startMs + lengthMs);
  }

  /** Any of SMAF's channels may be drums. In MIDI that takes Roland's message, which counts the tenth channel first. */
  setDrums(ms: number, channel: number, isDrums: boolean): void {
    if (isDrums === this.drumChannels.has(channel)) return;
    this.drumChannels[isDrums ? "add" : "delete"](channel);
    const part = 0x10 | (channel === 9 ? 0 : channel < 9 ? channel + 1 : channel);
    const checksum = -(0x40 + part + 0x15 + Number(isDrums)) & 127;
    this.add(ms, [0xf0, 0x41, 0x10, 0x42, 0x12, 0x40, part, 0x15, Number(isDrums), checksum, 0xf7]);
  }

  private add(ms: number, message: number[]): void {
    if (this.messages.push({ seconds: ms / 1000, message }) > MOST_EVENTS) {
      throw new BadSound(`the SMAF file has more than ${MOST_EVENTS} events`);
    }
  }
}
