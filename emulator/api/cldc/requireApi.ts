import { Platform } from "./Platform.ts";

/** A static that names the API a class needs, so that a maker's subclass can need the maker's instead. */
export const neededApi = Symbol("neededApi");

/** Marks a member that not every phone has. It is reported on one that lacks `api`, and fails there in strict mode. */
export function requireApi(api: string, member: string): void {
  const platform = Platform.running();
  if (platform && !platform.apis.has(api)) platform.reportMissingApi(api, member);
}

/** Marks a member that takes or gives a float or a double, which CLDC 1.0 lacks. */
export function requireFloats(member: string): void {
  Platform.running()?.checkFloatingPoint(`${member} uses floating point`);
}
