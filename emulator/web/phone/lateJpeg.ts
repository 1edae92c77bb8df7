// In a build, this takes the JPEG decoder's place in the Workers: see vite.config.ts.

type Decode = typeof import("jpeg-js/lib/decoder.js").default;

let decode: Decode;

/** Must be over before a suite that may hold a JPEG starts, since an image is decoded without waiting. */
export async function loadJpegDecoder(): Promise<void> {
  decode ??= (await import("jpeg-js/lib/decoder.js")).default;
}

export default (...parameters: Parameters<Decode>) => decode(...parameters);
