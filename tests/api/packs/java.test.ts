import { expect, test } from "vitest";
import { launchJava } from "../../support/java.ts";
import { pixelAt } from "../../support/phone.ts";
import { eventsOf } from "./cases.ts";

test("a Java game uses Nokia UI on a strict MIDP 1.0 phone", () => {
  const handset = launchJava("vendor-nokia", { device: "nokia-3510i", strict: true });
  handset.play("500:soft1", 1000);
  expect([handset.errors, eventsOf(handset, "limit")]).toEqual([[], []]);
  expect(handset.stdout).toBe("no commands\nread ff00\nsound 0\nsound 1\nkey -6\n");
  expect(pixelAt(handset.screenshot(), 2, 2)).toBe(0xff0000);
});

test.each([
  ["nokia-6300", "com.nokia.mid.ui.DeviceControl\n"],
  ["motorola-e398", "com.motorola.funlight.FunLight\nLeft Sideband ff0000 4\n"],
  ["siemens-s65", "com.siemens.mp.game.Light\nlayer at 7 true\n"],
  ["samsung-d500", "com.samsung.util.Vibration\nclips true\n"],
  ["sony-ericsson-t610", ""],
])("Class.forName on the %s finds only its maker's classes, which work", (device, stdout) => {
  const handset = launchJava("vendor-others", { device, strict: true });
  handset.advance(500);
  const certain = eventsOf(handset, "limit").filter(({ isDoubtful }) => !isDoubtful);
  expect([handset.errors, certain, handset.stdout]).toEqual([[], [], stdout]);
});
