import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { type Address, parseAddress } from "../messaging/addresses.ts";
import { post } from "../messaging/letters.ts";
import { BinaryMessage, TextMessage } from "../messaging/Message.ts";

/** Throws unless it is a phone number. */
export function addressOf(number: string | null): Address {
  if (!/^\+?\d+$/.test(number ?? "")) throw new IllegalArgumentException(`${number} is not a phone number`);
  return parseAddress(`sms://${number}`);
}

/** Sends a maker's SMS the way that JSR 120's go. */
export function sendShortMessage(address: Address, payload: string | Int8Array): void {
  const message = typeof payload === "string" ? new TextMessage(null) : new BinaryMessage(null);
  post(Object.assign(message, { payload }), address, undefined);
}
