import { expect, test } from "vitest";
import { launchJava, runToEnd } from "../support/java.ts";

const run = (options = {}) => runToEnd(launchJava("platform-answers", { device: "nokia-6300", ...options }));
const handset = run();
const answers = Object.fromEntries(handset.stdout.split("\n").map((line) => line.split("=")));

test("Class.forName finds CLDC's classes, and none of later Java's", () => {
  expect(answers["java.lang.StringBuffer"]).toBe("java.lang.StringBuffer");
  for (const name of ["StringBuilder", "CharSequence", "StackOverflowError", "NoSuchMethodError"]) {
    expect(answers[`java.lang.${name}`], name).toBe("java.lang.ClassNotFoundException");
  }
  expect(answers["[Ljava.lang.StringBuilder;"]).toBe("java.lang.ClassNotFoundException");
});

test("a JAR that links to later Java runs, and is reported", () => {
  expect(handset.errors).toEqual([]);
  expect(answers.later).toBe("atrue");
  const reports = handset.trace.events.flatMap((event) => (event.type === "limit" ? [event.message] : []));
  expect(reports).toEqual([
    expect.stringContaining("The JAR names Java SE, which this phone lacks: StringBuilder, String.isEmpty."),
    "StringBuilder needs Java SE, which this phone lacks.",
    "String.isEmpty needs Java SE, which this phone lacks.",
  ]);
});

test("in strict mode it fails where it reaches later Java", () => {
  const strict = run({ strict: true });
  expect(strict.stdout).toContain("summer=");
  expect(strict.stdout).not.toContain("later=");
  expect(strict.errors).toHaveLength(1);
});

test.each([
  ...["java.io.InputStream", "java.io.Writer", "java.util.Calendar", "java.util.TimeZone", "java.util.TimerTask"],
  ...["java.lang.VirtualMachineError", "javax.microedition.lcdui.Canvas", "javax.microedition.midlet.MIDlet"],
])("%s is abstract, so newInstance refuses it", (name) => {
  expect(answers[name]).toBe("java.lang.InstantiationException");
});

test.each([
  ["constants have their own types", "types", "byte short char int float float long byte"],
  ["Boolean has its two instances", "truth", "true false"],
  ["an InterruptedIOException counts bytes", "transferred", "7"],
  ["a thread takes its maker's priority", "priority", "9"],
  ["Integer.valueOf makes a new object from a string", "one Integer", "false"],
  ["a Calendar follows the summer time of a game's own zone", "summer", "1 Tue Jun 30 23:00:00 GMT 1970"],
])("%s", (_, question, answer) => {
  expect(answers[question]).toBe(answer);
});
