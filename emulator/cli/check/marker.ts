// The script that `isolate.ts` runs beside a student's code. It has the language's own globals, and nothing of Node's.
import { BadInput } from "../../kernel/BadInput.ts";
import { buildSuite } from "../../learn/buildSuite.ts";
import { checkLesson } from "../../learn/checks.ts";
import { explainError } from "../../learn/explainError.ts";
import { LESSONS } from "../../learn/index.ts";
import { CompileError } from "../../suite/typescript/CompileError.ts";
import { failure, type Job, type Points } from "./Mark.ts";

/** A student's own words can be part of an explanation. */
const MAX_EXPLANATION = 500;

function mark({ lesson: id, language, code, profiles }: Job): Points {
  const find = <Item extends { id: string }>(items: readonly Item[], wanted: string) => {
    const found = items.find((item) => item.id === wanted);
    if (!found) throw new Error(`"${wanted}" is missing`);
    return found;
  };
  const findProfile = (device: string) => find(profiles, device);
  try {
    return [...checkLesson(id, buildSuite(find(LESSONS, id), language, code, findProfile), findProfile)];
  } catch (error) {
    if (error instanceof CompileError)
      return failure("It compiles", `Line ${error.line}: ${explainError(error.reason)}`);
    return failure(
      error instanceof BadInput ? "It compiles" : "The check finishes",
      String(error instanceof Error ? error.message : error),
    );
  }
}

Object.assign(globalThis, {
  answer: (job: string) =>
    JSON.stringify(
      mark(JSON.parse(job)).map(({ name, passed, explanation }) => ({
        name,
        passed,
        explanation: explanation.slice(0, MAX_EXPLANATION),
      })),
    ),
});
