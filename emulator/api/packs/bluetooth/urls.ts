import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { BluetoothConnectionException } from "./exceptions.ts";
import type { Port, Protocol } from "./Listing.ts";
import { UUID } from "./UUID.ts";

export const DEFAULT_MTU = 672;
export const MINIMUM_MTU = 48;
export const MAXIMUM_MTU = 0xffff;
export const LAST_CHANNEL = 30;

/** What one end asks of a link. */
export interface Terms {
  readonly authenticates: boolean;
  readonly encrypts: boolean;
  readonly authorizes: boolean;
  readonly receiveMtu: number;
  /** 0 leaves it to the other end. */
  readonly transmitMtu: number;
}

export const TERMS_FORM = {
  ...{ authenticates: "boolean", encrypts: "boolean", authorizes: "boolean" },
  ...{ receiveMtu: "0..65535", transmitMtu: "0..65535" },
};

export type Url = { readonly terms: Terms } & (
  | { readonly protocol: Protocol; readonly uuid: UUID; readonly name: string | undefined }
  | { readonly address: string; readonly port: Port }
);

export function parseUrl(url: string): Url {
  const [target, ...parameters] = url.split(";");
  const match = /^(btspp|btl2cap):\/\/(?:localhost:([\da-f]{1,32})|([\da-f]{12}):([\da-f]{1,4}))$/i.exec(target.trim());
  if (!match) throw new IllegalArgumentException(`${url} names neither localhost:UUID nor ADDRESS:CHANNEL`);
  const [, scheme, uuid, address, digits] = match;
  const protocol = scheme.toLowerCase() as Protocol;
  const values = new Map(
    parameters.map((text) => [text.split("=")[0].trim().toLowerCase(), text.slice(text.indexOf("=") + 1).trim()]),
  );
  const terms = termsOf(values);
  if (uuid) return { protocol, uuid: new UUID(uuid, false), name: values.get("name"), terms };
  const number = protocol === "btspp" ? Number(digits) : Number.parseInt(digits, 16);
  const isValid = protocol === "btspp" ? number >= 1 && number <= LAST_CHANNEL : (number & 0x101) === 1;
  if (!isValid) throw new IllegalArgumentException(`${digits} is not a ${protocol === "btspp" ? "channel" : "PSM"}`);
  return { address: address.toUpperCase(), port: { protocol, number }, terms };
}

function termsOf(values: ReadonlyMap<string, string>): Terms {
  const refuse = (name: string): never => {
    throw new IllegalArgumentException(`${name} cannot be "${values.get(name)}"`);
  };
  const [authenticates, encrypts = false, authorizes = false] = ["authenticate", "encrypt", "authorize", "master"].map(
    (name) => {
      const value = values.get(name)?.toLowerCase();
      return value === undefined ? undefined : value === "true" || (value !== "false" && refuse(name));
    },
  );
  const [receiveMtu = DEFAULT_MTU, transmitMtu = 0] = ["receivemtu", "transmitmtu"].map((name) => {
    const value = values.get(name);
    if (value === undefined) return undefined;
    return /^\d+$/.test(value) && +value >= MINIMUM_MTU && +value <= MAXIMUM_MTU ? +value : refuse(name);
  });
  if (authenticates === false && (encrypts || authorizes)) {
    const status = BluetoothConnectionException.UNACCEPTABLE_PARAMS;
    throw new BluetoothConnectionException(status, "encrypt and authorize need authenticate");
  }
  return { authenticates: authenticates ?? (encrypts || authorizes), encrypts, authorizes, receiveMtu, transmitMtu };
}

/** `security` is one of the constants of `ServiceRecord`. */
export function urlOf(address: string, { protocol, number }: Port, security: number, isMaster: boolean): string {
  const port = protocol === "btspp" ? number : number.toString(16).toUpperCase().padStart(4, "0");
  return `${protocol}://${address}:${port};authenticate=${security > 0};encrypt=${security === 2};master=${isMaster}`;
}

export function checkSecurity(security: number): void {
  if (security < 0 || security > 2) throw new IllegalArgumentException(`${security} is not a level of security`);
}
