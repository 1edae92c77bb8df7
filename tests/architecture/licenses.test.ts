import { expect, test } from "vitest";
import { packageNotice } from "../../emulator/tools/licenses.ts";
import { folderWith } from "../support/cli.ts";

const noticeOf = (license, files) =>
  packageNotice(
    folderWith({ "package.json": JSON.stringify({ name: "pad", version: "1.0.0", license }), ...files })(""),
  );

test("a bundled package's licence and notice are passed on", () => {
  const notice = noticeOf("Apache-2.0", { "Licence.md": "The terms", NOTICE: "The credit" });
  expect(notice).toBe("===== pad 1.0.0 (Apache-2.0) =====\n\nThe terms\nThe credit\n");
});

test("the build fails for a package with another licence, or without its text", () => {
  expect(() => noticeOf("GPL-2.0", { COPYING: "The terms" })).toThrow("pad is bundled, but its licence is GPL-2.0");
  expect(() => noticeOf("MIT", {})).toThrow("pad is bundled, but has no licence file");
});
