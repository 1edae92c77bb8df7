import type { RecordStorage } from "../../api/midp/rms/RecordStorage.ts";
import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import type { Source } from "../phone/protocol.ts";
import { browserFacilities } from "./facilities.ts";
import { causeOf, isDenied } from "./failures.ts";
import { type SavingProblem, SuiteSaves } from "./SuiteSaves.ts";
import { readSaves } from "./storedSaves.ts";

/** Whose saves a game has. */
export interface SavesOwner {
  /** What the phone asks for: the suite's vendor and name. */
  readonly suiteKey: string;
  /** Where they are stored, which differs when two games share those. */
  readonly savesKey: string;
}

export function ownerOf(source: Source): SavesOwner {
  const attributes = new Map(source.attributes);
  const key = suiteKey(attributes.get("MIDlet-Vendor") ?? "", attributes.get("MIDlet-Name") ?? "");
  return { suiteKey: key, savesKey: ("jar" in source && source.savesKey) || key };
}

/** In the text of a suite that lets others write to one of its stores. */
const OPEN_TO_OTHERS = /"writable": ?true/;

/** The record stores of the game that runs in this tab. A write that returns is kept, and one that cannot be throws. */
export class BrowserStorage implements RecordStorage {
  /** By the key that the phone asks for. */
  #writable = new Map<string, SuiteSaves>();
  /** By the key that they are stored under. */
  #texts = new Map<string, string | undefined>();
  #owner: SavesOwner | undefined;

  /** `onProblem` hears why progress is not being kept, and `undefined` once it is. */
  constructor(
    private readonly onProblem: (problem: SavingProblem | undefined) => void,
    readonly facilities = browserFacilities(),
  ) {}

  /** Before a launch. Never rejects: a game plays whatever the state of storage. */
  async open(owner: SavesOwner): Promise<void> {
    await this.close();
    try {
      this.#texts = await readSaves(this.facilities);
    } catch (error) {
      if (!isDenied(error)) this.onProblem({ message: `Saved games could not be loaded: ${causeOf(error)}.` });
    }
    const savesAt = (key: string) => new SuiteSaves(this.facilities, key, this.onProblem, this.#texts.get(key));
    for (const [key, text = ""] of this.#texts) if (OPEN_TO_OTHERS.test(text)) this.#writable.set(key, savesAt(key));
    this.#writable.delete(owner.savesKey);
    this.#writable.set(owner.suiteKey, savesAt(owner.savesKey));
    this.#owner = owner;
    await Promise.all([...this.#writable.values()].map((saves) => saves.open()));
  }

  /** After `open`, for a text that belongs to no one game, or to a second phone. */
  async openShared(key: string): Promise<void> {
    const saves = this.#writable.get(key) ?? new SuiteSaves(this.facilities, key, this.onProblem, this.#texts.get(key));
    this.#writable.set(key, saves);
    await saves.open();
  }

  /** Before the player's input reaches the game, since the tab that is being played is the one that saves. */
  async claim(): Promise<void> {
    for (const saves of this.#writable.values()) await saves.claim();
  }

  /** After the game's last write. */
  async close(): Promise<void> {
    const writable = this.#writable;
    this.#writable = new Map();
    if (this.#owner) this.#texts.set(this.#owner.savesKey, writable.get(this.#owner.suiteKey)?.text);
    this.#owner = undefined;
    await Promise.all([...writable.values()].map((saves) => saves.close()));
  }

  read(suiteKey: string): string | undefined {
    const saves = this.#writable.get(suiteKey);
    return saves ? saves.text : this.#texts.get(suiteKey);
  }

  write(suiteKey: string, text: string): void {
    this.#savesOf(suiteKey).write(text);
  }

  append(suiteKey: string, line: string): void {
    this.#savesOf(suiteKey).append(line);
  }

  #savesOf(suiteKey: string): SuiteSaves {
    const saves = this.#writable.get(suiteKey);
    if (!saves) throw new Error("these are another game's saves");
    return saves;
  }
}
