import { createStore, del, entries, get, update } from "idb-keyval";
import * as v from "valibot";
import { withTimeout } from "./failures.ts";
import { SPACE } from "./space.ts";

const grantsSchema = v.object({ version: v.literal(1), name: v.string(), rights: v.array(v.string()) });

export interface Grants {
  readonly key: string;
  /** The game's. */
  readonly name: string;
  readonly rights: readonly string[];
}

const rightsIn = (stored: unknown) => (v.is(grantsSchema, stored) ? stored.rights : []);

/** What the player has answered "always" to, for each JAR. It is in no backup, since a file must not give consent. */
export class GrantStore {
  readonly #store = createStore(`${SPACE}candybar-permissions`, "grants");

  async rightsOf(key: string): Promise<string[]> {
    return rightsIn(await withTimeout(get(key, this.#store)));
  }

  async list(): Promise<Grants[]> {
    const all = await withTimeout(entries<string, unknown>(this.#store));
    return all.flatMap(([key, stored]) => (v.is(grantsSchema, stored) ? { ...stored, key } : []));
  }

  async add(key: string, name: string, right: string): Promise<void> {
    await update(key, (old) => ({ version: 1, name, rights: [...new Set([...rightsIn(old), right])] }), this.#store);
  }

  async remove(key: string): Promise<void> {
    await withTimeout(del(key, this.#store));
  }
}
