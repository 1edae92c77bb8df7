/** Why a file was left out. */
export type Skip = "refused" | "lone-jad" | "duplicate" | "other" | "junk";

export interface Skipped {
  readonly path: string;
  readonly why: Skip;
  /** A sentence, where `why` does not say all. */
  readonly detail?: string;
}

export interface Progress {
  readonly done: number;
  /** Grows as archives are opened. It is 0 while folders are still being listed. */
  readonly total: number;
  readonly path: string;
}

/** What came of a folder, an archive or several files. */
export interface Report {
  readonly added: number;
  readonly skipped: readonly Skipped[];
  /** If it ended early: how many games and archives were never tried, and what failed, unless it was cancelled. */
  readonly stopped?: { readonly left: number; readonly cause?: string };
}
