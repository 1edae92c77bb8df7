import { BadInput } from "../../kernel/BadInput.ts";
import type { Options } from "../options.ts";
import type { JavaProject } from "./JavaProject.ts";
import { isJava, JAVA_OPTIONS, readJavaSettings } from "./options.ts";

/** The project that a `MIDLET` argument stands for, if it is Java. Only then is the compiler loaded. */
export async function openJava(
  midlet: string,
  options: Options<typeof JAVA_OPTIONS>,
): Promise<JavaProject | undefined> {
  if (isJava(midlet)) return new (await import("./JavaProject.ts")).JavaProject(midlet, readJavaSettings(options));
  const stray = Object.keys(JAVA_OPTIONS).find((name) => name in options);
  if (stray) throw new BadInput(`--${stray} is for Java sources, and ${midlet} is not a .java file or a folder`);
  return undefined;
}
