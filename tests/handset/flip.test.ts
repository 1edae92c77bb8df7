import { Canvas, Display } from "candybar/midp";
import { expect, test } from "vitest";
import { IdleMidlet, launch } from "../support/phone.ts";

class Witness extends IdleMidlet {
  heard = [];
  canvas = Object.assign(
    new (class extends Canvas {
      paint() {}
    })(),
    {
      keyPressed: () => void this.heard.push("key"),
      hideNotify: () => void this.heard.push("hide"),
      showNotify: () => void this.heard.push("show"),
    },
  );
  startApp() {
    this.heard.push("start");
    Display.getDisplay(this).setCurrent(this.canvas);
  }
  pauseApp() {
    this.heard.push("pause");
  }
}

function heardOn(device, script) {
  const handset = launch(Witness, { device });
  handset.midlet.heard.length = 0;
  handset.play(script, 1000);
  return handset.midlet.heard.join(" ");
}

test.each([
  ["motorola-v3", "hide pause start show key"],
  ["nokia-6131", "hide show key"],
  ["nokia-6300", "key key"],
])("closing and opening the %s brings: %s", (device, heard) => {
  expect(heardOn(device, "100:close 200:5 400:open 500:5")).toBe(heard);
});

test("a game comes back only when the flip is open and the call is over", () => {
  expect(heardOn("motorola-v3", "100:close 200:call 300:hangup")).toBe("hide pause");
  expect(heardOn("motorola-v3", "100:call 200:close 300:open")).toBe("hide pause");
  expect(heardOn("motorola-v3", "100:close 200:call 300:open 400:hangup")).toBe("hide pause start show");
});

test("the screen is dark while the flip is shut", () => {
  const handset = launch(Witness, { device: "motorola-v3" });
  const [open, revision] = [handset.screenHash, handset.lcdRevision];
  handset.play("0:close", 100);
  expect(new Set(handset.lcd().pixels)).toEqual(new Set([0xff000000 | 0]));
  expect(handset.lcdRevision).not.toBe(revision);
  handset.play("0:open", 100);
  expect(handset.screenHash).toBe(open);
});
