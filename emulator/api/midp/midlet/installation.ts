import { JavaError } from "../../../jvm/lang/exceptions.ts";
import { requireApi } from "../../cldc/levels.ts";
import type { Api } from "../device/apis.ts";
import type { Phone } from "../Phone.ts";
import type { ApiUse } from "../Suite.ts";

const NAMES_SHOWN = 3;

/** What the trace calls the step at which a phone refuses a suite. */
export const INSTALLATION = "installation";

/** What a phone checks before it installs a suite. In strict mode a failure throws, and the MIDlet never starts. */
export function checkInstallation(phone: Phone): void {
  const { attributes, jarSize = 0, needs } = phone.suite;
  const limit = phone.device.limits.jar ?? Infinity;
  if (jarSize > limit) {
    const message = `The JAR comes to ${Math.ceil(jarSize / 1024)} KB, and this phone installs up to ${limit >> 10} KB.`;
    if (phone.exceedLimit("jar-too-big", message)) throw new JavaError(message);
  }
  for (const level of levelsStatedBy(attributes)) requireApi(level, "The descriptor");
  if (!phone.apis.has("CLDC 1.1") && needs?.floatingPoint)
    phone.checkFloatingPoint(`The class ${needs.floatingPoint} uses float or double`);
  for (const use of needs?.apis ?? []) {
    if (!use.api || !phone.apis.has(use.api)) reportUse(phone, use);
  }
}

export function levelsStatedBy(attributes: ReadonlyMap<string, string>): Api[] {
  const levels: Api[] = [];
  if (/MIDP-2/i.test(attributes.get("MicroEdition-Profile") ?? "")) levels.push("MIDP 2.0");
  if (/CLDC-1\.1/i.test(attributes.get("MicroEdition-Configuration") ?? "")) levels.push("CLDC 1.1");
  return levels;
}

/** Never bites, since a phone links a class only when the game reaches it. */
function reportUse(phone: Phone, { title, api, names, isProbed }: ApiUse): void {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  const outlook = isProbed
    ? "It asks for it with Class.forName, so it may do without."
    : "It fails only if it reaches that code.";
  const message = `The JAR names ${title}, which this phone lacks: ${names.slice(0, NAMES_SHOWN).join(", ")}${more}. ${outlook}`;
  phone.trace.record({
    type: "limit",
    code: "missing-api",
    message,
    use: title,
    api,
    ...(isProbed && { isDoubtful: true }),
  });
}
