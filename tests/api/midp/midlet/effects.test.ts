import { Canvas, ConnectionNotFoundException, IllegalArgumentException } from "candybar/midp";
import { describe, expect, test } from "vitest";
import { show } from "../../../support/phone.ts";

class Blank extends Canvas {
  paint() {}
}

function start(type) {
  const { handset, display } = show(() => new Blank());
  return { handset, display, traced: () => handset.trace.events.filter((event) => event.type === type) };
}

describe.each([
  ["vibrate", "vibrate"],
  ["flashBacklight", "backlight"],
])("Display.%s", (method, type) => {
  test("is traced in the foreground, and does nothing in the background", () => {
    const { handset, display, traced } = start(type);
    const run = (ms) => handset.evaluate(() => display[method](ms));
    expect(run(300)).toBe(true);
    handset.call();
    expect(run(400)).toBe(false);
    handset.hangUp();
    expect(run(0)).toBe(true);
    expect(() => run(-1)).toThrow(IllegalArgumentException);
    expect(traced().map(({ duration }) => duration)).toEqual([300, 0]);
  });
});

describe("MIDlet.platformRequest", () => {
  test.each(["http://localhost/a b", " HTTPS://localhost ", ""])("passes on %j", (url) => {
    const { handset, traced } = start("platform-request");
    expect(handset.evaluate(() => handset.midlet.platformRequest(url))).toBe(false);
    expect(traced()).toMatchObject([{ url: url.trim() }]);
  });

  test.each([
    ["a call", "tel:123"],
    ["a script", "javascript:1//http://localhost"],
    ["no scheme", "//localhost"],
    ["no host", "http://"],
    ["a control code", "http://localhost/\x1b[2J"],
    ["a very long address", `http://localhost/${"a".repeat(2048)}`],
  ])("refuses %s", (_, url) => {
    const { handset, traced } = start("platform-request");
    expect(() => handset.evaluate(() => handset.midlet.platformRequest(url))).toThrow(ConnectionNotFoundException);
    expect(traced()).toEqual([]);
  });
});
