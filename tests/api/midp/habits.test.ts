import { Canvas, Display, Font, Image } from "candybar/midp";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { IdleMidlet, launch, show } from "../../support/phone.ts";
import { drawn, letters, phoneTest } from "./lcdui/images.ts";

// Things that real games do, and that emulators tend to get wrong.

class Blank extends Canvas {
  paint() {}
}

test("startApp comes once for each resume, and never for a change of screen", () => {
  class Unguarded extends IdleMidlet {
    starts = 0;
    startApp() {
      this.starts++;
      Display.getDisplay(this).setCurrent(new Blank());
    }
  }
  const handset = launch(Unguarded);
  handset.evaluate(() => Display.getDisplay(handset.midlet).setCurrent(new Blank()));
  for (const type of ["call", "hangup", "call", "hangup"]) {
    handset.advance(100);
    handset.send({ type });
  }
  handset.advance(100);
  expect(handset.midlet.starts).toBe(3);
});

test("a repaint in the constructor waits for the fields that are set after setCurrent", () => {
  const painted = [];
  class Early extends Canvas {
    constructor(display) {
      super();
      this.repaint();
      display.setCurrent(this);
      this.title = "ready";
    }
    paint() {
      painted.push(this.title);
    }
  }
  show((display) => new Early(display)).handset.advance(100);
  expect(painted).toEqual(["ready"]);
});

test("setFullScreenMode from sizeChanged does not recurse", () => {
  const log = [];
  class Growing extends Blank {
    sizeChanged(_width, height) {
      this.setFullScreenMode(true);
      log.push(height);
    }
  }
  show(() => new Growing()).handset.advance(100);
  expect(log).toEqual([182, 204]);
});

phoneTest("a one-point line and an outline of size 0 draw a pixel, and a negative size nothing", () => {
  const picture = drawn(7, 1, (g) => {
    g.drawLine(0, 0, 0, 0);
    g.drawRect(2, 0, 0, 0);
    g.drawRect(4, 0, -1, 1);
    g.fillRect(6, 0, -1, 1);
  });
  expect(letters(picture)).toBe("#.#....");
});

phoneTest("a packed image may end exactly where its array does", () => {
  const png = PNG.sync.write(new PNG({ width: 3, height: 2 }));
  expect(Image.createImage(Int8Array.of(1, 2, ...png), 2, png.length).getWidth()).toBe(3);
});

phoneTest("text stays inside the box that its font measures, in every size and style", () => {
  for (const size of [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE]) {
    for (let style = 0; style < 8; style++) {
      const font = Font.getFont(Font.FACE_SYSTEM, style, size);
      const picture = drawn(100, 40, (g) => {
        g.setFont(font);
        g.drawString("jÅgW", 4, 4, 0);
        g.setColor(0xffffff);
        g.fillRect(4, 4, font.stringWidth("jÅgW"), font.getHeight());
      });
      expect(letters(picture).includes("#"), `size ${size}, style ${style}`).toBe(false);
    }
  }
});
