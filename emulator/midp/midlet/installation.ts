import { JavaError } from "../../cldc/lang/exceptions.ts";
import { requireApi } from "../../cldc/requireApi.ts";
import type { Phone } from "../Phone.ts";

/** What a phone checks before it installs a suite. In strict mode a failure throws, and the MIDlet never starts. */
export function checkInstallation(phone: Phone): void {
  const { attributes, jarSize = 0 } = phone.suite;
  const limit = phone.device.limits.jar ?? Infinity;
  if (jarSize > limit) {
    const message = `The JAR comes to ${Math.ceil(jarSize / 1024)} KB, and this phone installs up to ${limit >> 10} KB.`;
    if (phone.exceedLimit("jar-too-big", message)) throw new JavaError(message);
  }
  if (/MIDP-2/i.test(attributes.get("MicroEdition-Profile") ?? "")) requireApi("MIDP 2.0", "The descriptor");
  if (/CLDC-1\.1/i.test(attributes.get("MicroEdition-Configuration") ?? "")) requireApi("CLDC 1.1", "The descriptor");
}
