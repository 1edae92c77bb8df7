import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { InvalidRecordIDException } from "./exceptions.ts";
import type { RecordIndex } from "./RecordIndex.ts";

function indexOf(enumeration: RecordEnumeration): RecordIndex {
  if (enumeration[internal].destroyed) throw new IllegalStateException("the enumeration was destroyed");
  return enumeration[internal];
}

function has(index: RecordIndex, direction: "next" | "previous"): boolean {
  return index.source.isOpen && index.ids[index[direction]] !== undefined;
}

function step(index: RecordIndex, direction: "next" | "previous"): number {
  if (!has(index, direction)) throw new InvalidRecordIDException(`the enumeration has no ${direction} record`);
  index.position = index[direction];
  return index.ids[index.position];
}

/** An interface in Java, which only `RecordStore.enumerateRecords` makes. */
export class RecordEnumeration {
  /** @internal */
  readonly [internal]: RecordIndex;

  /** @internal */
  constructor(index: RecordIndex) {
    this[internal] = index;
  }

  numRecords(): number {
    return indexOf(this).ids.length;
  }

  nextRecord(): Int8Array | null {
    const index = indexOf(this);
    return index.source.requireOpen().copyOf(step(index, "next"));
  }

  nextRecordId(): number {
    return step(indexOf(this), "next");
  }

  previousRecord(): Int8Array | null {
    const index = indexOf(this);
    return index.source.requireOpen().copyOf(step(index, "previous"));
  }

  previousRecordId(): number {
    return step(indexOf(this), "previous");
  }

  hasNextElement(): boolean {
    return has(indexOf(this), "next");
  }

  hasPreviousElement(): boolean {
    return has(indexOf(this), "previous");
  }

  reset(): void {
    indexOf(this).position = null;
  }

  /** The walk starts over, as after `reset`. */
  rebuild(): void {
    const index = indexOf(this);
    if (index.source.isOpen) index.rebuild();
  }

  keepUpdated(keepUpdated: boolean): void {
    const index = indexOf(this);
    if (keepUpdated && index.source.isOpen) {
      index.rebuild();
      index.source.indexes.add(index);
    } else {
      index.source.indexes.delete(index);
    }
  }

  isKeptUpdated(): boolean {
    const index = indexOf(this);
    return index.source.indexes.has(index);
  }

  destroy(): void {
    const index = indexOf(this);
    index.source.indexes.delete(index);
    index.ids = [];
    index.destroyed = true;
  }
}

declare({
  java: `interface javax.microedition.rms.RecordEnumeration
    int numRecords()
    byte[] nextRecord() throws InvalidRecordIDException, RecordStoreNotOpenException, RecordStoreException
    int nextRecordId() throws InvalidRecordIDException
    byte[] previousRecord() throws InvalidRecordIDException, RecordStoreNotOpenException, RecordStoreException
    int previousRecordId() throws InvalidRecordIDException
    boolean hasNextElement()
    boolean hasPreviousElement()
    void reset()
    void rebuild() @waits
    void keepUpdated(boolean) @waits
    boolean isKeptUpdated()
    void destroy()`,
});

declare({
  host: RecordEnumeration,
  java: "private class candybar.rms.PhoneRecordEnumeration implements RecordEnumeration",
  saved: { version: 1, fields: { [internal]: "RecordIndex" } },
});
