import { BadInput } from "../kernel/BadInput.ts";
import type { Result } from "./check/markClass.ts";
import { isFolder, JAVA_OPTIONS } from "./java/options.ts";
import { defineCommand, soleOperand, wholeNumber } from "./options.ts";
import { formatTable, plain } from "./table.ts";

const DEFAULT_SECONDS = 30;

export const check = defineCommand({
  usage: "candybar check FOLDER [options]",
  summary: "Marks a class's .java and .ts files with the lessons' own checks.",
  options: {
    lesson: { value: "ID", help: "mark only this lesson, and take files that name no lesson to be for it" },
    json: { help: "print every point of every file as JSON" },
    timeout: { value: "SECONDS", help: `how long one file may take (default ${DEFAULT_SECONDS})` },
    encoding: JAVA_OPTIONS.encoding,
  },
  notes: `A file's path names its student and its lesson, as in ada/battery.java, battery/ada.ts or
ada/battery/Main.java. Each file runs in a process of its own, with no files and no network.

Exit status: 0 all passed, 1 some did not, 2 bad input.`,
  examples: ["candybar check homework", "candybar check week-3 --lesson snake-eats --json"],

  async execute(operands, options, output) {
    const folder = soleOperand(operands);
    if (!folder) throw new BadInput("check needs a folder of students' files, as in: candybar check homework");
    if (!isFolder(folder)) throw new BadInput(`${folder} is not a folder`);
    const seconds = wholeNumber("timeout", options.timeout, 1, 3600) ?? DEFAULT_SECONDS;

    const [{ markClass }, { charsetNamed }] = await Promise.all([
      import("./check/markClass.ts"),
      import("./java/sourceText.ts"),
    ]);
    const results = await markClass(folder, {
      lesson: options.lesson,
      charset: options.encoding && charsetNamed(options.encoding),
      seconds,
      onProgress: (done, total) => output.progress(`Marked ${done} of ${total}`, done === total),
    });
    if (results.length === 0) {
      throw new BadInput(`${folder} has no .java or .ts files${options.lesson ? ` for ${options.lesson}` : ""}`);
    }
    output.out(options.json ? `${JSON.stringify(results, null, 2)}\n` : tableOf(results));
    return results.every(({ result }) => result === "passed") ? 0 : 1;
  },
});

function tableOf(results: readonly Result[]): string {
  const rows = results.map(({ student, lesson, file, result, points }) => {
    const failed = points.find(({ passed }) => !passed);
    const why = failed && (result === "failed" ? `${failed.name}: ${failed.explanation}` : failed.explanation);
    return [student, lesson ?? "?", file, result, why ?? ""].map(inOneCell);
  });
  const passed = results.filter(({ result }) => result === "passed").length;
  const table = formatTable([["Student", "Lesson", "File", "Result", "First failed point"], ...rows]);
  return `${table}\n${passed} of ${results.length} passed.\n`;
}

/** A student's text must not start a row of its own, or turn the rest of its row round. */
const inOneCell = (text: string) => plain(text).replace(/[\u2028-\u202e\u2066-\u2069]/g, " ");
