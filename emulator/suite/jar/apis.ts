import type { Api } from "../../api/midp/device/apis.ts";

/** A family of classes that only some phones have. */
interface ApiFamily {
  /** Fits into a sentence. */
  readonly title: string;
  /** How a profile says that it has the family. None of them has one without an `api`. */
  readonly api?: Api;
  /** Whether Candybar has it, or the part of it that games use. */
  readonly isImplemented: boolean;
  readonly pattern: RegExp;
}

const IMPLEMENTED: readonly (Api | undefined)[] = [
  "the media API",
  "jsr135",
  "nokia-ui",
  "motorola",
  "siemens",
  "samsung",
];

function family(title: string, classes: string, api?: Api): ApiFamily {
  return { title, api, isImplemented: IMPLEMENTED.includes(api), pattern: new RegExp(`^(${classes})`) };
}

const ME = "javax/microedition";

/** The first that matches counts. */
const FAMILIES: readonly ApiFamily[] = [
  family("3D graphics (JSR 184)", `${ME}/m3g/`, "jsr184"),
  family("Mascot Capsule 3D", "com/mascotcapsule/", "mascot-3d"),
  family("OpenGL ES (JSR 239)", `${ME}/khronos/`),
  family("vector graphics (JSR 226)", `${ME}/m2g/|org/w3c/dom/svg/`, "jsr226"),
  family("Bluetooth (JSR 82)", "javax/bluetooth/|javax/obex/", "jsr82"),
  family("messaging (JSR 120)", "javax/wireless/messaging/", "jsr120"),
  family("file access (JSR 75)", `${ME}/io/file/`, "jsr75"),
  family("the address book (JSR 75)", `${ME}/pim/`, "jsr75"),
  family("location (JSR 179)", `${ME}/location/`, "jsr179"),
  family("the sensor API (JSR 256)", `${ME}/sensor/`),
  family("XML (JSR 172)", "javax/xml/|org/xml/sax/", "jsr172"),
  family("security (JSR 177)", `javax/crypto/|java/security/|${ME}/(apdu|securityservice)/`, "jsr177"),
  family("SIP (JSR 180)", `${ME}/sip/`, "jsr180"),
  family("advanced media (JSR 234)", `${ME}/amms/`, "jsr234"),
  family("the media API", `${ME}/media/(control/(Tone|Volume)Control|(?!TimeBase)\\w+)$`, "the media API"),
  family("multimedia (JSR 135)", `${ME}/media/`, "jsr135"),
  family("Nokia's API", "com/nokia/", "nokia-ui"),
  family("Motorola's API", "com/motorola/", "motorola"),
  family("Siemens' API", "com/siemens/", "siemens"),
  family("Samsung's API", "com/samsung/", "samsung"),
  family("Sony Ericsson's API", "com/sonyericsson/"),
  family("Vodafone's API", "com/vodafone/|com/jblend/|com/j_phone/"),
  family("LG's API", "mmpp/"),
  family("Sprint's API", "com/sprintpcs/"),
  family("BlackBerry's API", "net/rim/"),
  family("DoJa", "com/nttdocomo/"),
];

/** `className` is as in a class file. */
export const familyOf = (className: string) => FAMILIES.find(({ pattern }) => pattern.test(className));
