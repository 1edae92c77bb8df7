import {
  Command,
  CustomItem,
  Form,
  Gauge,
  IllegalArgumentException,
  IllegalStateException,
  Image,
  ImageItem,
  IndexOutOfBoundsException,
  Item,
  NullPointerException,
  Spacer,
  StringItem,
  Thread,
} from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { candybar, folderWith, midletSource } from "../../../support/cli.ts";
import { onPhone, pixelAt, show } from "../../../support/phone.ts";

const RED = 0xff0000;
const BLUE = 0x0000ff;

function picture(color, width, height) {
  const image = Image.createImage(width, height);
  const g = image.getGraphics();
  g.setColor(color);
  g.fillRect(0, 0, width, height);
  return image;
}

const block = (color, width, height, layout = 0) => new ImageItem(null, picture(color, width, height), layout, null);

/** The box around every pixel of a colour on the LCD. */
function boxOf(handset, color) {
  handset.advance(200);
  const lcd = handset.lcd();
  const [xs, ys] = [new Set<number>(), new Set<number>()];
  for (let y = 0; y < lcd.height; y++) {
    for (let x = 0; x < lcd.width; x++) if (pixelAt(lcd, x, y) === color) xs.add(x) && ys.add(y);
  }
  return xs.size > 0 ? { x: Math.min(...xs), y: Math.min(...ys), width: xs.size, height: ys.size } : null;
}

const showForm = (items, device = "motorola-e398") => show(() => new Form("Title", items()), { device });

function touch(handset, ...points) {
  for (const [index, [x, y]] of [...points, points.at(-1)].entries()) {
    handset.send({ type: index === 0 ? "pointerDown" : index < points.length ? "pointerMove" : "pointerUp", x, y });
    handset.advance(100);
  }
}

/** Fills itself with blue, as far as it is let, and logs what it hears. */
class Probe extends CustomItem {
  log = [];
  constructor(width = 40, height = 20) {
    super(null);
    Object.assign(this, { width, height });
  }
  getMinContentWidth() {
    return 10;
  }
  getMinContentHeight() {
    return 10;
  }
  getPrefContentWidth() {
    return this.width;
  }
  getPrefContentHeight() {
    return this.height;
  }
  paint(g) {
    g.setClip(-500, -500, 2000, 2000);
    g.setColor(BLUE);
    g.fillRect(-500, -500, 2000, 2000);
  }
  sizeChanged(width, height) {
    this.log.push(`size ${width} ${height}`);
  }
  showNotify() {
    this.log.push("show");
  }
  hideNotify() {
    this.log.push("hide");
  }
  traverseOut() {
    this.log.push("out");
  }
  keyPressed(code) {
    this.log.push(`key ${code}`);
  }
  pointerPressed(x, y) {
    this.log.push(`touch ${x} ${y}`);
  }
}

