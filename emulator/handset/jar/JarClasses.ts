import { type ClassFile, readClassFile, unlessMalformed } from "../../jvm/classfile/ClassFile.ts";
import { dotted } from "../../jvm/classfile/descriptors.ts";
import { ClassFormatError } from "../../jvm/errors.ts";
import type { ClassSource } from "../../jvm/runtime/Vm.ts";
import { apiOf } from "./apis.ts";

const SUFFIX = ".class";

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

  explainMissing(name: string): string {
    const api = apiOf(name);
    return api ? `${dotted(name)}: ${api.title} is not implemented` : dotted(name);
  }
}

export function stringsOf({ pool }: ClassFile): string[] {
  return pool.indicesOf("string").flatMap((index) => unlessMalformed(() => String(pool.literal(index).value)) ?? []);
}
