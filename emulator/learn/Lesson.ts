import type { Suite } from "../api/midp/Suite.ts";
import type { Profile } from "../handset/profile/Profile.ts";

export type Language = "java" | "typescript";

/**
 * One paragraph of plain text, in which `backticks` mark code. Words for one language alone stand between
 * `<java>` and `</java>`, or `<ts>` and `</ts>`, so pass a lesson's prose through `inLanguage` before showing it.
 */
export type Prose = string;

/** A question about the starting code, to answer before running it. */
export interface Prediction {
  readonly question: Prose;
  readonly choices: readonly Prose[];
  /** An index into `choices`. */
  readonly answer: number;
  readonly explanation: Prose;
}

/** What the page shows of a lesson. Its check is in checks.ts, under the same id. */
export interface Lesson {
  /** The name of its folder. It is part of the lesson's URL and of saved progress, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** The id of the profile that it opens on. */
  readonly device: string;
  readonly text: readonly Prose[];
  readonly prediction: Prediction;
  /** What to do in the inspector, in order, once the prediction is made. */
  readonly tryThis: readonly Prose[];
  readonly task: Prose;
  readonly hint: Prose;
  /** One file each. The Java is `Main.java`, whose MIDlet is the public class `Main`. */
  readonly code: Readonly<Record<Language, { readonly start: string; readonly solution: string }>>;
  /** Lines of a JAD, such as `Lives: 3`, which the lesson's suite gets in both languages. */
  readonly descriptor?: string;
  /** In base64, by path without a leading slash, as in a `SuiteSource`. */
  readonly resources?: Readonly<Record<string, string>>;
  /** The lesson whose solution is this one's start, so that a student may carry on with their own instead. */
  readonly continues?: string;
}

/** One thing that a check looked at, worded for the suite's language. A lesson is done when every point has passed. */
export interface Point {
  readonly name: Prose;
  readonly passed: boolean;
  readonly explanation: Prose;
  /** Set if the student's code threw, to find the line. */
  readonly stack?: string;
}

/** Finds a built-in profile by its id. A check makes its own handsets, with empty storage. */
export type FindProfile = (id: string) => Profile;

export type Check = (suite: Suite, findProfile: FindProfile) => readonly Point[];
