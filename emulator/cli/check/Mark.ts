import * as v from "valibot";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { Language } from "../../learn/Lesson.ts";

/** One file to mark, as plain JSON. */
export interface Job {
  readonly lesson: string;
  readonly language: Language;
  readonly code: string;
  readonly profiles: readonly Profile[];
}

/** The points of a check. They come from where a student's code ran, so they are read as a stranger's. */
export const POINTS = v.pipe(
  v.array(v.object({ name: v.string(), passed: v.boolean(), explanation: v.string() })),
  v.minLength(1),
);

export type Points = v.InferOutput<typeof POINTS>;

/** The only point of a file that could not be checked. */
export const failure = (name: string, explanation: string): Points => [{ name, passed: false, explanation }];
