import { saveAs } from "../../../kernel/forms.ts";
import { once } from "../../../kernel/journal.ts";
import type { OpenStore } from "./OpenStore.ts";
import type { RecordComparator } from "./RecordComparator.ts";
import type { RecordFilter } from "./RecordFilter.ts";
import { unblocked } from "./unblocked.ts";

interface Entry {
  readonly id: number;
  readonly data: Int8Array | null;
}

/** An enumeration's record ids, filtered and sorted, and its place among them. Equal records go in order of id. */
export class RecordIndex {
  ids: number[] = [];
  /**
   * The index last visited, or null before the first step. When that record is deleted the position ends in .5, between
   * its neighbours, so that neither is skipped.
   */
  position: number | null = null;
  destroyed = false;

  constructor(
    readonly source: OpenStore,
    private readonly filter: RecordFilter | null,
    private readonly comparator: RecordComparator | null,
  ) {}

  get next(): number {
    return this.position === null ? 0 : Math.floor(this.position) + 1;
  }

  get previous(): number {
    return Math.ceil(this.position ?? this.ids.length) - 1;
  }

  rebuild(): void {
    const ids = once(() => [...this.source.store.records.keys()]);
    const records = once(() => ids.map((id) => this.entry(id).data));
    this.ids = ids
      .map((id, index) => ({ id, data: records[index] }))
      .filter((entry) => this.accepts(entry))
      .sort((a, b) => this.compare(a, b))
      .map((entry) => entry.id);
    this.position = null;
  }

  add(id: number): void {
    const entry = this.entry(id);
    if (!this.accepts(entry)) return;
    const index = this.placeOf(entry);
    this.ids.splice(index, 0, id);
    if (this.position !== null && index <= this.position) this.position++;
  }

  remove(id: number): void {
    const index = this.ids.indexOf(id);
    if (index < 0) return;
    this.ids.splice(index, 1);
    if (this.position !== null && index <= this.position) this.position -= index === this.position ? 0.5 : 1;
  }

  change(id: number): void {
    if (!this.filter && !this.comparator) return;
    const position = once(() => this.position);
    const index = once(() => this.ids.indexOf(id));
    once(() => this.remove(id));
    this.add(id);
    // A record rewritten in its place must not come round again.
    if (this.ids[index] === id) this.position = position;
  }

  private placeOf(entry: Entry): number {
    let low = 0;
    let high = this.ids.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.compare(this.entry(this.ids[middle]), entry) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private entry(id: number): Entry {
    return { id, data: this.filter || this.comparator ? this.source.copyOf(id) : null };
  }

  private accepts({ data }: Entry): boolean {
    return !this.filter || unblocked("matches", this.filter.matches(data));
  }

  private compare(a: Entry, b: Entry): number {
    return (this.comparator && unblocked("compare", this.comparator.compare(a.data, b.data))) || a.id - b.id;
  }
}

saveAs("RecordIndex", RecordIndex, {
  version: 1,
  fields: {
    source: "OpenStore",
    filter: "RecordFilter|null",
    comparator: "RecordComparator|null",
    ids: "List<int>",
    position: "finite|null",
    destroyed: "boolean",
  },
});
