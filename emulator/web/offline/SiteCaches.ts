import { cacheName, type Release } from "./protocol.ts";

/** Of a browser's six connections to a host, this leaves two to the game. */
const FILES_AT_ONCE = 4;

/** The caches of one copy of the site: that of `release`, and those of older versions that are still open. */
export class SiteCaches {
  readonly #name: string;

  constructor(
    private readonly site: string,
    private readonly release: Release,
  ) {
    this.#name = cacheName(site, release.version);
  }

  find(path: string, version: string): Promise<Response | undefined> {
    return this.#findIn(cacheName(this.site, version), path);
  }

  /** An asset is named after its content, so any version's copy will do. */
  async findAsset(path: string): Promise<Response | undefined> {
    for (const name of await this.#names()) {
      const response = await this.#findIn(name, path);
      if (response) return response;
    }
    return undefined;
  }

  /** Downloads what the release still lacks. */
  async fill(): Promise<void> {
    await navigator.locks.request(this.#name, { mode: "shared" }, async () => {
      const cache = await caches.open(this.#name);
      const held = new Set((await cache.keys()).map(({ url }) => url));
      const lacking = Object.keys(this.release.files).filter((path) => !held.has(new URL(this.site + path).href));
      const hasOlder = (await this.#names()).length > 1;
      while (lacking.length > 0) {
        const stored = lacking.splice(0, FILES_AT_ONCE).map(async (path) => {
          const kept = hasOlder && path.startsWith("assets/") ? await this.findAsset(path) : undefined;
          await cache.put(this.site + path, kept ?? (await this.#download(path)));
        });
        await Promise.all(stored);
      }
    });
  }

  /** Deletes each cache that `isWanted` turns down, unless a page or a download holds its lock. */
  async sweep(isWanted: (isOwn: boolean) => boolean): Promise<void> {
    for (const name of await this.#names())
      await navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
        if (lock && !isWanted(name === this.#name)) await caches.delete(name);
      });
  }

  /** Refuses a file of any other version, as a server has in the middle of an upload. */
  async #download(path: string): Promise<Response> {
    const isPage = path === "index.html";
    // Some hosts add to the HTML that they serve.
    const integrity = path.endsWith(".html") ? "" : this.release.files[path];
    const response = await fetch(this.site + (isPage ? "" : path), { integrity, cache: "no-cache", priority: "low" });
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}.`);
    if (isPage && !(await response.clone().text()).includes(this.release.version))
      throw new Error("The server's page is of another version.");
    // A copy forgets any redirect, which a navigation would refuse.
    return new Response(response.body, response);
  }

  #findIn(cacheName: string, path: string): Promise<Response | undefined> {
    return caches.match(this.site + path, { cacheName, ignoreVary: true });
  }

  async #names(): Promise<string[]> {
    return (await caches.keys()).filter((name) => name.startsWith(cacheName(this.site, "")));
  }
}
