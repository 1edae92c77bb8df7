import { apisOf } from "./apis.ts";
import type { Device } from "./Device.ts";
import { fileProperties } from "./files.ts";

/** JSR 135 counts as mixing only if two calls of `playTone` sound at once, and here the second replaces the first. */
const MEDIA = {
  "microedition.media.version": "1.1",
  "supports.mixing": "false",
  "supports.audio.capture": "false",
  "supports.video.capture": "false",
  "supports.recording": "false",
};

/** The system properties: those that follow from the platform, unless the profile gives its own. */
export function propertiesOf({ platform, properties, roots }: Device): Record<string, string> {
  return {
    "microedition.configuration": `CLDC-${platform.cldc}`,
    "microedition.profiles": `MIDP-${platform.midp}`,
    ...(platform.apis.includes("jsr135") && MEDIA),
    ...(platform.apis.includes("jsr82") && { "bluetooth.api.version": "1.1.1" }),
    ...(platform.apis.includes("jsr184") && { "microedition.m3g.version": "1.1" }),
    ...(apisOf(platform).has("jsr120") && { "wireless.messaging.sms.smsc": "+5550099" }),
    ...(platform.apis.includes("jsr205") && { "wireless.messaging.mms.mmsc": "http://mms.invalid/" }),
    ...(platform.apis.includes("jsr75") && fileProperties({ roots })),
    ...(platform.apis.includes("jsr172") && { "xml.jaxp.subset.version": "1.0" }),
    ...(platform.apis.includes("jsr179") && { "microedition.location.version": "1.0" }),
    ...(platform.apis.includes("jsr256") && { "microedition.sensor.version": "1.2" }),
    ...properties,
  };
}
