/** Reads on through a chunk. Bytes past its end count as zero, so a cut-off file needs no special care. */
export class Reader {
  at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get hasMore(): boolean {
    return this.at < this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  take(count: number): Uint8Array {
    this.skip(count);
    return this.bytes.subarray(this.at - count, this.at);
  }

  skip(count: number): void {
    this.at += count;
  }

  /** MIDI's number of up to four bytes. */
  mobileNumber(): number {
    let value = 0;
    for (let size = 0, byte = 128; size < 4 && byte & 128; size++) {
      byte = this.byte();
      value = value * 128 + (byte & 127);
    }
    return value;
  }

  /** A second byte carries on from where one byte ends. */
  handyNumber(): number {
    const first = this.byte();
    return first < 128 ? first : (first - 127) * 128 + this.byte();
  }
}
