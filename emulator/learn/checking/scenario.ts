import type { Suite } from "../../api/midp/Suite.ts";
import { explainError } from "../explainError.ts";
import type { Check, Point, Prose } from "../Lesson.ts";
import { Trial } from "./Trial.ts";

/** Launches the student's suite on a new handset with that profile, and perhaps with another descriptor. */
export type Launch = (device: string, attributes?: Suite["attributes"]) => Trial;

export function point(name: Prose, passed: boolean, explanations: { yes: Prose; no: Prose }): Point {
  return { name, passed, explanation: passed ? explanations.yes : explanations.no };
}

/** Makes a check. If the student's code throws, that is its only point, since the others would mislead. */
export function scenario(play: (launch: Launch, suite: Suite) => readonly Point[]): Check {
  return (suite, findProfile) => {
    const trials: Trial[] = [];
    const points = play((device, attributes = suite.attributes) => {
      const trial = new Trial({ ...suite, attributes }, findProfile(device));
      trials.push(trial);
      return trial;
    }, suite);
    for (const { whole, profile } of trials) {
      const [thrown] = whole.all("exception");
      if (!thrown) continue;
      const explanation = `On the ${profile.name}, in \`${thrown.callback}\`: ${explainError(thrown.message)}`;
      return [{ name: "It runs without an exception", passed: false, explanation, stack: thrown.stack }];
    }
    return points;
  };
}
