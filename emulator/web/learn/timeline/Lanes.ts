export const SYSTEM = 0;
export const EVENTS = 1;
/** Threads past this many lanes share those that are free, or else the last. */
const MAX_LANES = 8;

interface Lane {
  /** The name of its first thread, numbered if another lane has that name too. */
  readonly title: string;
  readonly name: string;
  /** The lane of the loop that started its first thread, if a loop did. */
  readonly loop: number | undefined;
  threads: number;
  running: number;
  /** Whether it has held threads of several names, so that no one name is true of its rows. */
  isMixed: boolean;
}

/** Which column each of the MIDlet's threads has, and what the columns are called. */
export class Lanes {
  private readonly lanes: Lane[] = [];

  /**
   * A thread gets a new lane, unless it follows one of its name, or a loop starts it as it did the last. `loop` is that
   * loop's lane.
   */
  take(name: string, loop: number | undefined): { lane: number; title: string; isNew: boolean } {
    const { lanes } = this;
    const isFull = EVENTS + 1 + lanes.length === MAX_LANES;
    const free = lanes.filter(({ running }) => running === 0);
    const known =
      free.find((lane) => (!lane.isMixed && lane.name === name) || (loop !== undefined && lane.loop === loop)) ??
      (isFull ? (free.find(({ isMixed }) => isMixed) ?? free[0] ?? lanes.at(-1)) : undefined);
    const lane = known ?? this.open(name, loop);
    lane.isMixed ||= lane.name !== name || lane.running > 0;
    lane.threads++;
    lane.running++;
    return { lane: EVENTS + 1 + lanes.indexOf(lane), title: lane.isMixed ? name : lane.title, isNew: !known };
  }

  release(lane: number): void {
    if (lane > EVENTS) this.lanes[lane - EVENTS - 1].running--;
  }

  view(): { name: string; hasEnded: boolean }[] {
    const own = this.lanes.map(({ title, threads, running, isMixed }) => ({
      name: isMixed ? `${threads} threads` : title,
      hasEnded: running === 0,
    }));
    return [...["System", "Events"].map((name) => ({ name, hasEnded: false })), ...own];
  }

  private open(name: string, loop: number | undefined): Lane {
    const { length } = this.lanes.filter((lane) => lane.name === name);
    const title = length > 0 ? `${name} ${length + 1}` : name;
    const lane = { title, name, loop, threads: 0, running: 0, isMixed: false };
    this.lanes.push(lane);
    return lane;
  }
}
