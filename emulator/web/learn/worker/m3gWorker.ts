// The sandbox can import nothing, so a MIDlet in 3D gets a script with M3G in it, and the lessons do without.

import * as m3g from "../../../api/packs/m3g/index.ts";
import * as elementary from "../../../kernel/elementary.ts";
import { linkSuite, type SuiteSource } from "../../../suite/typescript/linkSuite.ts";
import { serveInspector } from "./serveInspector.ts";

serveInspector((program) => linkSuite(program as SuiteSource, { m3g, elementary }));
