import { DateField, Form, IllegalArgumentException, Date as JavaDate, TimeZone } from "candybar/midp";
import { expect, test } from "vitest";
import { onPhone, show } from "../../../support/phone.ts";

const HOUR = 3_600_000;

test("it keeps only what its mode shows, in its own zone", () =>
  onPhone(() => {
    const field = new DateField(null, DateField.DATE_TIME, TimeZone.getTimeZone("GMT+02:00"));
    expect(field.getDate()).toBeNull();
    field.setDate(new JavaDate(Date.UTC(2004, 1, 29, 10, 30, 59)));
    expect(field.getDate().getTime()).toBe(Date.UTC(2004, 1, 29, 10, 30));
    field.setInputMode(DateField.TIME);
    expect(field.getDate().getTime()).toBe(10.5 * HOUR);
    field.setDate(new JavaDate(48 * HOUR));
    expect(field.getDate()).toBeNull();
    expect(() => field.setInputMode(4)).toThrow(IllegalArgumentException);
  }));

test.each([
  ["fire up right down fire", "2006-09-13T12:00"],
  ["fire 3 1 2 2 0 0 4 9 0 5 fire", "2004-02-29T09:05"],
  ["fire left down fire", "2006-10-12T12:59"],
])("the keys %s set it to %s", (keys, expected) => {
  const { handset, screen } = show(() => new Form(null, [new DateField("When", DateField.DATE_TIME)]));
  for (const key of keys.split(" ")) handset.press(key);
  expect(handset.evaluate(() => screen.get(0).getDate().getTime())).toBe(Date.parse(`${expected}Z`));
});
