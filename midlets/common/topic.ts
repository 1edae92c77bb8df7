import type { HelpTopic } from "./HelpScene.ts";

/** A page of help in one colour. */
export function topic(title: string, ...texts: string[]): HelpTopic {
  return { title, paragraphs: texts.map((text) => ({ text })) };
}
