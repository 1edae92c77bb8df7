import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { Files } from "../editor/Files.ts";
import { checkFiles, MOST_KB } from "./checkFiles.ts";

const START = "#code=";
const VERSION = "1";
/** In characters. Browsers take more, but mail and chat programs cut a longer link short. */
const LONGEST = 32_000;
const MOST_UNPACKED_BYTES = 2 * MOST_KB * 1024;

export const carriesCode = (fragment: string) => fragment.startsWith(START);

/** The fragment of a link that carries the files. A browser never sends that part to a server. */
export function packFragment(files: Files): string {
  checkFiles(files);
  const fragment = `${START}${VERSION}.${toBase64url(deflateSync(strToU8(JSON.stringify(files))))}`;
  if (fragment.length <= LONGEST) return fragment;
  const [length, limit] = [fragment.length, LONGEST].map((count) => count.toLocaleString("en"));
  throw new Error(`It would have ${length} characters, and the limit is ${limit}. Remove a resource, or use Download.`);
}

/** Throws an `Error` that says what is wrong with the link. */
export function unpackFragment(fragment: string): Files {
  if (fragment.length > LONGEST) throw new Error("It is longer than any link that Candybar makes.");
  const [, version = VERSION, data = ""] = /^#code=(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (version !== VERSION) throw new Error("It is from a newer Candybar.");
  const files = inflate(data);
  if (!files) throw new Error("It is damaged, or was cut short on its way. Ask for it again.");
  checkFiles(files);
  return files;
}

function inflate(data: string): Files | undefined {
  try {
    // What does not fit is dropped, so a short link cannot fill the memory.
    const json = inflateSync(fromBase64url(data), { out: new Uint8Array(MOST_UNPACKED_BYTES) });
    return v.parse(v.record(v.string(), v.string()), JSON.parse(strFromU8(json)));
  } catch {
    return undefined;
  }
}
