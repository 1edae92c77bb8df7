import {
  ConnectionNotFoundException,
  Connector,
  IllegalArgumentException,
  Image,
  IOException,
  Runtime,
} from "candybar/midp";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";

test.each([
  ["http://localhost/scores", IOException, /no signal/],
  ["SOCKET://localhost:80", IOException, /no signal/],
  ["sms://5550123", IOException, /no signal/],
  ["file:///c:/a", ConnectionNotFoundException, /file: connections are not implemented/],
  ["scores", IllegalArgumentException, /scheme/],
  [null, IllegalArgumentException, /scheme/],
])("%s fails to open", (name, exception, reason) => {
  onPhone(() => {
    expect(() => Connector.open(name)).toThrow(exception);
    expect(() => Connector.openDataInputStream(name)).toThrow(reason);
  });
});

test("the trace says that nothing was sent", () => {
  onPhone((handset) => {
    expect(() => Connector.open("sms://5550123")).toThrow(IOException);
    expect(handset.trace.events.at(-1).message).toMatch(/sms:\/\/5550123.*Nothing was sent/);
  });
});

test("Runtime reports the profile's heap, less what the MIDlet holds", () => {
  onPhone((handset) => {
    handset.midlet.picture = Image.createImage(200, 250);
    const runtime = Runtime.getRuntime();
    expect(runtime.totalMemory()).toBe(800 * 1024);
    expect(runtime.totalMemory() - runtime.freeMemory()).toBeCloseTo(100_000, -3);
  });
});
