import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { STANDARD_OUT } from "../io/PrintStream.ts";
import { arraycopy } from "./arraycopy.ts";
import { identityHash } from "./Object.ts";
import { System } from "./System.ts";

// Java's `System`, which has more than TypeScript's, and a real `PrintStream`.

declare({
  host: { out: STANDARD_OUT, err: STANDARD_OUT },
  java: `final class java.lang.System
    static final PrintStream out, err`,
  natives: {
    "static void arraycopy(Object, int, Object, int, int)": arraycopy,
    "static long currentTimeMillis() @clock": System.currentTimeMillis,
    "static int identityHashCode(Object)": (object) => (object === null ? 0 : identityHash(object)),
    "static String getProperty(String)": System.getProperty,
    "static void gc()": System.gc,
    "static void exit(int)": System.exit,
  },
});
