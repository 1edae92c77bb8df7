import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_DEVICE, findProfile } from "../../emulator/cli/profiles.ts";
import { layOut } from "../../emulator/web/skin/layout.ts";

const profile = findProfile(DEFAULT_DEVICE);

test("a laptop's window holds the whole phone and its screen at three times the size", () => {
  const layout = layOut(profile, { width: 947, height: 688, pixelRatio: 1 }, true);
  expect(layout).toMatchObject({ type: "beside", lcdScale: 1, zoomScale: 3 });
});

test("the phone fits, and its LCD has whole pixels and stays inside its border", () => {
  const rooms = fc.record({
    width: fc.integer({ min: 280, max: 4000 }),
    height: fc.integer({ min: 640, max: 2200 }),
    pixelRatio: fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3),
  });
  const { skin, screen } = profile;
  fc.assert(
    fc.property(rooms, (room) => {
      const { skinScale, lcdScale } = layOut(profile, room, false);
      expect(lcdScale * room.pixelRatio).toBeCloseTo(Math.round(lcdScale * room.pixelRatio), 6);
      expect(skin.body.width * skinScale).toBeLessThan(room.width + 0.01);
      expect(skin.body.height * skinScale).toBeLessThan(room.height + 0.01);
      expect(screen.height * lcdScale).toBeLessThan((screen.height + 2 * skin.screen.margin) * skinScale + 0.01);
    }),
    { seed: 1 },
  );
});