describe("a Form's items", () => {
  test("are inserted, replaced and deleted, and are free again afterwards", () =>
    onPhone(() => {
      const [first, second] = [new StringItem("a", "1"), new StringItem("b", "2")];
      const form = new Form(null, [first]);
      expect(form.append("text")).toBe(1);
      expect(form.append(Image.createImage(1, 1))).toBe(2);
      form.set(0, second);
      form.insert(3, first);
      form.delete(1);
      expect([0, 1, 2].map((index) => form.get(index).getLabel())).toEqual(["b", null, "a"]);
      form.deleteAll();
      expect([form.size(), new Form(null, [first, second]).size()]).toEqual([0, 2]);
    }));

  test.each([
    [NullPointerException, (form) => form.append(null)],
    [NullPointerException, () => new Form(null, [null])],
    [IllegalStateException, (form) => form.append(form.get(0))],
    [IllegalStateException, (form) => form.set(0, form.get(0))],
    [IndexOutOfBoundsException, (form) => form.get(1)],
    [IndexOutOfBoundsException, (form) => form.delete(-1)],
    [IndexOutOfBoundsException, (form) => form.insert(2, new Spacer(0, 0))],
    [IllegalArgumentException, (form) => form.get(0).setLayout(4)],
    [IllegalArgumentException, (form) => form.get(0).setPreferredSize(-2, 0)],
    [IllegalArgumentException, () => new StringItem(null, null, 3)],
    [IllegalArgumentException, () => new ImageItem(null, null, 0x8000, null)],
    [IllegalArgumentException, () => new Spacer(0, -1)],
    [IllegalArgumentException, () => new Gauge(null, true, Gauge.INDEFINITE, 0)],
    [IllegalArgumentException, () => new Gauge(null, false, 0, 0)],
    [IllegalArgumentException, () => new Gauge(null, false, Gauge.INDEFINITE, 4)],
    [IllegalStateException, () => new Spacer(1, 1).setLabel("a")],
    [IllegalStateException, () => new Spacer(1, 1).addCommand(new Command("a", Command.ITEM, 0))],
    [IllegalStateException, () => new Spacer(1, 1).notifyStateChanged()],
  ])("are guarded: case %#", (exception, misuse) =>
    onPhone(() => expect(() => misuse(new Form(null, [new StringItem(null, "a")]))).toThrow(exception)),
  );

  test("show a mutable image as it was when it was set", () => {
    const { handset, screen } = showForm(() => [block(RED, 10, 10)]);
    const item = screen.get(0);
    handset.evaluate(() => {
      item.getImage().getGraphics().fillRect(0, 0, 10, 4);
      screen.append("Text");
    });
    expect(boxOf(handset, RED).height).toBe(10);
    handset.evaluate(() => item.setImage(item.getImage()));
    expect(boxOf(handset, RED).height).toBe(6);
  });
});

describe("layout", () => {
  test("packs a row, and aligns it along the bottom unless told otherwise", () => {
    const offset = (layout) => {
      const { handset } = showForm(() => [block(RED, 20, 30), new Spacer(5, 0), block(BLUE, 10, 10, layout)]);
      const [red, blue] = [boxOf(handset, RED), boxOf(handset, BLUE)];
      return [blue.x - red.x, blue.y - red.y];
    };
    expect(offset(0)).toEqual([25, 20]);
    expect(offset(Item.LAYOUT_TOP)).toEqual([25, 0]);
    expect(offset(Item.LAYOUT_VCENTER)).toEqual([25, 10]);
    expect(offset(Item.LAYOUT_NEWLINE_BEFORE)).toEqual([0, 33]);
  });

  test("passes an alignment on, except from a MIDP 1.0 image", () => {
    const xOfNext = (layout) => {
      const { handset, screen } = showForm(() => [block(RED, 20, 20, layout), block(BLUE, 10, 10)]);
      return (boxOf(handset, BLUE).x - 3) / (screen.getWidth() - 10);
    };
    expect([xOfNext(Item.LAYOUT_RIGHT | Item.LAYOUT_2), xOfNext(Item.LAYOUT_RIGHT)]).toEqual([1, 0]);
  });

  test.each([Item.LAYOUT_SHRINK, Item.LAYOUT_EXPAND])(
    "fits an item with directive %i to the rest of its row",
    (layout) => {
      const { handset, screen } = showForm(() => {
        const probe = new Probe(layout === Item.LAYOUT_SHRINK ? 150 : 20);
        probe.setLayout(layout | Item.LAYOUT_VEXPAND);
        return [block(RED, 100, 50), probe];
      });
      expect(boxOf(handset, BLUE)).toMatchObject({ width: screen.getWidth() - 104, height: 46 });
    },
  );

  test("makes an empty row of each newline after the first", () => {
    const yAfter = (...texts) => {
      const { handset } = showForm(() => [...texts.map((text) => new StringItem(null, text)), block(RED, 5, 5)]);
      return boxOf(handset, RED).y;
    };
    const line = onPhone(() => new StringItem(null, "a").getPreferredHeight());
    expect(yAfter("a\n", "\n\n") - yAfter("a\n")).toBe(2 * line);
    expect(yAfter("a\r\n")).toBe(yAfter("a\n"));
  });

  test("wraps any text within the width that is locked", () =>
    onPhone(() => {
      const texts = fc.string({ unit: fc.constantFrom("m", "i", " ", "-", "\n"), minLength: 1, maxLength: 80 });
      const property = fc.property(texts, fc.integer({ min: 40, max: 160 }), (text, width) => {
        const item = new StringItem(null, text);
        item.setPreferredSize(width, -1);
        const font = item.getFont();
        const lines = item.getPreferredHeight() / font.getHeight();
        expect(item.getPreferredWidth()).toBe(width);
        expect(lines).toBeGreaterThanOrEqual(text.split("\n").length);
        expect(lines * width).toBeGreaterThanOrEqual(font.stringWidth(text.replace(/\s/g, "")));
      });
      fc.assert(property, { seed: 1 });
    }));
});

