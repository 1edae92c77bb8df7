import type { Suite } from "../../../api/midp/Suite.ts";
import type { Program } from "../protocol.ts";
import { answerCheck } from "./answerCheck.ts";
import { filmRun } from "./filmRun.ts";

/** What a Worker offers to whatever answers a question. */
export interface Workshop {
  link(program: Program): Suite;
  /** Long work calls this now and then, or the page takes it for a hang. */
  stillAlive(): void;
}

/** What `askWorker` can ask, by the question's `type`. Questions and answers are plain data. */
export const ANSWERS = {
  gif: filmRun,
  check: answerCheck,
};

type Answers = typeof ANSWERS;

export type Question = { [Type in keyof Answers]: { type: Type } & Parameters<Answers[Type]>[0] }[keyof Answers];

export type AnswerTo<Asked extends Question> = Awaited<ReturnType<Answers[Asked["type"]]>>;
