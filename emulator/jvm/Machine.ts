/** What a JavaScript engine takes, which for a small object is many times what a phone did. */
export const HOST_BYTES = { object: 64, slot: 8, array: 104, typedArray: 200, string: 32, char: 2 };

/** It is told before an allocation, and may throw `OutOfMemoryError`. */
export interface Allocator {
  take(hostBytes: number): void;
  /** The two halves of `take`, for generated code. */
  room: number;
  runShort(): void;
}

/** What the VM needs of the phone that it runs on. */
export interface Machine {
  readonly bytecodesPerMs: number;
  /** Multiplies the time that a hang takes to be called one, so that a slow phone gets as much work done first. */
  readonly patience?: number;
  /** A search or an edit pays for this many characters of a text, even if it ends sooner. */
  readonly wholeText: number;
  /** A restored phone has another. */
  memory(): Allocator;
  /** As the memory's `take`, for an array that takes `bytes` of the phone's own heap. */
  allocateArray(bytes: number, hostBytes?: number): void;
  /** Counts the fields of this object among the suite's statics. */
  addStatics(statics: object): void;
  has(api: string): boolean;
  /** Reports the use of what the phone lacks, and in strict mode throws. */
  reportMissing(api: string, title: string): void;
  /** A resource of the suite's, by its path from the root. */
  findResource(path: string): Uint8Array | undefined;
  isShowingScreen(): boolean;
  endHungMidlet(): void;
}
