import { IllegalArgumentException, Manager } from "candybar/midp";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";

test("a tone reaches the trace, with its volume brought into range", () => {
  onPhone((handset) => {
    Manager.playTone(69, 200, 150);
    expect(handset.trace.events.at(-1)).toMatchObject({ type: "tone", note: 69, duration: 200, volume: 100 });
  });
});

test.each([
  [128, 10],
  [-1, 10],
  [60, 0],
])("note %i for %i ms is refused", (note, duration) => {
  onPhone(() => expect(() => Manager.playTone(note, duration, 50)).toThrow(IllegalArgumentException));
});
