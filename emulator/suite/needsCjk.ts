import { utf8toStringLoose } from "@exodus/bytes/utf8.js";
import type { Suite } from "../api/midp/Suite.ts";

/** `true` or `false` in a descriptor overrules what the suite's text suggests. */
const ATTRIBUTE = "Candybar-CJK";

const CJK = /[\u2e80-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff01-\uffe6]/;
/** Binary data holds a lone character by chance, but hardly ever three in a row. */
const CJK_WORD = new RegExp(`${CJK.source}{3}`);
const ESCAPE = /\\u\{?([\da-f]{4})/gi;
/** Text in these encodings is hard to tell from binary data, but the code that reads it names them. */
const CJK_ENCODING =
  /\b(gbk|gb[-_]?(2312|18030)|big[-_]?5|shift[-_]?jis|sjis|euc[-_]?(jp|kr|cn)|ks_?c[-_]?5601|(ms|cp|windows-)9(32|36|49|50)|windows-31j|ms_kanji)\b/i;

/**
 * Whether a suite gets Chinese, Japanese and Korean glyphs. The answer depends on the suite alone, so a run is the same
 * in every host. `code` is its text: the modules of a TypeScript suite, or the string constants of class files.
 */
export function needsCjk(
  { attributes, resources }: Pick<Suite, "attributes" | "resources">,
  code: readonly string[],
): boolean {
  const forced = attributes.get(ATTRIBUTE)?.trim().toLowerCase();
  if (forced === "true" || forced === "false") return forced === "true";
  return (
    [...code, ...attributes.values()].some((text) => hasCjk(text) || CJK_ENCODING.test(text)) ||
    [...resources.values()].some(resourceHasCjk)
  );
}

const hasCjk = (text: string) =>
  CJK.test(text.replace(ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))));

function resourceHasCjk(bytes: Uint8Array): boolean {
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfeff || mark === 0xfffe) {
    const utf16 = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 2; at + 1 < bytes.length; at += 2) {
      if (CJK.test(String.fromCharCode(utf16.getUint16(at, mark === 0xfffe)))) return true;
    }
    return false;
  }
  const text = utf8toStringLoose(bytes);
  return text.includes("\ufffd") ? CJK_WORD.test(text) || isGbkText(bytes) : hasCjk(text);
}

/** A game for Chinese phones reads GBK without naming it. Such a file is ASCII and pairs, most of them common hanzi. */
function isGbkText(bytes: Uint8Array): boolean {
  let [pairs, hanzi] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const lead = bytes[at];
    if (lead < 0x09) return false;
    if (lead < 0x80) continue;
    const trail = bytes[++at];
    if (!(trail >= 0x40)) return false;
    pairs++;
    if (lead >= 0xb0 && lead <= 0xd7 && trail >= 0xa1) hanzi++;
  }
  return hanzi >= 2 && hanzi * 2 > pairs;
}
