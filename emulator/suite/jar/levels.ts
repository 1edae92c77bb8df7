import type { MemberRef } from "../../jvm/classfile/ConstantPool.ts";

export type Level = "MIDP 2.0" | "CLDC 1.1";

const words = (text: string) => text.trim().split(/\s+/);
const anyOf = (names: string) => new RegExp(`^(${words(names).join("|")})$`);

const NEW_CLASSES: Readonly<Record<Level, RegExp>> = {
  "MIDP 2.0": anyOf(`javax/microedition/(lcdui/game|pki)/.* javax/microedition/io/(PushRegistry|SecurityInfo)
    javax/microedition/lcdui/(CustomItem|ItemCommandListener|Spacer)
    javax/microedition/io/(Comm|Https|Secure|ServerSocket|Socket|UDPDatagram)Connection`),
  // NoClassDefFoundError is left out: a compiler names it wherever the source has a class literal.
  "CLDC 1.1": anyOf("java/lang/(Float|Double|ref/.*)"),
};

/**
 * The classes, and what a level added to each. Where an older method has the same name, a member goes on with enough of
 * its descriptor to tell them apart. Whatever takes or gives a float is found as floating point instead.
 */
const NEW_MEMBERS: Readonly<Record<Level, Readonly<Record<string, string>>>> = {
  "MIDP 2.0": {
    Alert: "getIndicator setIndicator",
    "Canvas Displayable": "getTitle setTitle getTicker setTicker setFullScreenMode sizeChanged",
    "Displayable Screen Alert Form List TextBox": "getWidth getHeight",
    "Choice ChoiceGroup List Form": "deleteAll getFitPolicy setFitPolicy getFont setFont setSelectCommand",
    Command: "getLongLabel <init>(Ljava/lang/String;Ljava/lang/String;",
    Display: `getColor getBorderStyle numAlphaLevels setCurrentItem flashBacklight vibrate getBestImageWidth
      getBestImageHeight`,
    Font: "getFont(I)",
    Graphics: "drawRegion copyArea fillTriangle drawRGB getDisplayColor",
    Image: "createRGBImage getRGB createImage(Ljava/io/ createImage(Ljavax/microedition/lcdui/Image;I",
    "Item ChoiceGroup DateField Gauge ImageItem StringItem TextField": `addCommand removeCommand setDefaultCommand
      setItemCommandListener getPreferredWidth getPreferredHeight setPreferredSize getMinimumWidth getMinimumHeight
      notifyStateChanged getAppearanceMode`,
    "Item ChoiceGroup DateField Gauge StringItem TextField": "getLayout setLayout",
    ImageItem: "<init>(Ljava/lang/String;Ljavax/microedition/lcdui/Image;ILjava/lang/String;I",
    StringItem: "getFont setFont <init>(Ljava/lang/String;Ljava/lang/String;I",
    "TextBox TextField": "setInitialInputMode",
    MIDlet: "platformRequest checkPermission",
    RecordStore: "setMode openRecordStore(Ljava/lang/String;ZI openRecordStore(Ljava/lang/String;L",
  },
  "CLDC 1.1": {
    Boolean: "TRUE FALSE",
    Random: "nextInt(I",
    String: "intern equalsIgnoreCase",
    Thread: "interrupt getName <init>(Ljava/lang/String; <init>(Ljava/lang/Runnable;L",
  },
};

const LEVELS = Object.keys(NEW_CLASSES) as Level[];
const ADDITIONS = LEVELS.flatMap((level) =>
  Object.entries(NEW_MEMBERS[level]).map(([owners, members]) => ({
    level,
    owners: words(owners),
    members: words(members),
  })),
);

export const simpleName = (className: string) => className.slice(className.lastIndexOf("/") + 1);

/** The level that brought a class of the platform's, if it was not there from the start. */
export const levelOfClass = (className: string) => LEVELS.find((level) => NEW_CLASSES[level].test(className));

/** The level that added a member to an older class, and what to call the member. */
export function additionOf({ owner, name, descriptor }: MemberRef): { level: Level; title: string } | undefined {
  if (!/^javax?\//.test(owner)) return undefined;
  const type = simpleName(owner);
  const isIt = (member: string) => (member.includes("(") ? (name + descriptor).startsWith(member) : member === name);
  const addition = ADDITIONS.find(({ owners, members }) => owners.includes(type) && members.some(isIt));
  if (!addition) return undefined;
  const method = addition.members.includes(name) ? `${type}.${name}` : `an overload of ${type}.${name}`;
  return { level: addition.level, title: name === "<init>" ? `a constructor of ${type}` : method };
}
