import { Alert } from "../../../api/midp/lcdui/Alert.ts";
import { AlertType } from "../../../api/midp/lcdui/AlertType.ts";
import { Choice } from "../../../api/midp/lcdui/Choice.ts";
import { ChoiceGroup } from "../../../api/midp/lcdui/ChoiceGroup.ts";
import { Form } from "../../../api/midp/lcdui/Form.ts";
import { List } from "../../../api/midp/lcdui/List.ts";
import { Screen } from "../../../api/midp/lcdui/Screen.ts";
import { TextBox } from "../../../api/midp/lcdui/TextBox.ts";
import { TextField } from "../../../api/midp/lcdui/TextField.ts";
import type { HostTable } from "../../host/HostTable.ts";

const CHOICE = [
  "int size()",
  "String getString(int)",
  "Image getImage(int)",
  "int append(String, Image)",
  "void insert(int, String, Image)",
  "void delete(int)",
  "void deleteAll()",
  "void set(int, String, Image)",
  "boolean isSelected(int)",
  "int getSelectedIndex()",
  "int getSelectedFlags(boolean[])",
  "void setSelectedIndex(int, boolean)",
  "void setSelectedFlags(boolean[])",
  "void setFitPolicy(int)",
  "int getFitPolicy()",
  "void setFont(int, Font)",
  "Font getFont(int)",
];

const EDITABLE_TEXT = [
  "String getString()",
  "void setString(String)",
  "int getChars(char[])",
  "void setChars(char[], int, int)",
  "void insert(String, int)",
  "void insert(char[], int, int, int)",
  "void delete(int, int)",
  "int getMaxSize()",
  "int setMaxSize(int)",
  "int size()",
  "int getCaretPosition()",
  "void setConstraints(int)",
  "int getConstraints()",
  "void setInitialInputMode(String)",
];

export const SCREENS: readonly HostTable[] = [
  { name: "javax/microedition/lcdui/Screen", isAbstract: true, host: Screen, extends: "Displayable" },
  {
    name: "javax/microedition/lcdui/Alert",
    host: Alert,
    extends: "Screen",
    fields: ["static Command DISMISS_COMMAND"],
    members: [
      "new(String)",
      "new(String, String, Image, AlertType)",
      "int getDefaultTimeout()",
      "int getTimeout()",
      "void setTimeout(int)",
      "AlertType getType()",
      "void setType(AlertType)",
      "String getString()",
      "void setString(String)",
      "Image getImage()",
      "void setImage(Image)",
      "void setIndicator(Gauge)",
      "Gauge getIndicator()",
      "void addCommand(Command)",
      "void setCommandListener(CommandListener)",
    ],
  },
  {
    name: "javax/microedition/lcdui/AlertType",
    host: AlertType,
    fields: ["INFO", "WARNING", "ERROR", "ALARM", "CONFIRMATION"].map((name) => `static AlertType ${name}`),
    members: ["new()", "boolean playSound(Display)"],
  },
  {
    name: "javax/microedition/lcdui/Form",
    host: Form,
    extends: "Screen",
    members: [
      "new(String)",
      "new(String, Item[])",
      "int append(Item)",
      "int append(String)",
      "int append(Image)",
      "void insert(int, Item)",
      "void delete(int)",
      "void deleteAll()",
      "void set(int, Item)",
      "Item get(int)",
      "void setItemStateListener(ItemStateListener)",
      "int size()",
    ],
  },
  {
    name: "javax/microedition/lcdui/Choice",
    host: Choice,
    isInterface: true,
    members: CHOICE,
  },
  {
    name: "javax/microedition/lcdui/List",
    host: List,
    extends: "Screen",
    implements: ["Choice"],
    fields: ["static Command SELECT_COMMAND"],
    members: [
      "new(String, int)",
      "new(String, int, String[], Image[])",
      "void removeCommand(Command)",
      "void setSelectCommand(Command)",
      ...CHOICE,
    ],
  },
  {
    name: "javax/microedition/lcdui/ChoiceGroup",
    host: ChoiceGroup,
    extends: "Item",
    implements: ["Choice"],
    members: ["new(String, int)", "new(String, int, String[], Image[])", ...CHOICE],
  },
  {
    name: "javax/microedition/lcdui/TextBox",
    host: TextBox,
    extends: "Screen",
    members: ["new(String, String, int, int)", ...EDITABLE_TEXT],
  },
  {
    name: "javax/microedition/lcdui/TextField",
    host: TextField,
    extends: "Item",
    members: ["new(String, String, int, int)", ...EDITABLE_TEXT],
  },
];
