import { BrowserStorage } from "../storage/BrowserStorage.ts";
import { answerPage } from "./answerPage.ts";
import { HostedPhone, loadJarSupport } from "./HostedPhone.ts";
import { loadFaces } from "./loadFaces.ts";
import type { Report, Request } from "./protocol.ts";

function report(message: Report): void {
  self.postMessage(message, { transfer: message.type === "frame" ? [message.frame.rgba] : [] });
}

const storage = new BrowserStorage(
  (message) => report({ type: "storage-failed", message }),
  () => report({ type: "stored" }),
);
const phone = new HostedPhone(storage, report);

answerPage(async (request: Request) => {
  if (request.type === "launch") await loadFaces([request.profile]);
  if (request.type === "launch") await phone.launch(request.profile, request.program);
  else if (request.type === "expect-jar") loadJarSupport().catch(() => {});
  else if (request.type === "states") await phone.handle(request.request);
  else if (request.type === "fast-forward") phone.fastForward(request.isOn);
  else phone.send(request.input);
});
