import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { childrenOf, copyOf, DataElement, elementOf, holds, sequenceOf } from "./DataElement.ts";
import { UUID } from "./UUID.ts";

export const HANDLE = 0;
const SERVICE_CLASSES = 1;
const PROTOCOLS = 4;
const NAME = 0x100;
export const DEFAULT_ATTRIBUTES = [0, 1, 2, 3, 4];
export const MOST_ATTRIBUTES = 256;

const L2CAP = 0x100;
const RFCOMM = 3;
const SERIAL_PORT = 0x1101;

export const PROTOCOL_NAMES = ["btspp", "btl2cap"] as const;

export type Protocol = (typeof PROTOCOL_NAMES)[number];

/** Where a service listens: on an RFCOMM channel, or at an L2CAP PSM. */
export interface Port {
  readonly protocol: Protocol;
  readonly number: number;
}

/** The attributes of one service. */
export class Listing {
  /** The bits that it adds to the class of its device. */
  serviceClasses = 0;

  constructor(readonly attributes = new Map<number, DataElement>()) {}

  /** What `Connector.open` gives a new service. */
  static of(handle: number, uuid: UUID, { protocol, number }: Port, name: string | undefined): Listing {
    const named = (short: number) => elementOf(new UUID(short));
    const isSerial = protocol === "btspp";
    const protocols = isSerial
      ? [sequenceOf(named(L2CAP)), sequenceOf(named(RFCOMM), new DataElement(DataElement.U_INT_1, number))]
      : [sequenceOf(named(L2CAP), new DataElement(DataElement.U_INT_2, number))];
    const { attributes } = new Listing();
    attributes.set(HANDLE, new DataElement(DataElement.U_INT_4, handle));
    attributes.set(SERVICE_CLASSES, sequenceOf(elementOf(uuid), ...(isSerial ? [named(SERIAL_PORT)] : [])));
    attributes.set(PROTOCOLS, sequenceOf(...protocols));
    if (name !== undefined) attributes.set(NAME, new DataElement(DataElement.STRING, name));
    return new Listing(attributes);
  }

  get handle(): unknown {
    return this.attributes.get(HANDLE)?.content;
  }

  /** Undefined if the list of protocols is malformed. */
  get port(): Port | undefined {
    const layers = childrenOf(this.attributes.get(PROTOCOLS)).map(childrenOf);
    const [packets, serial] = [L2CAP, RFCOMM].map((short) =>
      layers.find(([id]) => new UUID(short).equals(id?.content)),
    );
    const number = packets && (serial ?? packets).at(1)?.content;
    return typeof number === "number" ? { protocol: serial ? "btspp" : "btl2cap", number } : undefined;
  }

  isValidFor({ protocol, number }: Port): boolean {
    const { port } = this;
    return this.attributes.has(SERVICE_CLASSES) && port?.protocol === protocol && port.number === number;
  }

  mentions(uuid: UUID): boolean {
    return [...this.attributes.values()].some((element) => holds(element, uuid));
  }

  isOfClass(uuid: UUID): boolean {
    return holds(this.attributes.get(SERVICE_CLASSES), uuid);
  }

  /** With only these attributes, if any are given. */
  copy(ids?: readonly number[]): Listing {
    const wanted = [...this.attributes].filter(([id]) => ids?.includes(id) ?? true);
    const copy = new Listing(new Map(wanted.map(([id, element]) => [id, copyOf(element)])));
    copy.serviceClasses = this.serviceClasses;
    return copy;
  }
}

export function checkAttributeId(id: number): number {
  if (id < 0 || id > 0xffff) throw new IllegalArgumentException(`${id} is not the id of an attribute`);
  return id;
}

export function checkAttributeIds(ids: Int32Array): number[] {
  const { length } = notNull(ids, "the list of attributes");
  if (length === 0 || length > MOST_ATTRIBUTES || new Set(ids).size < length) {
    throw new IllegalArgumentException(`ask for 1 to ${MOST_ATTRIBUTES} different attributes`);
  }
  return [...ids].map(checkAttributeId);
}

saveAs("Bluetooth.Listing", Listing, {
  version: 1,
  fields: { attributes: "Map<0..65535, DataElement>", serviceClasses: "int" },
});
