import type { Device } from "./Device.ts";

/** The device as this suite gets it: some phones let a descriptor change how they behave. */
export function applySwitches(device: Device, attributes: ReadonlyMap<string, string>): Device {
  let { call, screen } = device;
  for (const change of device.switches) {
    if (attributes.get(change.attribute)?.toLowerCase() !== change.value.toLowerCase()) continue;
    call = change.call ?? call;
    screen = Object.assign({}, screen, change.screen);
  }
  return { ...device, call, screen };
}
