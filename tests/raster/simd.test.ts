import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileOf, MODULES, simdText } from "../../emulator/tools/build-simd.ts";

test.for(Object.keys(MODULES))("%s is committed as `npm run simd` makes it", { timeout: 180_000 }, async (folder) => {
  expect(readFileSync(fileOf(folder), "utf8")).toBe(await simdText(folder));
});