describe("moving about", () => {
  test.each(["motorola-e398", "nokia-6300", "siemens-s65"])("reaches both ends of a tall item on the %s", (device) => {
    const { handset } = showForm(
      () => [block(RED, 9, 9, Item.LAYOUT_TOP), new Probe(100, 700), block(RED, 150, 5)],
      device,
    );
    for (let press = 0; press < 16; press++) handset.press("down");
    expect(boxOf(handset, RED)?.height).toBe(5);
    for (let press = 0; press < 16; press++) handset.press("up");
    expect(boxOf(handset, RED)?.height).toBe(9);
  });

  test("gets past a short item beside a tall one", () => {
    const { handset } = showForm(() => {
      const short = new Probe();
      short.setLayout(Item.LAYOUT_TOP);
      return [new Probe(40, 600), short, block(RED, 150, 5)];
    });
    for (let press = 0; press < 12; press++) handset.press("down");
    expect(boxOf(handset, RED)?.height).toBe(5);
  });

  test("offers the focused item's Commands, and fire gives its default", () => {
    const heard = [];
    const link = (name) => {
      const item = new StringItem(null, name, Item.BUTTON);
      item.setDefaultCommand(new Command("Open", Command.ITEM, 0));
      item.setItemCommandListener({ commandAction: (_, source) => void heard.push(source.getText()) });
      return item;
    };
    const { handset } = showForm(() => [link("a"), new StringItem(null, "plain"), link("b")]);
    for (const key of ["fire", "down", "soft2", "left", "fire"]) handset.press(key);
    expect(heard).toEqual(["a", "b", "a"]);
  });

  test("setCurrentItem finds the last of thousands, and then the Form is idle", () => {
    const { handset, screen, display } = showForm(() => [
      ...Array.from({ length: 5000 }, (_, index) => new StringItem(`${index}`, "Some words")),
      block(RED, 9, 9),
    ]);
    handset.evaluate(() => display.setCurrentItem(screen.get(5000)));
    expect(boxOf(handset, RED)?.height).toBe(9);
    expect(handset.nextWake).toBe(Infinity);
  });

  test("a drag scrolls, and a tap reaches the item under it", () => {
    const { handset, screen } = showForm(() => [new Spacer(999, 100), new Probe(), new Spacer(999, 900)], "nokia-5800");
    const before = boxOf(handset, BLUE);
    touch(handset, [300, 200], [300, 150]);
    expect(boxOf(handset, BLUE).y).toBe(before.y - 50);
    touch(handset, [before.x + 7, before.y - 47]);
    expect(screen.get(1).log.at(-1)).toBe("touch 7 3");
  });
});

