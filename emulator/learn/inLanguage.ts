import type { Suite } from "../api/midp/Suite.ts";
import type { Language, Prose } from "./Lesson.ts";

/** Keeps the words that are marked for this language, and drops those for the other. */
export function inLanguage(prose: Prose, language: Language): Prose {
  const kept = language === "java" ? "java" : "ts";
  return prose.replace(/<(java|ts)>(.*?)<\/\1>/g, (_, tag: string, words: string) => (tag === kept ? words : ""));
}

/** Only class files can be studied for what they need. */
export const languageOf = (suite: Suite): Language => (suite.needs ? "java" : "typescript");
