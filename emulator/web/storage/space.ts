/** The name that `candybar site` gave this site, which may be empty. A full Candybar has none. */
export const PUBLISHED_AS = globalThis.document?.documentElement?.dataset.published;

/**
 * What keeps a published site's data apart from all else on its origin: its name, or else its folder. A Worker is told
 * by being named after it.
 */
export const SPACE: string = globalThis.document ? spaceOfPage() : (globalThis.self?.name ?? "");

function spaceOfPage(): string {
  if (PUBLISHED_AS === undefined) return "";
  return `published ${encodeURIComponent(PUBLISHED_AS || location.pathname.replace(/[^/]*$/, ""))} `;
}
