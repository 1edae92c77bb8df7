import { readFileSync } from "node:fs";
import { Handset, loadSuite } from "candybar";
import { Alert, Display, Form, StringItem } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEVICES } from "../support/devices.ts";
import { pixelAt } from "../support/phone.ts";

const suite = loadSuite("api-tour");

/** Works the tour by keypad, and reads back what the current screen holds. */
class Visitor {
  events = [];

  constructor(device, storage) {
    this.handset = new Handset({ device, storage });
    this.handset.trace.listen((event) => this.events.push(event));
    this.handset.launch(suite);
    this.handset.advance(1500);
    const { soft1, menuKey } = this.handset.profile.commands;
    const [ok, back] = soft1.includes("OK") ? ["soft1", "soft2"] : ["soft2", "soft1"];
    this.roles = { ok, back, options: menuKey };
  }

  press(keys) {
    for (const key of keys.split(" ")) {
      this.handset.press(this.roles[key] ?? key);
      this.handset.advance(120);
    }
  }

  open(title) {
    const { menu } = this.handset.midlet;
    for (let row = 0; row < menu.size() && menu.getString(menu.getSelectedIndex()) !== title; row++) this.press("down");
    this.press("fire");
  }

  get screen() {
    return this.handset.evaluate(() => Display.getDisplay(this.handset.midlet).getCurrent());
  }

  get items() {
    const { screen } = this;
    return screen instanceof Form ? Array.from({ length: screen.size() }, (_, index) => screen.get(index)) : [];
  }

