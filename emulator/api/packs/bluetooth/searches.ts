// Each search is the activity of a thread of its own, on which it calls its listener.

import { toJava } from "../../../jvm/host/conversions.ts";
import { type Activity, Wait } from "../../../kernel/Activity.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { internal } from "../../../kernel/internal.ts";
import { Phone } from "../../midp/Phone.ts";
import { DeviceClass } from "./DeviceClass.ts";
import { DiscoveryListener } from "./DiscoveryListener.ts";
import { otherAddress, PATIENCE_MS, type Query, RADIO } from "./Radio.ts";
import { RemoteDevice } from "./RemoteDevice.ts";
import { ServiceRecord } from "./ServiceRecord.ts";
import type { UUID } from "./UUID.ts";

/** A real one took ten seconds. This one also ends soon after it finds the only phone that there can be. */
const INQUIRY_MS = 4000;
const STEP_MS = 250;

export abstract class Search extends Wait {
  /** It is "over" before its last call of the listener, which may well start another. */
  stage: "looking" | "found" | "cancelled" | "over" = "looking";
  protected query: Query;
  private readonly deadline: number;
  private due: number;

  constructor(
    readonly listener: DiscoveryListener,
    private readonly address: string,
    ms: number,
  ) {
    super();
    const { now } = Phone.current().clock;
    this.query = RADIO.current().ask(address);
    this.deadline = now + ms;
    this.due = now + STEP_MS;
  }

  /** The call that tells of what the answer holds, if it holds anything. */
  protected abstract tellFind(): Activity | undefined;
  protected abstract tellEnd(): Activity;
  /** Whether an answer with nothing in it is the last word. */
  protected abstract get asksOnce(): boolean;

  get reason(): string {
    return "Bluetooth search";
  }

  get isActive(): boolean {
    return this.stage === "looking" || this.stage === "found";
  }

  readyAt(): number {
    return this.isActive ? this.due : 0;
  }

  resume(): Activity | undefined {
    if (this.stage === "over") return undefined;
    const { now } = Phone.current().clock;
    this.due = now + STEP_MS;
    if (this.stage === "looking") {
      const find = this.tellFind();
      if (find) {
        this.stage = "found";
        return find;
      }
      if (now < this.deadline && !(this.asksOnce && this.query.answer)) {
        this.query = RADIO.current().ask(this.address);
        return this;
      }
    }
    const end = this.tellEnd();
    this.stage = "over";
    return end;
  }
}

export class DeviceSearch extends Search {
  constructor(
    listener: DiscoveryListener,
    private readonly accessCode: number,
  ) {
    super(listener, otherAddress(), INQUIRY_MS);
  }

  protected get asksOnce(): boolean {
    return false;
  }

  protected tellFind(): Activity | undefined {
    const { answer } = this.query;
    if (!answer?.isFoundBy(this.accessCode)) return undefined;
    RADIO.current().hasFound = true;
    const device = new RemoteDevice(otherAddress());
    return new MethodCall(this.listener, "deviceDiscovered", device, new DeviceClass(answer.deviceClass));
  }

  protected tellEnd(): Activity {
    const { INQUIRY_TERMINATED, INQUIRY_COMPLETED } = DiscoveryListener;
    const outcome = this.stage === "cancelled" ? INQUIRY_TERMINATED : INQUIRY_COMPLETED;
    return new MethodCall(this.listener, "inquiryCompleted", outcome);
  }
}

export class ServiceSearch extends Search {
  constructor(
    listener: DiscoveryListener,
    readonly transaction: number,
    private readonly device: RemoteDevice,
    private readonly uuids: readonly UUID[],
    private readonly attributes: readonly number[],
  ) {
    super(listener, device[internal], PATIENCE_MS);
  }

  protected get asksOnce(): boolean {
    return true;
  }

  protected tellFind(): Activity | undefined {
    const records = (this.query.answer?.listings ?? [])
      .filter((listing) => this.uuids.every((uuid) => listing.mentions(uuid)))
      .map((listing) => new ServiceRecord(listing.copy(this.attributes), this.device));
    if (records.length === 0) return undefined;
    const array: ServiceRecord[] = toJava("[Ljavax/bluetooth/ServiceRecord;")(records);
    return new MethodCall(this.listener, "servicesDiscovered", this.transaction, array);
  }

  protected tellEnd(): Activity {
    return new MethodCall(this.listener, "serviceSearchCompleted", this.transaction, this.outcome);
  }

  private get outcome(): number {
    if (this.stage === "cancelled") return DiscoveryListener.SERVICE_SEARCH_TERMINATED;
    if (this.stage === "found") return DiscoveryListener.SERVICE_SEARCH_COMPLETED;
    if (this.query.answer) return DiscoveryListener.SERVICE_SEARCH_NO_RECORDS;
    return DiscoveryListener.SERVICE_SEARCH_DEVICE_NOT_REACHABLE;
  }
}

saveAs("Bluetooth.Search", Search, {
  version: 1,
  isAbstract: true,
  fields: {
    ...{ listener: "DiscoveryListener", address: "string", stage: "'looking'|'found'|'cancelled'|'over'" },
    ...{ query: "Bluetooth.Query", deadline: "count", due: "count" },
  },
});
saveAs("Bluetooth.DeviceSearch", DeviceSearch, { version: 1, fields: { accessCode: "int" } });
saveAs("Bluetooth.ServiceSearch", ServiceSearch, {
  version: 1,
  fields: { transaction: "int", device: "RemoteDevice", uuids: "List<javax.bluetooth.UUID>", attributes: "List<int>" },
});
