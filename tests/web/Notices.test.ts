import { expect, test } from "vitest";
import { SavingNotices } from "../../emulator/web/play/SavingNotices.ts";
import { Notices } from "../../emulator/web/shell/Notices.ts";

test("a warning about storage outlasts other notices and a fresh start, until a save succeeds", () => {
  const notices = new Notices();
  const saving = new SavingNotices(notices);
  const shown = () => notices.shown.value.map(({ detail }) => detail);
  for (const detail of ["one", "two"]) notices.add("Exception", detail);
  saving.hear("records", { message: "full" });
  notices.add("Exception", "three");
  notices.clear();
  saving.hear("place", undefined);
  expect(shown()).toEqual(["full"]);
  saving.hear("records", undefined);
  expect(shown()).toEqual([]);
  saving.hear("records", { message: "full" });
  expect(shown()).toEqual(["full"]);
});
