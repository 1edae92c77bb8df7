import { inLanguage } from "../../../learn/inLanguage.ts";
import type { Language, Lesson } from "../../../learn/Lesson.ts";
import { type Files, RESOURCES } from "../editor/Files.ts";

/** The lesson, with the words for one language. */
export function wordedFor(lesson: Lesson, language: Language): Lesson {
  const word = (prose: string) => inLanguage(prose, language);
  const wordAll = (texts: readonly string[]) => texts.map(word).filter((text) => text.trim() !== "");
  const { question, choices, answer, explanation } = lesson.prediction;
  return {
    ...lesson,
    text: wordAll(lesson.text),
    prediction: { question: word(question), choices: choices.map(word), answer, explanation: word(explanation) },
    tryThis: wordAll(lesson.tryThis),
    task: word(lesson.task),
    hint: word(lesson.hint),
  };
}

/** The files that go with the student's one: the lesson's resources and its descriptor. */
export function extrasOf({ id, resources = {}, descriptor }: Lesson): Files {
  const files = Object.entries(resources).map(([path, data]) => [RESOURCES + path, data]);
  const jad = `MIDlet-Name: ${id}\nMIDlet-1: ${id}, , Main\n${descriptor}\n`;
  return Object.fromEntries(descriptor ? [...files, [`${id}.jad`, jad]] : files);
}
