import { pageVersion } from "../offline/pageVersion.ts";
import { VERSION_FIELD } from "../offline/protocol.ts";
import type { WorkerLike } from "../workers/WatchedWorker.ts";
import type { Vet } from "./vetting.ts";

/** What public/sandbox.html sends. Only `data` comes from the Worker. */
type Envelope = { isReady: true } | { error: string } | { data: unknown };

/** How long a frame that has loaded may take to answer, before it is taken for an error page. */
const PATIENCE_MS = 10_000;

/** A Worker inside a frame that has no origin and may make no connections. Each message from it is vetted. */
export class SandboxedWorker implements WorkerLike {
  onmessage: WorkerLike["onmessage"] = null;
  onerror: WorkerLike["onerror"] = null;
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #openCalls = new Map<string, string>();

  constructor(
    script: Promise<string>,
    private readonly vet: Vet,
  ) {
    const frame = this.#frame;
    frame.hidden = true;
    // No service worker serves a sandboxed frame, so this one is plain, and makes the sandbox inside itself.
    frame.src = `sandbox.html?${VERSION_FIELD}=${pageVersion()}`;
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
    // Outside the body, which is Preact's to rearrange.
    document.documentElement.append(frame);
    this.#channel.port1.onmessage = ({ data }) => this.#receive(data);
    Promise.all([script, loaded]).then(
      ([text]) => this.#start(text),
      () => this.#fail("Its code could not be downloaded."),
    );
  }

  /** The channel holds messages until the frame is ready for them. */
  postMessage(message: { i?: string; m: string }): void {
    if (message.i) this.#openCalls.set(message.i, message.m);
    this.#channel.port1.postMessage(message);
  }

  terminate(): void {
    clearTimeout(this.#timer);
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
    this.#frame.remove();
  }

  #start(script: string): void {
    const { contentWindow } = this.#frame;
    if (!contentWindow) return;
    contentWindow.postMessage(script, location.origin, [this.#channel.port2]);
    this.#timer = setTimeout(() => this.#fail("The sandbox could not be loaded."), PATIENCE_MS);
  }

  #receive(envelope: Envelope): void {
    if ("isReady" in envelope) clearTimeout(this.#timer);
    else if ("error" in envelope) this.#fail(envelope.error);
    else this.#deliver(envelope.data);
  }

  #deliver(untrusted: unknown): void {
    let data: unknown;
    try {
      data = this.vet(untrusted, this.#openCalls);
    } catch (error) {
      this.#fail((error as Error).message);
      return;
    }
    this.onmessage?.(new MessageEvent("message", { data }));
  }

  #fail(message: string): void {
    this.terminate();
    this.onerror?.(new ErrorEvent("error", { message }));
  }
}
