import type { Outcome } from "../kernel/Activity.ts";

/** A MIDlet ready to launch, with the descriptor and resources of its suite. */
export interface Suite {
  /** The descriptor's attributes. `MIDlet-Name` and `MIDlet-Vendor` decide whose record stores it opens. */
  readonly attributes: ReadonlyMap<string, string>;
  /** Resources by path, without a leading slash. */
  readonly resources: ReadonlyMap<string, Uint8Array>;
  /** The bytes that it takes as a JAR: an estimate, for a TypeScript suite. */
  readonly jarSize?: number;
  /** The pack of Chinese, Japanese and Korean glyphs, which a host adds before launch if the suite needs it. */
  readonly cjkGlyphs?: Uint8Array;
  /** Called once for each launch, on the phone's system thread. A Java constructor can block. */
  createMIDlet(): Outcome;
}
