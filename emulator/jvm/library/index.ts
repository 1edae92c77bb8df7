import { defineHostClasses } from "../host/HostClass.ts";
import { IO } from "./io/index.ts";
import { LANG } from "./lang/index.ts";
import { MIDP } from "./midp/index.ts";
import { UTIL } from "./util/index.ts";
import { VENDOR } from "./vendor/index.ts";

// Where two classes have the same simple name, a table that uses it means the earlier.
defineHostClasses([...LANG, ...IO, ...UTIL, ...MIDP, ...VENDOR]);
