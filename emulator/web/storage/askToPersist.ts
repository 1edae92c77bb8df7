let hasAsked = false;

/**
 * Asks the browser not to clear this site's data when it is short of room. Some browsers put the question to the user,
 * so it waits until there is something to keep. A Worker cannot ask, and another site's frame should not.
 */
export function askToPersist(): void {
  if (hasAsked || globalThis.top !== globalThis.window) return;
  hasAsked = true;
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}
