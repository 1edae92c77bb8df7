import { get, promisifyRequest } from "idb-keyval";
import { openLibrary } from "./databases.ts";
import { withTimeout } from "./failures.ts";

const VERSION = 1;

/** A screenshot that stands for a game. */
export interface Cover {
  /** A PNG data URL. */
  readonly picture: string;
  readonly colours: number;
  /** By the player, so that no other takes its place by itself. */
  readonly isChosen: boolean;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

type StoredCover = Cover & { version: number };

/** The covers of installed games, which lie beside their entries and are removed with them. */
export class CoverStore {
  readonly #database = openLibrary();

  async of(id: string): Promise<Cover | undefined> {
    const cover = await withTimeout(get<StoredCover>(["cover", id], this.#database));
    return cover?.version === VERSION ? cover : undefined;
  }

  /** Does nothing if the game is gone, or if its cover is the player's choice and this one is not. */
  save(id: string, cover: Cover): Promise<void> {
    const saving = this.#database("readwrite", async (store) => {
      const [isInstalled, old] = await Promise.all([
        promisifyRequest(store.count(["entry", id])),
        promisifyRequest<StoredCover | undefined>(store.get(["cover", id])),
      ]);
      const mayReplace = !old || (old.version === VERSION && (cover.isChosen || !old.isChosen));
      if (isInstalled && mayReplace) store.put({ ...cover, version: VERSION }, ["cover", id]);
      await promisifyRequest(store.transaction);
    });
    return withTimeout(saving);
  }
}
