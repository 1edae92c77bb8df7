import { execFile } from "node:child_process";

const HEAP_MB = 512;
const MAX_ANSWER_BYTES = 2 ** 16;

/**
 * The child's program. Node's permission model keeps it from files and other programs, but before Node 25 not from the
 * network. So the script runs in an empty context, which only strings enter and leave: any object of the child's would
 * lead back to `process`. That is why `import()` is refused with a string, and why what the script throws is not read.
 */
const CHILD = `"use strict";
const { readFileSync, writeSync } = require("node:fs");
const vm = require("node:vm");
const { script, question, timeout } = JSON.parse(readFileSync(0, "utf8"));
const importModuleDynamically = () => { throw "a MIDlet cannot import"; };
const context = vm.createContext(Object.create(null), { codeGeneration: { strings: true }, importModuleDynamically });
try {
  const code = script + "\\n;answer(" + JSON.stringify(question) + ")";
  const options = { filename: "/candybar/marker.js", displayErrors: false, importModuleDynamically, timeout };
  const answer = vm.runInContext(code, context, options);
  if (typeof answer === "string") writeSync(1, answer);
} finally {
  process.exit();
}`;

const FLAGS = [
  process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission",
  // A second wall: an object of the child's that did get in could not be made to run code.
  "--disallow-code-generation-from-strings",
  // Without this, Node refuses `import()` with an error of the child's own.
  "--experimental-vm-modules",
  `--max-old-space-size=${HEAP_MB}`,
  "--no-warnings",
];

export type Outcome = { readonly answer: string } | { readonly fault: "time" | "crash" };

/** Runs a script that defines `answer(question)`, in a process of its own with no files, network or environment. */
export function askIsolated(script: string, question: string, timeoutMs: number): Promise<Outcome> {
  // Node cannot start on Windows without this one variable.
  const env = { SystemRoot: process.env.SystemRoot };
  const options = { env, timeout: timeoutMs, killSignal: "SIGKILL", maxBuffer: MAX_ANSWER_BYTES } as const;
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [...FLAGS, "--eval", CHILD], options, (error, answer) => {
      resolve(error || !answer ? { fault: error?.killed ? "time" : "crash" } : { answer });
    });
    // A child that dies early closes the pipe, and is reported above.
    child.stdin?.on("error", () => {});
    // Its own, later time limit ends a child whose parent was killed.
    child.stdin?.end(JSON.stringify({ script, question, timeout: 2 * timeoutMs }));
  });
}
