import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Value } from "../../../jvm/declarations/Declaration.ts";
import { javaEquals, javaHashCode, javaToString } from "../../../jvm/host/objectMethods.ts";
import { IllegalArgumentException, OutOfMemoryError } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { MAX_ARRAY_LENGTH } from "../../../jvm/runtime/arrays.ts";
import { cpu } from "../../../jvm/runtime/cpu.ts";
import { saveRecordAs } from "../../../kernel/forms.ts";
import { NoSuchElementException } from "./exceptions.ts";

interface Entry {
  readonly hash: number;
  readonly key: Value;
  value: Value;
  next: Entry | null;
}

type Buckets = (Entry | null)[];

/** Games come to depend on the order of `keys()`, so buckets are sized, chained and walked exactly as Sun's were. */
export class Hashtable {
  buckets: Buckets;
  count = 0;

  constructor(capacity = 11) {
    if (capacity < 0) throw new IllegalArgumentException(`Illegal Capacity: ${capacity}`);
    this.buckets = newBuckets(capacity || 1);
  }

  size(): number {
    return this.count;
  }

  isEmpty(): boolean {
    return this.count === 0;
  }

  get(key: Value): Value {
    return this.find(key, hashOf(key))?.value ?? null;
  }

  containsKey(key: Value): boolean {
    return this.find(key, hashOf(key)) !== null;
  }

  contains(value: Value): boolean {
    notNull(value, "the value");
    cpu.fuel -= this.buckets.length;
    for (const values = this.elements(); values.hasMoreElements(); ) {
      if (javaEquals(values.nextElement(), value)) return true;
    }
    return false;
  }

  put(key: Value, value: Value): Value {
    notNull(value, "the value");
    const hash = hashOf(key);
    const entry = this.find(key, hash);
    if (entry) {
      const previous = entry.value;
      entry.value = value;
      return previous;
    }
    // Three quarters full.
    if (this.count >= (3 * this.buckets.length) >> 2) this.rehash();
    link({ hash, key, value, next: null }, this.buckets);
    this.count++;
    return null;
  }

  remove(key: Value): Value {
    const entry = this.find(key, hashOf(key));
    if (!entry) return null;
    const index = indexIn(this.buckets, entry.hash);
    let before = this.buckets[index];
    while (before && before.next !== entry) before = before.next;
    if (before) before.next = entry.next;
    else this.buckets[index] = entry.next;
    this.count--;
    return entry.value;
  }

  clear(): void {
    cpu.fuel -= this.buckets.length >> 3;
    this.buckets.fill(null);
    this.count = 0;
  }

  rehash(): void {
    const larger = newBuckets(2 * this.buckets.length + 1);
    for (const entries = new HashtableEnumerator(this.buckets, "key"); entries.hasMoreElements(); ) {
      link(entries.nextEntry(), larger);
    }
    this.buckets = larger;
  }

  keys(): HashtableEnumerator {
    return new HashtableEnumerator(this.buckets, "key");
  }

  elements(): HashtableEnumerator {
    return new HashtableEnumerator(this.buckets, "value");
  }

  toString(): string {
    const pairs: string[] = [];
    for (const entries = this.keys(); entries.hasMoreElements(); ) {
      const { key, value } = entries.nextEntry();
      pairs.push(`${javaToString(key)}=${javaToString(value)}`);
    }
    return `{${pairs.join(", ")}}`;
  }

  private find(key: Value, hash: number): Entry | null {
    let entry = this.buckets[indexIn(this.buckets, hash)];
    for (; entry && !(entry.hash === hash && javaEquals(entry.key, key)); entry = entry.next) cpu.fuel--;
    return entry;
  }
}

/** Goes from the last bucket to the first. Removing the key that it has just given is safe. */
export class HashtableEnumerator {
  index: number;
  private entry: Entry | null = null;

  constructor(
    readonly buckets: Buckets,
    private readonly part: "key" | "value",
  ) {
    this.index = buckets.length;
  }

  hasMoreElements(): boolean {
    while (!this.entry && this.index > 0) this.entry = this.buckets[--this.index];
    return this.entry !== null;
  }

  nextElement(): Value {
    return this.nextEntry()[this.part];
  }

  nextEntry(): Entry {
    const entry = this.hasMoreElements() && this.entry;
    if (!entry) throw new NoSuchElementException("Hashtable Enumerator");
    this.entry = entry.next;
    return entry;
  }
}

const hashOf = (key: Value) => javaHashCode(notNull(key, "the key"));

const indexIn = (buckets: Buckets, hash: number) => (hash & 0x7fffffff) % buckets.length;

function link(entry: Entry, buckets: Buckets): void {
  const index = indexIn(buckets, entry.hash);
  entry.next = buckets[index];
  buckets[index] = entry;
}

/** False too if a chain goes round in a circle. */
function holdsExactly(buckets: Buckets, count: number): boolean {
  const entries = new Set<Entry>();
  for (let entry of buckets) {
    for (; entry; entry = entry.next) if (entries.size === entries.add(entry).size) return false;
  }
  return entries.size === count;
}

function newBuckets(length: number): Buckets {
  if (length > MAX_ARRAY_LENGTH) throw new OutOfMemoryError(`a Hashtable may have ${MAX_ARRAY_LENGTH} buckets`);
  cpu.fuel -= length >> 3;
  cpu.machine?.allocateArray(4 * length);
  return new Array(length).fill(null);
}

declare({
  host: Hashtable,
  java: `class java.util.Hashtable @cost(20)
    new()
    new(int)
    int size()
    boolean isEmpty()
    synchronized Object get(Object) @waits
    synchronized Object put(Object, Object) @waits
    synchronized boolean containsKey(Object) @waits
    synchronized boolean contains(Object) @waits
    synchronized Object remove(Object) @waits
    synchronized void clear()
    Enumeration keys()
    Enumeration elements()
    synchronized String toString() @waits
    protected void rehash() @overridable`,
  saved: {
    version: 1,
    fields: { buckets: "List<HashEntry|null>", count: "count" },
    check: ({ buckets, count }) => buckets.length > 0 && holdsExactly(buckets, count),
  },
});

declare({
  host: HashtableEnumerator,
  java: "private class java.util.HashtableEnumerator implements Enumeration",
  saved: {
    version: 1,
    fields: { buckets: "List<HashEntry|null>", part: "'key'|'value'", index: "count", entry: "HashEntry|null" },
    check: ({ buckets, index }) => index <= buckets.length,
  },
});

saveRecordAs("HashEntry", {
  version: 1,
  fields: { hash: "int", key: "Object", value: "Object", next: "HashEntry|null" },
});
