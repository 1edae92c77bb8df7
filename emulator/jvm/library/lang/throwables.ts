import { notNull } from "../../../api/cldc/arguments.ts";
import * as exceptions from "../../../api/cldc/lang/exceptions.ts";
import { Throwable } from "../../../api/cldc/lang/Throwable.ts";
import { Phone } from "../../../api/midp/Phone.ts";
import { slashed } from "../../classfile/descriptors.ts";
import * as errors from "../../errors.ts";
import { type HostTable, JAVA_SE } from "../../host/HostTable.ts";
import { CLASS, type Value } from "../../runtime/JavaClass.ts";
import { javaToString } from "../../runtime/objectMethods.ts";
import { describeStack, withoutStack } from "../../runtime/stackTrace.ts";
import type { PrintStream } from "../io/PrintStream.ts";

type ThrowableClass = (abstract new (...args: never[]) => Throwable) & { readonly javaName: string };

const nameOf = ({ javaName }: ThrowableClass) => slashed(javaName);

/** A game that makes this many of an exception of its own is steering by it, so later ones get no stack. */
const MOST_TRACED = 1000;
const timesMade = new WeakMap<object, number>();

function construct(Class: Value, message?: string | null): Throwable {
  if (!Class.prototype[CLASS].isFromSuite) return new Class(message);
  const times = timesMade.get(Class) ?? 0;
  if (times === MOST_TRACED) return withoutStack(() => new Class(message));
  timesMade.set(Class, times + 1);
  return new Class(message);
}

const CONSTRUCTORS = { "new()": construct, "new(String)": construct };

/** The table of an exception class with the two usual constructors. Spread it to give it other members. */
export function throwableTable(host: ThrowableClass): HostTable {
  return { name: nameOf(host), host, extends: nameOf(Object.getPrototypeOf(host)), natives: CONSTRUCTORS };
}

function describe(self: Throwable): string {
  const message = self.getMessage();
  return message === null ? self.name : `${self.name}: ${message}`;
}

function stackTraceOf(self: Throwable): string {
  const places = describeStack(self).slice(Throwable.prototype.toString.call(self).length);
  return `${javaToString(self)}${places}\n`;
}

const THROWABLE: HostTable = {
  name: "java/lang/Throwable",
  host: Throwable,
  members: ["new()", "new(String)"],
  overridable: ["String getMessage()"],
  natives: {
    "String toString()": describe,
    "void printStackTrace()": (self) => Phone.current().trace.record({ type: "stdout", text: stackTraceOf(self) }),
    "void printStackTrace(PrintStream)": (self, stream: PrintStream) =>
      notNull(stream, "the stream").printText(stackTraceOf(self)),
  },
};

/** The classes that can also be made from the index that was wrong. */
const INDEX_MESSAGES = new Map<ThrowableClass, string>([
  [exceptions.ArrayIndexOutOfBoundsException, "Array index out of range"],
  [exceptions.StringIndexOutOfBoundsException, "String index out of range"],
]);

/** The VM throws these to say what went wrong, where CLDC has only a plain `Error`. */
const LATER_ERRORS: readonly ThrowableClass[] = [
  ...[errors.AbstractMethodError, errors.ClassFormatError, errors.ExceptionInInitializerError],
  ...[errors.IncompatibleClassChangeError, errors.NoSuchFieldError, errors.NoSuchMethodError],
  ...[errors.StackOverflowError, errors.UnsatisfiedLinkError, errors.VerifyError],
];

function langTable(host: ThrowableClass): HostTable {
  const message = INDEX_MESSAGES.get(host);
  return {
    ...throwableTable(host),
    isAbstract: host === exceptions.VirtualMachineError,
    ...(LATER_ERRORS.includes(host) && { api: JAVA_SE }),
    ...(message && { natives: { ...CONSTRUCTORS, "new(int)": (Class, index) => new Class(`${message}: ${index}`) } }),
  };
}

export const THROWABLES: readonly HostTable[] = [
  THROWABLE,
  ...Object.values({ ...exceptions, ...errors }).map(langTable),
];
