import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";

/** One `MIDlet-n` attribute. */
export interface MidletEntry {
  readonly name: string;
  readonly icon: string;
  readonly className: string;
}

const [LINE_FEED, RETURN, SPACE] = [0x0a, 0x0d, 0x20];
/** An indented attribute of MIDP's own is a slip of the editor, not a continuation. */
const INDENTED_ATTRIBUTE = /^\s*(MIDlet|MicroEdition)-[\w-]+\s*:/;

/** Reads the attributes of a JAD or a manifest. A line that starts with a space continues the one before. */
export function parseDescriptor(bytes: Uint8Array): Map<string, string> {
  const attributes = new Map<string, string>();
  const utf8 = getBOMEncoding(bytes)?.startsWith("utf-16") ? utf8fromStringLoose(legacyHookDecode(bytes)) : bytes;
  for (const line of legacyHookDecode(unwrap(utf8)).split(/[\r\n]/)) {
    const colon = line.indexOf(":");
    if (colon > 0) attributes.set(line.slice(0, colon).trim(), line.slice(colon + 1).trim());
  }
  return attributes;
}

/** Works on UTF-8, since a manifest's lines are wrapped by bytes, even inside a character. */
function unwrap(bytes: Uint8Array): Uint8Array {
  const joined = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const next = bytes[at] === RETURN && bytes[at + 1] === LINE_FEED ? at + 2 : at + 1;
    const isWrap = (bytes[at] === LINE_FEED || bytes[at] === RETURN) && bytes[next] === SPACE;
    if (isWrap && !INDENTED_ATTRIBUTE.test(String.fromCharCode(...bytes.subarray(next, next + 72)))) at = next;
    else joined[length++] = bytes[at];
  }
  return joined.subarray(0, length);
}

/** The MIDlets that the attributes list, in the order of their numbers. */
export function listedMidlets(attributes: ReadonlyMap<string, string>): MidletEntry[] {
  const numberOf = (key: string) => Number(key.slice("MIDlet-".length));
  return [...attributes]
    .filter(([key]) => /^MIDlet-\d+$/i.test(key))
    .sort(([a], [b]) => numberOf(a) - numberOf(b))
    .flatMap(([, value]) => {
      // From the end, since a name may hold a comma, and the icon is sometimes left out with its comma.
      const parts = value.replace(/[\s,]$/, "").split(",");
      const className = parts.length > 1 ? parts.pop()?.trim() : undefined;
      const icon = (parts.length > 1 && parts.pop()) || "";
      return className ? [{ name: parts.join(",").trim(), icon: icon.trim(), className }] : [];
    });
}

export const firstMidlet = (attributes: ReadonlyMap<string, string>) => listedMidlets(attributes).at(0);

/** The file name of a JAD's JAR: the last part of its URL. */
export function jarNameIn(attributes: ReadonlyMap<string, string>): string | undefined {
  const name = attributes.get("MIDlet-Jar-URL")?.split(/[?#]/)[0].split(/[/\\]/).pop();
  try {
    return name ? decodeURIComponent(name) : undefined;
  } catch {
    return name;
  }
}
