import type { Input } from "../../handset/session/Input.ts";
import type { Facilities } from "../storage/facilities.ts";
import { type Entries, Journal, listJournals, readJournal, removeJournal } from "../storage/Journal.ts";
import { type Release, takeLock } from "../storage/locks.ts";
import type { Sighting, Slot } from "./SlotStore.ts";

const FOLDER = "trails";
export const TRAIL_VERSION = 1;
/** For the tab before a reload to finish dying. */
const PATIENCE_MS = 1000;

/** What a run means for the places that were there before it. */
export interface Standing {
  /** Whether the run leaves a place. One that nobody has played does not, if there is a better one. */
  hasPlace: boolean;
  /** The place that the player went on from, or chose to give up. */
  replaces?: Sighting;
  /** The place on offer, while the record stores hold nothing since but what a launch writes by itself. */
  follows?: string;
}

export interface TrailHead extends Standing {
  version: number;
  place: Slot;
  /** A state, in base64. */
  state: string;
}

/** The phone has reached `time`, and there had `input`. */
export interface Footstep {
  time: number;
  input?: Input;
}

export type TrailEntries = Entries<TrailHead, Footstep>;

/** A run's last state and every input since, from which it can be played again if its tab dies. */
export class Trail {
  /** After a failure, later inputs would lead somewhere that the player has never been. */
  #isWhole = false;

  private constructor(
    private readonly journal: Journal<TrailHead, Footstep>,
    private readonly erase: () => Promise<void>,
    private readonly release: Release,
  ) {}

  /** There is none where the browser has no files, or no room. */
  static async begin(facilities: Facilities, fingerprint: string, id: string): Promise<Trail | undefined> {
    const name = `${fingerprint}-${id}`;
    let release: Release | undefined;
    try {
      const folder = await facilities.folder(FOLDER);
      release = folder && (await takeLock(facilities.locks, `trail ${name}`, PATIENCE_MS));
      const journal = folder && release && (await Journal.create<TrailHead, Footstep>(folder, name));
      if (folder && release && journal) return new Trail(journal, () => removeJournal(folder, name), release);
    } catch {
      // The place is still stored now and then, and a failure of that is told.
    }
    release?.();
    return undefined;
  }

  restart(head: TrailHead): void {
    this.#isWhole = true;
    this.#log(() => this.journal.restart(head));
  }

  add(footstep: Footstep): void {
    this.#log(() => this.journal.append(footstep));
  }

  /** A trail whose place is not stored stays for the next launch. */
  async end(isStored: boolean): Promise<void> {
    this.journal.close();
    if (isStored) await this.erase().catch(() => {});
    this.release();
  }

  #log(write: () => void): void {
    try {
      if (this.#isWhole) write();
    } catch {
      this.#isWhole = false;
    }
  }
}

/** Hands over each trail of this MIDlet whose tab has died, and removes it once `finish` has dealt with it. */
export async function takeDeadTrails(
  facilities: Facilities,
  fingerprint: string,
  finish: (trail: TrailEntries) => Promise<void>,
): Promise<void> {
  const folder = await facilities.folder(FOLDER);
  if (!folder) return;
  const names = (await listJournals(folder)).filter((name) => name.startsWith(`${fingerprint}-`));
  const releases = await Promise.all(names.map((name) => takeLock(facilities.locks, `trail ${name}`, PATIENCE_MS)));
  try {
    for (const name of names.filter((_, index) => releases[index])) {
      const trail = await readJournal<TrailHead, Footstep>(folder, name);
      if (trail && trail[0].version !== TRAIL_VERSION) continue;
      if (trail) await finish(trail);
      await removeJournal(folder, name);
    }
  } finally {
    for (const release of releases) release?.();
  }
}
