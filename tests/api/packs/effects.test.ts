import { IllegalArgumentException } from "candybar/midp";
import { expect, test } from "vitest";
import { FunLight } from "../../../emulator/api/packs/motorola/FunLight.ts";
import { FunLightException } from "../../../emulator/api/packs/motorola/FunLightException.ts";
import { Vibrator } from "../../../emulator/api/packs/motorola/Vibrator.ts";
import { DeviceControl } from "../../../emulator/api/packs/nokia/DeviceControl.ts";
import { Vibration } from "../../../emulator/api/packs/samsung/Vibration.ts";
import { Vibrator as SiemensVibrator } from "../../../emulator/api/packs/siemens/Vibrator.ts";
import { Effects } from "../../../emulator/web/skin/Effects.ts";
import { IdleMidlet, launch } from "../../support/phone.ts";
import { eventsOf, onStrictPhone } from "./pictures.ts";

test("a Fun Light keeps its colour until it has control, changes at most five times a second, and reaches the skin", () => {
  const handset = launch(IdleMidlet, { device: "motorola-e398" });
  const effects = new Effects();
  handset.trace.listen((event) => effects.follow(event));
  const left = handset.evaluate(() => FunLight.getRegion(3));
  handset.evaluate(() => {
    expect(() => left.getColor()).toThrow(FunLightException);
    expect([left.setColor(0x1f2f3f), effects.lights.value]).toEqual([FunLight.QUEUED, {}]);
    expect([left.getControl(), left.setColor(0), left.getColor()]).toEqual([
      FunLight.SUCCESS,
      FunLight.IGNORED,
      0x112233,
    ]);
    expect([FunLight.getRegion(9).getID(), FunLight.getRegionsIDs()]).toEqual([FunLight.BLANK, [1, 2, 3, 4]]);
  });
  handset.advance(200);
  expect(handset.evaluate(() => left.setColor(0, 0, -1))).toBe(FunLight.SUCCESS);
  expect(effects.lights.value).toEqual({ left: "#0000ff" });
  handset.call();
  expect(effects.lights.value).toEqual({});
});

test("a periodic vibration repeats until it is turned off", () => {
  const handset = launch(IdleMidlet, { device: "motorola-e398" });
  handset.evaluate(() => Vibrator.vibratePeriodically(100, 2000));
  handset.advance(3000);
  handset.evaluate(() => Vibrator.vibratorOff());
  handset.advance(5000);
  expect(eventsOf(handset, "vibrate").map(({ time, duration }) => [time, duration])).toEqual([
    [0, 100],
    [2100, 100],
    [3000, 0],
  ]);
  expect(() => handset.evaluate(() => Vibrator.vibratePeriodically(100))).toThrow(IllegalArgumentException);
});

test.each([
  ["nokia-3510i", () => DeviceControl.startVibra(50, 300), "vibrate", 300],
  ["nokia-3510i", () => DeviceControl.startVibra(0, 300), "vibrate", 0],
  ["nokia-3510i", () => DeviceControl.flashLights(2n ** 62n), "backlight", 300_000],
  ["siemens-s65", () => SiemensVibrator.triggerVibrator(40), "vibrate", 40],
  ["samsung-d500", () => Vibration.start(2, 3), "vibrate", 2000],
])("on the %s, %s is felt", (device, start, type, duration) => {
  onStrictPhone(device, (handset) => {
    start();
    expect(eventsOf(handset, type)).toMatchObject([{ duration }]);
  });
});