describe("a Gauge", () => {
  test("tells the listener of each change that the user makes, and of no other", () => {
    const { handset, screen } = showForm(() => [new Gauge("Volume", true, 3, 9)], "nokia-5800");
    const values = [];
    screen.setItemStateListener({ itemStateChanged: (gauge) => void values.push(gauge.getValue()) });
    handset.evaluate(() => screen.get(0).setValue(2));
    for (const key of ["right", "right", "left"]) handset.press(key);
    touch(handset, [200, 120], [0, 120]);
    expect(values).toEqual([3, 2, 0]);
  });

  test("keeps its value in range as the maximum changes", () =>
    onPhone(() => {
      const gauge = new Gauge(null, false, 10, 8);
      const valueUnder = (max) => gauge.setMaxValue(max) ?? gauge.getValue();
      expect([20, 3, Gauge.INDEFINITE].map(valueUnder)).toEqual([8, 3, Gauge.CONTINUOUS_IDLE]);
      gauge.setValue(Gauge.CONTINUOUS_RUNNING);
      expect([Gauge.INDEFINITE, 5].map(valueUnder)).toEqual([Gauge.CONTINUOUS_RUNNING, 0]);
    }));

  test.each([
    [Gauge.CONTINUOUS_RUNNING, true],
    [Gauge.INCREMENTAL_UPDATING, false],
  ])("in state %i moves by itself: %s", (state, moves) => {
    const { handset } = showForm(() => [new Gauge(null, false, Gauge.INDEFINITE, state)]);
    handset.advance(200);
    const before = handset.screenHash;
    handset.advance(130);
    expect(handset.screenHash !== before).toBe(moves);
  });
});

describe("a CustomItem", () => {
  test("hears of its size, its showing and its keys, and paints only its own box", () => {
    const { handset, screen, display } = showForm(() => [new Probe()]);
    expect(boxOf(handset, BLUE)).toMatchObject({ width: 40, height: 20 });
    const probe = screen.get(0);
    handset.press("8");
    probe.height = 30;
    handset.evaluate(() => probe.invalidate());
    expect(boxOf(handset, BLUE).height).toBe(30);
    handset.evaluate(() => display.setCurrent(new Form(null)));
    handset.advance(100);
    expect(probe.log).toEqual(["size 40 20", "show", "key 56", "size 40 30", "out", "hide"]);
  });

  test("keeps the focus while it traverses, and the Form follows its rectangle", () => {
    class Ladder extends Probe {
      rung = 0;
      traverse(direction, _width, _height, rectangle) {
        if (direction !== CustomItem.NONE && ++this.rung > 2) return false;
        this.log.push(`rung ${this.rung} from ${rectangle[1] > 0 ? "within" : "the top"}`);
        rectangle.set([0, this.rung * 290, 10, 20]);
        return true;
      }
    }
    const { handset, screen } = showForm(() => [new Ladder(40, 600), new Gauge(null, true, 5, 0)]);
    for (const key of ["down", "down", "down", "right"]) handset.press(key);
    expect(screen.get(0).log.slice(2)).toEqual([
      "rung 0 from the top",
      "rung 1 from the top",
      "rung 2 from within",
      "out",
    ]);
    expect(screen.get(1).getValue()).toBe(1);
  });

  test("that throws, blocks or always invalidates leaves the Form working", () => {
    class Unruly extends Probe {
      getPrefContentHeight() {
        throw new IllegalStateException("no height");
      }
      *paint() {
        yield* Thread.sleep(5);
        this.invalidate();
      }
    }
    const { handset, screen } = showForm(() => [new Unruly(), new Gauge(null, true, 5, 0)]);
    for (const key of ["down", "right"]) handset.press(key);
    expect(screen.get(1).getValue()).toBe(1);
    expect(JSON.stringify(handset.errors[0])).toContain("no height");
  });
});

test("the porting lab finds nothing in a plain Form", async () => {
  const source = midletSource(`
    const form = new midp.Form("A title too long for any phone to show in full");
    form.append(new midp.Gauge("Level", true, 5, 1));
    form.append("Words and more words. ".repeat(300));
    form.addCommand(new midp.Command("Back", midp.Command.BACK, 1));
    form.setTicker(new midp.Ticker("News"));
    midp.Display.getDisplay(this).setCurrent(new midp.Alert("Hello", "Welcome", null, midp.AlertType.INFO), form);`);
  const file = folderWith({ "Plain.ts": source })("Plain.ts");
  const { stdout, stderr } = await candybar(
    "port",
    file,
    "--keys",
    "100:fire 400:right 700:down 1000:down 1300:8 1600:up",
    "--ms",
    "2500",
    "--json",
  );
  expect(stderr).toBe("");
  expect(JSON.parse(stdout).devices.flatMap(({ findings }) => findings)).toEqual([]);
}, 30_000);
