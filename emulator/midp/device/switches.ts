import type { Device } from "./Device.ts";

/** The device as this suite gets it: some phones let a descriptor change how they behave. */
export function applySwitches(device: Device, attributes: ReadonlyMap<string, string>): Device {
  return device.switches
    .filter(({ attribute, value }) => attributes.get(attribute)?.toLowerCase() === value.toLowerCase())
    .reduce((all, { call = all.call, screen }) => ({ ...all, call, screen: { ...all.screen, ...screen } }), device);
}
