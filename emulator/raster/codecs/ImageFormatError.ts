/** Bytes that cannot be turned into an image. The message says why. */
export class ImageFormatError extends Error {
  override readonly name = "ImageFormatError";
}
