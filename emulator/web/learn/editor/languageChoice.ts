import type { Language } from "../../../learn/Lesson.ts";
import { draftIdOf, type WorkStore } from "../../storage/WorkStore.ts";

export const LANGUAGES: readonly Language[] = ["java", "typescript"];

/** Where the latest choice of all is stored. */
const LATEST = "language";

export function hasDraft(work: WorkStore, id: string, language: Language): boolean {
  const { code, replaced } = work.get(draftIdOf(id, language));
  return code !== undefined || replaced !== undefined;
}

/** The language chosen here, or else the one that has work here or in the step `before`, or else the last chosen. */
export function languageToOpen(work: WorkStore, id: string, before?: string): Language {
  const latest = work.get(LATEST).language ?? "java";
  const begun = (at = id) => [latest, ...LANGUAGES].find((language) => hasDraft(work, at, language));
  return work.get(id).language ?? begun() ?? begun(before) ?? latest;
}

export function rememberLanguage(work: WorkStore, id: string, language: Language): void {
  for (const each of [id, LATEST]) work.change(each, { language });
}
