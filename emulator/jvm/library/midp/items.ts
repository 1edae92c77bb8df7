import { CustomItem } from "../../../api/midp/lcdui/CustomItem.ts";
import { DateField } from "../../../api/midp/lcdui/DateField.ts";
import { Gauge } from "../../../api/midp/lcdui/Gauge.ts";
import { ImageItem } from "../../../api/midp/lcdui/ImageItem.ts";
import { Item } from "../../../api/midp/lcdui/Item.ts";
import { Spacer } from "../../../api/midp/lcdui/Spacer.ts";
import { StringItem } from "../../../api/midp/lcdui/StringItem.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { INPUT_CALLBACKS } from "./display.ts";
import { costing, FRAME_COST } from "./pace.ts";

export const ITEMS: readonly HostTable[] = [
  {
    name: "javax/microedition/lcdui/Item",
    isAbstract: true,
    host: Item,
    members: [
      "void setLabel(String)",
      "String getLabel()",
      "int getLayout()",
      "void setLayout(int)",
      "void addCommand(Command)",
      "void removeCommand(Command)",
      "void setItemCommandListener(ItemCommandListener)",
      "int getPreferredWidth()",
      "int getPreferredHeight()",
      "void setPreferredSize(int, int)",
      "int getMinimumWidth()",
      "int getMinimumHeight()",
      "void setDefaultCommand(Command)",
      "void notifyStateChanged()",
    ],
  },
  {
    name: "javax/microedition/lcdui/ItemCommandListener",
    isInterface: true,
    api: "MIDP 2.0",
    callbacks: ["void commandAction(Command, Item)"],
  },
  {
    name: "javax/microedition/lcdui/ItemStateListener",
    isInterface: true,
    callbacks: ["void itemStateChanged(Item)"],
  },
  {
    name: "javax/microedition/lcdui/CustomItem",
    isAbstract: true,
    host: CustomItem,
    extends: "Item",
    api: "MIDP 2.0",
    members: ["new(String)", "int getGameAction(int)", "int getInteractionModes()", "void invalidate()"],
    callbacks: [
      "void sizeChanged(int, int)",
      "void paint(Graphics, int, int)",
      "void traverseOut()",
      ...INPUT_CALLBACKS,
    ],
    overridable: [
      "int getMinContentWidth()",
      "int getMinContentHeight()",
      "int getPrefContentWidth(int)",
      "int getPrefContentHeight(int)",
      "boolean traverse(int, int, int, int[])",
    ],
    natives: {
      "void repaint()": costing(FRAME_COST, CustomItem.prototype.repaint),
      "void repaint(int, int, int, int)": costing(FRAME_COST, CustomItem.prototype.repaint),
    },
  },
  {
    name: "javax/microedition/lcdui/DateField",
    host: DateField,
    extends: "Item",
    members: [
      "new(String, int)",
      "new(String, int, TimeZone)",
      "Date getDate()",
      "void setDate(Date)",
      "int getInputMode()",
      "void setInputMode(int)",
    ],
  },
  {
    name: "javax/microedition/lcdui/Gauge",
    host: Gauge,
    extends: "Item",
    members: [
      "new(String, boolean, int, int)",
      "void setValue(int)",
      "int getValue()",
      "void setMaxValue(int)",
      "int getMaxValue()",
      "boolean isInteractive()",
    ],
  },
  {
    name: "javax/microedition/lcdui/ImageItem",
    host: ImageItem,
    extends: "Item",
    members: [
      "new(String, Image, int, String)",
      "new(String, Image, int, String, int)",
      "Image getImage()",
      "void setImage(Image)",
      "String getAltText()",
      "void setAltText(String)",
      "int getLayout()",
      "void setLayout(int)",
      "int getAppearanceMode()",
    ],
  },
  {
    name: "javax/microedition/lcdui/Spacer",
    host: Spacer,
    extends: "Item",
    api: "MIDP 2.0",
    members: [
      "new(int, int)",
      "void setMinimumSize(int, int)",
      "void addCommand(Command)",
      "void setDefaultCommand(Command)",
      "void setLabel(String)",
    ],
  },
  {
    name: "javax/microedition/lcdui/StringItem",
    host: StringItem,
    extends: "Item",
    members: [
      "new(String, String)",
      "new(String, String, int)",
      "String getText()",
      "void setText(String)",
      "int getAppearanceMode()",
      "void setFont(Font)",
      "Font getFont()",
    ],
  },
];
