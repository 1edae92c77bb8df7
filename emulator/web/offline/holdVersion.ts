import { pageVersion } from "./pageVersion.ts";
import { cacheName } from "./protocol.ts";

/** Keeps the service worker from deleting this page's files, until the page is gone. */
export function holdVersion(): void {
  const name = cacheName(new URL(".", location.href).href, pageVersion());
  // Where locks are missing or denied, so are service workers.
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}
