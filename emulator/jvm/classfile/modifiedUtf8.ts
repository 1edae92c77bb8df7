// Java's own UTF-8, for class files and writeUTF: NUL takes two bytes, and each half of a surrogate pair three.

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

export function decodeModifiedUtf8(bytes: Int8Array | Uint8Array, Malformed: new (message: string) => Error): string {
  let text = "";
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes[at++] & 0xff;
    const following = lead < 0x80 ? 0 : lead >> 5 === 0b110 ? 1 : lead >> 4 === 0b1110 ? 2 : -1;
    let char = following > 0 ? lead & (0x3f >> following) : lead;
    for (let count = 0; count !== following; count++) {
      if (following < 0 || (bytes[at] & 0xc0) !== 0x80) throw new Malformed(`malformed input at byte ${at}`);
      char = (char << 6) | (bytes[at++] & 0x3f);
    }
    text += String.fromCharCode(char);
  }
  return text;
}
