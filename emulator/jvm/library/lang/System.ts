import { System } from "../../../api/cldc/lang/System.ts";
import { Runtime } from "../../../api/midp/Runtime.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { cpu } from "../../runtime/cpu.ts";
import { STANDARD_OUT } from "../io/PrintStream.ts";
import { arraycopy } from "./arraycopy.ts";
import { identityHash } from "./Object.ts";

function currentTimeMillis(): number {
  cpu.settle();
  return System.currentTimeMillis();
}

export const SYSTEM: HostTable = {
  name: "java/lang/System",
  host: { out: STANDARD_OUT, err: STANDARD_OUT },
  fields: ["static PrintStream out", "static PrintStream err"],
  natives: {
    "static void arraycopy(Object, int, Object, int, int)": arraycopy,
    "static long currentTimeMillis()": currentTimeMillis,
    "static int identityHashCode(Object)": (object) => (object === null ? 0 : identityHash(object)),
    "static String getProperty(String)": System.getProperty,
    "static void gc()": System.gc,
    "static void exit(int)": System.exit,
  },
};

export const RUNTIME: HostTable = {
  name: "java/lang/Runtime",
  host: Runtime,
  members: ["static Runtime getRuntime()", "long totalMemory()", "long freeMemory()", "void gc()", "void exit(int)"],
};
