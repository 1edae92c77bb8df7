import { expect } from "vitest";
import { onPhone } from "../../support/phone.ts";

/** Runs `action` on a strict phone, which must report nothing missing. */
export function onStrictPhone(device, action) {
  onPhone(
    (handset) => {
      action(handset);
      expect(handset.trace.events.filter(({ type }) => type === "limit")).toEqual([]);
    },
    { device, strict: true },
  );
}

/** An image's rows, with # for black, a dot for white, a space for clear and ? for any other colour. */
export function rowsOf({ surface: { width, height, pixels } }) {
  const marks = Array.from(pixels, (pixel) =>
    pixel >>> 24 === 0 ? " " : ({ 0: "#", 16777215: "." }[pixel & 0xffffff] ?? "?"),
  );
  return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(""));
}

export const eventsOf = (handset, type) => handset.trace.events.filter((event) => event.type === type);
