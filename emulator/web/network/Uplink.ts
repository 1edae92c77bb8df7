import type { HttpRequest, Reply } from "../../api/midp/io/http/Network.ts";
import type { Consent } from "../../api/midp/security/Permissions.ts";
import type { Handset } from "../../handset/Handset.ts";
import { Gateway } from "../../handset/network/Gateway.ts";
import type { Input } from "../../handset/session/Input.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import { GrantStore } from "../storage/GrantStore.ts";

/** What the player has allowed the running JAR, and its way to the hosts among that. */
export class Uplink {
  #lasting: string[];
  #gateway: Gateway;
  #worker: Worker | undefined;

  /** Never rejects: without storage, the phone asks again. */
  static async open(key: string, name: string): Promise<Uplink> {
    return new Uplink(key, name, await new GrantStore().rightsOf(key).catch(() => []));
  }

  private constructor(
    readonly key: string,
    private readonly name: string,
    lasting: string[],
  ) {
    this.#lasting = lasting;
    this.#gateway = new Gateway(lasting, (request) => this.#fetch(request));
  }

  get consent(): Consent {
    return { asks: true, granted: this.#lasting };
  }

  /** Only for what happens live. */
  hear(event: TraceEvent): void {
    if (event.type !== "permission" || event.answer === "no" || event.answer === "denied") return;
    this.#gateway.rights.add(event.right);
    if (event.answer !== "blanket") return;
    this.#lasting = [...new Set([...this.#lasting, event.right])];
    new GrantStore().add(this.key, this.name, event.right).catch(() => {});
  }

  forget(): void {
    this.#lasting = [];
    this.#gateway.rights.clear();
  }

  /** Sends the new requests. A reply is dropped if the phone has meanwhile gone to another moment. */
  serve(run: { readonly handset: Handset; send(input: Input): void }): void {
    const { phone } = run.handset;
    for (const reply of this.#gateway.collect(phone)) {
      void reply.then((input) => run.handset.phone === phone && run.send(input));
    }
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #fetch(request: HttpRequest): Promise<Reply> {
    return new Promise((resolve) => {
      this.#worker ??= new Worker(new URL("./networkWorker.ts", import.meta.url), { type: "module" });
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      this.#worker.addEventListener("error", () => {
        this.close();
        resolve({ failure: "Candybar's code for the network could not be downloaded" });
      });
      this.#worker.postMessage(request, [port2]);
    });
  }
}
