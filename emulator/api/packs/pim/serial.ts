import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { Content, type Data, type Value } from "./Content.ts";
import { ATTRIBUTES, CLASSES, type Field, KIND_NAMES, KINDS, type Kind, mostValuesOf, TYPES } from "./fields.ts";
import {
  escapeText,
  formatDate,
  formatLine,
  isModernVersion,
  type Line,
  parseDate,
  parseLines,
  splitValue,
  unescapeText,
} from "./lines.ts";
import { asDate } from "./RepeatRule.ts";
import { formatRule, parseRule } from "./ruleText.ts";

// Between items and the text of vCards and vCalendars.

export const formatsOf = (kind: Kind): string[] =>
  kind === "contact" ? ["VCARD/2.1", "VCARD/3.0"] : ["VCALENDAR/1.0"];

interface Reading {
  readonly isModern: boolean;
  readonly utcOffset: number;
  /** What an alarm counts back from. */
  readonly start: number | undefined;
}

/** Every whole item of the text. */
export function parseItems(text: string, utcOffset: number): Content[] {
  const items: Content[] = [];
  const open: { name: string; lines: Line[] }[] = [];
  let isModern = false;
  for (const line of parseLines(text)) {
    const name = line.value.trim().toUpperCase();
    if (line.name === "VERSION") isModern = isModernVersion(name);
    else if (line.name === "BEGIN") open.push({ name, lines: [] });
    else if (line.name !== "END") open.at(-1)?.lines.push(line);
    else if (open.at(-1)?.name === name) {
      const lines = open.pop()?.lines ?? [];
      const kind = KIND_NAMES.find((one) => KINDS[one].component === name);
      const start = parseDate(lines.find((one) => one.name === "DTSTART")?.value ?? "", utcOffset);
      if (kind) items.push(readItem(kind, lines, { isModern, utcOffset, start }));
    }
  }
  return items;
}

function readItem(kind: Kind, lines: readonly Line[], reading: Reading): Content {
  const content = new Content(kind);
  const valuesOf = (name: string, separators: string) =>
    lines.filter((line) => line.name === name).flatMap(({ value }) => splitValue(value, separators, reading.isModern));
  for (const field of KINDS[kind].fields) {
    const values = lines.flatMap((line): Value[] => {
      const name = field.name === "ALARM" && line.name === "AALARM" ? "DALARM" : line.name;
      const data = name === field.property ? readData(field, line, reading) : undefined;
      const bits = ATTRIBUTES.reduce((all, { word, bit }) => (line.words.includes(word) ? all | bit : all), 0);
      return data === undefined ? [] : [{ attributes: bits & field.attributes, data }];
    });
    if (values.length > 0) content.values.set(field.id, values.slice(0, mostValuesOf(field)));
  }
  content.categories = [...new Set(valuesOf("CATEGORIES", reading.isModern ? "," : ";"))].filter(Boolean);
  if (kind === "event") content.repeat = parseRule(valuesOf("RRULE", "")[0] ?? "", reading.utcOffset);
  for (const text of valuesOf("EXDATE", ";,")) {
    const date = parseDate(text, reading.utcOffset);
    if (date !== undefined) content.repeat?.addExceptDate(date);
  }
  return content;
}

function readData(field: Field, { words, value }: Line, { isModern, utcOffset, start }: Reading): Data | undefined {
  const isBinary = words.includes("BASE64") || words.includes("B");
  const word = value.trim().toUpperCase();
  if (isBinary !== (field.type === TYPES.BINARY)) return undefined;
  if (isBinary) return decode(value);
  if (field.type === TYPES.STRING) return isModern ? unescapeText(value, true) : value;
  if (field.type === TYPES.BOOLEAN) return word === "COMPLETED";
  if (field.type === TYPES.STRING_ARRAY) {
    const parts = splitValue(value, ";", isModern);
    return field.elements.map((_, at) => parts[at] || null);
  }
  if (field.name === "CLASS") return Object.entries(CLASSES).find(([name]) => name === `CLASS_${word}`)?.[1];
  if (field.name === "PRIORITY") return /^\d$/.test(word) ? Number(word) : undefined;
  const date = parseDate(value.split(";")[0], utcOffset);
  if (date === undefined || field.type === TYPES.DATE) return date && asDate(date);
  return start === undefined ? undefined : ((start - date) / 1000) | 0;
}

function decode(base64: string): Int8Array | undefined {
  try {
    return new Int8Array(fromBase64(base64.replace(/\s/g, "")));
  } catch {
    return undefined;
  }
}

/** `format` is one of `formatsOf` its kind. */
export function formatItem(content: Content, format: string): string {
  const [envelope, version] = format.split("/");
  const isModern = isModernVersion(version);
  const { component, fields } = KINDS[content.kind];
  const plain = (name: string, value: string | undefined) => (value ? [{ name, words: [], value }] : []);
  const rule = content.repeat && formatRule(content.repeat);
  const categories = content.categories.map((name) => escapeText(name, isModern)).join(isModern ? "," : ";");
  const inner = component === envelope ? undefined : component;
  const lines: Line[] = [
    ...[...plain("BEGIN", envelope), ...plain("VERSION", version), ...plain("BEGIN", inner)],
    ...fields.flatMap((field) =>
      (content.values.get(field.id) ?? []).flatMap((value) => lineOf(field, value, content, isModern)),
    ),
    ...[...plain("CATEGORIES", categories), ...plain("RRULE", rule)],
    ...plain("EXDATE", rule && [...(content.repeat?.exceptions ?? [])].map(formatDate).join(";")),
    ...[...plain("END", inner), ...plain("END", envelope)],
  ];
  return lines.map((line) => formatLine(line, isModern)).join("");
}

function lineOf(field: Field, { attributes, data }: Value, content: Content, isModern: boolean): Line[] {
  const types = ATTRIBUTES.filter(({ bit }) => attributes & bit).map(({ word }) => word);
  const words = isModern && types.length > 0 ? [`TYPE=${types}`] : types;
  if (field.type === TYPES.BINARY) words.push(isModern ? "ENCODING=b" : "ENCODING=BASE64");
  if (field.name === "PHOTO_URL") words.push(isModern ? "VALUE=uri" : "VALUE=URL");
  const value = textOf(field, data, content, isModern);
  return value === undefined ? [] : [{ name: field.property, words, value }];
}

function textOf(field: Field, data: Data, content: Content, isModern: boolean): string | undefined {
  if (typeof data === "string") return isModern ? escapeText(data, true) : data;
  if (typeof data === "boolean") return data ? "COMPLETED" : "NEEDS ACTION";
  if (data instanceof Int8Array) return toBase64(new Uint8Array(data));
  if (typeof data === "object") return data.map((part) => escapeText(part ?? "", isModern)).join(";");
  if (field.type === TYPES.DATE) return formatDate(data);
  if (field.name === "PRIORITY") return String(data);
  if (field.name === "CLASS") {
    const [name] = Object.entries(CLASSES).find(([, number]) => number === data) ?? [];
    return name?.slice("CLASS_".length);
  }
  const start = content.get("START");
  return typeof start === "number" ? formatDate(asDate(start - 1000 * data)) : undefined;
}
