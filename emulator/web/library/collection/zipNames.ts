/** The upper half of code page 437, which the ZIP format prescribes. */
const DOS_LATIN =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** Windows wrote names in its own code page, and did not say which. The first in which a name reads as words is taken. */
const GUESSES: readonly [encoding: string, isLikely: (name: string) => boolean][] = [
  ["utf-8", () => true],
  ["shift_jis", (name) => /[ぁ-ヶー]{2}/.test(name)],
  ["ibm866", (name) => /^[ -~А-яЁё№]*$/.test(name) && /[А-я]{2}/.test(name) && !/[a-z][А-я]+[a-z]/i.test(name)],
  ["gbk", (name) => /[一-龥]{2}/.test(name)],
];

/** The path of a file in a ZIP archive, with `/` between its folders. */
export function decodeZipName(bytes: Uint8Array): string {
  return guess(bytes).replaceAll("\\", "/");
}

function guess(bytes: Uint8Array): string {
  for (const [encoding, isLikely] of GUESSES) {
    const name = new TextDecoder(encoding).decode(bytes);
    if (!name.includes("\ufffd") && isLikely(name)) return name;
  }
  return Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : DOS_LATIN[byte - 0x80])).join("");
}
