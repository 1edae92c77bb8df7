import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";

export const CELLULAR_PHONE = 0x204;
export const SERVICE_BITS = 0xffe000;
export const LIMITED_DISCOVERY_BIT = 0x2000;

export class DeviceClass {
  constructor(private readonly bits: number) {
    if (bits >>> 24 !== 0) throw new IllegalArgumentException("a class of device has 24 bits");
  }

  getServiceClasses(): number {
    return this.bits & SERVICE_BITS;
  }

  getMajorDeviceClass(): number {
    return this.bits & 0x1f00;
  }

  getMinorDeviceClass(): number {
    return this.bits & 0xfc;
  }
}

declare({
  host: DeviceClass,
  java: `class javax.bluetooth.DeviceClass @api(jsr82)
    new(int)
    int getServiceClasses()
    int getMajorDeviceClass()
    int getMinorDeviceClass()`,
  saved: { version: 1, fields: { bits: "int" } },
});
