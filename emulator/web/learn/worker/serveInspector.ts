import { PACKED_FACES } from "#faces";
import { answerPage } from "../../phone/answerPage.ts";
import type { Alive } from "../../phone/protocol.ts";
import type { Fonts, Report, Request } from "../protocol.ts";
import { ANSWERS, type Workshop } from "./answers.ts";
import { InspectedRun } from "./InspectedRun.ts";

function report(message: Report | Alive): void {
  self.postMessage(message, { transfer: message.type === "frame" ? [message.frame.rgba] : [] });
}

/** Long work can call for this far more often than the sandbox would let through. */
const ALIVE_EVERY_MS = 100;
let aliveDue = 0;

function stillAlive(): void {
  if (performance.now() < aliveDue) return;
  aliveDue = performance.now() + ALIVE_EVERY_MS;
  report({ type: "alive" });
}

/** Makes this Worker serve one run or one question. */
export function serveInspector(link: Workshop["link"]): void {
  function openWorkshop({ faces, cjkGlyphs }: Fonts): Workshop {
    Object.assign(PACKED_FACES, faces);
    return { link: (program) => ({ ...link(program), cjkGlyphs }), stillAlive };
  }

  let run: InspectedRun | undefined;

  answerPage(async (request: Request) => {
    if (request.type === "launch") {
      run = new InspectedRun(request.launch, request.speed, openWorkshop(request.fonts), report);
    } else if (request.type === "ask") {
      const { question, fonts } = request;
      // TypeScript cannot see that a question's type picks the answer that takes it.
      report({ type: "answer", answer: await ANSWERS[question.type](question as never, openWorkshop(fonts)) });
    } else {
      run?.obey(request);
    }
  });
}
