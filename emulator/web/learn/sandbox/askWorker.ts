import type { Failure } from "../../phone/protocol.ts";
import { type Loss, WatchedWorker } from "../../phone/WatchedWorker.ts";
import type { Report, Request } from "../protocol.ts";
import type { AnswerTo, Question } from "../worker/answers.ts";
import { fetchFonts } from "./fetchFonts.ts";
import { spawnWorker } from "./spawnWorker.ts";

/** Has a Worker of its own answer a question. Rejects, with an explanation, if that fails or is stopped. */
export async function askWorker<Asked extends Question>(question: Asked): Promise<AnswerTo<Asked>> {
  const fonts = await fetchFonts(question.program);
  return new Promise((resolve, reject) => {
    const settle = (outcome: Report | Loss) => {
      worker.stop();
      if (outcome.type === "answer") resolve(outcome.answer as AnswerTo<Asked>);
      else reject(new Error((outcome as Loss | Failure).message));
    };
    const worker = new WatchedWorker<Request, Report>(spawnWorker(question.program), settle, settle);
    worker.post({ type: "ask", question, fonts });
  });
}
