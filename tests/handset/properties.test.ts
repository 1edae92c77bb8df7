import { Handset } from "candybar";
import { Class, MIDlet, System } from "candybar/midp";
import { expect, test } from "vitest";
import { DEVICES, profileOf } from "../support/devices.ts";
import { onPhone } from "../support/phone.ts";

const read = (device, name) => onPhone(() => System.getProperty(name), { device });

test.each([
  ["nokia", /^Nokia[\w-]{3,}\/\d/],
  ["sony-ericsson", /^SonyEricsson.{4,}/],
])("a game that cuts microedition.platform up finds the maker and the model on every %s", (maker, pattern) => {
  const platforms = DEVICES.filter((id) => id.startsWith(maker)).map((id) => read(id, "microedition.platform"));
  expect(platforms.length).toBeGreaterThan(2);
  for (const platform of platforms) expect(platform).toMatch(pattern);
});

test.each([
  ["motorola-e398", "IMEI"],
  ["nokia-6300", "com.nokia.mid.imei"],
  ["siemens-s65", "com.siemens.IMEI"],
  ["sony-ericsson-k750i", "com.sonyericsson.imei"],
])("the %s has its IMEI under %s, which other makers lack", (device, name) => {
  expect(read(device, name).replace(/\D/g, "")).toMatch(/^\d{15,17}$/);
  expect(read("samsung-d500", name)).toBeNull();
});

test("an edited profile gives a game the locale, the level and the IMEI that it insists on", () => {
  const original = profileOf("nokia-5800");
  const wanted = { "microedition.locale": "en", "microedition.profiles": "MIDP-2.0", IMEI: "123456789012347" };
  const edited = { ...original, properties: { ...original.properties, ...wanted } };
  const findsLanguage = (device) =>
    onPhone(() => Class.getResourceAsStream(`/${System.getProperty("microedition.locale")}.lng`) !== null, {
      device,
      resources: { "/en.lng": Uint8Array.of(1) },
    });
  expect([original, edited].map(findsLanguage)).toEqual([false, true]);
  expect(Object.keys(wanted).map((name) => read(edited, name))).toEqual(Object.values(wanted));
});

test("the trace shows what a game asked, and what it was told", () => {
  class Sniffer extends MIDlet {
    startApp() {
      for (const key of ["microedition.profiles", "com.nokia.mid.imei"]) System.getProperty(key);
    }
    pauseApp() {}
    destroyApp() {}
  }
  const handset = new Handset();
  const asked = [];
  handset.trace.listen((event) => event.type === "property" && asked.push([event.key, event.value]), "activity");
  handset.launch(Sniffer);
  handset.advance(100);
  expect(asked).toEqual([
    ["microedition.profiles", "MIDP-2.0"],
    ["com.nokia.mid.imei", null],
  ]);
});

test.each(DEVICES.map(profileOf))("$id has the media properties if it has JSR 135", ({ id, platform }) => {
  const names = ["microedition.media.version", "supports.mixing", "supports.audio.capture", "supports.recording"];
  const expected = platform.apis.includes("jsr135") ? ["1.1", "false", "false", "false"] : [null, null, null, null];
  expect(names.map((name) => read(id, name))).toEqual(expected);
});
