import type { HostTable } from "../../host/HostTable.ts";
import { BOXES } from "./boxTables.ts";
import { CLASS } from "./Class.ts";
import { MATH } from "./Math.ts";
import { OBJECT } from "./Object.ts";
import { REFERENCES } from "./references.ts";
import { CHAR_SEQUENCE, STRING } from "./String.ts";
import { STRING_BUFFERS } from "./StringBuffer.ts";
import { RUNTIME, SYSTEM } from "./System.ts";
import { RUNNABLE, THREAD } from "./Thread.ts";
import { THROWABLES } from "./throwables.ts";

export const LANG: readonly HostTable[] = [
  ...[OBJECT, CLASS, CHAR_SEQUENCE, STRING, MATH, RUNNABLE, THREAD, SYSTEM, RUNTIME],
  ...STRING_BUFFERS,
  ...BOXES,
  ...THROWABLES,
  ...REFERENCES,
];
