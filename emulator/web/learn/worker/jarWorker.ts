// The sandbox can import nothing, so a JAR gets a script with the VM in it, and the lessons do without.

import "../../../api/packs/all.generated.ts";
import { jarSuite } from "../../../handset/jarSuite.ts";
import type { SavableSuite } from "../../../handset/state/Snapshot.ts";
import { Debugger } from "../../../learn/debugger/Debugger.ts";
import { readJar } from "../../../suite/jar/readJar.ts";
import type { JarSource } from "../../phone/protocol.ts";
import { serveInspector } from "./serveInspector.ts";

serveInspector(
  (program) => {
    const { jar, fileName, jad, midlet } = program as JarSource;
    return jarSuite(readJar(jar, fileName, jad), midlet);
  },
  (suite, options, recording) => new Debugger(suite as SavableSuite, options, recording),
);
