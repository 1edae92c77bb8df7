import { expect, test } from "vitest";
import { linkTo, readAddress, readView } from "../../emulator/web/shell/address.ts";

test.each([
  "keys=3000:fire%203500:left+400%204000:5",
  "keys=3000:fire+3500:left+400+4000:5",
  `${new URLSearchParams({ keys: "3000:fire 3500:left+400 4000:5" })}`,
])("a script keeps its holds in ?%s", (query) => {
  expect(readAddress(`?${query}&ms=9`).replay).toEqual({ keys: "3000:fire 3500:left+400 4000:5", ms: 9 });
});

test("a game alone is live play", () => {
  expect(readAddress("?game=arkanoid")).toEqual({ game: "arkanoid" });
});

test("a bad number is refused by name", () => {
  expect(() => readAddress("?game=arkanoid&ms=soon")).toThrow('ms must be a whole number, not "soon"');
});

test("a link to the lab reads back as it was written", () => {
  const address = { game: "a&b", devices: ["nokia-3410", "my-phone"], strict: true };
  const link = linkTo({ view: "lab", ...address });
  expect(link).toBe("?view=lab&game=a%26b&devices=nokia-3410,my-phone&strict=1");
  expect([readView(link), readAddress(link)]).toEqual(["lab", address]);
});

test("an unknown view or a bad switch is refused by name", () => {
  expect(() => readView("?view=shop")).toThrow('There is no view called "shop"');
  expect(() => readAddress("?strict=maybe")).toThrow('strict must be 1 or 0, not "maybe"');
});
