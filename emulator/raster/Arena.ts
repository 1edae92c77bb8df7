import { instantiate, newMemory } from "../kernel/webAssembly.ts";
import type { Routines } from "./Routines.ts";
import { Surface } from "./Surface.ts";
import { SIMD_MODULE } from "./simd.generated.ts";

const PAGE_BYTES = 2 ** 16;
const FIRST_BYTES = 2 ** 21;
/** Pages take no room until they are used. Once any memory has really grown, Node checks every array's access once more. */
const RESERVED_BYTES = 2 ** 24;
/** Past this it grows only for a single call that needs more. */
const AMPLE_BYTES = 2 ** 27;
/** The module's constants lie below. */
const FIRST_ADDRESS = 1024;

/** A routine may run three pixels over. The rounding also bounds how many small surfaces the arena keeps alive. */
const footprint = (pixels: number) => (4 * pixels + 12 + 255) & ~255;
const footprintOf = ({ width, height }: Surface) => footprint(width * height);

/**
 * The WebAssembly memory in which surfaces are drawn, and the routines that draw there.
 *
 * Nothing can tell it that a surface has died, since finalizers never run in synchronous code. So it is a cache: when it
 * is full, every surface moves out to an array of its own, where the garbage collector deals with the dead. The living
 * move back when they are next drawn.
 */
export class Arena {
  readonly memory = newMemory(RESERVED_BYTES / PAGE_BYTES);
  readonly routines = instantiate<Routines>(SIMD_MODULE, this.memory);
  /** Views of all the arena. They are replaced when it grows. */
  words = new Int32Array(this.memory.buffer, 0, FIRST_BYTES >> 2);
  bytes = new Uint8Array(this.memory.buffer, 0, FIRST_BYTES);
  private size = FIRST_BYTES;
  private top = FIRST_ADDRESS;
  private residents: Surface[] = [];
  private readonly evicted = new WeakSet<Surface>();
  /** How much of what was moved out has come back since the arena was last emptied. */
  private returnedBytes = 0;

  /**
   * Gives both surfaces an address, and returns that of `spare` bytes for the caller's own use. All three hold until the
   * next call of this or of `create`.
   */
  admit(surface: Surface, other = surface, spare = 0): number {
    if (surface.address === 0 || other.address === 0 || this.top + spare > this.size)
      this.moveIn([surface, other], spare);
    return this.top;
  }

  /** As `admit`, for any number. */
  admitAll(surfaces: readonly Surface[], spare: number): number {
    if (surfaces.some(({ address }) => address === 0) || this.top + spare > this.size) this.moveIn(surfaces, spare);
    return this.top;
  }

  /** A surface that starts here, with junk in it. The caller must set every pixel. */
  create(width: number, height: number, spare = 0): Surface {
    const bytes = footprint(width * height) + spare;
    if (this.top + bytes > this.size) this.empty(bytes);
    const surface = new Surface(width, height, this.nextView(width * height));
    this.settle(surface, surface.pixels);
    return surface;
  }

  /** Gives a surface an array of its own, which it keeps unless it is drawn with again. */
  release(surface: Surface): void {
    if (surface.address === 0) return;
    if (this.residents.at(-1) === surface) {
      this.residents.pop();
      this.top = surface.address;
    }
    surface.moveTo(0, surface.pixels.slice());
  }

  private moveIn(surfaces: readonly Surface[], spare: number): void {
    const all = [...new Set(surfaces)];
    const bytesFor = (some: Surface[]) => some.reduce((sum, each) => sum + footprintOf(each), spare);
    if (this.top + bytesFor(all.filter(({ address }) => address === 0)) > this.size) this.empty(bytesFor(all));
    for (const each of all) {
      if (each.address !== 0) continue;
      if (this.evicted.delete(each)) this.returnedBytes += footprintOf(each);
      const view = this.nextView(each.width * each.height);
      view.set(each.pixels);
      this.settle(each, view);
    }
  }

  private nextView(length: number): Int32Array {
    return new Int32Array(this.words.buffer, this.top, length);
  }

  private settle(surface: Surface, view: Int32Array): void {
    surface.moveTo(this.top, view);
    this.residents.push(surface);
    this.top += footprintOf(surface);
  }

  /** It grows only here, so that no surface has a view for the growing to detach. */
  private empty(wantedBytes: number): void {
    for (const surface of this.residents) {
      if (surface.address === 0) continue;
      surface.moveTo(0, surface.pixels.slice());
      this.evicted.add(surface);
    }
    const isCramped = 2 * this.returnedBytes > this.size && this.size < AMPLE_BYTES;
    const pages = Math.ceil(Math.max(isCramped ? 2 * this.size : 0, FIRST_ADDRESS + wantedBytes) / PAGE_BYTES);
    this.residents = [];
    this.top = FIRST_ADDRESS;
    this.returnedBytes = 0;
    if (pages * PAGE_BYTES <= this.size) return;
    const lacking = pages - this.memory.buffer.byteLength / PAGE_BYTES;
    if (lacking > 0) this.memory.grow(lacking);
    this.size = pages * PAGE_BYTES;
    this.words = new Int32Array(this.memory.buffer, 0, this.size >> 2);
    this.bytes = new Uint8Array(this.memory.buffer, 0, this.size);
  }
}

let shared: Arena | undefined;

/**
 * One serves all the phones of a thread, since each WebAssembly memory reserves gigabytes of addresses. It is made on
 * first use, since the page loads this file too, and the page's policy forbids compiling.
 */
export function theArena(): Arena {
  shared ??= new Arena();
  return shared;
}
