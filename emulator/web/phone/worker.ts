import { answerPage } from "./answerPage.ts";
import { HostedPhone, loadJarSupport } from "./HostedPhone.ts";
import { loadFaces } from "./loadFaces.ts";
import type { Report, Request } from "./protocol.ts";

function report(message: Report): void {
  self.postMessage(message, { transfer: message.type === "frame" ? [message.frame.rgba] : [] });
}

const phone = new HostedPhone(report);

answerPage(async (request: Request) => {
  if (request.type === "launch") await loadFaces([request.profile]);
  if (request.type === "launch") await phone.launch(request.profile, request.program);
  else if (request.type === "expect-jar") loadJarSupport().catch(() => {});
  else if (request.type === "states") await phone.handle(request.request);
  else if (request.type === "fast-forward") phone.fastForward(request.isOn);
  else if (request.type === "end") await phone.end().finally(() => report({ type: "ended" }));
  else await phone.send(request.input);
});
