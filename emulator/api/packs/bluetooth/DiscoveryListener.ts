import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import type { DeviceClass } from "./DeviceClass.ts";
import type { RemoteDevice } from "./RemoteDevice.ts";
import type { ServiceRecord } from "./ServiceRecord.ts";

export interface DiscoveryListener {
  deviceDiscovered(device: RemoteDevice, deviceClass: DeviceClass): Outcome;
  inquiryCompleted(outcome: number): Outcome;
  servicesDiscovered(transaction: number, records: ServiceRecord[]): Outcome;
  serviceSearchCompleted(transaction: number, outcome: number): Outcome;
}

export const DiscoveryListener = {
  INQUIRY_COMPLETED: 0,
  INQUIRY_TERMINATED: 5,
  INQUIRY_ERROR: 7,
  SERVICE_SEARCH_COMPLETED: 1,
  SERVICE_SEARCH_TERMINATED: 2,
  SERVICE_SEARCH_ERROR: 3,
  SERVICE_SEARCH_NO_RECORDS: 4,
  SERVICE_SEARCH_DEVICE_NOT_REACHABLE: 6,
} as const;

declare({
  host: DiscoveryListener,
  java: `interface javax.bluetooth.DiscoveryListener @api(jsr82) @callback
    void deviceDiscovered(RemoteDevice, DeviceClass)
    void inquiryCompleted(int)
    void servicesDiscovered(int, ServiceRecord[])
    void serviceSearchCompleted(int, int)`,
});
