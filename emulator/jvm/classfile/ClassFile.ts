import { ClassFormatError } from "../lang/errors.ts";
import { ByteReader } from "./ByteReader.ts";
import { ConstantPool, type Literal } from "./ConstantPool.ts";

export const ACCESS = {
  public: 0x1,
  private: 0x2,
  protected: 0x4,
  static: 0x8,
  synchronized: 0x20,
  native: 0x100,
  interface: 0x200,
  abstract: 0x400,
} as const;

interface Handler {
  readonly start: number;
  readonly end: number;
  readonly target: number;
  /** Null catches everything. */
  readonly className: string | null;
}

export interface Code {
  readonly bytes: Uint8Array;
  readonly handlers: readonly Handler[];
  /** These are left for debugTables.ts to read, if anything asks. */
  readonly lineTable: Uint8Array | undefined;
  readonly localTable: Uint8Array | undefined;
}

interface Member {
  readonly access: number;
  readonly name: string;
  readonly descriptor: string;
}

export interface FieldInfo extends Member {
  readonly constant: Literal | undefined;
}

export interface MethodInfo extends Member {
  /** Reads the method's code, so that a broken method fails only when it is called. */
  readCode(): Code | undefined;
}

export interface ClassFile {
  readonly pool: ConstantPool;
  readonly access: number;
  readonly name: string;
  readonly superclass: string;
  readonly interfaces: readonly string[];
  readonly fields: readonly FieldInfo[];
  readonly methods: readonly MethodInfo[];
  readonly sourceFile: string | undefined;
}

/** Throws a `ClassFormatError` if the bytes are not a class. */
export function readClassFile(bytes: Uint8Array): ClassFile {
  const reader = new ByteReader(bytes);
  if (reader.s4() !== (0xcafebabe | 0)) throw new ClassFormatError("it is not a class file");
  reader.skip(4);
  const pool = new ConstantPool(reader);
  const readMember = () => ({
    access: reader.u2(),
    name: pool.text(reader.u2()),
    descriptor: pool.text(reader.u2()),
    attributes: readAttributes(reader, pool),
  });
  const access = reader.u2();
  const name = pool.className(reader.u2());
  const superclass = pool.className(reader.u2());
  const interfaces = reader.list(() => pool.className(reader.u2()));
  const fields = reader.list(readMember).map(({ attributes, ...field }) => {
    const value = attributes.get("ConstantValue");
    return { ...field, constant: value && pool.literal(new ByteReader(value).u2()) };
  });
  const methods = reader.list(readMember).map(({ attributes, ...method }) => {
    const code = attributes.get("Code");
    return { ...method, readCode: () => code && readCode(new ByteReader(code), pool) };
  });
  const sourceFile = unlessMalformed(() => {
    const attribute = readAttributes(reader, pool).get("SourceFile");
    return attribute && pool.text(new ByteReader(attribute).u2());
  });
  return { pool, access, name, superclass, interfaces, fields, methods, sourceFile };
}

/** For what a class can run without, such as its debugging tables. */
export function unlessMalformed<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ClassFormatError) return undefined;
    throw error;
  }
}

function readAttributes(reader: ByteReader, pool: ConstantPool): Map<string | undefined, Uint8Array> {
  return new Map(
    reader.list(() => {
      const nameIndex = reader.u2();
      return [unlessMalformed(() => pool.text(nameIndex)), reader.take(reader.s4())] as const;
    }),
  );
}

function readCode(reader: ByteReader, pool: ConstantPool): Code {
  // The compiler works out the sizes of the stack and the locals for itself.
  reader.skip(4);
  const bytes = reader.take(reader.s4());
  if (bytes.length > 0xffff) throw new ClassFormatError("a method is longer than 65535 bytes");
  const handlers = reader.list(() => {
    const [start, end, target, type] = [reader.u2(), reader.u2(), reader.u2(), reader.u2()];
    return { start, end, target, className: type === 0 ? null : pool.className(type) };
  });
  const tables = unlessMalformed(() => readAttributes(reader, pool));
  return { bytes, handlers, lineTable: tables?.get("LineNumberTable"), localTable: tables?.get("LocalVariableTable") };
}
