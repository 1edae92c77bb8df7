import { hexChecksum } from "../../kernel/bytes.ts";

/** Sixteen hexadecimal digits that tell one text, or one file, from another. */
export function stampOf(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return hexChecksum(bytes) + hexChecksum(bytes.toReversed());
}
