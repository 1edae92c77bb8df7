export interface CatalogEntry {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** A PNG, in base64. */
  readonly icon: string | null;
  /** Whether it is a JAR. A site serves one at most, as `suites/local.jar` and perhaps `suites/local.jad`. */
  readonly jar?: boolean;
  /** The optional API that a phone must have for its menu to list it. */
  readonly api?: string;
  /** The MIDlets of a suite that has several, each with an id of its own. */
  readonly midlets?: readonly CatalogEntry[];
}

/** The suites that a site offers: what `suites/index.json` holds. */
export interface Catalog {
  readonly suites: readonly CatalogEntry[];
  /** The suite to open with, instead of the games menu. */
  readonly start?: string;
  /** Whether `suites/changes` announces edits to that suite. */
  readonly watch?: boolean;
  /** Whether that suite is a JAR made from sources, so that its entry and its files change with each edit. */
  readonly rebuilds?: boolean;
}
