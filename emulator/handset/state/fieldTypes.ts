import { hostClassNamed } from "../../jvm/host/HostClass.ts";
import { isInstance } from "../../jvm/runtime/objects.ts";
import { forms } from "../../kernel/forms.ts";
import { isInt, isJavaObject, isLong, JAVA_TYPES } from "./JavaTypes.ts";

export const TYPED_ARRAYS = new Map(
  Object.entries({
    ...{ Int8Array, Uint8Array, Int16Array, Uint16Array },
    ...{ Int32Array, Uint32Array, Float32Array, Float64Array },
  }),
);

type Test = (value: unknown) => boolean;

/** The type of a field, as kernel/forms.ts describes them. Collections and records take their meaning from it. */
export interface FieldType {
  readonly text: string;
  readonly tests: Test[];
  /** By sort: the types of the elements, or of a map's keys and values. */
  readonly collections: Map<string, readonly FieldType[]>;
  /** The id of the form of a plain object. */
  record?: string;
  mayBeAbsent: boolean;
}

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);

const TESTS = new Map<string, Test>(
  Object.entries<Test>({
    int: isInt,
    long: isLong,
    number: (value) => typeof value === "number",
    finite: Number.isFinite,
    whole: isWhole,
    count: (value) => isWhole(value) && value >= 0,
    time: (value) => typeof value === "number" && Math.floor(value) === value,
    boolean: (value) => typeof value === "boolean",
    string: (value) => typeof value === "string",
    null: (value) => value === null,
    Object: isJavaObject,
  }),
);

/** A plain object is a collection too here, of its keys and values. */
export const ANY: FieldType = { text: "any", tests: [() => true], collections: new Map(), mayBeAbsent: false };
ANY.collections
  .set("list", [ANY])
  .set("set", [ANY])
  .set("map", [ANY, ANY])
  .set("entries", [{ ...ANY, text: "string", tests: [(key) => typeof key === "string"], collections: new Map() }, ANY]);

const known = new Map([["any", ANY]]);

/** The same text always gives the same object. */
export function fieldType(text: string): FieldType {
  let type = known.get(text);
  if (!type) {
    type = { text, tests: [], collections: new Map(), mayBeAbsent: false };
    if (text.endsWith("?")) type.tests.push((value) => value === undefined);
    for (const choice of split(text.replace(/\?$/, ""), "|")) addChoice(type, choice);
    known.set(text, type);
  }
  return type;
}

function addChoice(type: FieldType, choice: string): void {
  const [, sort, parameters] = /^(List|Set|Map)<(.*)>$/.exec(choice) ?? [];
  if (sort) type.collections.set(sort.toLowerCase(), split(parameters, ",").map(fieldType));
  else if (choice === "absent") type.mayBeAbsent = true;
  else if (forms.has(choice) && !forms.get(choice)?.prototype) type.record = choice;
  else type.tests.push(TESTS.get(choice) ?? testOf(choice));
}

function testOf(choice: string): Test {
  if (choice[0] === "'") return (value) => value === choice.slice(1, -1);
  if (choice[0] === "[") return (value) => value !== null && JAVA_TYPES.current().fits(value, choice);
  const [, least, most = least] = /^(-?\d+)(?:\.\.(-?\d+))?$/.exec(choice) ?? [];
  if (least) return (value) => isWhole(value) && value >= Number(least) && value <= Number(most);

  const own = (TYPED_ARRAYS.get(choice) ?? forms.get(choice))?.prototype;
  const api = own ? undefined : hostClassNamed(hostClassNamed("java/lang/Object")?.declared.find(choice)?.name ?? "");
  const prototype = own ?? api?.jsClass?.prototype;
  if (prototype) return (value) => Object.prototype.isPrototypeOf.call(prototype, value as object);
  if (!api) throw new Error(`A form names the type ${choice}, which does not exist`);
  return (value) => isJavaObject(value) && isInstance(value, api);
}

/** At each separator that is not within angle brackets. */
function split(text: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const letter of text) {
    depth += Number(letter === "<") - Number(letter === ">");
    if (letter === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim());
}
