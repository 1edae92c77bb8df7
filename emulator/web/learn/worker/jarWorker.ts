// The sandbox can import nothing, so a JAR gets a script with the VM in it, and the lessons do without.

import { linkJar } from "../../phone/linkJar.ts";
import type { JarSource } from "../../phone/protocol.ts";
import { serveInspector } from "./serveInspector.ts";

serveInspector((program) => linkJar(program as JarSource).suite);
