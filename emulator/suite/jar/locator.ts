import type { Locator, MethodUse } from "../../api/midp/Suite.ts";
import { ACCESS, type ClassFile } from "../../jvm/classfile/ClassFile.ts";
import { Throwable } from "../../jvm/lang/Throwable.ts";
import { cpu } from "../../jvm/runtime/cpu.ts";
import { LOADER } from "../../jvm/runtime/loaded.ts";
import { classOf } from "../../jvm/runtime/objects.ts";
import { SuiteMethod } from "../../jvm/runtime/SuiteMethod.ts";
import { describeStack } from "../../jvm/runtime/stackTrace.ts";
import { sourceOfStack } from "../../kernel/Source.ts";
import { classesNamedBy } from "./classFacts.ts";
import type { JarClasses } from "./JarClasses.ts";

export function locatorOf(classes: JarClasses, midletClass: string): Locator {
  let methodCount: number | undefined;
  return {
    here: () => cpu.machine && sourceOfStack(describeStack(new Throwable())),
    methodOf: (object, key) => classOf(object).findMethod(key)?.start,
    usedBy: (phone) =>
      [...(LOADER.peek(phone)?.classes.values() ?? [])]
        .flatMap((type) => type.file.methods.map(({ name, descriptor }) => type.ownMethod(name + descriptor)))
        .flatMap((method) => (method instanceof SuiteMethod && method.hasRun ? useOf(method) : [])),
    countMethods() {
      methodCount ??= classesBehind(midletClass, classes)
        .flatMap(({ methods }) => methods)
        .filter(({ access }) => !(access & (ACCESS.abstract | ACCESS.native))).length;
      return methodCount;
    },
  };
}

/** What a class names, and so on. A JAR often holds other MIDlets and unused libraries too. */
function classesBehind(first: string, classes: JarClasses): ClassFile[] {
  const files = new Map(classes.all().map((file) => [file.name, file]));
  const names = new Set([first]);
  for (const name of names) {
    const file = files.get(name);
    for (const named of file ? classesNamedBy(file) : []) names.add(named);
  }
  return [...names].flatMap((name) => files.get(name) ?? []);
}

/** Optimised code has only blocks that the interpreter has run, so the interpreter's counts miss none. */
function useOf(method: SuiteMethod): MethodUse {
  const entered = method.program.blocks.filter(({ runs }) => runs > 0);
  return {
    id: `${method.owner.name}.${method.key}`,
    get source() {
      return method.start;
    },
    blocks: entered.map(({ pc }) => pc),
    work: entered.reduce((sum, { runs, ops }) => sum + runs * ops.length, 0),
  };
}
