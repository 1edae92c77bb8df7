// Writes M3G files by hand. Everything is an array of bytes.

import { zlibSync } from "fflate";

const bytesOf = (Type, values) => [...new Uint8Array(Type.from(values).buffer)];
export const ints = (...values) => bytesOf(Int32Array, values);
export const floats = (...values) => bytesOf(Float32Array, values);
export const list = (...values) => ints(values.length, ...values);

function adler(bytes) {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return (high << 16) | low;
}

export function section(stored, scheme = 0, length = stored.length) {
  const bytes = [scheme, ...ints(stored.length + 13, length), ...stored];
  return [...bytes, ...ints(adler(bytes))];
}

export const chunk = (type, ...parts) => [type, ...ints(parts.flat().length), ...parts.flat()];

export function fileWith(body, overstated = 0) {
  const header = section(chunk(0, [1, 0, 0], ints(42 + body.length + overstated, 0), [0]));
  return Uint8Array.from([0xab, 0x4a, 0x53, 0x52, 0x31, 0x38, 0x34, 0xbb, 13, 10, 26, 10, ...header, ...body]);
}

export const fileOf = (...chunks) => fileWith(section(chunks.flat()));

export const packedFileOf = (...chunks) =>
  fileWith(section(zlibSync(Uint8Array.from(chunks.flat())), 1, chunks.flat().length));

export const plain = (id = 0, ...tracks) => [...ints(id), ...list(...tracks), ...ints(0)];
export const node = (id = 0, ...tracks) => [...plain(id, ...tracks), 0, 0, 1, 1, 255, ...ints(-1), 0];
export const group = (...children) => chunk(9, node(), list(...children));
export const reference = (name) => chunk(0xff, [...new TextEncoder().encode(name), 0]);
export const TAGGED = chunk(8, ints(0, 0, 1, 5, 2), [1, 200], [160, 165, 168, 0, 0, 0]);

const PARTS = ints(7, 1, 8, 15);

/** One object of each type, with its index as its user ID. The first has index 2. */
export const EVERYTHING = [
  chunk(1, plain(2), floats(1, 1), ints(0, 0), floats(0), ints(0)),
  chunk(19, plain(3), [176, 192, 1], ints(100, 0, 1, 1, 2), floats(1, 2), ints(0), [0], ints(100), [255]),
  chunk(2, plain(4), ints(3, 2, 265)),
  chunk(20, plain(5), [1, 3, 1, 3, 0], [255, 255, 0, 4, 0, 0, 252, 4, 0]),
  chunk(10, plain(6), [99, 0], ints(1, 1, 6), [0, 0, 0, 0, 255, 0], ints(1), [1]),
  chunk(21, plain(7), [255, 255, 255, 255], ints(5), floats(0, 0, 0, 1), ints(0, 0, 1, 5), floats(0, 0, 0, 1)),
  chunk(11, plain(8), [129], ints(3), [0, 1, 2], list(3)),
  chunk(6, plain(9), [1, 1, 1, 1, 68, 51], floats(0, 0)),
  chunk(7, plain(10), [0, 0, 255, 80], floats(0)),
  chunk(8, plain(11), [162, 165, 168, 0, 0, 0]),
  chunk(13, plain(12), [0, 0, 0], [0, 0, 0, 255], [255, 255, 255], [0, 0, 0], floats(1), [0]),
  chunk(17, plain(13), [0, 0], ints(6), [0, 0, 0, 227, 241, 241, 208, 210]),
  chunk(9, node(14), list()),
  chunk(3, plain(15), [255], ints(9, 10, 11, 12), list(13)),
  chunk(14, node(16), PARTS),
  chunk(15, node(17), PARTS, ints(1, 7), floats(0.5)),
  chunk(16, node(18), PARTS, ints(14, 1, 14, 0, 3, 1)),
  chunk(18, node(19), ints(6, 15), [1], ints(0, 0, 1, 1)),
  chunk(12, node(20, 4), floats(1, 0, 0), [255, 255, 255, 129], floats(1, 45, 0)),
  chunk(5, node(21), [49], floats(2, 1, -1, 1)),
  chunk(4, plain(22), [255, 0, 0, 255], ints(0), [32, 32], ints(0, 0, 0, 0), [1, 1]),
  chunk(22, node(23), list(16, 17, 18, 19, 20, 21), ints(21, 22)),
];
