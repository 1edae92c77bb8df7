import fc from "fast-check";
import { expect, test } from "vitest";
import { Page } from "../../../midlets/common/Page.ts";
import { MONO_THEME } from "../../../midlets/common/Theme.ts";
import { onPhone } from "../../support/phone.ts";

const newPage = () => new Page(176, 204, true, MONO_THEME, true);

test("wrapping breaks between words", () => {
  onPhone(() => {
    const page = newPage();
    expect(page.wrap("one two three", page.font.stringWidth("one two"))).toEqual(["one two", "three"]);
  });
});

test("wrapping loses no letter, and no line is too wide", () => {
  onPhone(() => {
    const page = newPage();
    const words = fc.array(fc.stringMatching(/^[a-zW]{1,30}$/), { maxLength: 12 });
    const property = fc.property(words, fc.integer({ min: 20, max: 176 }), (list, width) => {
      const lines = page.wrap(list.join(" "), width);
      expect(lines.join("").replaceAll(" ", "")).toBe(list.join(""));
      expect(lines.filter((line) => page.font.stringWidth(line) > width)).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });
});
