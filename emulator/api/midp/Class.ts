import { notNull } from "../../jvm/lang/notNull.ts";
import { ByteArrayInputStream } from "../cldc/io/ByteArrayInputStream.ts";
import type { InputStream } from "../cldc/io/InputStream.ts";
import { Phone } from "./Phone.ts";
import { findResource } from "./resources.ts";

/** Java's `getClass().getResourceAsStream(name)`. A TypeScript class has no package, so here it is static. */
export class Class {
  /** Null if the suite has no such resource. One `read` fills all that it is asked to. */
  static getResourceAsStream(name: string): InputStream | null {
    const bytes = findResource(Phone.current(), notNull(name, "the name"));
    return bytes ? new ByteArrayInputStream(bytes) : null;
  }
}
