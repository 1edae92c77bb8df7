// The HandyPhone format of Yamaha's MA-1 and MA-2 chips, with four channels to a track.

import { Sequence, type Timing } from "./Sequence.ts";
import { CONTROLLERS, type Song } from "./Song.ts";
import type { Wave } from "./Wave.ts";

const [PROGRAM, BANK, OCTAVE, MODULATION, BEND, PHRASE_EXPRESSION, VOLUME, PAN, EXPRESSION] = [
  0, 1, 2, 3, 4, 6, 7, 10, 11,
];
const CONTROLLER_OF: Record<number, number | undefined> = {
  [MODULATION]: CONTROLLERS.modulation,
  [PHRASE_EXPRESSION]: CONTROLLERS.expression,
  [VOLUME]: CONTROLLERS.volume,
  [PAN]: CONTROLLERS.pan,
  [EXPRESSION]: CONTROLLERS.expression,
};
const SHORT_MODULATIONS = [0, 0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 96, 112, 127, 127];
/** The format has none. */
const VELOCITY = 100;
const LOWEST_C = 36;
/** What the registers hold for 440 Hz. */
const PITCH_OF_A = 9280;

abstract class HandySequence extends Sequence {
  protected number(): number {
    return this.reader.handyNumber();
  }

  protected event(): "end" | undefined {
    const { reader } = this;
    const first = reader.byte();
    if (first === 0xff) {
      if (reader.byte() === 0xf0) this.exclusive(reader.take(reader.byte()));
    } else if (first !== 0) {
      this.strike(first >> 6, first & 63, this.gate());
    } else {
      const second = reader.byte();
      if (second === 0) return reader.byte() === 0 ? "end" : undefined;
      const [channel, form, low] = [second >> 6, (second >> 4) & 3, second & 15];
      if (form === 3) this.control(channel, low, reader.byte());
      else if (form === 2) this.control(channel, MODULATION, SHORT_MODULATIONS[low]);
      else if (form === 1) this.control(channel, BEND, low * 8);
      else this.control(channel, EXPRESSION, low <= 1 ? 0 : Math.min(low * 8 + 15, 127));
    }
  }

  protected exclusive(_message: Uint8Array): void {}

  protected abstract strike(channel: number, code: number, ms: number): void;

  protected abstract control(channel: number, kind: number, value: number): void;
}

export class HandyScore extends HandySequence {
  private readonly parts = Array.from({ length: 4 }, () => ({ program: 0, isDrums: false, octave: 0, lowPitch: 0 }));
  /** The keys that writes to the chip's registers hold down, by channel. */
  private readonly held = new Map<number, { key: number; since: number }>();

  /** A phrase lists its `voices`, as General MIDI programs, and chooses among those. */
  constructor(
    song: Song,
    bytes: Uint8Array,
    timing: Timing,
    private readonly firstChannel: number,
    private readonly voices?: readonly number[],
  ) {
    super(song, bytes, timing);
    for (let channel = 0; channel < 4; channel++) {
      this.control(channel, BANK, 0);
      this.control(channel, PROGRAM, 0);
    }
  }

  read(): void {
    super.read();
    for (const channel of this.held.keys()) this.hold(channel, undefined);
  }

  /**
   * Sound effects write to the FM chip's registers, which are laid out as in Yamaha's OPL: one for a channel's low eight
   * bits of pitch, and one for its key, its octave and two bits more.
   */
  protected exclusive([maker, model, command, register, value]: Uint8Array): void {
    if (maker !== 0x43 || model !== 3 || command !== 0x90) return;
    const [kind, channel] = [register & 0xfc, register & 3];
    if (kind === 0xb0) this.parts[channel].lowPitch = value;
    if (kind !== 0xc0) return;
    const pitch = (((value & 3) << 8) | this.parts[channel].lowPitch) << ((value >> 2) & 7);
    this.hold(channel, value & 0x20 && pitch > 0 ? Math.round(69 + 12 * Math.log2(pitch / PITCH_OF_A)) : undefined);
  }

  private hold(channel: number, key: number | undefined): void {
    const last = this.held.get(channel);
    if (last?.key === key) return;
    if (last) this.song.note(last.since, this.now - last.since, this.firstChannel + channel, last.key, VELOCITY);
    if (key === undefined) this.held.delete(channel);
    else this.held.set(channel, { key, since: this.now });
  }

  /** In a drum bank, the program is the drum. */
  protected strike(channel: number, code: number, ms: number): void {
    const { program, isDrums, octave } = this.parts[channel];
    const key = isDrums ? program : LOWEST_C + 12 * ((code >> 4) + octave) + (code & 15);
    this.song.note(this.now, ms, this.firstChannel + channel, key, VELOCITY);
  }

  protected control(channel: number, kind: number, value: number): void {
    const { song, now } = this;
    const [part, midiChannel, controller] = [this.parts[channel], this.firstChannel + channel, CONTROLLER_OF[kind]];
    if (controller) song.send(now, 0xb0 | midiChannel, controller, value);
    else if (kind === BEND) song.send(now, 0xe0 | midiChannel, 0, value);
    else if (kind === OCTAVE) part.octave = value & 128 ? -(value & 127) : value;
    else if (kind === BANK) {
      part.isDrums = value >= 128;
      song.setDrums(now, midiChannel, part.isDrums);
    } else if (kind === PROGRAM) {
      part.program = this.voices?.[value] ?? value;
      song.send(now, 0xc0 | midiChannel, part.isDrums ? 0 : part.program);
    }
  }
}

/** A PCM track, whose notes are the numbers of its waves. */
export class HandyWaves extends HandySequence {
  private readonly volumes = [127, 127, 127, 127];

  constructor(
    song: Song,
    bytes: Uint8Array,
    timing: Timing,
    private readonly waves: ReadonlyMap<number, Wave>,
  ) {
    super(song, bytes, timing);
  }

  protected strike(channel: number, code: number, ms: number): void {
    const level = this.volumes[channel] / 127;
    this.song.play(this.now, ms, this.waves.get(code), level * level);
  }

  protected control(channel: number, kind: number, value: number): void {
    if (kind === VOLUME) this.volumes[channel] = value & 127;
  }
}
