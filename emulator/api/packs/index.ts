import type { Api } from "../midp/device/apis.ts";
import { schemeNameOf } from "../midp/io/schemes.ts";

/** A family of classes that only some phones have. */
export interface Pack {
  /** Fits into a sentence. */
  readonly title: string;
  /** How a profile says that it has the family. None of them has one without an `api`. */
  readonly api?: Api;
  /** A later version of it, which the same pack provides. */
  readonly laterApi?: Api;
  /** How the names of its classes begin, as in a class file. */
  readonly prefixes: readonly string[];
  /** The schemes of `Connector` that it adds. */
  readonly schemes?: readonly string[];
  /** Declares its classes. Without this, Candybar knows the family by name alone. */
  load?(): Promise<unknown>;
  /** Whether MIDP itself has the part of it that games use. */
  readonly overlapsMidp?: boolean;
}

const ME = "javax/microedition";

export const PACKS: readonly Pack[] = [
  { title: "Nokia's API", api: "nokia-ui", prefixes: ["com/nokia/"], load: () => import("./nokia/index.generated.ts") },
  // The first pack with a class's prefix is its own, so this one comes before the rest of Motorola's.
  {
    title: "Motorola's 3D API",
    api: "motorola-3d",
    prefixes: ["com/motorola/graphics/j3d/"],
    load: () => import("./motorola3d/index.generated.ts"),
  },
  {
    title: "Motorola's API",
    api: "motorola",
    prefixes: ["com/motorola/"],
    load: () => import("./motorola/index.generated.ts"),
  },
  {
    title: "Siemens' API",
    api: "siemens",
    prefixes: ["com/siemens/"],
    load: () => import("./siemens/index.generated.ts"),
  },
  {
    title: "Samsung's API",
    api: "samsung",
    prefixes: ["com/samsung/"],
    load: () => import("./samsung/index.generated.ts"),
  },
  {
    title: "multimedia (JSR 135)",
    api: "jsr135",
    prefixes: [`${ME}/media/`],
    overlapsMidp: true,
    load: () => import("./media/index.generated.ts"),
  },
  {
    title: "3D graphics (JSR 184)",
    api: "jsr184",
    prefixes: [`${ME}/m3g/`],
    load: () => import("./m3g/index.generated.ts"),
  },
  {
    title: "Mascot Capsule 3D",
    api: "mascot-3d",
    prefixes: ["com/mascotcapsule/"],
    load: () => import("./mascot/index.generated.ts"),
  },
  { title: "OpenGL ES (JSR 239)", prefixes: [`${ME}/khronos/`] },
  { title: "vector graphics (JSR 226)", api: "jsr226", prefixes: [`${ME}/m2g/`, "org/w3c/dom/svg/"] },
  {
    title: "Bluetooth (JSR 82)",
    api: "jsr82",
    prefixes: ["javax/bluetooth/"],
    schemes: ["btspp", "btl2cap"],
    load: () => import("./bluetooth/index.generated.ts"),
  },
  { title: "OBEX (JSR 82)", prefixes: ["javax/obex/"] },
  {
    title: "messaging (JSR 120)",
    api: "jsr120",
    laterApi: "jsr205",
    prefixes: ["javax/wireless/messaging/"],
    schemes: ["sms", "cbs", "mms"],
    load: () => import("./messaging/index.generated.ts"),
  },
  {
    title: "file access (JSR 75)",
    api: "jsr75",
    prefixes: [`${ME}/io/file/`],
    schemes: ["file"],
    load: () => import("./files/index.generated.ts"),
  },
  {
    title: "the address book (JSR 75)",
    api: "jsr75",
    prefixes: [`${ME}/pim/`],
    load: () => import("./pim/index.generated.ts"),
  },
  {
    title: "location (JSR 179)",
    api: "jsr179",
    prefixes: [`${ME}/location/`],
    load: () => import("./location/index.generated.ts"),
  },
  {
    title: "the sensor API (JSR 256)",
    api: "jsr256",
    prefixes: [`${ME}/sensor/`],
    load: () => import("./sensor/index.generated.ts"),
  },
  {
    title: "XML (JSR 172)",
    api: "jsr172",
    prefixes: ["javax/xml/parsers/", "org/xml/sax/"],
    load: () => import("./xml/index.generated.ts"),
  },
  { title: "web services (JSR 172)", prefixes: ["javax/xml/", `${ME}/xml/`, "java/rmi/"] },
  {
    title: "security (JSR 177)",
    api: "jsr177",
    prefixes: ["javax/crypto/", "java/security/", `${ME}/apdu/`, `${ME}/securityservice/`],
  },
  { title: "SIP (JSR 180)", api: "jsr180", prefixes: [`${ME}/sip/`] },
  { title: "advanced media (JSR 234)", api: "jsr234", prefixes: [`${ME}/amms/`] },
  { title: "Sony Ericsson's API", prefixes: ["com/sonyericsson/"] },
  {
    title: "Vodafone's API",
    api: "vodafone",
    prefixes: ["com/vodafone/", "com/jblend/", "com/j_phone/"],
    load: () => import("./vodafone/index.generated.ts"),
  },
  { title: "LG's API", api: "lg", prefixes: ["mmpp/"], load: () => import("./lg/index.generated.ts") },
  {
    title: "Sprint's API",
    api: "sprint",
    prefixes: ["com/sprintpcs/"],
    load: () => import("./sprint/index.generated.ts"),
  },
  { title: "BlackBerry's API", prefixes: ["net/rim/"] },
  { title: "DoJa", prefixes: ["com/nttdocomo/"] },
];

/** `className` is as in a class file. */
export const packOf = (className: string): Pack | undefined =>
  PACKS.find(({ prefixes }) => prefixes.some((prefix) => className.startsWith(prefix)));

export function packOfUrl(url: string): Pack | undefined {
  const name = schemeNameOf(url);
  return name === undefined ? undefined : PACKS.find(({ schemes }) => schemes?.includes(name));
}

/** Whether Candybar has the family, or the part of it that games use. */
export const isProvided = ({ load }: Pack): boolean => Boolean(load);

/** What a profile claims, and no pack provides. */
export const unprovidedAmong = (apis: readonly Api[]): Api[] =>
  apis.filter((api) => !PACKS.some((pack) => (pack.api === api || pack.laterApi === api) && isProvided(pack)));
