import { Sequence, type Timing } from "./Sequence.ts";
import { CONTROLLERS, type Song } from "./Song.ts";
import type { Wave } from "./Wave.ts";

const [BANK, SUB_BANK] = [0, 32];
const DRUM_BANK = 0x7d;

/** In the drum bank, the keys on either side of the kit are the stream waves. */
const waveNumberOf = (key: number) => (key <= 12 ? key + 1 : key >= 92 ? key - 78 : undefined);

/** The Mobile format of Yamaha's MA-3 and MA-5 chips: MIDI, but that a note comes with its length. */
export class MobileScore extends Sequence {
  private readonly parts = Array.from({ length: 16 }, (_, channel) => ({
    isDrums: channel === 9,
    velocity: 64,
    volume: 100,
  }));

  constructor(
    song: Song,
    bytes: Uint8Array,
    timing: Timing,
    private readonly waves: ReadonlyMap<number, Wave>,
  ) {
    super(song, bytes, timing);
  }

  protected number(): number {
    return this.reader.mobileNumber();
  }

  protected event(): "end" | undefined {
    const { reader, song, now } = this;
    const status = reader.byte();
    const [kind, channel] = [status >> 4, status & 15];
    if (status === 0xff) return reader.byte() === 0x2f ? "end" : undefined;
    if (status === 0xf0) reader.skip(this.number());
    else if (kind === 0x8 || kind === 0x9) this.strike(channel, reader.byte(), kind === 0x9);
    else if (kind === 0xb) this.control(channel, reader.byte(), reader.byte());
    else if (kind === 0xe) song.send(now, status, reader.byte(), reader.byte());
    else if (kind === 0xc) {
      const program = reader.byte();
      song.send(now, status, this.parts[channel].isDrums ? 0 : program);
    } else if (kind === 0xa) reader.skip(2);
    else if (kind === 0xd) reader.skip(1);
    else if (kind < 0x8) return "end";
  }

  private strike(channel: number, key: number, hasVelocity: boolean): void {
    const part = this.parts[channel];
    if (hasVelocity) part.velocity = this.reader.byte() & 127;
    const ms = this.gate();
    const number = part.isDrums ? waveNumberOf(key) : undefined;
    if (number === undefined) this.song.note(this.now, ms, channel, key, part.velocity);
    else this.song.play(this.now, ms, this.waves.get(number), (part.velocity * part.volume) / (127 * 127));
  }

  private control(channel: number, controller: number, value: number): void {
    const part = this.parts[channel];
    if (controller === CONTROLLERS.volume) part.volume = value & 127;
    if (controller === BANK) {
      part.isDrums = value === DRUM_BANK || (value === 0 && channel === 9);
      this.song.setDrums(this.now, channel, part.isDrums);
    } else if (controller !== SUB_BANK) this.song.send(this.now, 0xb0 | channel, controller, value);
  }
}
