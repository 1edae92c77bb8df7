/** What the build tells the service worker. */
export interface Release {
  version: string;
  /** By its path in the site, each file's hash in the form of `integrity`. */
  files: Record<string, string>;
}

export const SERVICE_WORKER = "sw.js";

/** The header or query parameter in which a page names its version, for a file whose own name does not tell it. */
export const VERSION_FIELD = "candybar-version";

/** Of a version's cache, and of the lock that its pages hold. A URL has no space, so no site's is a prefix of another's. */
export const cacheName = (site: string, version: string) => `candybar ${site} ${version}`;
