import { BadSound } from "../probe/BadSound.ts";
import { bigEndian } from "../probe/bytes.ts";

const MOST_BYTES = 1 << 20;
/** A tree of 256 leaves has no more. */
const MOST_FORKS = 255;

type Tree = number | [Tree, Tree];

/** A compressed sequence is its size, a Huffman tree in prefix order, and then the codes. */
export function expand(packed: Uint8Array): Uint8Array {
  const size = bigEndian(packed, 0, 4);
  if (size > MOST_BYTES) throw new BadSound("the SMAF file's sequence expands to more than 1 MB");
  let at = 32;
  let forks = 0;
  const bit = () => (packed[at >> 3] >> (7 - (at++ & 7))) & 1;
  const readTree = (): Tree => {
    if (!bit()) return Array.from({ length: 8 }, bit).reduce((byte, next) => byte * 2 + next);
    if (++forks > MOST_FORKS) throw new BadSound("the SMAF file's compression is damaged");
    return [readTree(), readTree()];
  };
  const root = readTree();
  const bytes = new Uint8Array(size);
  let length = 0;
  while (length < size && at < packed.length * 8) {
    let node = root;
    while (typeof node !== "number") node = node[bit()];
    bytes[length++] = node;
  }
  return bytes.subarray(0, length);
}
