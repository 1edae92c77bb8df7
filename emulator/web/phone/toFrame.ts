import type { Surface } from "../../raster/Surface.ts";
import { handOver } from "../workers/connect.ts";
import type { Frame } from "./protocol.ts";

export function toFrame({ width, height, pixels }: Surface): Frame {
  const rgba = new ArrayBuffer(pixels.length * 4);
  const view = new DataView(rgba);
  for (let index = 0; index < pixels.length; index++) view.setInt32(index * 4, (pixels[index] << 8) | 0xff);
  return handOver({ width, height, rgba }, [rgba]);
}
