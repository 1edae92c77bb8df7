import { RuntimeException } from "../../../../jvm/lang/exceptions.ts";

const WIDEST_FIELD = 32;

/** Reads little-endian fields of any width, and never past the end. */
export class FileReader {
  private bit = 0;

  constructor(
    private readonly format: string,
    private readonly file: Uint8Array,
  ) {}

  /** In bytes. */
  get at(): number {
    return Math.ceil(this.bit / 8);
  }

  set at(byte: number) {
    this.bit = 8 * byte;
    this.need(0);
  }

  /** The specification names the one exception for every fault of a file. */
  refuse(fault: string): never {
    throw new RuntimeException(`the ${this.format} file ${fault}`);
  }

  expect(signature: string): void {
    if ([...signature].some((letter) => letter.charCodeAt(0) !== this.bits(8))) {
      this.refuse(`does not begin with "${signature}"`);
    }
  }

  within(value: number, least: number, most: number, name: string): number {
    if (value < least || value > most)
      this.refuse(`has ${value} as its ${name}, which is not from ${least} to ${most}`);
    return value;
  }

  bits(count: number): number {
    this.need(this.within(count, 0, WIDEST_FIELD, "bits in a field"));
    let value = 0;
    for (let done = 0; done < count; ) {
      const offset = this.bit & 7;
      const taken = Math.min(8 - offset, count - done);
      value |= ((this.file[this.bit >> 3] >> offset) & ((1 << taken) - 1)) << done;
      this.bit += taken;
      done += taken;
    }
    return value >>> 0;
  }

  signed(count: number): number {
    return (this.bits(count) << (32 - count)) >> (32 - count);
  }

  shorts(count: number): number[] {
    const values: number[] = [];
    while (values.length < count) values.push(this.signed(16));
    return values;
  }

  align(): void {
    this.bit = 8 * this.at;
  }

  private need(bits: number): void {
    if (this.bit + bits > 8 * this.file.length) this.refuse("is cut short");
  }
}
