import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Executable, Value } from "../../../jvm/declarations/Declaration.ts";
import { d2l, highOf, type Long, l2d, l2f, l2i } from "../../../jvm/runtime/longs.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import { doubleToLongBits, floatToIntBits, intBitsToFloat, longBitsToDouble } from "./floatBits.ts";
import { digit, matches, toLowerCase, toUpperCase } from "./text/characters.ts";
import { formatDouble, formatInteger, formatSingle, parseDouble, parseInteger, parseSingle } from "./text/numerals.ts";
import { SPELLINGS } from "./text/spellings.ts";

/** An instance of one of the classes that wrap a primitive value. Their static members are their Java constants. */
export abstract class Box<Primitive = number> {
  declare readonly value: Primitive;

  constructor(value: Primitive) {
    this.value = value;
  }
}

export class BooleanBox extends Box<boolean> {
  // Frozen, since every phone shares them.
  static readonly TRUE = Object.freeze(new BooleanBox(true));
  static readonly FALSE = Object.freeze(new BooleanBox(false));
}

export class CharacterBox extends Box {
  static readonly MIN_VALUE = 0;
  static readonly MAX_VALUE = 0xffff;
  static readonly MIN_RADIX = 2;
  static readonly MAX_RADIX = 36;
}

export class ByteBox extends Box {
  static readonly MIN_VALUE = -(2 ** 7);
  static readonly MAX_VALUE = 2 ** 7 - 1;
}

export class ShortBox extends Box {
  static readonly MIN_VALUE = -(2 ** 15);
  static readonly MAX_VALUE = 2 ** 15 - 1;
}

export class IntegerBox extends Box {
  static readonly MIN_VALUE = -(2 ** 31);
  static readonly MAX_VALUE = 2 ** 31 - 1;
}

export class LongBox extends Box<Long> {
  static readonly MIN_VALUE = -(2n ** 63n);
  static readonly MAX_VALUE = 2n ** 63n - 1n;
}

export class FloatBox extends Box {
  static readonly MIN_VALUE = 2 ** -149;
  static readonly MAX_VALUE = 2 ** 128 - 2 ** 104;
  static readonly NEGATIVE_INFINITY = -Infinity;
  static readonly POSITIVE_INFINITY = Infinity;
  static readonly NaN = NaN;
}

export class DoubleBox extends Box {
  static readonly MIN_VALUE = Number.MIN_VALUE;
  static readonly MAX_VALUE = Number.MAX_VALUE;
  static readonly NEGATIVE_INFINITY = -Infinity;
  static readonly POSITIVE_INFINITY = Infinity;
  static readonly NaN = NaN;
}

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
  /** Its constants, if they are not the usual. */
  readonly constants?: string;
}

const FLOATING_CONSTANTS = ", NEGATIVE_INFINITY, POSITIVE_INFINITY, NaN";

const hashOfLong = (value: Long) => l2i(value) ^ highOf(value);
const d2i = (value: number) => Math.max(IntegerBox.MIN_VALUE, Math.min(value, IntegerBox.MAX_VALUE)) | 0;
const isInfinite = (value: number) => Math.abs(value) === Infinity;
const ofValue = (read: Executable) => (self: Box<Value>) => read(self.value);

const SMALL_BOXES = new Service(() => new Map<string, Box<Value>>(), { id: "small boxes", type: "Map<string, Box>" });

/** Java promises that boxing a small integer twice gives one object. */
function boxInteger(name: string, host: BoxClass, value: Long): Box<Value> {
  if (value < ByteBox.MIN_VALUE || value > ByteBox.MAX_VALUE) return new host(value);
  const boxes = SMALL_BOXES.current();
  const key = `${name} ${value}`;
  const box = boxes.get(key) ?? new host(value);
  boxes.set(key, box);
  return box;
}

/** `later` finds the members that came after CLDC, beside the `valueOf` that boxes. */
function declareBox({ name, primitive, host, spell, hash, box, constants }: Kind, own: Natives, later?: RegExp): void {
  const isFloating = primitive === "float" || primitive === "double";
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
  const marked = Object.entries(natives).map(([line, native]) => {
    const isLater = line === boxing || later?.test(line);
    const isLiteral = primitive === "boolean" && line.includes("toString");
    return [`${line}${isLater ? " @api(Java SE)" : ""}${isLiteral ? " @interned" : ""}`, native];
  });
  declare({
    host,
    java: `final class java.lang.${name}${isFloating ? " @api(CLDC 1.1)" : ""}
      new(${primitive})
      static final ${constants ?? `${primitive} MIN_VALUE, MAX_VALUE${isFloating ? FLOATING_CONSTANTS : ""}`}`,
    natives: Object.fromEntries(marked),
    saved: {
      version: 1,
      fields: { value: isFloating ? "number" : /long|boolean/.test(primitive) ? primitive : "int" },
    },
  });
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

function declareInteger(name: string, primitive: string, host: BoxClass, bits: number, later?: RegExp): void {
  const parse = (text: string, radix?: number) => parseInteger(bits, text, radix);
  const valueOfText = (text: string, radix?: number) => new host(parse(text, radix));
  const unsigned = (radix: number) => (value: Long) => BigInt.asUintN(bits, BigInt(value)).toString(radix);
  const parser = `static ${primitive} parse${primitive[0].toUpperCase()}${primitive.slice(1)}`;
  declareBox(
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

function declareFloating(kind: Kind, parse: (text: string) => number, natives: Natives): void {
  const { name, primitive, host } = kind;
  declareBox(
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
}

const BOOLEAN: Kind = {
  name: "Boolean",
  primitive: "boolean",
  host: BooleanBox,
  spell: SPELLINGS.boolean,
  constants: "Boolean TRUE, FALSE @api(CLDC 1.1)",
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

declareBox(BOOLEAN, {}, /static/);
declareBox(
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
);
declareInteger("Byte", "byte", ByteBox, 8, /(?<!byte)Value|valueOf|static String/);
declareInteger("Short", "short", ShortBox, 16, /(?<!short)Value|valueOf|static String/);
declareInteger("Integer", "int", IntegerBox, 32);
declareInteger("Long", "long", LongBox, 64, /(byte|short|int)Value|valueOf|to\w+String/);
declareFloating(FLOAT, parseSingle, {
  "new(double)": (Class, value) => new Class(Math.fround(value)),
  "static int floatToIntBits(float)": floatToIntBits,
  "static float intBitsToFloat(int)": intBitsToFloat,
});
declareFloating(DOUBLE, parseDouble, {
  "static long doubleToLongBits(double)": doubleToLongBits,
  "static double longBitsToDouble(long)": longBitsToDouble,
});

saveAs("Box", Box, { version: 1, isAbstract: true });
