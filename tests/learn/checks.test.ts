import { describe, expect, test } from "vitest";
import { goesQuiet } from "../../emulator/learn/checking/goesQuiet.ts";
import { LESSONS } from "../../emulator/learn/index.ts";
import { inLanguage } from "../../emulator/learn/inLanguage.ts";
import { PLAYGROUND } from "../../emulator/learn/lessons/playground/index.ts";
import { lineOf } from "../../emulator/suite/typescript/compileSource.ts";
import { midletSource } from "../support/cli.ts";
import { check, EDITIONS, run } from "../support/lessons.ts";
import { ATTEMPTS } from "./attempts.ts";
import { JAVA_ATTEMPTS } from "./javaAttempts.ts";

function failures(lesson, code) {
  const points = check(lesson, code);
  expect(points.length).toBeGreaterThan(0);
  for (const { explanation } of points)
    expect(explanation).toMatch(/^(?!.*(undefined|Infinity|<\/?(java|ts)>|NaN)).{10}/);
  return points.filter(({ passed }) => !passed);
}

describe.each(EDITIONS)("$id in $language", (lesson) => {
  const { fails } = ATTEMPTS[lesson.id];
  const { honest = [], wrong = [] } = (lesson.language === "java" ? JAVA_ATTEMPTS : ATTEMPTS)[lesson.id] ?? {};

  test("the starting code fails, for the lesson's reason", () => {
    expect(failures(lesson, lesson.start)[0]?.name).toMatch(fails);
  });

  test("the solution passes", () => {
    expect(failures(lesson, lesson.solution)).toEqual([]);
  });

  test.each(honest)("another honest answer passes (%#)", (write) => {
    expect(failures(lesson, write(lesson))).toEqual([]);
  });

  test.each(wrong)("a wrong answer fails (%#)", (write, point) => {
    expect(failures(lesson, write(lesson))[0]?.name).toMatch(point);
  });

  test("its words suit the language", () => {
    const { text, prediction, tryThis, task, hint, language } = lesson;
    const words = [text, Object.values(prediction), tryThis, task, hint].flat(2).join(" ");
    const foreign = language === "java" ? /this\.\w|yield|===|const |TypeScript/ : /protected |Vector|\.equals|`int /;
    expect(inLanguage(words, language)).not.toMatch(foreign);
    expect(inLanguage(words, language)).not.toMatch(/<\/?(java|ts)>/);
  });
});

describe.each(EDITIONS)("the solution of $id in $language", (lesson) => {
  test("takes nothing in its constructor, and lets go when it is paused", () => {
    const phone = run(lesson, lesson.solution, "motorola-e398");
    phone.advance(500);
    const { events } = phone.whole;
    const before = events.slice(
      0,
      events.findIndex(({ callback }) => callback === "startApp"),
    );
    expect(before.filter(({ lane, type }) => lane === "midlet" || type === "sound-start")).toEqual([]);
    expect(goesQuiet(phone, "")).toMatchObject({ passed: true });
    phone.after("hangup");
    phone.after("end");
    expect([phone.state, phone.errors]).toEqual(["destroyed", []]);
  });
});

describe.each(LESSONS)("$id", (lesson) => {
  test("a MIDlet that does nothing fails", () => {
    expect(failures(lesson, midletSource(""))).not.toEqual([]);
  });

  test("code that throws is told so, with its line", () => {
    const points = check(lesson, midletSource('throw new Error("oops");'));
    expect(points).toMatchObject([{ passed: false, explanation: expect.stringMatching(/`startApp`.*oops/) }]);
    expect(lineOf(points[0])).toBe(3);
  });
});

test("a lesson that continues another starts from its solution", () => {
  const steps = LESSONS.filter(({ continues }) => continues);
  expect(steps).toHaveLength(3);
  for (const { code, continues } of steps) {
    const { java, typescript } = LESSONS.find(({ id }) => id === continues).code;
    expect([code.java.start, code.typescript.start]).toEqual([java.solution, typescript.solution]);
  }
});

test.each(Object.entries(PLAYGROUND))("the playground's %s moves, and goes quiet in a call", (language, code) => {
  const phone = run({ language, device: "motorola-e398" }, code);
  expect(phone.film(1000).size).toBeGreaterThan(10);
  expect(goesQuiet(phone, "").passed).toBe(true);
});

test("Java that uses null is told so", () => {
  const [lesson] = EDITIONS;
  const [{ explanation }] = check(lesson, lesson.start.replace('note("active");', "((String) null).length();"));
  expect(explanation).toMatch(/`startApp`.*NullPointerException.*while it was `null`/);
});

test.each([
  ["notifyPaused();", /notifyPaused is not defined\. .*`this\.`/],
  ["new (class extends Object { constructor() {} })();", /`super\(\);`/],
  ["while (true) {}", /`startApp`: an endless loop/],
])("a check explains %s", (slip, explanation) => {
  expect(check(LESSONS[0], midletSource(slip))[0].explanation).toMatch(explanation);
});

test("an unknown lesson is named", () => {
  expect(() => check({ id: "constructor" }, midletSource(""))).toThrow('there is no lesson "constructor"');
});

test("a lesson's code is one file, and can import no other", () => {
  const refusal = { line: 2, message: expect.stringMatching(/one file/) };
  expect(() => check(LESSONS[0], '\nimport "./other.ts";')).toThrow(expect.objectContaining(refusal));
});
