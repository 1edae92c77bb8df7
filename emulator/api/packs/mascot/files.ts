import { RuntimeException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { charge } from "../../../kernel/work.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { HEAP } from "../../midp/Heap.ts";
import { Phone } from "../../midp/Phone.ts";
import { findResource } from "../../midp/resources.ts";

const LARGEST_FILE = 2 ** 21;

/** A file's bytes, or the name of a resource. */
export type FileSource = ByteArray | string;

/** A copy, since games read one file after another into the same array. It counts against the heap. */
export function fileOf(source: FileSource): Uint8Array {
  notNull(source, "the data");
  const bytes = typeof source === "string" ? findResource(Phone.current(), source) : source;
  if (!bytes) throw new IOException(`there is no resource "${source}"`);
  if (bytes.length > LARGEST_FILE) {
    throw new RuntimeException(`the file has ${bytes.length} bytes, and the limit is ${LARGEST_FILE}`);
  }
  charge("byte", bytes.length);
  HEAP.current().allocateArray(bytes.length);
  return new Uint8Array(bytes);
}
