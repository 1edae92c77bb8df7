import type { Outcome } from "../../kernel/Activity.ts";
import type { Kernel } from "../../kernel/Kernel.ts";
import type { Source } from "../../kernel/Source.ts";
import type { Api } from "./device/apis.ts";

/** An API or a level that a suite's code names, and not every phone has. */
export interface ApiUse {
  /** Fits into a sentence. */
  readonly title: string;
  /** Undefined if no profile can have it. */
  readonly api: Api | undefined;
  /** The classes and members that the code names. */
  readonly names: readonly string[];
  /** Each place that uses one of them. This reads every instruction. */
  places(): readonly Source[];
  /** Whether the code also asks for one of its classes with `Class.forName`. */
  readonly isProbed: boolean;
}

/** What class files show without being run. */
export interface CodeNeeds {
  readonly apis: readonly ApiUse[];
  /** The first class that uses float or double, if any does. */
  readonly floatingPoint: string | undefined;
  /** Each place that works with one. */
  floatingPointPlaces(): readonly Source[];
}

/** A method that has run on a phone, since its launch or since its state was restored. */
export interface MethodUse {
  readonly id: string;
  /** Where it begins. */
  readonly source: Source | undefined;
  /** The start of each straight run of its code that has been entered. */
  readonly blocks: readonly number[];
  /** In operations. It stops growing once the method is optimised, which only the busiest are. */
  readonly work: number;
}

/** Finds places in a suite's Java code. */
export interface Locator {
  /** The line that is running, if any is. This takes as long as an exception does. */
  here(): Source | undefined;
  /** Where an object's method begins, by its name and descriptor, if the suite has written it. */
  methodOf(object: object, key: string): Source | undefined;
  usedBy(phone: Kernel): MethodUse[];
  /** How many methods with code the MIDlet can lead to. */
  countMethods(): number;
}

/** A MIDlet ready to launch, with the descriptor and resources of its suite. */
export interface Suite {
  /** The descriptor's attributes. `MIDlet-Name` and `MIDlet-Vendor` decide whose record stores it opens. */
  readonly attributes: ReadonlyMap<string, string>;
  /** The key of its own record stores, for a suite that must not share them with another of its name and vendor. */
  readonly savesKey?: string;
  /** Resources by path, without a leading slash. */
  readonly resources: ReadonlyMap<string, Uint8Array>;
  /** The bytes that it takes as a JAR: an estimate, for a TypeScript suite. */
  readonly jarSize?: number;
  readonly needs?: CodeNeeds;
  readonly locator?: Locator;
  /** The pack of Chinese, Japanese and Korean glyphs, which a host adds before launch if the suite needs it. */
  readonly cjkGlyphs?: Uint8Array;
  /** Called once for each launch, on the phone's system thread. A JAR can be asked for another of its MIDlets. */
  createMIDlet(className?: string): Outcome;
}
