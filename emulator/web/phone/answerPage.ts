import type { Alive, Failure, Ping } from "./protocol.ts";

/** A Worker's side of `WatchedWorker`: it answers pings, hands on requests, and reports whatever is thrown. */
export function answerPage<Request extends { type: string }>(handle: (request: Request) => void | Promise<void>): void {
  const reply = (message: Alive | Failure) => self.postMessage(message);
  const fail = (error: unknown) =>
    reply({ type: "failed", message: error instanceof Error ? error.message : String(error) });

  // One at a time, so that no input overtakes a launch that waits for a download.
  let handled = Promise.resolve();
  self.addEventListener("message", ({ data }: MessageEvent<Request | Ping>) => {
    if (data.type === "ping") reply({ type: "alive" });
    else handled = handled.then(() => handle(data as Request)).catch(fail);
  });
  self.addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error);
  });
  reply({ type: "alive" });
}
