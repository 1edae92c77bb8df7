import fc from "fast-check";
import { expect, test } from "vitest";
import { allProfiles, findProfile } from "../../emulator/cli/profiles.ts";
import { DEFAULT_DEVICE } from "../../emulator/handset/profile/profiles.ts";
import { layOut } from "../../emulator/web/skin/layout.ts";

const profile = findProfile(DEFAULT_DEVICE);

test("a laptop's window holds the whole phone and its screen at three times the size", () => {
  const layout = layOut(profile, { width: 947, height: 688, pixelRatio: 1 }, true);
  expect(layout).toMatchObject({ type: "beside", lcdScale: 1, zoomScale: 3 });
});

const LAPTOP = { width: 947, height: 688, pixelRatio: 1 };

const isTall = ({ screen }) => screen.height === 400;

test.each(allProfiles().filter(isTall))("the $name stands alone where its screen can be no larger", (profile) => {
  expect(layOut(profile, LAPTOP, true)).toMatchObject({ type: "phone", lcdScale: 1 });
});

test.each(allProfiles().filter((one) => !isTall(one)))(
  "a laptop's window holds the $name beside an enlarged screen of whole pixels",
  (profile) => {
    const layout = layOut(profile, LAPTOP, true);
    expect(layout.type).toBe("beside");
    expect(layout.zoomScale % 1).toBe(0);
    expect(profile.screen.height * layout.zoomScale).toBeGreaterThan(LAPTOP.height * 0.45);
    expect(profile.skin.body.width * layout.skinScale + profile.screen.width * layout.zoomScale).toBeLessThan(
      LAPTOP.width,
    );
  },
);

test.each(allProfiles())(
  "the $name fits, and its LCD stays in its border, with whole pixels unless it shrinks",
  (profile) => {
    const rooms = fc.record({
      width: fc.integer({ min: 280, max: 4000 }),
      height: fc.integer({ min: 640, max: 2200 }),
      pixelRatio: fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3),
    });
    const { skin, screen } = profile;
    const border = screen.height * skin.screen.scale + 2 * skin.screen.margin;
    fc.assert(
      fc.property(rooms, (room) => {
        const { skinScale, lcdScale } = layOut(profile, room, false);
        if (lcdScale >= 1) expect(lcdScale * room.pixelRatio).toBeCloseTo(Math.round(lcdScale * room.pixelRatio), 6);
        expect(skin.body.width * skinScale).toBeLessThan(room.width + 0.01);
        expect(skin.body.height * skinScale).toBeLessThan(room.height + 0.01);
        expect(screen.height * lcdScale).toBeLessThan(border * skinScale + 0.01);
      }),
      { seed: 1 },
    );
  },
);
