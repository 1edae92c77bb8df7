import { constantsOf, type HostTable } from "../../host/HostTable.ts";
import type { Executable, Value } from "../../runtime/JavaClass.ts";
import { d2l, type Long, l2d, l2f, l2i, lushr } from "../../runtime/longs.ts";
import { Vm } from "../../runtime/Vm.ts";
import {
  BooleanBox,
  type Box,
  ByteBox,
  CharacterBox,
  DoubleBox,
  FloatBox,
  IntegerBox,
  LongBox,
  ShortBox,
} from "./boxes.ts";
import { digit, matches, toLowerCase, toUpperCase } from "./characters.ts";
import { doubleToLongBits, floatToIntBits, intBitsToFloat, longBitsToDouble } from "./floatBits.ts";
import { formatDouble, formatInteger, formatSingle, parseDouble, parseInteger, parseSingle } from "./numerals.ts";
import { SPELLINGS } from "./spellings.ts";

type Natives = Readonly<Record<string, Executable>>;
type BoxClass = new (value: Value) => Box<Value>;

/** What tells one box from another. */
interface Kind {
  readonly name: string;
  readonly primitive: string;
  readonly host: BoxClass;
  readonly spell: (value: Value) => string;
  readonly hash: (value: Value) => number;
  /** Later Java's `valueOf`, which its compilers call to box a value. */
  readonly box?: Executable;
}

const hashOfLong = (value: Long) => l2i(value) ^ l2i(lushr(value, 32));
const d2i = (value: number) => Math.max(IntegerBox.MIN_VALUE, Math.min(value, IntegerBox.MAX_VALUE)) | 0;
const isInfinite = (value: number) => Math.abs(value) === Infinity;
const ofValue = (read: Executable) => (self: Box<Value>) => read(self.value);

/** Java promises that boxing a small integer twice gives one object. */
function boxInteger(name: string, host: BoxClass, value: Long): Box<Value> {
  if (value < ByteBox.MIN_VALUE || value > ByteBox.MAX_VALUE) return new host(value);
  const { state } = Vm.current();
  state.smallBoxes ??= {};
  state.smallBoxes[name] ??= [];
  const boxes = state.smallBoxes[name];
  const index = Number(value) - ByteBox.MIN_VALUE;
  boxes[index] ??= new host(value);
  return boxes[index];
}

/** `later` finds the members that came after CLDC, beside the `valueOf` that boxes. */
function boxTable({ name, primitive, host, spell, hash, box }: Kind, own: Natives, later?: RegExp): HostTable {
  const boxing = `static ${name} valueOf(${primitive})`;
  const natives: Natives = {
    [`${primitive} ${primitive}Value()`]: (self: Box<Value>) => self.value,
    // As in Java, NaN equals itself here, and the two zeros differ.
    "boolean equals(Object)": (self: Box<Value>, other) => other instanceof host && Object.is(self.value, other.value),
    "int hashCode()": ofValue(hash),
    "String toString()": ofValue(spell),
    [`static String toString(${primitive})`]: spell,
    [boxing]: box ?? ((value) => boxInteger(name, host, value)),
    ...own,
  };
  return {
    name: `java/lang/${name}`,
    host,
    isFinal: true,
    members: [`new(${primitive})`],
    natives,
    later: Object.keys(natives).filter((member) => member === boxing || later?.test(member)),
    fields: constantsOf(primitive, host).filter((field) => !field.endsWith("RADIX")),
  };
}

/** The casts between numbers. The bridge rounds a float. */
function casts(toInt: (value: Value) => number, toLong: Executable, toFloat: Executable): Natives {
  return {
    "byte byteValue()": ofValue((value) => (toInt(value) << 24) >> 24),
    "short shortValue()": ofValue((value) => (toInt(value) << 16) >> 16),
    "int intValue()": ofValue(toInt),
    "long longValue()": ofValue(toLong),
    "float floatValue()": ofValue(toFloat),
    "double doubleValue()": ofValue(l2d),
  };
}

