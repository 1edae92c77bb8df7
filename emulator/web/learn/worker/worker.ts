import { linkSuite, type SuiteSource } from "../../../handset/linkSuite.ts";
import { serveInspector } from "./serveInspector.ts";

serveInspector((program) => linkSuite(program as SuiteSource));
