import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SIMD_FILE, simdText } from "../../emulator/tools/build-simd.ts";

test("the committed module is what `npm run simd` makes of the source", { timeout: 180_000 }, async () => {
  expect(readFileSync(SIMD_FILE, "utf8")).toBe(await simdText());
});
