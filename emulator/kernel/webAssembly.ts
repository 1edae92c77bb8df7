export interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): void;
}

/** The core is checked without any host's types. */
declare const WebAssembly: {
  Memory: new (limits: { initial: number }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new <Exports>(module: object, imports: object) => { exports: Exports };
};

export const newMemory = (pages: number): Memory => new WebAssembly.Memory({ initial: pages });

/** For a module that `npm run simd` wrote. Call it on first use, since the page's policy forbids compiling. */
export function instantiate<Exports>(hex: string, memory: Memory): Exports {
  const digit = (at: number) => (hex.charCodeAt(at) & 15) + 9 * (hex.charCodeAt(at) >> 6);
  const bytes = new Uint8Array(hex.length / 2);
  for (let at = 0; at < bytes.length; at++) bytes[at] = (digit(2 * at) << 4) | digit(2 * at + 1);
  // The engine's own object of exports is slow to read.
  return { ...new WebAssembly.Instance<Exports>(new WebAssembly.Module(bytes), { env: { memory } }).exports };
}
