import { saveAs, saveRecordAs } from "../../../../kernel/forms.ts";
import { Service } from "../../../../kernel/Service.ts";
import { IOException } from "../../../cldc/io/exceptions.ts";
import type { Phone } from "../../Phone.ts";

/** The most that a request or a reply may carry. */
export const MAX_BODY_BYTES = 2 * 2 ** 20;

const MAX_WAITING = 16;

export type Header = readonly [name: string, value: string];

export interface HttpRequest {
  readonly id: number;
  readonly method: string;
  readonly url: string;
  readonly headers: readonly Header[];
  readonly body: Uint8Array;
}

/** What came of a request. The body is in Base64, as an input must be JSON. */
export type Reply =
  | { readonly status: number; readonly message: string; readonly headers: readonly Header[]; readonly body: string }
  | { readonly failure: string };

/** A request, and its reply once that has arrived. */
export interface Exchange {
  readonly request: HttpRequest;
  reply: Reply | undefined;
}

/** The requests that wait for a reply. The phone sends nothing: a host may take them, and answer with an input. */
export class Network {
  readonly waiting = new Map<number, Exchange>();
  private lastId = 0;

  post(request: Omit<HttpRequest, "id">): Exchange {
    if (this.waiting.size >= MAX_WAITING) throw new IOException(`${MAX_WAITING} requests are under way already`);
    const exchange = { request: { ...request, id: ++this.lastId }, reply: undefined };
    this.waiting.set(this.lastId, exchange);
    return exchange;
  }

  /** False if nobody waits for it any more. */
  answer(id: number, reply: Reply): boolean {
    const exchange = this.waiting.get(id);
    if (exchange) exchange.reply = reply;
    return this.waiting.delete(id);
  }
}

/** @internal */
export const NETWORK = new Service<Network, Phone>(() => new Network(), { id: "network", type: "Network" });

saveAs("Network", Network, { version: 1, fields: { waiting: "Map<count, HttpExchange>", lastId: "count" } });

const HEADERS = "List<List<string>>";

saveRecordAs("HttpExchange", {
  version: 1,
  fields: {
    request: { id: "count", method: "string", url: "string", headers: HEADERS, body: "Uint8Array" },
    reply: "HttpReply?",
  },
});

saveRecordAs<Reply>("HttpReply", {
  version: 1,
  fields: {
    status: "int|absent",
    message: "string|absent",
    headers: `${HEADERS}|absent`,
    body: "string|absent",
    failure: "string|absent",
  },
  check: (reply) => "failure" in reply || ["status", "message", "headers", "body"].every((key) => key in reply),
});
