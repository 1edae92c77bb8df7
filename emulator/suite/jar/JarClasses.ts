import { isProvided, type Pack, packOf, packOfUrl } from "../../api/packs/index.ts";
import {
  type ClassFile,
  type FieldInfo,
  type MethodInfo,
  readClassFile,
  unlessMalformed,
} from "../../jvm/classfile/ClassFile.ts";
import type { MemberRef } from "../../jvm/classfile/ConstantPool.ts";
import { dotted, slashed } from "../../jvm/classfile/descriptors.ts";
import { ClassFormatError } from "../../jvm/lang/errors.ts";
import type { ClassSource } from "../../jvm/runtime/Vm.ts";
import { classesNamedBy, stringsOf } from "./classFacts.ts";

const SUFFIX = ".class";
const MAX_ANCESTORS = 200;

/** The class files of a JAR. Each is parsed once, when first asked for. */
export class JarClasses implements ClassSource {
  private readonly parsed = new Map<string, ClassFile>();
  private sound: ClassFile[] | undefined;
  private subclasses: Map<string, ClassFile[]> | undefined;
  private namedPacks: Set<Pack> | undefined;

  constructor(private readonly files: ReadonlyMap<string, Uint8Array>) {}

  has(name: string): boolean {
    return this.files.has(name + SUFFIX);
  }

  read(name: string): ClassFile | undefined {
    const bytes = this.files.get(name + SUFFIX);
    if (!bytes) return undefined;
    try {
      const file = this.parsed.get(name) ?? readClassFile(bytes);
      this.parsed.set(name, file);
      return file;
    } catch (error) {
      throw error instanceof ClassFormatError ? new ClassFormatError(`${dotted(name)}: ${error.message}`) : error;
    }
  }

  /** Undefined for junk too, which obfuscators add and no game loads. */
  readIfSound(name: string): ClassFile | undefined {
    const file = unlessMalformed(() => this.read(name));
    return file?.name === name ? file : undefined;
  }

  /** Every class that could be loaded. */
  all(): readonly ClassFile[] {
    this.sound ??= [...this.files.keys()].flatMap(
      (path) => (path.endsWith(SUFFIX) && this.readIfSound(path.slice(0, -SUFFIX.length))) || [],
    );
    return this.sound;
  }

  /** The class itself and then its ancestors, as far as they are the JAR's own. */
  lineageOf(name: string): ClassFile[] {
    const lineage: ClassFile[] = [];
    for (let file = this.readIfSound(name); file && lineage.length < MAX_ANCESTORS; ) {
      lineage.push(file);
      file = this.readIfSound(file.superclass);
    }
    return lineage;
  }

  /** The platform's class that a member comes from, perhaps by inheritance. Undefined if it is the JAR's own. */
  platformOwnerOf({ owner, name, descriptor }: MemberRef): string | undefined {
    const lineage = this.lineageOf(owner);
    const isIt = (member: FieldInfo | MethodInfo) => member.name === name && member.descriptor === descriptor;
    if (lineage.some(({ fields, methods }) => fields.some(isIt) || methods.some(isIt))) return undefined;
    return lineage.at(-1)?.superclass ?? owner;
  }

  /** The packs that its classes name, or its strings might for `Class.forName` or `Connector.open`. */
  get packs(): ReadonlySet<Pack> {
    if (!this.namedPacks) {
      const files = this.all();
      const strings = [...new Set(files.flatMap(stringsOf))];
      const names = [...new Set(files.flatMap(classesNamedBy)), ...strings.map(slashed)].filter((name) =>
        name.includes("/"),
      );
      const named = [...names.map(packOf), ...strings.map(packOfUrl)];
      this.namedPacks = new Set(named.flatMap((pack) => pack ?? []));
    }
    return this.namedPacks;
  }

  /** A host that has not loaded every pack awaits this before it launches the suite, or asks what it lacks. */
  async loadPacks(): Promise<void> {
    await Promise.all([...this.packs].map((pack) => pack.load?.()));
  }

  isRedeclared(className: string, key: string): boolean {
    if (!this.subclasses) {
      this.subclasses = new Map();
      for (const file of this.all()) {
        if (!this.subclasses.get(file.superclass)?.push(file)) this.subclasses.set(file.superclass, [file]);
      }
    }
    const descendants = new Set(this.subclasses.get(className));
    for (const file of descendants) {
      if (file.methods.some(({ name, descriptor }) => name + descriptor === key)) return true;
      for (const subclass of this.subclasses.get(file.name) ?? []) descendants.add(subclass);
    }
    return false;
  }

  isForeign(name: string): boolean {
    const pack = packOf(name);
    return pack?.load !== undefined && !this.packs.has(pack);
  }

  explainMissing(name: string): string {
    const pack = packOf(name);
    if (!pack) return dotted(name);
    return `${dotted(name)}: ${isProvided(pack) ? "this part of " : ""}${pack.title} is not implemented`;
  }
}
