import { Form, IllegalArgumentException, StringIndexOutOfBoundsException, TextBox, TextField } from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { candybar, folderWith, midletSource } from "../../../support/cli.ts";
import { onPhone, show } from "../../../support/phone.ts";

const { ANY, NUMERIC, DECIMAL, PHONENUMBER, EMAILADDR, UNEDITABLE, INITIAL_CAPS_WORD } = TextField;

function showBox(constraints, maxSize = 20) {
  const { handset, screen: box } = show(() => new TextBox("Title", null, maxSize, constraints));
  const refusals = [];
  handset.trace.listen((event) => event.type === "text-refused" && refusals.push(event.message));
  return { handset, box, refusals };
}

test.each([TextBox, TextField])("$name throws what the specification names, and keeps its text", (Kind) =>
  onPhone(() => {
    const field = new Kind(null, "-12", 4, NUMERIC);
    for (const illegal of [
      () => new Kind(null, "", 0, ANY),
      () => new Kind(null, "", 1, 6),
      () => new Kind(null, "2147483648", 20, NUMERIC),
      () => new Kind(null, ".", 20, DECIMAL),
      () => field.setString("12345"),
      () => field.insert("3", 0),
      () => field.delete(1, 2),
      () => field.setMaxSize(1),
    ]) {
      expect(illegal).toThrow(IllegalArgumentException);
    }
    expect(() => field.delete(2, 2)).toThrow(StringIndexOutOfBoundsException);
    field.insert(["3"], 0, 1, 99);
    expect([field.getString(), field.getCaretPosition()]).toEqual(["-123", 4]);
  }),
);

test.each([
  [ANY, "4 4 3 3 5 5 5 right 5 5 5 6 6 6 1", "hello."],
  [ANY, "2 wait 2 3 * left # # 9 # 7", "aW7a"],
  [ANY | INITIAL_CAPS_WORD, "2 3 0 4 4 5", "Ad Hj"],
  [NUMERIC, "#", ""],
  [NUMERIC, "# 2 2 #", "-22"],
  [DECIMAL, "1 # 5", "1.5"],
  [PHONENUMBER, "# 4 4", "+44"],
  [ANY | UNEDITABLE, "2", ""],
])("multi-tap under constraints %i: %s", (constraints, keys, expected) => {
  const { handset, box } = showBox(constraints);
  for (const key of keys.split(" ")) key === "wait" ? handset.advance(1100) : handset.press(key);
  expect(box.getString()).toBe(expected);
});

test.each([
  [ANY, "\ufeffa\r\nb\rж😀\b", "a\nb\nж", 0],
  [NUMERIC, " 1,234.56\r\n", "1234", 1],
  [NUMERIC, "99999999999", "", 1],
  [DECIMAL, "-1,5", "-1.5", 0],
  [EMAILADDR, "a@b.c\n", "a@b.c", 0],
  [ANY, "x".repeat(21), "", 1],
])("typing under constraints %i: %j", (constraints, text, expected, refused) => {
  const { handset, box, refusals } = showBox(constraints);
  handset.type(text);
  expect([box.getString(), refusals.length]).toEqual([expected, refused]);
});

test("whatever is typed, a numeric field holds an int or nothing", () => {
  const { handset, box } = showBox(NUMERIC);
  const holdsInt = (text) => {
    handset.type(text);
    expect(box.getString()).toMatch(/^(-?\d+)?$/);
    expect(Math.abs(Number(box.getString()))).toBeLessThanOrEqual(2 ** 31);
  };
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(..."-09.a\b\b") }), holdsInt), { seed: 1 });
});

test("a script types into the focused field of a form, whose listener hears", () => {
  const heard = [];
  const { handset, screen } = show(
    () =>
      new Form(
        null,
        ["A", "B"].map((label) => new TextField(label, "", 9, ANY)),
      ),
  );
  screen.setItemStateListener({ itemStateChanged: (item) => void heard.push(item.getLabel() + item.getString()) });
  handset.play("0:text=Ada%20L 100:down 200:TEXT=1+1%25");
  expect(heard).toEqual(["AAda L", "B1+1%"]);
  expect(() => handset.play("0:text=100%")).toThrow("not percent-encoded");
});

test.each(['List("Pick", 3, ["One", "Two"], null)', 'TextBox("Name", "Ada", 99, 0)'])(
  "the porting lab finds nothing in a %s",
  async (screen) => {
    const path = folderWith({
      "Plain.ts": midletSource(`midp.Display.getDisplay(this).setCurrent(new midp.${screen});`),
    });
    const keys = "200:down 400:fire 600:2 800:left 900:text=x";
    const { stdout } = await candybar("port", path("Plain.ts"), "--keys", keys, "--ms", "2000", "--json");
    expect(JSON.parse(stdout).devices.flatMap(({ findings }) => findings)).toEqual([]);
  },
);

test("a touch phone shows keys to spell with", () => {
  const { handset, screen } = show(() => new TextBox(null, null, 9, ANY), { device: "nokia-5800" });
  handset.play("0:60,460 200:60,460 400:300,390");
  expect(screen.getString()).toBe("hd");
});
