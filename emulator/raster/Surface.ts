/** A rectangle of pixels, row by row, each 0xAARRGGBB. */
export class Surface {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly pixels: Int32Array = new Int32Array(width * height),
  ) {}
}
