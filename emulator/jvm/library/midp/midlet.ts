import { MIDlet } from "../../../api/midp/midlet/MIDlet.ts";
import { MIDletStateChangeException } from "../../../api/midp/midlet/MIDletStateChangeException.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { throwableTable } from "../lang/throwables.ts";

export const MIDLET: readonly HostTable[] = [
  {
    name: "javax/microedition/midlet/MIDlet",
    isAbstract: true,
    host: MIDlet,
    members: [
      "new()",
      "void notifyDestroyed()",
      "void notifyPaused()",
      "String getAppProperty(String)",
      "void resumeRequest()",
      "boolean platformRequest(String)",
      "int checkPermission(String)",
    ],
    callbacks: ["void startApp()", "void pauseApp()", "void destroyApp(boolean)"],
  },
  throwableTable(MIDletStateChangeException),
];
