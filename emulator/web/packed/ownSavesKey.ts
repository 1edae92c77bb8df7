import { toHex } from "@exodus/bytes/hex.js";
import { packedSavesKey } from "../../suite/isPacked.ts";

/**
 * The key of a packed game's saves, which only the same file gets again. A checksum would not do, as a file can be made
 * to match one. Over plain HTTP a browser has no digest, and the key is then new each time.
 */
export async function ownSavesKeyOf(file: Uint8Array, attributes: ReadonlyMap<string, string>): Promise<string> {
  const digest = await (crypto as Partial<Crypto>).subtle?.digest("SHA-256", file as BufferSource);
  const mark = digest ? new Uint8Array(digest) : crypto.getRandomValues(new Uint8Array(32));
  return packedSavesKey(attributes.get("MIDlet-Vendor") ?? "", attributes.get("MIDlet-Name") ?? "", toHex(mark));
}
