// Java's own UTF-8, for class files and writeUTF: NUL takes two bytes, and each half of a surrogate pair three.

/** How many characters may be passed as arguments at once. */
const CHUNK = 1024;

export function encodeModifiedUtf8(text: string): Int8Array {
  const bytes: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char > 0 && char < 0x80) bytes.push(char);
    else if (char < 0x800) bytes.push(0xc0 | (char >> 6), 0x80 | (char & 0x3f));
    else bytes.push(0xe0 | (char >> 12), 0x80 | ((char >> 6) & 0x3f), 0x80 | (char & 0x3f));
  }
  return new Int8Array(bytes);
}

export function decodeModifiedUtf8(
  bytes: Int8Array | Uint8Array,
  Malformed: new (message: string) => Error,
  start = 0,
  end = bytes.length,
): string {
  const chars: number[] = [];
  for (let at = start; at < end; ) {
    const lead = bytes[at++] & 0xff;
    if (lead < 0x80) {
      chars.push(lead);
      continue;
    }
    const following = lead >> 5 === 0b110 ? 1 : lead >> 4 === 0b1110 ? 2 : -1;
    let char = lead & (0x3f >> following);
    for (let count = 0; count !== following; count++) {
      if (following < 0 || at === end || (bytes[at] & 0xc0) !== 0x80)
        throw new Malformed(`malformed input at byte ${at - start}`);
      char = (char << 6) | (bytes[at++] & 0x3f);
    }
    chars.push(char);
  }
  let text = "";
  for (let at = 0; at < chars.length; at += CHUNK) text += String.fromCharCode(...chars.slice(at, at + CHUNK));
  return text;
}