  text(label) {
    return this.items.find((item) => item instanceof StringItem && item.getLabel() === label).getText();
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** Whether the picture changes during `action`. */
  seesChange(action) {
    const before = this.handset.lcd().pixels.slice();
    action();
    return this.handset.lcd().pixels.some((pixel, index) => pixel !== before[index]);
  }
}

const VISITS = {
  Form(visitor) {
    visitor.press("2 3");
    const [, name, , hunger] = visitor.items;
    expect(name.getString().toLowerCase()).toBe("ad");
    expect(visitor.screen.getTitle()).toBe("Name changed");
    for (let step = 0; step < 4 && hunger.getValue() === 5; step++) visitor.press("down right");
    expect([hunger.getValue(), visitor.screen.getTitle()]).toEqual([6, "Hunger changed"]);
    for (let step = 0; step < 20 && visitor.screen.getTitle() !== "Size changed"; step++) visitor.press("down fire");
    expect(visitor.items[4].getSelectedIndex()).toBe(1);
    visitor.press("down down down down down fire");
    expect(visitor.text(null)).toBe("Ordered");
  },
  Lists(visitor) {
    visitor.press("fire down fire");
    visitor.press("down fire down down fire ok");
    visitor.press("down fire fire down down fire ok");
    const rows = [0, 1, 2].map((row) => visitor.screen.getString(row));
    expect(rows).toEqual(["Implicit: Cherry", "Exclusive: Plum", "Multiple: Apple, Plum"]);
  },
  TextBox(visitor) {
    visitor.press("4 4 3 3");
    visitor.handset.type("y!");
    visitor.press("ok");
    expect([visitor.screen.getString(), visitor.screen.getTitle()]).toEqual(["Hey!", "4 of 160"]);
  },
  Alerts(visitor) {
    visitor.press("fire");
    expect(visitor.screen.getString()).toBe("This goes away by itself.");
    visitor.handset.advance(2500);
    visitor.press("down down down fire");
    visitor.handset.advance(10_000);
    expect(visitor.screen.getTitle()).toBe("Error");
    visitor.press("ok");
    expect(visitor.screen.getTitle()).toBe("Alerts");
  },
  Ticker(visitor) {
    expect(visitor.seesChange(() => visitor.handset.advance(1000))).toBe(true);
    visitor.press("ok");
    expect(visitor.screen.getTicker().getString()).toBe("A whole game fits in 64 KB");
  },
  Commands(visitor) {
    visitor.press("options up fire");
    expect(visitor.text("Chosen")).toBe("Help");
  },
  CustomItem(visitor) {
    expect(visitor.seesChange(() => visitor.press("right right right left"))).toBe(true);
    expect(visitor.text("Score")).toBe("4 of 5");
  },
  Graphics({ handset }) {
    const picture = handset.screenshot();
    const paper = pixelAt(picture, 0, 0);
    const inked = picture.pixels.filter((pixel) => (pixel & 0xffffff) !== paper).length;
    expect(inked).toBeGreaterThan(picture.pixels.length / 8);
    expect(inked).toBeLessThan(picture.pixels.length * 0.6);
  },
  Fonts(visitor) {
    for (let line = 0; line < 10; line++) expect(visitor.seesChange(() => visitor.press("down"))).toBe(true);
    expect(visitor.seesChange(() => visitor.press("down"))).toBe(false);
  },
  "Keys, pointer"(visitor) {
    visitor.press("7");
    expect(visitor.screen.lines.slice(0, 3)).toEqual(["keyReleased", "7", "code 55"]);
  },
  "Game API"({ handset, screen }) {
    handset.press("right", 2500);
    expect(screen.coins).toBeGreaterThan(0);
    handset.press("left", 6000);
    expect(screen.hero.getX()).toBe(0);
  },
  Timer(visitor) {
    const seconds = () => Number(visitor.text("Time").slice(-2));
    const before = seconds();
    visitor.handset.advance(3000);
    expect([visitor.text("Date"), seconds()]).toEqual(["2006-10-12", before + 3]);
  },
  Records(visitor) {
    visitor.press("ok ok");
    visitor.handset.launch(suite);
    visitor.handset.advance(1500);
    visitor.open("Records");
    expect(visitor.text("Saved")).toBe('2, "два", in 12 bytes');
  },
  Images(visitor) {
    expect(visitor.items.slice(0, 4).map((item) => item.getImage().getWidth())).toEqual([16, 16, 16, 16]);
    expect(visitor.text("Not an image")).toContain("IOException");
  },
  Sound(visitor) {
    for (let format = 0; format < 6; format++) {
      if (format > 0) visitor.press("fire down fire");
      visitor.press("ok");
      visitor.handset.advance(1500);
      expect([visitor.items[0].getSelectedIndex(), visitor.text("Events")]).toEqual([format, "started, endOfMedia"]);
    }
    visitor.press("down left");
    expect(visitor.text("Events")).toContain("volumeChanged");
    expect(visitor.eventsOf("sound-start").map((event) => event.volume)).toEqual([70, 70, 70, 70, 70, 70]);
  },
  "Vibra, light"(visitor) {
    visitor.press("fire down fire");
    expect(visitor.eventsOf("vibrate")).toMatchObject([{ duration: 500 }]);
    expect(visitor.eventsOf("backlight")).toMatchObject([{ duration: 1500 }]);
  },
  Links(visitor) {
    visitor.press("fire down fire");
    expect(visitor.eventsOf("platform-request")).toMatchObject([{ url: "https://example.com/" }]);
    expect(visitor.screen instanceof Alert).toBe(true);
    visitor.handset.advance(5000);
    if (visitor.screen instanceof Alert) visitor.press("ok");
  },
  Connector(visitor) {
    visitor.press("ok");
    expect(visitor.text("Result")).toMatch(/IOException.*no signal/);
  },
};

test("every page has a visit, and Exit ends the tour", () => {
  const visitor = new Visitor("motorola-e398");
  const { screen } = visitor;
  expect(Array.from({ length: screen.size() }, (_, row) => screen.getString(row))).toEqual(Object.keys(VISITS));
  visitor.press("back");
  expect(visitor.handset.state).toBe("destroyed");
});

describe.each(["motorola-e398", "nokia-6300", "samsung-d500", "nokia-3410"])("on the %s", (device) => {
  test.each(Object.keys(VISITS))("%s", (title) => {
    const visitor = new Visitor(device);
    visitor.open(title);
    VISITS[title](visitor);
    visitor.press("back");
    expect(visitor.screen.getTitle()).toBe("API tour");
    // No thread, timer or player is left running.
    visitor.handset.advance(5000);
    expect([visitor.handset.nextWake, visitor.handset.errors]).toEqual([Infinity, []]);
  });
});

// It adds an Exit of its own, which sends a page's OK Command to the options menu.
test("the 6600 reaches a Command through its options menu", () => {
  const visitor = new Visitor("nokia-6600");
  visitor.open("Connector");
  visitor.press("options fire");
  expect(visitor.text("Result")).toContain("no signal");
});

test("a touch screen reports the pointer", () => {
  const visitor = new Visitor("nokia-5800");
  visitor.open("Keys, pointer");
  const { x, y } = visitor.handset.canvas;
  visitor.handset.play(`0:${x + 30},${y + 40}`, 200);
  expect(visitor.screen.lines).toEqual(["pointerReleased", "30, 40"]);
});

// Back is on either soft key, so each step of the script presses both. It goes two pages on at a time, because two
// downs leave the 6600's options menu where it began.
test.each(DEVICES)("the descriptor's script ends on the sound page on the %s", (device) => {
  const visitor = new Visitor(device);
  visitor.handset.play(suite.attributes.get("Candybar-Tour"));
  expect([visitor.screen.getTitle(), visitor.handset.errors]).toEqual(["Sound", []]);
});

test("version 1 of the counter opens", () => {
  const saved = readFileSync("tests/midlets/fixtures/counter-v1.json", "utf8");
  const visitor = new Visitor("motorola-e398", { read: () => saved, write() {} });
  visitor.open("Records");
  expect(visitor.text("Saved")).toBe('2, "два", in 12 bytes');
});

test.each(DEVICES)("random keys, taps and calls raise nothing on the %s", (device) => {
  const { width, height } = new Handset({ device }).profile.screen;
  const key = fc.constantFrom(
    ..."0 1 2 5 * # up down down left right fire fire soft1 soft2 menu clear back".split(" "),
  );
  const tap = fc.tuple(fc.nat(width - 1), fc.nat(height - 1)).map(String);
  const word = fc.oneof({ arbitrary: key, weight: 8 }, tap, fc.constantFrom("call", "hangup", "hangup", "text=a%201"));
  const seed = DEVICES.indexOf(device);
  const runs = fc.sample(fc.array(word, { minLength: 30, maxLength: 30 }), { seed, numRuns: 18 });
  for (const [index, title] of Object.keys(VISITS).entries()) {
    const visitor = new Visitor(device);
    visitor.open(title);
    const script = runs[index].map((input, step) => `${step * 150}:${input}`).join(" ");
    visitor.handset.play(script);
    visitor.handset.lcd();
    expect(visitor.handset.errors, `${title}: ${script}`).toEqual([]);
  }
});
