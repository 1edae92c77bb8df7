import { formatDate, parseDate } from "./lines.ts";
import { asDate, fitsRule, monthBit, RepeatRule, RULE, WEEKDAYS, weekBit, weekdayBit } from "./RepeatRule.ts";

// The RRULE of vCalendar 1.0, such as `W2 MO FR #10` or `YM1 5 MP1 2+ SU #0`.

const DAY_WORDS = WEEKDAYS.map((name) => name.slice(0, 2));
const WEEK_WORDS = "1+ 2+ 3+ 4+ 5+ 1- 2- 3- 4- 5-".split(" ");
const MONTH_WORDS = Array.from({ length: 12 }, (_, month) => String(month + 1));
const FREQUENCIES: Record<string, number> = { D: RULE.DAILY, W: RULE.WEEKLY, M: RULE.MONTHLY, Y: RULE.YEARLY };

export function formatRule({ fields }: RepeatRule): string | undefined {
  const wordsOf = (field: number, words: string[], bitOf: (at: number) => number) =>
    words.filter((_, at) => (fields.get(field) ?? 0) & bitOf(at));
  const days = wordsOf(RULE.DAY_IN_WEEK, DAY_WORDS, weekdayBit);
  const byWeek = [...wordsOf(RULE.WEEK_IN_MONTH, WEEK_WORDS, weekBit), ...days];
  const [inMonth, inYear, count, end] = [RULE.DAY_IN_MONTH, RULE.DAY_IN_YEAR, RULE.COUNT, RULE.END].map((field) =>
    fields.get(field),
  );
  const monthly = (every: number) => (byWeek.length > 0 ? [`MP${every}`, ...byWeek] : [`MD${every}`, inMonth]);
  const months = wordsOf(RULE.MONTH_IN_YEAR, MONTH_WORDS, monthBit);
  const every = fields.get(RULE.INTERVAL) ?? 1;
  const pattern = [
    [`D${every}`],
    [`W${every}`, ...days],
    monthly(every),
    inYear ? [`YD${every}`, inYear] : [`YM${every}`, ...months, ...(byWeek.length > 0 || inMonth ? monthly(1) : [])],
  ][(fields.get(RULE.FREQUENCY) ?? 0) - RULE.DAILY];
  const limits = end === undefined ? [`#${count ?? 0}`] : [count && `#${count}`, formatDate(end)];
  return pattern && [...pattern, ...limits].filter(Boolean).join(" ");
}

/** What JSR 75 cannot say is left out. */
export function parseRule(text: string, utcOffset: number): RepeatRule | undefined {
  const rule = new RepeatRule();
  const { fields } = rule;
  const set = (field: number, value: number) => fitsRule(field, value) && fields.set(field, value);
  const addBit = (field: number, at: number, bitOf: (at: number) => number) =>
    at >= 0 && set(field, (fields.get(field) ?? 0) | bitOf(at));
  let sort = "";
  for (const word of text.trim().toUpperCase().split(/\s+/)) {
    const [, newSort, every] = /^(D|W|MP|MD|YM|YD)(\d+)$/.exec(word) ?? [];
    if (!sort && !newSort) return undefined;
    if (!sort) set(RULE.FREQUENCY, FREQUENCIES[newSort[0]]);
    if (!sort && Number(every) > 1) set(RULE.INTERVAL, Number(every));
    sort = newSort ?? sort;
    const end = parseDate(word, utcOffset);
    if (end !== undefined) fields.set(RULE.END, asDate(end));
    if (/^#\d+$/.test(word)) set(RULE.COUNT, Number(word.slice(1)));
    addBit(RULE.DAY_IN_WEEK, DAY_WORDS.indexOf(word), weekdayBit);
    if (sort === "MP") addBit(RULE.WEEK_IN_MONTH, WEEK_WORDS.indexOf(word), weekBit);
    if (sort === "YM") addBit(RULE.MONTH_IN_YEAR, MONTH_WORDS.indexOf(word), monthBit);
    if (sort === "MD" && /^\d+\+?$/.test(word)) set(RULE.DAY_IN_MONTH, Number.parseInt(word, 10));
    if (sort === "YD" && /^\d+$/.test(word)) set(RULE.DAY_IN_YEAR, Number(word));
  }
  return rule;
}
