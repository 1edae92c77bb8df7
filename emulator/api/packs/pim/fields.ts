import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { UnsupportedFieldException } from "./exceptions.ts";

export const TYPES = { BINARY: 0, BOOLEAN: 1, DATE: 2, INT: 3, STRING: 4, STRING_ARRAY: 5 } as const;
export const CLASSES = { CLASS_CONFIDENTIAL: 200, CLASS_PRIVATE: 201, CLASS_PUBLIC: 202 } as const;
export const EXTENDED = 0x1000000;

/** In the order of their bits: the name after `ATTR_`, the label, and the name in a vCard. */
export const ATTRIBUTES = [
  ["ASST", "Assistant", "X-ASST"],
  ["AUTO", "Car", "CAR"],
  ["FAX", "Fax", "FAX"],
  ["HOME", "Home", "HOME"],
  ["MOBILE", "Mobile", "CELL"],
  ["OTHER", "Other", "X-OTHER"],
  ["PAGER", "Pager", "PAGER"],
  ["PREFERRED", "Preferred", "PREF"],
  ["SMS", "Text messages", "MSG"],
  ["WORK", "Work", "WORK"],
].map(([name, label, word], at) => ({ name, label, word, bit: 1 << at }));

const bitsOf = (...names: string[]) =>
  ATTRIBUTES.reduce((bits, { name, bit }) => (names.includes(name) ? bits | bit : bits), 0);

export const PREFERRED = bitsOf("PREFERRED");

export interface Field {
  readonly id: number;
  /** That of its constant. */
  readonly name: string;
  readonly label: string;
  readonly type: number;
  /** Its name in a vCard or a vCalendar. */
  readonly property: string;
  /** The bits that a value may have. A field with any takes several values. */
  readonly attributes: number;
  /** The constant and the label of each element of an array. */
  readonly elements: readonly (readonly [name: string, label: string])[];
}

type Row = [label: string, type: keyof typeof TYPES, property: string, more?: Partial<Field>];

/** Their constants count from 100, in alphabetical order. */
const table = (rows: Record<string, Row>): Field[] =>
  Object.entries(rows).map(([name, [label, type, property, more]], at) => ({
    ...{ id: 100 + at, name, label, type: TYPES[type], property, attributes: 0, elements: [] },
    ...more,
  }));

const PLACES = { attributes: bitsOf("HOME", "OTHER", "PREFERRED", "WORK") };
const ADDRESS = Object.entries({
  ...{ POBOX: "PO box", EXTRA: "Extra", STREET: "Street", LOCALITY: "City" },
  ...{ REGION: "Region", POSTALCODE: "Postcode", COUNTRY: "Country" },
});
const NAME = Object.entries({
  ...{ FAMILY: "Last name", GIVEN: "First name", OTHER: "Other names" },
  ...{ PREFIX: "Prefix", SUFFIX: "Suffix" },
});

export const KINDS = {
  contact: {
    listName: "Contacts",
    component: "VCARD",
    fields: table({
      ADDR: ["Address", "STRING_ARRAY", "ADR", { ...PLACES, elements: ADDRESS }],
      BIRTHDAY: ["Birthday", "DATE", "BDAY"],
      CLASS: ["Class", "INT", "CLASS"],
      EMAIL: ["Email", "STRING", "EMAIL", PLACES],
      FORMATTED_ADDR: ["Full address", "STRING", "LABEL", PLACES],
      FORMATTED_NAME: ["Full name", "STRING", "FN"],
      NAME: ["Name", "STRING_ARRAY", "N", { elements: NAME }],
      NICKNAME: ["Nickname", "STRING", "NICKNAME"],
      NOTE: ["Note", "STRING", "NOTE"],
      ORG: ["Company", "STRING", "ORG"],
      PHOTO: ["Photo", "BINARY", "PHOTO"],
      PHOTO_URL: ["Photo address", "STRING", "PHOTO"],
      PUBLIC_KEY: ["Public key", "BINARY", "KEY"],
      PUBLIC_KEY_STRING: ["Public key text", "STRING", "KEY"],
      REVISION: ["Revision", "DATE", "REV"],
      TEL: ["Phone", "STRING", "TEL", { attributes: (1 << ATTRIBUTES.length) - 1 }],
      TITLE: ["Job title", "STRING", "TITLE"],
      UID: ["ID", "STRING", "UID"],
      URL: ["Web page", "STRING", "URL", PLACES],
    }),
  },
  event: {
    listName: "Events",
    component: "VEVENT",
    fields: table({
      ALARM: ["Alarm", "INT", "DALARM"],
      CLASS: ["Class", "INT", "CLASS"],
      END: ["End", "DATE", "DTEND"],
      LOCATION: ["Location", "STRING", "LOCATION"],
      NOTE: ["Note", "STRING", "DESCRIPTION"],
      REVISION: ["Revision", "DATE", "LAST-MODIFIED"],
      START: ["Start", "DATE", "DTSTART"],
      SUMMARY: ["Summary", "STRING", "SUMMARY"],
      UID: ["ID", "STRING", "UID"],
    }),
  },
  toDo: {
    listName: "To-do",
    component: "VTODO",
    fields: table({
      CLASS: ["Class", "INT", "CLASS"],
      COMPLETED: ["Done", "BOOLEAN", "STATUS"],
      COMPLETION_DATE: ["Done on", "DATE", "COMPLETED"],
      DUE: ["Due", "DATE", "DUE"],
      NOTE: ["Note", "STRING", "DESCRIPTION"],
      PRIORITY: ["Priority", "INT", "PRIORITY"],
      REVISION: ["Revision", "DATE", "LAST-MODIFIED"],
      SUMMARY: ["Summary", "STRING", "SUMMARY"],
      UID: ["ID", "STRING", "UID"],
    }),
  },
};

export type Kind = keyof typeof KINDS;

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export const findField = (kind: Kind, id: number): Field | undefined => KINDS[kind].fields[id - 100];

export const idOf = (kind: Kind, name: string): number =>
  100 + KINDS[kind].fields.findIndex((field) => field.name === name);

export function requireField(kind: Kind, id: number, type?: number): Field {
  if (id >= EXTENDED) throw new UnsupportedFieldException("this phone has no extended fields", id);
  const field = findField(kind, id);
  if (!field) throw new IllegalArgumentException(`${id} is not a field of ${KINDS[kind].listName}`);
  if (type !== undefined && type !== field.type) throw new IllegalArgumentException(`${field.name} has another type`);
  return field;
}

export const mostValuesOf = ({ attributes }: Field): number => (attributes ? 32 : 1);

/** Those of the interface `Contact`, `Event` or `ToDo`. */
export function constantsOf(kind: Kind): Record<string, number> {
  const fields = KINDS[kind].fields.flatMap(({ id, name, elements }) => [
    [name, id],
    ...elements.map(([element], at) => [`${name}_${element}`, at]),
  ]);
  const attributes = kind === "contact" ? ATTRIBUTES.map(({ name, bit }) => [`ATTR_${name}`, bit]) : [];
  return { ...CLASSES, ...Object.fromEntries([...fields, ...attributes]) };
}