function integerTable(name: string, primitive: string, host: BoxClass, bits: number, later?: RegExp): HostTable {
  const parse = (text: string, radix?: number) => parseInteger(bits, text, radix);
  const valueOfText = (text: string, radix?: number) => new host(parse(text, radix));
  const unsigned = (radix: number) => (value: Long) => BigInt.asUintN(bits, BigInt(value)).toString(radix);
  const parser = `static ${primitive} parse${primitive[0].toUpperCase()}${primitive.slice(1)}`;
  return boxTable(
    { name, primitive, host, spell: formatInteger, hash: bits === 64 ? hashOfLong : l2i },
    {
      ...casts(l2i, (value) => value, l2f),
      [`${parser}(String)`]: parse,
      [`${parser}(String, int)`]: parse,
      [`static ${name} valueOf(String)`]: valueOfText,
      [`static ${name} valueOf(String, int)`]: valueOfText,
      ...(bits >= 32 && {
        [`static String toString(${primitive}, int)`]: formatInteger,
        [`static String toBinaryString(${primitive})`]: unsigned(2),
        [`static String toOctalString(${primitive})`]: unsigned(8),
        [`static String toHexString(${primitive})`]: unsigned(16),
      }),
    },
    later,
  );
}

function floatingTable(kind: Kind, parse: (text: string) => number, natives: Natives): HostTable {
  const { name, primitive, host } = kind;
  const table = boxTable(
    { ...kind, box: (value) => new host(value) },
    {
      ...casts(d2i, d2l, Math.fround),
      [`static ${primitive} parse${name}(String)`]: parse,
      [`static ${name} valueOf(String)`]: (text) => new host(parse(text)),
      [`static boolean isNaN(${primitive})`]: Number.isNaN,
      [`static boolean isInfinite(${primitive})`]: isInfinite,
      "boolean isNaN()": ofValue(Number.isNaN),
      "boolean isInfinite()": ofValue(isInfinite),
      ...natives,
    },
  );
  return { ...table, api: "CLDC 1.1", fields: [...constantsOf(primitive, host), `static ${primitive} NaN`] };
}

const BOOLEAN: Kind = {
  name: "Boolean",
  primitive: "boolean",
  host: BooleanBox,
  spell: SPELLINGS.boolean,
  hash: (value) => (value ? 1231 : 1237),
  box: (value) => (value ? BooleanBox.TRUE : BooleanBox.FALSE),
};

const CHARACTER: Kind = { name: "Character", primitive: "char", host: CharacterBox, spell: SPELLINGS.char, hash: l2i };

const FLOAT: Kind = { name: "Float", primitive: "float", host: FloatBox, spell: formatSingle, hash: floatToIntBits };

const DOUBLE: Kind = {
  name: "Double",
  primitive: "double",
  host: DoubleBox,
  spell: formatDouble,
  hash: (value) => hashOfLong(doubleToLongBits(value)),
};

export const BOXES: readonly HostTable[] = [
  { ...boxTable(BOOLEAN, {}, /static/), fields: constantsOf("Boolean", BooleanBox) },
  boxTable(
    CHARACTER,
    {
      "static int digit(char, int)": digit,
      "static boolean isDigit(char)": (code) => digit(code, 10) >= 0,
      "static boolean isLowerCase(char)": matches(/\p{Lowercase}/u),
      "static boolean isUpperCase(char)": matches(/\p{Uppercase}/u),
      "static char toLowerCase(char)": toLowerCase,
      "static char toUpperCase(char)": toUpperCase,
      "static boolean isLetter(char)": matches(/\p{L}/u),
      "static boolean isLetterOrDigit(char)": matches(/[\p{L}\d]/u),
    },
    /isLetter|static String/,
  ),
  integerTable("Byte", "byte", ByteBox, 8, /(?<!byte)Value|valueOf|static String/),
  integerTable("Short", "short", ShortBox, 16, /(?<!short)Value|valueOf|static String/),
  integerTable("Integer", "int", IntegerBox, 32),
  integerTable("Long", "long", LongBox, 64, /(byte|short|int)Value|valueOf|to\w+String/),
  floatingTable(FLOAT, parseSingle, {
    "new(double)": (Class, value) => new Class(Math.fround(value)),
    "static int floatToIntBits(float)": floatToIntBits,
    "static float intBitsToFloat(int)": intBitsToFloat,
  }),
  floatingTable(DOUBLE, parseDouble, {
    "static long doubleToLongBits(double)": doubleToLongBits,
    "static double longBitsToDouble(long)": longBitsToDouble,
  }),
];
