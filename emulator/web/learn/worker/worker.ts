import * as elementary from "../../../kernel/elementary.ts";
import { linkSuite, type SuiteSource } from "../../../suite/typescript/linkSuite.ts";
import { serveInspector } from "./serveInspector.ts";

serveInspector((program) => linkSuite(program as SuiteSource, { elementary }));
