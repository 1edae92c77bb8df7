import {
  type ClassFile,
  type FieldInfo,
  type MethodInfo,
  readClassFile,
  unlessMalformed,
} from "../../jvm/classfile/ClassFile.ts";
import type { MemberRef } from "../../jvm/classfile/ConstantPool.ts";
import { dotted } from "../../jvm/classfile/descriptors.ts";
import { ClassFormatError } from "../../jvm/errors.ts";
import type { ClassSource } from "../../jvm/runtime/Vm.ts";
import { familyOf } from "./apis.ts";
import { additionOf } from "./levels.ts";

const SUFFIX = ".class";
const MAX_ANCESTORS = 200;

/** The class files of a JAR. Each is parsed once, when first asked for. */
export class JarClasses implements ClassSource {
  private readonly parsed = new Map<string, ClassFile>();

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
  all(): ClassFile[] {
    const paths = [...this.files.keys()].filter((path) => path.endsWith(SUFFIX));
    return paths.flatMap((path) => this.readIfSound(path.slice(0, -SUFFIX.length)) ?? []);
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

  additionOf(member: MemberRef): ReturnType<typeof additionOf> {
    const owner = this.platformOwnerOf(member);
    return owner === undefined ? undefined : additionOf({ ...member, owner });
  }

  explainMissing(name: string): string {
    const family = familyOf(name);
    if (!family) return dotted(name);
    return `${dotted(name)}: ${family.isImplemented ? "this part of " : ""}${family.title} is not implemented`;
  }
}
