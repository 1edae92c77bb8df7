import type { CatalogEntry } from "./Catalog.ts";

/** A game of a published site. Its file is `suites/ID.json`, or that which `files` names. */
export interface PublishedGame extends CatalogEntry {
  readonly vendor: string;
  /** The id of its handset. */
  readonly device: string;
  /** The names in `suites/` of a JAR and its JAD, or of a packed game. */
  readonly files?: { readonly jar: string; readonly jad?: string };
  readonly savesKey?: string;
}

/** What `suites/index.json` holds in a site that `candybar site` wrote. */
export interface Publication<Profile> {
  readonly description: string;
  readonly suites: readonly PublishedGame[];
  /** The first is that of the menu, and of every game that has no `files`. */
  readonly profiles: readonly Profile[];
}
