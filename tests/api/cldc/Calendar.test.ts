import { ArrayIndexOutOfBoundsException, Calendar, Date as JavaDate, TimeZone } from "candybar/midp";
import { expect, test } from "vitest";
import { onPhone } from "../../support/phone.ts";

const read = (calendar, fields) => fields.split(" ").map((field) => calendar.get(Calendar[field]));

test("the date is the phone's, in its time zone", () => {
  onPhone(
    (handset) => {
      handset.advance(61_005);
      const fields = "YEAR MONTH DATE DAY_OF_WEEK HOUR_OF_DAY HOUR AM_PM MINUTE SECOND MILLISECOND";
      expect(read(Calendar.getInstance(), fields)).toEqual([2006, 9, 12, Calendar.THURSDAY, 17, 5, 1, 31, 1, 5]);
      expect(`${new JavaDate()}`).toBe("Thu Oct 12 17:31:01 GMT+05:30 2006");
      expect(read(Calendar.getInstance(TimeZone.getTimeZone("GMT-3")), "HOUR_OF_DAY")).toEqual([9]);
      expect(TimeZone.getTimeZone("Mars/Olympus").getID()).toBe("GMT");
    },
    { utcOffset: 330 },
  );
});

test("fields may be set in any order, and overflow into the next", () => {
  onPhone(() => {
    const calendar = Calendar.getInstance();
    calendar.setTime(new JavaDate(Date.UTC(2004, 1, 10, 23)));
    calendar.set(Calendar.DATE, 31);
    calendar.set(Calendar.MONTH, Calendar.MARCH);
    calendar.set(Calendar.AM_PM, Calendar.AM);
    expect(calendar.getTime().getTime()).toBe(Date.UTC(2004, 2, 31, 11));
    calendar.set(Calendar.DATE, 32);
    calendar.set(Calendar.YEAR, 6);
    expect(read(calendar, "YEAR MONTH DATE")).toEqual([6, Calendar.APRIL, 1]);
    expect([calendar.before(Calendar.getInstance()), calendar.after(Calendar.getInstance())]).toEqual([true, false]);
    expect(() => calendar.get(3)).toThrow(ArrayIndexOutOfBoundsException);
  });
});
