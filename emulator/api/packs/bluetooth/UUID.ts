import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { NumberFormatException } from "../../../jvm/lang/errors.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Long } from "../../../jvm/runtime/longs.ts";

/** A short UUID stands for itself followed by this. */
const BASE = "00001000800000805F9B34FB";

export class UUID {
  /** In capitals, with no zeros in front. */
  private readonly digits: string;

  constructor(value: Long | string, isShort = true) {
    const text = typeof notNull(value, "the UUID") === "string" ? `${value}` : hexOf(value as Long);
    const most = isShort ? 8 : 32;
    if (text.length === 0 || text.length > most) throw new IllegalArgumentException(`a UUID has 1 to ${most} digits`);
    if (/[^\da-f]/i.test(text)) throw new NumberFormatException(`"${text}" is not hexadecimal`);
    this.digits = (isShort ? text + BASE : text).toUpperCase().replace(/^0+(?=.)/, "");
  }

  toString(): string {
    return this.digits;
  }

  equals(other: unknown): boolean {
    return other instanceof UUID && other.digits === this.digits;
  }

  hashCode(): number {
    return hashOfHex(this.digits);
  }
}

function hexOf(value: Long): string {
  if (value < 0 || value >= 2 ** 32) throw new IllegalArgumentException(`${value} is not a UUID of 32 bits`);
  return value.toString(16);
}

export const hashOfHex = (digits: string): number =>
  [...digits].reduce((hash, digit) => (Math.imul(hash, 31) + Number.parseInt(digit, 16)) | 0, 0);

declare({
  host: UUID,
  java: `class javax.bluetooth.UUID @api(jsr82)
    new(long)
    new(String, boolean)
    String toString()
    boolean equals(Object)
    int hashCode()`,
  saved: { version: 1, fields: { digits: "string" }, check: (uuid) => /^[\dA-F]{1,32}$/.test(`${uuid}`) },
});
