const MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
const CLOCK = "(?<hour>\\d\\d):(?<minute>\\d\\d):(?<second>\\d\\d)";

/** RFC 1123 and RFC 850; and C's `asctime`. `Date.parse` differs between engines. */
const FORMS = [
  new RegExp(`^\\w+, (?<day>\\d\\d?)[ -](?<month>[a-z]{3})[ -](?<year>\\d\\d|\\d{4}) ${CLOCK} (?:GMT|UTC)$`, "i"),
  new RegExp(`^\\w+ (?<month>[a-z]{3}) +(?<day>\\d\\d?) ${CLOCK} (?<year>\\d{4})$`, "i"),
];

export function parseHttpDate(text: string): number | undefined {
  const parts = FORMS.map((form) => form.exec(text.trim())?.groups).find(Boolean);
  const month = parts ? MONTHS.indexOf(parts.month.toLowerCase()) / 3 : -1;
  if (!parts || !Number.isInteger(month) || month < 0) return undefined;
  const [year, day, hour, minute, second] = ["year", "day", "hour", "minute", "second"].map((key) => +parts[key]);
  return Date.UTC(year < 70 ? year + 2000 : year, month, day, hour, minute, second);
}
