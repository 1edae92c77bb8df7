import type { Language } from "../../../learn/Lesson.ts";

/** A MIDlet's files, by path. Those under `res/` are in base64, and the rest are text. */
export type Files = Readonly<Record<string, string>>;

export const RESOURCES = "res/";
export const LANGUAGE_NAMES: Record<Language, string> = { java: "Java", typescript: "TypeScript" };
export const EXTENSIONS: Record<Language, string> = { java: ".java", typescript: ".ts" };

export const mainFileOf = (language: Language) => `Main${EXTENSIONS[language]}`;
export const baseNameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const isResource = (path: string) => path.startsWith(RESOURCES);
export const isJava = (path: string) => !isResource(path) && path.endsWith(".java");
export const isTypeScript = (path: string) => !isResource(path) && path.endsWith(".ts");
export const isSource = (path: string) => isJava(path) || isTypeScript(path);
export const isDescriptor = (path: string) => !isResource(path) && path.endsWith(".jad");

export const languageOf = (files: Files): Language => (Object.keys(files).some(isJava) ? "java" : "typescript");

export const only = (files: Files, isWanted: (path: string) => boolean): Files =>
  Object.fromEntries(Object.entries(files).filter(([path]) => isWanted(path)));

/** By the paths that the MIDlet asks for, less the leading slash. */
export const resourcesOf = (files: Files): [path: string, base64: string][] =>
  Object.entries(only(files, isResource)).map(([path, data]) => [path.slice(RESOURCES.length), data]);

export const descriptorOf = (files: Files): string => Object.values(only(files, isDescriptor))[0] ?? "";

export function areSame(one: Files, other: Files): boolean {
  const paths = Object.keys(one);
  return paths.length === Object.keys(other).length && paths.every((path) => one[path] === other[path]);
}

/** The main file, the other sources, the descriptor, and then the resources. */
export function pathsOf(files: Files): string[] {
  const rank = (path: string) =>
    isSource(path) ? Number(!baseNameOf(path).startsWith("Main.")) : 2 + Number(isResource(path));
  return Object.keys(files).sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

/** What a running phone calls a Java file: its name, in the folders of its package. */
export function runningPathOf(path: string, text: string): string {
  const name = /^\s*package\s+([^\s;]+)\s*;/m.exec(text)?.[1];
  return (name ? `${name.replaceAll(".", "/")}/` : "") + baseNameOf(path);
}

export const findJavaFile = (files: Files, runningPath: string | undefined): string | undefined =>
  Object.keys(files).find(
    (path) =>
      isJava(path) && runningPath?.endsWith(baseNameOf(path)) && runningPathOf(path, files[path]) === runningPath,
  );
