import { OutOfMemoryError } from "../../jvm/lang/exceptions.ts";
import { HOST_BYTES } from "../../jvm/Machine.ts";
import { saveAs } from "../../kernel/forms.ts";
import { Service } from "../../kernel/Service.ts";
import { endTurn } from "../../kernel/work.ts";
import { HEAP } from "./Heap.ts";
import { LIFECYCLE } from "./midlet/Lifecycle.ts";
import { type Phone, withPhone } from "./Phone.ts";
import { type Scale, weighReachable } from "./reachable.ts";

/** Past this even a phone that is not strict runs out of memory, before its host does. */
const LIMIT_BYTES = 2 ** 27;
/** A MIDlet that catches the error and goes on filling the heap is ended here. */
const FATAL_BYTES = 1.5 * LIMIT_BYTES;
/** A measurement walks the whole heap, so at least this much is allocated between two. */
const LEAST_ROOM_BYTES = LIMIT_BYTES / 16;

const HOST_SCALE: Scale = {
  string: ({ length }) => HOST_BYTES.string + HOST_BYTES.char * length,
  copy: ({ length }) => HOST_BYTES.object + HOST_BYTES.char * length,
  image: ({ pixels }) => HOST_BYTES.object + HOST_BYTES.typedArray + pixels.byteLength,
  array: ({ byteLength }) => HOST_BYTES.typedArray + byteLength,
  object: (object, slots) => (Array.isArray(object) ? HOST_BYTES.array : HOST_BYTES.object) + HOST_BYTES.slot * slots,
};

/**
 * Holds a MIDlet to its memory. Every allocation is counted, and once they could have filled the heap it is measured,
 * between two slices, when even local variables are data. If it is full, the next allocation fails.
 */
export class Memory {
  /** The bytes that may be allocated before the next measurement. */
  room = 0;
  private roomAtSliceStart = 0;
  private isFull = false;

  constructor(private readonly phone: Phone) {}

  /** Comes before each allocation, with the bytes that the host needs for it. */
  take(bytes: number): void {
    this.room -= bytes;
    if (this.room < 0) this.runShort();
  }

  afterSlice(): void {
    if (this.room < 0) this.measure();
    this.roomAtSliceStart = this.room;
  }

  runShort(): void {
    if (this.isFull) {
      this.isFull = false;
      this.room = this.roomAtSliceStart = Math.min(LEAST_ROOM_BYTES, this.budget);
      throw new OutOfMemoryError("the heap is full");
    }
    const takenInSlice = this.roomAtSliceStart - this.room;
    if (takenInSlice > LIMIT_BYTES) endTurn();
    if (takenInSlice <= 4 * LIMIT_BYTES) return;
    // No turn can end inside one call, or in TypeScript.
    this.roomAtSliceStart = this.room;
    throw new OutOfMemoryError("too much was allocated at once");
  }

  private get budget(): number {
    return this.phone.strict ? Math.min(this.phone.device.limits.heap, LIMIT_BYTES) : LIMIT_BYTES;
  }

  private measure(): void {
    const { services, threads, trace, strict } = this.phone;
    const heap = HEAP.of(this.phone);
    // The estimate holds on to the latest images, whether the MIDlet does or not.
    const roots = [...services.filter((service) => service !== heap), ...threads];
    const bytes = weighReachable(roots, HOST_SCALE, FATAL_BYTES);
    this.isFull = bytes > LIMIT_BYTES || (strict && heap.check());
    this.room = this.isFull ? 0 : Math.min(Math.max(LIMIT_BYTES - bytes, LEAST_ROOM_BYTES), this.budget);
    if (bytes <= FATAL_BYTES) return;
    trace.recordException(new OutOfMemoryError("the heap is full, and the MIDlet went on filling it"), "the phone");
    LIFECYCLE.of(this.phone).moveTo("destroyed", "out of memory", "phone");
  }
}

export const MEMORY = new Service((phone: Phone) => new Memory(phone), { id: "memory", type: "Memory" });

saveAs("Memory", Memory, {
  version: 1,
  fields: { room: "finite", roomAtSliceStart: "finite", isFull: "boolean" },
  derived: withPhone,
});
