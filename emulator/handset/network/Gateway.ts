import { parseAddress, rightToReach } from "../../api/midp/io/http/address.ts";
import { type Exchange, type HttpRequest, NETWORK, type Reply } from "../../api/midp/io/http/Network.ts";
import type { Phone } from "../../api/midp/Phone.ts";
import { rightsCovering } from "../../api/midp/security/rights.ts";
import type { Input } from "../session/Input.ts";

/** Makes one request, and never rejects. */
export type Courier = (request: HttpRequest) => Promise<Reply>;

/**
 * The only way from a phone to the network, and a host has one only for a live run. It keeps its own list of what the
 * user has allowed, since the phone's may have come from a stranger's state.
 */
export class Gateway {
  readonly rights: Set<string>;
  private readonly taken = new WeakSet<Exchange>();

  constructor(
    rights: Iterable<string>,
    private readonly courier: Courier,
  ) {
    this.rights = new Set(rights);
  }

  /** Sends the requests that are new. Each promise gives the input that answers one. */
  collect(phone: Phone): Promise<Input>[] {
    const fresh = waitingIn(phone).filter((exchange) => !this.taken.has(exchange));
    return fresh.map(async (exchange): Promise<Input> => {
      this.taken.add(exchange);
      return { type: "reply", id: exchange.request.id, reply: await this.send(exchange.request) };
    });
  }

  private async send(request: HttpRequest): Promise<Reply> {
    const address = parseAddress(request.url);
    if (!address || !rightsCovering(rightToReach(address)).some((right) => this.rights.has(right))) {
      return { failure: `${address?.host ?? "that host"} has not been allowed` };
    }
    const { protocol, host, port, file = "/", query } = address;
    return this.courier({
      ...request,
      url: `${protocol}://${host}:${port}${file}${query === undefined ? "" : `?${query}`}`,
    });
  }
}

const waitingIn = (phone: Phone) => [...(NETWORK.peek(phone)?.waiting.values() ?? [])];

/** For a phone that goes on from another moment. A request may have had its effect, so none is sent twice. */
export const brokenConnections = (phone: Phone): Input[] =>
  waitingIn(phone).map(({ request: { id } }) => ({ type: "reply", id, reply: { failure: "the connection was lost" } }));
