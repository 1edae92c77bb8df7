import { notNull } from "../../../api/cldc/arguments.ts";
import { Thread } from "../../../api/cldc/lang/Thread.ts";
import type { HostTable } from "../../host/HostTable.ts";

export const RUNNABLE: HostTable = { name: "java/lang/Runnable", isInterface: true, callbacks: ["void run()"] };

export const THREAD: HostTable = {
  name: "java/lang/Thread",
  host: Thread,
  implements: ["Runnable"],
  members: [
    "new()",
    "new(Runnable)",
    "new(Runnable, String)",
    "static Thread currentThread()",
    "static int activeCount()",
    "void start()",
    "void interrupt()",
    "boolean isAlive()",
    "void setPriority(int)",
    "int getPriority()",
    "String getName()",
    "String toString()",
  ],
  blocking: ["static void sleep(long)", "static void yield()", "void join()"],
  callbacks: ["void run()"],
  natives: {
    "new(String)": (Class, name) => new Class(notNull(name, "name")),
    // A suite can only get hold of its own threads, and may change them all.
    "void checkAccess()": () => undefined,
  },
};
