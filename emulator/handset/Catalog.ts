export interface CatalogEntry {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** A PNG, in base64. */
  readonly icon: string | null;
}

/** The suites that a site offers: what `suites/index.json` holds. */
export interface Catalog {
  readonly suites: readonly CatalogEntry[];
  /** The suite to open with, instead of the games menu. */
  readonly start?: string;
  /** Whether `suites/changes` announces edits to that suite. */
  readonly watch?: boolean;
}
