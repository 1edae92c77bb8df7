import { internal } from "../cldc/internal.ts";
import { OutOfMemoryError } from "../cldc/lang/exceptions.ts";
import { Activity } from "../kernel/Activity.ts";
import { Callback } from "../kernel/Callback.ts";
import { Kernel } from "../kernel/Kernel.ts";
import { Shared } from "../kernel/Shared.ts";
import { Surface } from "../raster/Surface.ts";
import type { Phone } from "./Phone.ts";

const OBJECT_HEADER_BYTES = 8;
const SLOT_BYTES = 4;
/** Past this even a phone that is not strict runs out of memory, before its host does. */
const HARD_LIMIT_BYTES = 2 ** 27;
/** How many turns of a thread that never waits go by between two looks for a leak. */
const TURNS_PER_REVIEW = 500;

/**
 * Estimates what the MIDlet would take of the phone's heap: what its fields and statics lead to, and the images made
 * since the last frame. What only a closure or a local holds cannot be seen, so the estimate errs low.
 */
export class Heap {
  /** Objects whose fields are the suite's statics. */
  readonly statics: object[] = [];
  private newImages: Surface[] = [];
  /** The last measurement, and all that was allocated since. Measuring again is needed only once this is too much. */
  private atMost = 0;
  private isOver = false;
  private isExhausted = false;
  private turnsToReview = TURNS_PER_REVIEW;

  constructor(private readonly phone: Phone) {}

  allocate(image: Surface): void {
    this.rejectIfExhausted();
    this.atMost += this.bytesOfImage(image);
    if (this.isOver) return;
    this.newImages.push(image);
    if (this.atMost <= this.phone.device.limits.heap || !this.check()) return;
    this.newImages.pop();
    throw new OutOfMemoryError(`no room on the heap for an image of ${image.width}×${image.height}`);
  }

  allocateArray(bytes: number): void {
    this.rejectIfExhausted();
    this.atMost += bytes;
  }

  /** For a Java thread whose turn has run out. All its frames are data then, so what they hold can be measured. */
  review(): void {
    const limit = this.phone.strict ? this.phone.device.limits.heap : HARD_LIMIT_BYTES;
    if (this.atMost <= limit && --this.turnsToReview > 0) return;
    this.turnsToReview = TURNS_PER_REVIEW;
    this.isExhausted = (this.phone.strict && this.check()) || this.measure() > limit;
  }

  private rejectIfExhausted(): void {
    if (!this.isExhausted) return;
    this.isExhausted = false;
    throw new OutOfMemoryError("the heap is full");
  }

  endFrame(): void {
    if (this.newImages.length > 0) this.newImages = [];
  }

  /** Reports a MIDlet that is over the limit. True means that the limit bites. */
  check(): boolean {
    const limit = this.phone.device.limits.heap;
    if (this.isOver || this.measure() <= limit) return false;
    const [used, room] = [this.atMost, limit].map((bytes) => Math.round(bytes / 1024));
    const bites = this.phone.exceedLimit("heap", `By our estimate it holds ${used} KB, and the heap has ${room} KB.`);
    this.isOver = !bites;
    return bites;
  }

  measure(): number {
    const { lifecycle, ui, threads } = this.phone;
    const roots = [lifecycle.midlet, ui.stage.current, ...threads.map((thread) => thread.owner), ...this.newImages];
    const tasks = threads.flatMap(({ stack }) =>
      stack.map((activity) => activity instanceof Callback && activity.task),
    );
    const reached = new Set<unknown>([...roots, ...tasks, ...this.statics]);
    let bytes = 0;
    for (const value of reached) {
      if (typeof value === "string") bytes += 2 * value.length;
      else if (value instanceof Surface) bytes += this.bytesOfImage(value);
      else if (ArrayBuffer.isView(value)) bytes += value.byteLength;
      else if (typeof value === "function") for (const field of Object.values(value)) reached.add(field);
      else if (
        typeof value === "object" &&
        value !== null &&
        !(value instanceof Kernel || value instanceof Activity || value instanceof Shared)
      ) {
        const fields = fieldsOf(value);
        bytes += OBJECT_HEADER_BYTES + SLOT_BYTES * fields.length;
        for (const field of fields) if (typeof field !== "number") reached.add(field);
      }
    }
    this.atMost = bytes;
    return bytes;
  }

  /** A phone keeps images in its screen's own format. */
  private bytesOfImage({ width, height }: Surface): number {
    const { colors } = this.phone.device.screen;
    return width * height * (colors === 2 ? 1 / 8 : colors <= 65536 ? 2 : 4);
  }
}

function fieldsOf(object: object): readonly unknown[] {
  if (Array.isArray(object)) return object;
  if (object instanceof Map) return [...object.keys(), ...object.values()];
  if (object instanceof Set) return [...object];
  const fields = [
    ...Object.values(object),
    ...privateGettersOf(Object.getPrototypeOf(object)).map((get) => get.call(object)),
  ];
  return internal in object ? [...fields, object[internal]] : fields;
}

type Getter = () => unknown;
const privateGetters = new WeakMap<object, readonly Getter[]>();

/** A compiled suite has a getter named `"#x"` for each field `#x`. */
function privateGettersOf(prototype: object | null): readonly Getter[] {
  if (!prototype) return [];
  let getters = privateGetters.get(prototype);
  if (!getters) {
    const members = Object.entries(Object.getOwnPropertyDescriptors(prototype));
    const own = members.flatMap(([name, { get }]) => (get && name.startsWith("#") ? [get] : []));
    getters = [...own, ...privateGettersOf(Object.getPrototypeOf(prototype))];
    privateGetters.set(prototype, getters);
  }
  return getters;
}
