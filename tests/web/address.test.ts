import { expect, test } from "vitest";
import { readAddress } from "../../emulator/web/shell/address.ts";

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
