import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { ClipCache } from "../../emulator/web/audio/ClipCache.ts";

test("a copy of a clip is not decoded again, until newer ones have filled the cache", async () => {
  const cache = new ClipCache();
  const decoded = [];
  const twentyMebibytes = { length: 5 * 2 ** 20, numberOfChannels: 1 };
  for (const id of [1, 2, 1, 3, 1, 2]) {
    await cache.get({ bytes: Uint8Array.of(0, id) }, async () => decoded.push(id) && twentyMebibytes);
    await setImmediate();
  }
  expect(decoded).toEqual([1, 2, 3, 2]);
});
