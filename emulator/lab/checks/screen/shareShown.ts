import type { Area } from "../../../api/midp/device/Device.ts";

/** How much of a box lies on the screen, from 0 to 1. */
export function shareShown({ x, y, width, height }: Area, screen: Pick<Area, "width" | "height">): number {
  const within = (start: number, length: number, end: number) =>
    Math.max(0, Math.min(start + length, end) - Math.max(start, 0));
  return (within(x, width, screen.width) * within(y, height, screen.height)) / (width * height || 1);
}
