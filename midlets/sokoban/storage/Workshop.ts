import { Draft } from "../rules/Draft.ts";
import { Level, MAX_SIDE, NOWHERE } from "../rules/Level.ts";
import { contentsOf, PLAYER, XSB } from "../rules/notation.ts";
import { SavedRecord } from "./SavedRecord.ts";

/** This many of the largest levels, and a draft, fit in the 15 KB of the smallest phone. */
const SLOTS = 10;

export const slotName = (slot: number) => `Room ${slot + 1}`;

type Slots = readonly (Level | null)[];

function encodeLevel(level: Level | null): number[] {
  return level ? [level.width, level.height, ...contentsOf(level)] : [0, 0];
}

function decodeSlots(bytes: Uint8Array): Slots | null {
  const slots: (Level | null)[] = [];
  for (let at = 0; at < bytes.length; ) {
    const [width, height] = bytes.subarray(at, at + 2);
    const contents = bytes.subarray(at + 2, at + 2 + width * height);
    if (Math.max(width, height) > MAX_SIDE || contents.length !== width * height) return null;
    if (!contents.every((content) => XSB.includes(content))) return null;
    const level = new Level(width, height);
    level.cells.set(contents.map((content) => content & ~PLAYER));
    level.player = contents.findIndex((content) => (content & PLAYER) !== 0);
    slots.push(contents.length > 0 ? level : null);
    at += 2 + contents.length;
  }
  return slots;
}

function decodeDraft(bytes: Uint8Array): Draft | null {
  const level = decodeSlots(bytes.subarray(2))?.[0];
  return level && bytes[0] <= SLOTS ? new Draft(level, bytes[0] - 1, bytes[1] !== 0) : null;
}

/** The player's own levels, and the draft in the editor. A change that cannot be stored is not made. */
export class Workshop {
  private readonly levelsRecord = new SavedRecord("levels");
  private readonly draftRecord = new SavedRecord("draft");
  levels: Slots = this.levelsRecord.read(decodeSlots) ?? [];
  draft = this.draftRecord.read(decodeDraft) ?? new Draft();

  get freeSlots(): number[] {
    return Array.from({ length: SLOTS }, (_, slot) => slot).filter((slot) => !this.levels[slot]);
  }

  /** Stores all the levels, or none. */
  put(slots: readonly number[], levels: Slots): boolean {
    const changed = Array.from({ length: SLOTS }, (_, slot) => this.levels[slot] ?? null);
    for (const [index, level] of levels.entries()) changed[slots[index]] = level;
    if (!this.levelsRecord.write(changed.flatMap(encodeLevel))) return false;
    this.levels = changed;
    return true;
  }

  delete(slot: number): boolean {
    if (!this.put([slot], [null])) return false;
    if (this.draft.slot === slot) this.setDraft(new Draft(this.draft.level, NOWHERE, true));
    return true;
  }

  setDraft(draft: Draft): void {
    this.draft = draft;
    this.keepDraft();
  }

  keepDraft(): boolean {
    const { slot, hasUnsavedWork, level } = this.draft;
    return this.draftRecord.write([slot + 1, hasUnsavedWork ? 1 : 0, ...encodeLevel(level)]);
  }
}
