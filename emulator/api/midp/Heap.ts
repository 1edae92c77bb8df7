import { OutOfMemoryError } from "../../jvm/lang/exceptions.ts";
import { HOST_BYTES } from "../../jvm/Machine.ts";
import { Activity } from "../../kernel/Activity.ts";
import { Callback } from "../../kernel/Callback.ts";
import { saveAs } from "../../kernel/forms.ts";
import { Service } from "../../kernel/Service.ts";
import { charge } from "../../kernel/work.ts";
import type { Surface } from "../../raster/Surface.ts";
import { STAGE } from "./lcdui/system/Stage.ts";
import { LIFECYCLE } from "./midlet/Lifecycle.ts";
import { type Phone, withPhone } from "./Phone.ts";
import { weighReachable } from "./reachable.ts";

const OBJECT_HEADER_BYTES = 8;
const SLOT_BYTES = 4;

/** Objects whose fields are the suite's statics. */
export const STATICS = new Service((): object[] => []);

/**
 * Estimates what the MIDlet would take of the phone's heap: what its fields and statics lead to, and the images made
 * since the last frame. What only a closure or a local holds cannot be seen, so the estimate errs low.
 */
export class Heap {
  private newImages: Surface[] = [];
  /** The last measurement, and all that was allocated since. Measuring again is needed only once this is too much. */
  private atMost = 0;
  private isOver = false;

  constructor(private readonly phone: Phone) {}

  allocate(image: Surface): void {
    this.phone.allocating(HOST_BYTES.typedArray + image.pixels.byteLength);
    charge("pixel", image.pixels.length);
    this.atMost += this.bytesOfImage(image);
    if (this.isOver) return;
    this.newImages.push(image);
    if (this.atMost <= this.phone.device.limits.heap || !this.check()) return;
    this.newImages.pop();
    throw new OutOfMemoryError(`no room on the heap for an image of ${image.width}×${image.height}`);
  }

  /** `hostBytes` is for an array that the host keeps less tightly than a phone does. */
  allocateArray(bytes: number, hostBytes = HOST_BYTES.typedArray + bytes): void {
    this.phone.allocating(hostBytes);
    this.atMost += bytes;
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
    const { threads } = this.phone;
    const lifecycle = LIFECYCLE.of(this.phone);
    const roots = [
      lifecycle.midlet,
      STAGE.of(this.phone).current,
      ...threads.map((thread) => thread.owner),
      ...this.newImages,
    ];
    const tasks = threads.flatMap(({ stack }) =>
      stack.map((activity) => activity instanceof Callback && activity.task),
    );
    this.atMost = weighReachable([...roots, ...tasks, ...STATICS.of(this.phone)], {
      string: ({ length }) => 2 * length,
      image: (surface) => this.bytesOfImage(surface),
      array: ({ byteLength }) => byteLength,
      object: (object, slots) => (object instanceof Activity ? undefined : OBJECT_HEADER_BYTES + SLOT_BYTES * slots),
    });
    return this.atMost;
  }

  /** A phone keeps images in its screen's own format. */
  private bytesOfImage({ width, height }: Surface): number {
    const { colors } = this.phone.device.screen;
    return width * height * (colors === 2 ? 1 / 8 : colors <= 65536 ? 2 : 4);
  }
}

export const HEAP = new Service((phone: Phone) => new Heap(phone), { id: "heap", type: "Heap" });

saveAs("Heap", Heap, {
  version: 1,
  fields: { newImages: "List<Surface>", atMost: "finite", isOver: "boolean" },
  derived: withPhone,
});
