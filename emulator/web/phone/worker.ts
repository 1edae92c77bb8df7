import { BrowserStorage } from "../storage/BrowserStorage.ts";
import { HostedPhone } from "./HostedPhone.ts";
import type { Reply, Request } from "./protocol.ts";

function reply(message: Reply): void {
  self.postMessage(message, { transfer: message.type === "frame" ? [message.frame.rgba] : [] });
}

const opening = BrowserStorage.open((message) => reply({ type: "storage-failed", message })).then(
  (storage) => new HostedPhone(storage, reply),
);

function fail(error: unknown): void {
  reply({ type: "failed", message: error instanceof Error ? error.message : String(error) });
}

async function handle(request: Request): Promise<void> {
  if (request.type === "ping") return reply({ type: "alive" });
  const phone = await opening;
  if (request.type === "launch") phone.launch(request.profile, request.program);
  else phone.send(request.input);
}

self.addEventListener("message", ({ data }: MessageEvent<Request>) => handle(data).catch(fail));
self.addEventListener("error", (event) => {
  event.preventDefault();
  fail(event.error);
});
reply({ type: "alive" });
