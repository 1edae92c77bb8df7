import type { Code } from "../classfile/ClassFile.ts";
import type { ConstantPool } from "../classfile/ConstantPool.ts";

/** A method to verify. A compiler can describe one before there is a whole class file. */
export interface Subject {
  /** A `ClassFile` will do. */
  readonly owner: {
    readonly name: string;
    readonly superclass: string;
    readonly pool: Pick<ConstantPool, "className" | "literal" | "member">;
  };
  readonly name: string;
  readonly descriptor: string;
  readonly isStatic: boolean;
  readonly code: Code;
}
