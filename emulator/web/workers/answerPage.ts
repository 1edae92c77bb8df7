import { connect, telling } from "./connect.ts";
import type { Watcher } from "./WatchedWorker.ts";

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** A Worker's side of `WatchedWorker`. `open` gets the page's listener, and gives the methods that the page may call. */
export function answerPage<Listener>(open: (page: Listener & Watcher) => object): void {
  const page = telling<Watcher>((name, args) => void connection.$callRaw({ method: name, args, event: true }));

  // One at a time, so that no input overtakes a launch that waits for a download.
  let queue: Promise<unknown> = Promise.resolve();
  const connection = connect(self, open(page as Listener & Watcher), (call, name) => {
    if (name === "ping") return;
    const turn = queue.then(call).catch((error) => Promise.reject(new Error(messageOf(error))));
    queue = turn.catch(() => {});
    return turn;
  });
  self.addEventListener("error", (event) => {
    event.preventDefault();
    page.failed(messageOf(event.error));
  });
  page.alive();
}
