import { IllegalArgumentException, SecurityException } from "../../../jvm/lang/exceptions.ts";

/** These belong to WAP and its kin. */
const RESERVED_PORTS = [
  2805, 2923, 2948, 2949, 5502, 5503, 5508, 5511, 5512, 9200, 9201, 9202, 9203, 9207, 49996, 49999,
];

const SMS = /^sms:\/\/(\+?\d+)(?::(\d+))?$/i;
/** The recipient is a number, an e-mail address, a short code or an IP address. */
const MMS = /^mms:\/\/([^\s:]+|(?:[\da-f]{4}:){7}[\da-f]{4})(?::([\w.]{1,32}))?$/i;

export interface Address {
  readonly scheme: "sms" | "mms";
  readonly recipient: string;
  /** For MMS, the id of an application. A message with none is for the person. */
  readonly port: string | undefined;
}

export function parseAddress(url: string | null): Address {
  const text = url?.trim() ?? "";
  const [, number, port] = SMS.exec(text) ?? [];
  if (number && !(+port > 0xffff)) return { scheme: "sms", recipient: number, port: port && `${+port}` };
  const [, recipient, application] = MMS.exec(text) ?? [];
  if (recipient) return { scheme: "mms", recipient, port: application };
  throw new IllegalArgumentException(`${url} is not an address, such as sms://+5550001:5000`);
}

export function checkPort({ scheme, port }: Address): void {
  if (scheme === "sms" && RESERVED_PORTS.includes(Number(port)))
    throw new SecurityException(`port ${port} is reserved`);
}
