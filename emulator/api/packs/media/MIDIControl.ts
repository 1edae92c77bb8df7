import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { Control } from "../../midp/media/Control.ts";
import { MediaException } from "../../midp/media/MediaException.ts";
import { Player } from "../../midp/media/Player.ts";
import { checkRange } from "../common/effects.ts";
import { BANK, CONTROL_CHANGE, type Keyboard, NOTE_ON, PROGRAM_CHANGE, SUB_BANK, VOLUME } from "./Keyboard.ts";

const [EXCLUSIVE, END_OF_EXCLUSIVE] = [0xf0, 0xf7];
const MOST_BYTES_SENT = 1024;

export class MIDIControl extends Control {
  static readonly NOTE_ON = NOTE_ON;
  static readonly CONTROL_CHANGE = CONTROL_CHANGE;

  constructor(
    private readonly player: Player,
    readonly keyboard: Keyboard,
  ) {
    super();
  }

  isBankQuerySupported(): boolean {
    return false;
  }

  refuseQuery(): never {
    this.requirePrefetched();
    throw new MediaException("banks cannot be queried");
  }

  getChannelVolume(channel: number): number {
    this.requirePrefetched();
    return this.keyboard.volumeOf(checkChannel(channel));
  }

  setChannelVolume(channel: number, volume: number): void {
    this.shortMidiEvent(CONTROL_CHANGE | checkChannel(channel), VOLUME, volume);
  }

  setProgram(channel: number, bank: number, program: number): void {
    const number = Math.max(0, checkRange(bank, -1, 16_383, "the bank"));
    checkRange(program, 0, 127, "the program");
    this.shortMidiEvent(CONTROL_CHANGE | checkChannel(channel), BANK, number >> 7);
    this.shortMidiEvent(CONTROL_CHANGE | channel, SUB_BANK, number & 127);
    this.shortMidiEvent(PROGRAM_CHANGE | channel, program, 0);
  }

  shortMidiEvent(type: number, data1: number, data2: number): void {
    this.requirePrefetched();
    if (type === EXCLUSIVE || type === END_OF_EXCLUSIVE) throw new IllegalArgumentException("use longMidiEvent");
    checkRange(type, 0x80, 0xff, "the type");
    this.keyboard.send(type, checkRange(data1, 0, 127, "data1"), checkRange(data2, 0, 127, "data2"));
  }

  /** Plays the short messages among the bytes, and passes over the rest. */
  longMidiEvent(data: ByteArray | null, offset: number, length: number): number {
    this.requirePrefetched();
    if (!data || offset < 0 || length < 0 || offset + length > data.length) {
      throw new IllegalArgumentException("the bytes are not within the array");
    }
    const sent = Uint8Array.from(data.slice(offset, offset + Math.min(length, MOST_BYTES_SENT)));
    let status = EXCLUSIVE;
    const values: number[] = [];
    for (const byte of sent) {
      if (byte >= 0x80) {
        status = byte;
        values.length = 0;
      } else if (status < EXCLUSIVE && values.push(byte) === ((status & 0xe0) === PROGRAM_CHANGE ? 1 : 2)) {
        const [first, second = 0] = values.splice(0);
        this.keyboard.send(status, first, second);
      }
    }
    return sent.length;
  }

  private requirePrefetched(): void {
    if (this.player.getState() < Player.PREFETCHED) throw new IllegalStateException("the player is not prefetched");
  }
}

const checkChannel = (channel: number) => checkRange(channel, 0, 15, "the channel");

const QUERIES = [
  "int[] getProgram(int) throws MediaException",
  "int[] getBankList(boolean) throws MediaException",
  "int[] getProgramList(int) throws MediaException",
  "String getProgramName(int, int) throws MediaException",
  "String getKeyName(int, int, int) throws MediaException",
];

declare({
  host: MIDIControl,
  java: `interface javax.microedition.media.control.MIDIControl extends Control @api(jsr135)
    boolean isBankQuerySupported()
    int getChannelVolume(int) @clock
    void setChannelVolume(int, int) @clock
    void setProgram(int, int, int) @clock
    void shortMidiEvent(int, int, int) @clock
    int longMidiEvent(byte[], int, int) @clock
    ${QUERIES.join("\n")}`,
});

declare({
  host: MIDIControl,
  java: "private class candybar.media.PhoneMIDIControl implements MIDIControl",
  natives: Object.fromEntries(QUERIES.map((line) => [line, (self: MIDIControl) => self.refuseQuery()])),
  saved: { version: 1, fields: { player: "Player", keyboard: "MidiKeyboard" } },
});
