/** Bytecode and class files are written as nested lists of bytes. */
export type Bytes = number | readonly Bytes[];

export const PUBLIC = 0x1;
export const STATIC = 0x8;

export const u2 = (value: number): number[] => [(value >> 8) & 0xff, value & 0xff];
export const u4 = (value: number): number[] => [...u2(value >> 16), ...u2(value)];
export const flatten = (bytes: Bytes): number[] => ([bytes] as unknown[]).flat(Infinity) as number[];

const counted = (items: readonly Bytes[]): Bytes => [u2(items.length), items];

function modifiedUtf8(text: string): number[] {
  return text.split("").flatMap((char) => {
    const code = char.charCodeAt(0);
    if (code > 0 && code < 0x80) return [code];
    const last = 0x80 | (code & 0x3f);
    return code < 0x800 ? [0xc0 | (code >> 6), last] : [0xe0 | (code >> 12), 0x80 | ((code >> 6) & 0x3f), last];
  });
}

/** Writes a class file, and checks nothing. The methods that add a constant return its index, as two bytes. */
export class ClassBuilder {
  private readonly pool: Bytes[] = [];
  private readonly indices = new Map<string, number>();
  private nextIndex = 1;
  private readonly fields: Bytes[] = [];
  private readonly methods: Bytes[] = [];
  private readonly attributes: Bytes[] = [];

  constructor(
    readonly name: string,
    private readonly superclass: string | null = "java/lang/Object",
    private readonly interfaces: readonly string[] = [],
    private readonly access = PUBLIC,
  ) {}

  text(text: string): number[] {
    return this.constant(1, counted(modifiedUtf8(text)));
  }

  string(text: string): number[] {
    return this.constant(8, this.text(text));
  }

  classRef(name: string): number[] {
    return this.constant(7, this.text(name));
  }

  number(descriptor: string, value: number | bigint): number[] {
    const view = new DataView(new ArrayBuffer("JD".includes(descriptor) ? 8 : 4));
    if (descriptor === "J") view.setBigInt64(0, BigInt(value));
    else if (descriptor === "D") view.setFloat64(0, Number(value));
    else if (descriptor === "F") view.setFloat32(0, Number(value));
    else view.setInt32(0, Number(value));
    return this.constant({ F: 4, J: 5, D: 6 }[descriptor] ?? 3, [...new Uint8Array(view.buffer)]);
  }

  fieldRef(owner: string, name: string, descriptor: string): number[] {
    return this.constant(9, [this.classRef(owner), this.constant(12, [this.text(name), this.text(descriptor)])]);
  }

  methodRef(owner: string, name: string, descriptor: string): number[] {
    return this.constant(10, [this.classRef(owner), this.constant(12, [this.text(name), this.text(descriptor)])]);
  }

  attribute(name: string, content: Bytes): Bytes {
    return [this.text(name), u4(flatten(content).length), content];
  }

  /** A method's `Code` attribute. A handler is its start, end, target and class, two bytes each. */
  code(bytecode: Bytes, handlers: readonly Bytes[] = [], attributes: readonly Bytes[] = []): Bytes {
    const [maxStack, maxLocals] = [u2(16), u2(512)];
    const length = u4(flatten(bytecode).length);
    return this.attribute("Code", [maxStack, maxLocals, length, bytecode, counted(handlers), counted(attributes)]);
  }

  field(access: number, name: string, descriptor: string, ...attributes: Bytes[]): this {
    this.fields.push([u2(access), this.text(name), this.text(descriptor), counted(attributes)]);
    return this;
  }

  method(access: number, name: string, descriptor: string, ...attributes: Bytes[]): this {
    this.methods.push([u2(access), this.text(name), this.text(descriptor), counted(attributes)]);
    return this;
  }

  sourceFile(name: string): this {
    this.attributes.push(this.attribute("SourceFile", this.text(name)));
    return this;
  }

  build(): Uint8Array {
    const body = [
      [u2(this.access), this.classRef(this.name), this.superclass === null ? u2(0) : this.classRef(this.superclass)],
      counted(this.interfaces.map((name) => this.classRef(name))),
      [this.fields, this.methods, this.attributes].map(counted),
    ];
    return Uint8Array.from(flatten([u4(0xcafebabe), u2(3), u2(45), u2(this.nextIndex), this.pool, body]));
  }

  private constant(tag: number, content: Bytes): number[] {
    const key = `${tag} ${content}`;
    const index = this.indices.get(key) ?? this.nextIndex;
    if (index === this.nextIndex) {
      this.indices.set(key, index);
      this.pool.push([tag, content]);
      this.nextIndex += tag === 5 || tag === 6 ? 2 : 1;
    }
    return u2(index);
  }
}
