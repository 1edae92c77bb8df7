import { describe, expect, test } from "vitest";
import { LESSONS } from "../../emulator/learn/index.ts";
import { lineOf } from "../../emulator/suite/typescript/compileSource.ts";
import { midletSource } from "../support/cli.ts";
import { check } from "../support/lessons.ts";
import { ATTEMPTS } from "./attempts.ts";

function failures(lesson, code) {
  const points = check(lesson, code);
  expect(points.length).toBeGreaterThan(0);
  for (const { explanation } of points) expect(explanation).toMatch(/^(?!.*(undefined|NaN|Infinity)).{10}/);
  return points.filter(({ passed }) => !passed);
}

describe.each(LESSONS)("$id", (lesson) => {
  const { fails, honest, wrong } = ATTEMPTS[lesson.id];

  test("the starting code fails, for the lesson's reason", () => {
    expect(failures(lesson, lesson.code.typescript.start)[0]?.name).toMatch(fails);
  });

  test("the solution passes", () => {
    expect(failures(lesson, lesson.code.typescript.solution)).toEqual([]);
  });

  test.each(honest)("another honest answer passes (%#)", (write) => {
    expect(failures(lesson, write(lesson))).toEqual([]);
  });

  test.each(wrong)("a wrong answer fails (%#)", (write, point) => {
    expect(failures(lesson, write(lesson))[0]?.name).toMatch(point);
  });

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
  for (const { start, continues } of steps) expect(start).toBe(LESSONS.find(({ id }) => id === continues).solution);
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
