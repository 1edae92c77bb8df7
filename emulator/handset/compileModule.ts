import { transform } from "sucrase";
import { BadInput } from "../kernel/BadInput.ts";
import * as midp from "../midp/index.ts";
import { CompileError } from "./CompileError.ts";
import { MIDP_MODULE } from "./linkSuite.ts";

/** Turns one TypeScript file into CommonJS, line for line and unchecked, and lists the other files that it needs. */
export function compileModule(source: string, name: string): { code: string; specifiers: string[] } {
  // The compiler would drop a namespace without a word.
  const namespace = /^(?:export\s+)?namespace\s+[\w.]+\s*\{/m.exec(source);
  if (namespace) throw new BadInput(`${name}:${lineAt(source, namespace.index)}: use a module, not a namespace`);

  const code = toCommonJs(source, name);
  const specifiers: string[] = [];
  for (const { 1: variable, 2: specifier, index } of code.matchAll(/\bvar (_\w*) = require\('([^']*)'\);/g)) {
    if (specifier === MIDP_MODULE) rejectUnknownNames(code, variable, name);
    else if (/^\.\.?(\/|$)/.test(specifier)) specifiers.push(specifier);
    else {
      const place = `${name}:${lineAt(code, index)}`;
      throw new BadInput(`${place}: a MIDlet can import only ${MIDP_MODULE} and its own files, not "${specifier}"`);
    }
  }
  for (const [, specifier] of code.matchAll(/(?<!= )\brequire\('(\.[^']*)'\);/g)) specifiers.push(specifier);
  return { code, specifiers };
}

function toCommonJs(source: string, name: string): string {
  try {
    return transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new CompileError(name, loc?.line ?? 1, message.replace(/ \(\d+:\d+\)$/, ""));
  }
}

/** In CommonJS a name that the API lacks would be `undefined`, and fail later with a message that hides the cause. */
function rejectUnknownNames(code: string, variable: string, name: string): void {
  for (const { 1: member, index } of code.matchAll(new RegExp(`\\b${variable}\\.(\\w+)`, "g"))) {
    if (!(member in midp)) throw new BadInput(`${name}:${lineAt(code, index)}: ${MIDP_MODULE} has no ${member}`);
  }
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}
