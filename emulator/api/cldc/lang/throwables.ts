import { declare, type ExceptionClass, exceptionDeclaration } from "../../../jvm/declarations/ApiClass.ts";
import { JAVA_SE } from "../../../jvm/declarations/Declaration.ts";
import { javaToString } from "../../../jvm/host/objectMethods.ts";
import * as errors from "../../../jvm/lang/errors.ts";
import * as exceptions from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { Throwable } from "../../../jvm/lang/Throwable.ts";
import { describeStack, notePassing } from "../../../jvm/runtime/stackTrace.ts";
import { Kernel } from "../../../kernel/Kernel.ts";
import type { PrintStream } from "../io/PrintStream.ts";

// The declarations of the exceptions that the VM itself throws, and so keeps in jvm/lang/.

function describe(self: Throwable): string {
  const message = self.getMessage();
  return message === null ? self.name : `${self.name}: ${message}`;
}

function stackTraceOf(self: Throwable): string {
  const places = describeStack(self).slice(Throwable.prototype.toString.call(self).length);
  return `${javaToString(self)}${places}\n`;
}

declare({
  host: Throwable,
  java: `class java.lang.Throwable @waits
    new()
    new(String)
    String getMessage() @overridable @kept`,
  natives: {
    "String toString()": describe,
    "void printStackTrace()": (self) => Kernel.current().trace.record({ type: "stdout", text: stackTraceOf(self) }),
    "void printStackTrace(PrintStream)": (self, stream: PrintStream) =>
      notNull(stream, "the stream").printText(stackTraceOf(self)),
  },
  saved: {
    version: 1,
    accessors: {
      places: {
        // The Java places, since the engine's own stack means nothing to another run.
        get: (self) =>
          describeStack(self).slice(Throwable.prototype.toString.call(self).length).split("\n\tat ").slice(1),
        set(self, places: string[]) {
          self.stack = "";
          for (const place of places) notePassing(self, { describePlace: () => place }, 0);
        },
      },
    },
    fields: { detailMessage: "string|null", places: "List<string>" },
    derived: (self) => ({
      name: (self.constructor as typeof Throwable).javaName,
      message: Throwable.prototype.getMessage.call(self) ?? "",
    }),
  },
});

/** The classes that can also be made from the index that was wrong. */
const INDEX_MESSAGES = new Map<ExceptionClass, string>([
  [exceptions.ArrayIndexOutOfBoundsException, "Array index out of range"],
  [exceptions.StringIndexOutOfBoundsException, "String index out of range"],
]);

/** The VM throws these to say what went wrong, where CLDC has only a plain `Error`. */
const LATER_ERRORS: readonly ExceptionClass[] = [
  ...[errors.AbstractMethodError, errors.ClassFormatError, errors.ExceptionInInitializerError],
  ...[errors.IncompatibleClassChangeError, errors.NoSuchFieldError, errors.NoSuchMethodError],
  ...[errors.StackOverflowError, errors.UnsatisfiedLinkError, errors.VerifyError],
];

for (const host of Object.values({ ...exceptions, ...errors })) {
  const { java } = exceptionDeclaration(host, LATER_ERRORS.includes(host) ? JAVA_SE : undefined);
  const message = INDEX_MESSAGES.get(host);
  declare({
    host,
    java: host === exceptions.VirtualMachineError ? `abstract ${java}` : java,
    natives: message ? { "new(int)": (Class, index) => new Class(`${message}: ${index}`) } : {},
  });
}
